"""The moves of Just Chillin."""

from typing import Self

from appliance.games.just_chillin.rules.cards import COLORS, KINDS, Card, Color
from appliance.kit.rules import Malformed, Move


class _CardMove(Move, frozen=True):
    card: Card

    def __post_init__(self) -> None:
        if self.card not in KINDS:
            raise Malformed("There is no such card.")


class Dare(Move, frozen=True, tag="dare"):
    personal = True


class Play(_CardMove, frozen=True, tag="play"):
    pass


class EndTurn(Move, frozen=True, tag="end_turn"):
    pass


class Defend(_CardMove, frozen=True, tag="defend"):
    pass


class Take(Move, frozen=True, tag="take"):
    pass


class Assign(Move, frozen=True, tag="assign"):
    colors: tuple[Color, ...]

    def as_listed(self) -> Self:
        return type(self)(tuple(sorted(self.colors, key=COLORS.index)))


class NextGame(Move, frozen=True, tag="next_game"):
    pass


MOVES = (Dare, Play, EndTurn, Defend, Take, Assign, NextGame)
