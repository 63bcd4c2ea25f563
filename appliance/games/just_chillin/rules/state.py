"""A game of Just Chillin, secrets and all. This is stored: new fields need defaults."""

from typing import Literal

from msgspec import Struct

from appliance.games.just_chillin.rules import scoring
from appliance.games.just_chillin.rules.cards import PILE, Card, Cards, Color
from appliance.games.just_chillin.rules.standing import Standing, standing
from appliance.kit.rules import PlayerId

Phase = Literal["dare", "play", "defend", "assign", "between", "over"]

HAND_SIZE = 3
MOST_PLAYERS = 6
MOST_GAMES = 20


class Options(Struct, frozen=True):
    simple: bool = False
    games: int = 1
    solo_fewest_bonus: bool = False
    bot_delay_ms: int = 1100


class Partnership(Struct, frozen=True, omit_defaults=True):
    """One watcher's."""

    # The seat that they have asked, or partner once it has agreed.
    seat: PlayerId | None = None
    agreed: bool = False
    # The seat whose hand they have seen in this deal.
    seen: PlayerId | None = None
    # A position in that hand.
    pointing: int | None = None
    # The seat that said no, or stopped sharing, until they ask again.
    refused_by: PlayerId | None = None
    # Counts changes, so that a second tap finds its question gone.
    step: int = 0


class Best(Struct, frozen=True):
    player: PlayerId
    count: int
    # Others who have equalled it since.
    tied: tuple[PlayerId, ...] = ()


class Highlights(Struct, frozen=True):
    # After each take of this deal: the score if it had ended then, in seat order.
    race: tuple[tuple[int, ...], ...] = ()
    # In the Fork chain that is under way.
    defences: int = 0
    # Through a whole tournament: the most defences in a chain, cards in a take, and cards thrown out.
    chain: Best | None = None
    haul: Best | None = None
    sweep: Best | None = None


class CostlyMove(Struct, frozen=True):
    # Which game of a tournament it was in, from 1.
    game: int
    # None for taking what a Fork sent.
    card: Card | None
    # The player's standing.
    before: int
    after: int
    # The cheapest other card, or None for ending the turn, and the standing that it would have left.
    better: Card | None
    otherwise: int

    @property
    def cost(self) -> int:
        return self.after - self.otherwise


class State(Struct, frozen=True, kw_only=True, tag="just-chillin", tag_field="name"):
    options: Options
    seats: tuple[PlayerId, ...]
    bots: tuple[PlayerId, ...] = ()
    # Shuffles each game of a tournament.
    seed: str
    # Counts answered questions.
    step: int = 0
    # The scores of the games finished so far.
    history: tuple[dict[PlayerId, int], ...] = ()
    # The seats, in the order of their claim to this deal.
    queue: tuple[PlayerId, ...] = ()
    # The people at the table who have no seat, longest wait first.
    watchers: tuple[PlayerId, ...] = ()
    partnerships: dict[PlayerId, Partnership] = {}
    # None in a game that was saved before these were kept, where they would not be the whole truth.
    highlights: Highlights | None = None
    costliest: dict[PlayerId, CostlyMove] | None = None

    phase: Phase
    removed: Color | None = None
    hands: dict[PlayerId, Cards]
    # Drawn from the front.
    pile: Cards
    zone: Cards = ()
    passing: Cards = ()
    trashed: Cards = ()
    played: Cards = ()
    taken: dict[PlayerId, Cards]
    active: PlayerId | None = None
    plays: int = 0
    receiver: PlayerId | None = None
    # Once the last card is drawn: the turns still to come, this one included.
    last_turns: int | None = None
    # In the Draw Pile's turn: the cards that it has still to turn over.
    flips: int = 0
    choices: dict[PlayerId, tuple[Color, ...]] = {}
    # Counts changes to those, so that a second tap finds its question gone.
    changes: int = 0

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def fewest_bonus(self) -> bool:
        if self.options.simple:
            return False
        return self.options.solo_fewest_bonus if self.solo else len(self.seats) > 2

    def left_of(self, player: PlayerId) -> PlayerId:
        ring = (*self.seats, PILE) if self.solo else self.seats
        return ring[(ring.index(player) + 1) % len(ring)]

    def workings(self) -> dict[PlayerId, scoring.Working]:
        majorities = not self.options.simple
        return scoring.score(self.taken, self.choices, majorities=majorities, fewest_bonus=self.fewest_bonus)

    def standing(self) -> Standing:
        return standing(self.taken, self.options.simple, self.fewest_bonus)

    def totals(self) -> dict[PlayerId, int]:
        return {player: sum(scores[player] for scores in self.history) for player in self.seats}

    def winners(self) -> tuple[PlayerId, ...]:
        totals = self.totals()
        return tuple(player for player in self.seats if totals[player] == min(totals.values()))
