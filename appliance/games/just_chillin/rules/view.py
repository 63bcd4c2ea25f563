"""What may be seen of Just Chillin."""

from msgspec import Struct

from appliance.games.just_chillin.rules import flow
from appliance.games.just_chillin.rules.cards import Cards, Color
from appliance.games.just_chillin.rules.scoring import Rank, Working, solo_rank
from appliance.games.just_chillin.rules.state import Options, Phase, State
from appliance.kit.rules import PlayerId, PublicView


class Public(PublicView, frozen=True, kw_only=True, tag="just-chillin"):
    phase: Phase
    options: Options
    # Clockwise. In solo the Draw Pile is not a seat, but is in `taken`.
    seats: tuple[PlayerId, ...]
    # Which game of a tournament this is, from 1.
    number: int
    removed: Color | None
    fewest_bonus: bool
    waiting_for: tuple[PlayerId, ...]
    # Whose turn it is, also while someone else is asked to defend.
    active: PlayerId | None
    plays: int
    flips: int
    last_turns: int | None
    hand_sizes: dict[PlayerId, int]
    pile: int
    zone: Cards
    passing: Cards
    trashed: Cards
    played: Cards
    taken: dict[PlayerId, Cards]
    # The rest is empty until the game is scored.
    assigned: dict[PlayerId, tuple[Color, ...]]
    working: dict[PlayerId, Working]
    scores: dict[PlayerId, int]
    totals: dict[PlayerId, int]
    history: tuple[dict[PlayerId, int], ...]
    winners: tuple[PlayerId, ...]
    rank: Rank | None


class Private(Struct, frozen=True):
    hand: Cards


def public(state: State) -> Public:
    scored = state.phase in ("between", "over")
    over = state.phase == "over"
    working = state.workings() if scored else {}
    return Public(
        phase=state.phase,
        options=state.options,
        seats=state.seats,
        number=len(state.history) + (not scored),
        removed=state.removed,
        fewest_bonus=state.fewest_bonus,
        waiting_for=flow.waiting_for(state),
        active=state.active,
        plays=state.plays,
        flips=state.flips,
        last_turns=state.last_turns,
        hand_sizes={player: len(hand) for player, hand in state.hands.items()},
        pile=len(state.pile),
        zone=state.zone,
        passing=state.passing,
        trashed=state.trashed,
        played=state.played,
        taken=state.taken,
        assigned=state.choices if scored else {},
        working=working,
        scores=state.history[-1] if scored else {},
        totals=state.totals() if scored else {},
        history=state.history,
        winners=state.winners() if over else (),
        rank=solo_rank(working[state.seats[0]]) if over and state.solo else None,
    )


def private(state: State, player: PlayerId) -> Private:
    return Private(state.hands.get(player, ()))
