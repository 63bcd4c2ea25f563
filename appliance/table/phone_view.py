"""The table from one phone: whose hand it shows, and what it may send."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from appliance.kit.rules import Move, PlayerId
from appliance.table import offers
from appliance.table.moment import Moment
from appliance.table.moves import TABLE_MOVES, type_of
from appliance.table.state import Hint, Phone
from appliance.table.view import View


class Listed(NamedTuple):
    move: Move
    prompt: str
    by: PlayerId | None
    # The game's own name for what is asked, which several players may share.
    question: str = ""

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
        self.shares_hands = match is not None and match.game.has_hands and len(dealt) > 1
        shown = self.wanted or dealt or list(phone.players)
        self.curtain = self.shares_hands and phone.holder not in shown
        you = phone.holder if self.shares_hands and not self.curtain else next(iter(shown), None)
        self.you: PlayerId | None = you
        # Those whose private views are on the screen.
        self.looking = (
            [] if self.curtain or not you else self.wanted if self.wanted and not self.shares_hands else [you]
        )

    def private(self, player: PlayerId | None) -> Any:
        match = self.moment.state.match
        if match is None or player is None:
            return None
        return match.game.private(match.state, player if player in self.looking else "")

    def hint(self) -> Hint | None:
        match = self.moment.state.playing
        return match.hints.get(self.you) if match and self.you and not self.curtain else None

    def game_moves(self) -> Iterator[Listed]:
        """Each game move that anyone on this phone may make, once for each of them."""
        moment, match = self.moment, self.moment.state.playing
        if match is None or moment.state.paused:
            return
        # While someone holds the phone for their cards or their word, it is theirs alone.
        players = [id for id in self.wanted if id in self.looking] if self.wanted else self.phone.players
        for id in players:
            if match.game.has_hands and not moment.is_person(id):
                continue
            for move, question in match.game.offers(match.state, id):
                yield Listed(move, game_prompt(moment, id, question), id, question)

    def table_moves(self, kind: type[Move]) -> list[Listed]:
        name = type_of(kind)
        prompt = f"{self.moment.state.era}.{self.phone.id}.{name}.{self.phone.taps.get(name, 0)}"
        return [
            Listed(move, f"{prompt}.{question}" if question else prompt, by)
            for move, question, by in offers.of(kind, self)
        ]

    def moves(self) -> list[Listed]:
        """Game moves first. A move that any of a shared phone's players could make is listed once."""
        distinct: dict[object, Listed] = {}
        for listed in self.game_moves():
            own = listed.move.personal or listed.by in self.wanted
            distinct.setdefault((listed.move, listed.question, own and listed.by), listed)
        return [*distinct.values(), *(listed for kind in TABLE_MOVES for listed in self.table_moves(kind))]

    def find(self, move: Move, prompt: str) -> Listed | None:
        kind, wanted = type(move), move.as_listed()
        listing = self.table_moves(kind) if kind in TABLE_MOVES else self.game_moves()
        return next((listed for listed in listing if listed.prompt == prompt and listed.move == wanted), None)

    def view(self, monotonic: float) -> View:
        hint = self.hint()
        return replace(
            self.moment.public_at(monotonic),
            you=self.you,
            private=self.private(self.you),
            moves=tuple(listed.body() for listed in self.moves()),
            sharing=self.phone.players,
            beside={id: self.private(id) for id in self.looking if id != self.you},
            curtain=self.curtain,
            hint=hint.move if hint else None,
        )


def game_prompt(moment: Moment, player: PlayerId, question: str) -> str:
    return f"{moment.state.era}.{player}.{question}"


def phone_view_of(moment: Moment, key: str | None) -> PhoneView | None:
    """The outlook of the phone whose cookie has this hash, if the table knows it."""
    id = moment.phones_by_key.get(key or "")
    return PhoneView(moment, moment.state.phones[id]) if id else None
