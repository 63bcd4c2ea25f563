"""The moves of Just Chillin."""

from typing import Self

from appliance.games.just_chillin.rules.cards import COLORS, KINDS, Card, Color
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, Move, PlayerId


class _CardMove(Move, frozen=True):
    card: Card

    def __post_init__(self) -> None:
        if self.card not in KINDS:
            raise Malformed(_("There is no such card."))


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


class Reassign(Assign, frozen=True, tag="reassign"):
    """It has a name of its own, so that a program that answers every `assign` gets to the end."""

    personal = True
    aside = True


class NextGame(Move, frozen=True, tag="next_game"):
    pass


class _PartnerMove(Move, frozen=True):
    personal = True
    aside = True


class AskToPartner(_PartnerMove, frozen=True, tag="ask_to_partner"):
    player: PlayerId


class AcceptPartner(_PartnerMove, frozen=True, tag="accept_partner"):
    player: PlayerId


class EndPartnership(_PartnerMove, frozen=True, tag="end_partnership"):
    """Either of the two may make it, also to withdraw or refuse a request. `player` is the other."""

    player: PlayerId


class Point(_PartnerMove, frozen=True, tag="point"):
    # Not the card's name: the move is listed on the watcher's phone, which a rival may share.
    position: int


MOVES = (
    Dare,
    Play,
    EndTurn,
    Defend,
    Take,
    Assign,
    Reassign,
    NextGame,
    AskToPartner,
    AcceptPartner,
    EndPartnership,
    Point,
)
