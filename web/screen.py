"""What a template may know: the public view, one phone's own view, and its moves."""

from functools import cached_property
from typing import Any

from appliance.kit.rules import Move, PlayerId
from appliance.table import moves, seating
from appliance.table.moment import Moment
from appliance.table.phone_view import Listed, PhoneView
from appliance.table.state import Hint


class Screen:
    def __init__(self, moment: Moment, phone: PhoneView | None) -> None:
        self._moment = moment
        self._phone = phone
        self.view = moment.public
        self.game = self.view.game
        self.names = self.view.names
        self.in_game = moment.in_game
        self.awaits_ring = moment.state.awaits_ring
        self.you = phone.you if phone else None
        self.sharing = phone.phone.players if phone else ()
        self.curtain = phone is not None and phone.curtain
        # Those on this phone who need their cards or their word now.
        self.wanted = phone.wanted if phone else []
        # It has no seat yet, and has asked for one.
        self.claiming = phone is not None and self.you is None

    def private(self, player: PlayerId | None = None) -> Any:
        return self._phone.private(player or self.you) if self._phone else None

    @property
    def hint(self) -> Hint | None:
        return self._phone.hint() if self._phone else None

    def moves(self, kind: str, **fields: object) -> list[Listed]:
        """The listed moves of this type whose fields, or `by`, have these values."""
        if self._phone is None:
            return []
        wanted = moves.KINDS[kind]
        if wanted in moves.TABLE_MOVES:
            found = self._phone.table_moves(wanted)
        else:
            found = self._game_moves.get(wanted, [])
        for name, value in fields.items():
            found = [it for it in found if (it.by if name == "by" else getattr(it.move, name)) == value]
        return found

    def move(self, kind: str, **fields: object) -> Listed | None:
        found = self.moves(kind, **fields)
        return found[0] if found else None

    def why_not_start(self, game: str) -> str | None:
        return self._moment.cannot_start(moves.Start(game))

    @property
    def out(self) -> list[PlayerId]:
        """Those on this phone who are sitting out, or whose cards a bot is playing."""
        return [id for id in self.sharing if not self._moment.is_person(id)]

    @property
    def teamless(self) -> PlayerId | None:
        """Someone on this phone who would like to play, but is not in the game."""
        return next(
            (id for id in self.sharing if id not in self.in_game and self._moment.is_person(id)), None
        )

    @property
    def missed(self) -> list[PlayerId]:
        """Those whose cards or word the game is waiting for while their phones are away."""
        away = (id for id in self._moment.holders if id in self.view.away and id not in self.sharing)
        return [id for id in away if self._moment.is_person(id)]

    @property
    def former_self(self) -> PlayerId | None:
        """An absent player with this newcomer's name, who is probably the same person on a new phone."""
        if not self.view.away or self.you is None or self.you in self.in_game or len(self.sharing) > 1:
            return None
        earlier = [player.id for player in self.view.players]
        earlier = earlier[: earlier.index(self.you)]
        namesakes = seating.namesakes(self._moment.state, self.you)
        return next((id for id in namesakes if id in self.view.away and id in earlier), None)

    @property
    def alone(self) -> bool:
        return len(self._moment.willing) == 1

    def last_options(self, game: str) -> dict[str, Any]:
        return self._moment.state.last_options.get(game, {})

    @property
    def helped(self) -> bool:
        match = self._moment.state.match
        return match is not None and match.helped

    @property
    def needs_banner(self) -> bool:
        return self.you is not None and bool(
            self.view.question or self.out or self.missed or self.former_self
        )

    @property
    def takeable(self) -> list[PlayerId]:
        return seating.takeable(self._moment)

    @cached_property
    def _game_moves(self) -> dict[type[Move], list[Listed]]:
        by_type: dict[type[Move], list[Listed]] = {}
        for listed in self._phone.game_moves() if self._phone else ():
            by_type.setdefault(type(listed.move), []).append(listed)
        return by_type
