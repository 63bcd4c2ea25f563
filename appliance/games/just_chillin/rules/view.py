"""What may be seen of Just Chillin."""

from msgspec import Struct

from appliance.games.just_chillin.rules import costliest, flow, partners, rotation
from appliance.games.just_chillin.rules.cards import PILE, Cards, Color
from appliance.games.just_chillin.rules.scoring import Rank, Working, solo_rank
from appliance.games.just_chillin.rules.standing import summarised
from appliance.games.just_chillin.rules.state import Options, Phase, State
from appliance.kit.messages import Message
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
    # If this game ended now: its scores, who alone has the most of each colour, and who has the -10.
    standing: dict[PlayerId, int]
    leaders: dict[Color, PlayerId]
    fewest: tuple[PlayerId, ...]
    # The standing, with a tournament's earlier games added.
    running_totals: dict[PlayerId, int]
    # The people who have no seat, longest wait first, and those of them who are sure of the next deal.
    watchers: tuple[PlayerId, ...]
    next_deal: tuple[PlayerId, ...]
    # Each watcher to the seat that they partner, or have asked.
    partners: dict[PlayerId, PlayerId]
    asking: dict[PlayerId, PlayerId]
    # Each watcher to the seat that has just said no, or stopped sharing.
    refused: dict[PlayerId, PlayerId]
    # The rest is empty until the game is scored.
    assigned: dict[PlayerId, tuple[Color, ...]]
    working: dict[PlayerId, Working]
    scores: dict[PlayerId, int]
    totals: dict[PlayerId, int]
    history: tuple[dict[PlayerId, int], ...]
    winners: tuple[PlayerId, ...]
    rank: Rank | None

    def left_of(self, player: PlayerId) -> PlayerId:
        ring = (*self.seats, PILE) if PILE in self.taken else self.seats
        return ring[(ring.index(player) + 1) % len(ring)]


class Private(Struct, frozen=True, omit_defaults=True):
    hand: Cards
    # A watcher's: the hand of the seat that they partner.
    partner_hand: Cards = ()
    # Each partner who is pointing, to a position in the hand.
    pointing: dict[PlayerId, int] = {}
    # Where their Pickled Chilies go, while others are still choosing.
    chosen: tuple[Color, ...] = ()
    # Once the game is over.
    costliest_move: Message | None = None


def public(state: State) -> Public:
    scored = state.phase in ("between", "over")
    over = state.phase == "over"
    working = state.workings() if scored else {}
    standing = summarised(working) if scored else state.standing()
    totals = state.totals()
    pairs = [(watcher, it.seat, it.agreed) for watcher, it in state.partnerships.items() if it.seat]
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
        standing=standing.scores,
        leaders=standing.leaders,
        fewest=standing.fewest,
        running_totals=totals if scored else {seat: totals[seat] + standing.scores[seat] for seat in totals},
        watchers=state.watchers,
        next_deal=rotation.next_deal(state),
        partners={watcher: seat for watcher, seat, agreed in pairs if agreed},
        asking={watcher: seat for watcher, seat, agreed in pairs if not agreed},
        refused={watcher: it.refused_by for watcher, it in state.partnerships.items() if it.refused_by},
        assigned=state.choices if scored else {},
        working=working,
        scores=state.history[-1] if scored else {},
        totals=totals if scored else {},
        history=state.history,
        winners=state.winners() if over else (),
        rank=solo_rank(working[state.seats[0]]) if over and state.solo else None,
    )


def private(state: State, player: PlayerId) -> Private:
    if seat := partners.seat_of(state, player):
        return Private((), state.hands[seat], partners.pointing_at(state, seat))
    return Private(
        state.hands.get(player, ()),
        pointing=partners.pointing_at(state, player),
        chosen=state.choices.get(player, ()) if state.phase == "assign" else (),
        costliest_move=costliest.told(state, player),
    )
