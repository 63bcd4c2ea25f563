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
    # It is for a phone with one player, whose prompts name nobody, so that pages can be alike.
    alone: bool = False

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
        self.alone = len(phone.players) == 1
        match = moment.state.playing
        dealt = [id for id in phone.players if id in moment.in_game]
        # Those on this phone who need to see their cards or their word now.
        self.wanted = [id for id in dealt if id in moment.holders and moment.is_person(id)]
        watching = [id for id in phone.players if moment.is_person(id)] if match and not dealt else []
        shown = self.wanted or dealt or watching or list(phone.players)
        # Those whose secrets wait for a tap on their name, and those of them who have yet to tap.
        self.guarded = self._with_secrets(dealt, watching) if self.others_can_see else []
        self.to_tap = [id for id in self.guarded if id not in phone.showing]
        if match and match.game.has_hands and self.guarded:
            shown = [id for id in self.guarded if id in phone.showing]
            self.curtain = not shown
        else:
            self.curtain = bool(self.to_tap)
        self.you: PlayerId | None = next(iter(shown or self.guarded), None)
        hidden = self.curtain or (phone.screen and self.others_can_see and not self.guarded)
        last = moment.state.match
        cards_are_down = last is not None and last.over and last.game.has_hands
        # Those whose private views are on the screen.
        self.looking = [] if hidden else shown if self.wanted or cards_are_down else shown[:1]

    @property
    def others_can_see(self) -> bool:
        """Someone other than a secret's owner may be looking at this phone."""
        phone, moment = self.phone, self.moment
        if len(phone.players) > 1 or phone.changed_hands:
            return moment.state.playing is not None
        others = (it.id for it in moment.state.people if it.id not in phone.players) if phone.screen else ()
        return not moment.in_game.isdisjoint(others)

    def _with_secrets(self, dealt: list[PlayerId], watching: list[PlayerId]) -> list[PlayerId]:
        match = self.moment.state.playing
        if match is None or not match.game.has_hands:
            return self.wanted
        # Watchers who share a phone partner a seat together, so its hand is a secret from none of them.
        exposed = watching if self.phone.screen or self.phone.changed_hands else []
        return self.wanted or dealt or [id for id in exposed if self.moment.has_secret(id)]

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
        players = self.wanted or self.phone.players
        if self.wanted and game.has_hands:
            # Their moves name their cards.
            players = self.looking
        for id in players:
            # While a bot plays for someone, the play is the bot's.
            stood_in = game.bots_fill and not moment.is_person(id)
            for move, question, clip in game.offers(match.state, id):
                if (move.aside or not stood_in) and (clip is None or moment.clip_id(clip) in moment.clips):
                    prompt = game_prompt(moment, "" if self.alone else id, question)
                    yield Listed(move, prompt, id, question, self.alone)


def game_prompt(moment: Moment, player: PlayerId, question: str) -> str:
    return f"{moment.state.generation}.{player}.{question}"


def phone_view_of(moment: Moment, key: str | None) -> PhoneView | None:
    """The view of the phone whose cookie has this hash, if the table knows it."""
    id = moment.phones_by_key.get(key or "")
    return PhoneView(moment, moment.state.phones[id]) if id else None
