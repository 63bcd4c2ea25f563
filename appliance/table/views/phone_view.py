"""The table from one phone: whose hand it shows, and what the game offers it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from appliance.kit.messages import Message
from appliance.kit.rules import Move, PlayerId
from appliance.table.moment import Moment
from appliance.table.state import Hint, Phone, Player


class Listed(NamedTuple):
    move: Move
    prompt: str
    by: PlayerId | None
    # The game's own name for what is asked, which several players may share.
    question: str = ""
    # On a phone with one player, a prompt that does not name them, so that pages can be alike.
    plain_prompt: str | None = None

    def __hash__(self) -> int:
        # Not by its move, whose options cannot be hashed.
        return hash(self.prompt)

    def body(self) -> dict[str, Any]:
        body: dict[str, Any] = msgspec.to_builtins(self.move)
        body["prompt"] = self.prompt
        if self.by:
            body["by"] = self.by
        return body


class PhoneView:
    def __init__(self, moment: Moment, phone: Phone) -> None:
        self.moment: Moment = moment
        self.phone: Phone = phone
        match = moment.state.playing
        dealt = [id for id in phone.players if id in moment.in_game]
        # Those on this phone who need to see their cards or their word now.
        self.wanted = [id for id in dealt if id in moment.holders and moment.is_person(id)]
        self.shares_hands = match is not None and match.game.has_hands and len(dealt) + phone.lent > 1
        watching = [id for id in phone.players if moment.is_person(id)] if match and not dealt else []
        shown = self.wanted or dealt or watching or list(phone.players)
        self.curtain = self.shares_hands and phone.holder not in shown
        you = phone.holder if self.shares_hands and not self.curtain else next(iter(shown), None)
        self.you: PlayerId | None = you
        # Those whose private views are on the screen.
        self.looking = (
            [] if self.curtain or not you else self.wanted if self.wanted and not self.shares_hands else [you]
        )

    @property
    def own(self) -> list[Player]:
        """Everyone on this phone, `you` first."""
        return [self.moment.players[id] for id in sorted(self.phone.players, key=lambda id: id != self.you)]

    def private(self, player: PlayerId | None) -> Any:
        match = self.moment.state.match
        if match is None or player is None:
            return None
        return match.game.private(match.state, player if player in self.looking else "")

    def hint(self) -> Hint | None:
        match = self.moment.state.playing
        return match.hints.get(self.you) if match and self.you and not self.curtain else None

    def practice_word(self) -> Message | None:
        running, lesson = self.moment.state.lesson, self.moment.lesson
        if running and lesson and lesson.practice and running.volunteer in self.phone.players:
            return lesson.practice.secrets[running.secret % len(lesson.practice.secrets)]
        return None

    def game_moves(self) -> Iterator[Listed]:
        """Each game move that anyone on this phone may make, once for each of them."""
        moment, match = self.moment, self.moment.state.playing
        if match is None or moment.state.paused:
            return
        game = match.game
        # While someone holds the phone for their cards or their word, it is theirs alone.
        players = [id for id in self.wanted if id in self.looking] if self.wanted else self.phone.players
        for id in players:
            # While a bot plays for someone, the play is the bot's.
            stood_in = game.bots_fill and not moment.is_person(id)
            for move, question, clip in game.offers(match.state, id):
                if (move.aside or not stood_in) and (clip is None or moment.clip_id(clip) in moment.clips):
                    plain = f"{moment.state.generation}..{question}" if len(self.phone.players) == 1 else None
                    yield Listed(move, game_prompt(moment, id, question), id, question, plain)


def game_prompt(moment: Moment, player: PlayerId, question: str) -> str:
    return f"{moment.state.generation}.{player}.{question}"


def phone_view_of(moment: Moment, key: str | None) -> PhoneView | None:
    """The view of the phone whose cookie has this hash, if the table knows it."""
    id = moment.phones_by_key.get(key or "")
    return PhoneView(moment, moment.state.phones[id]) if id else None
