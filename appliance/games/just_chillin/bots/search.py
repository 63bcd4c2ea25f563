"""The hot bot: it tries each move in many deals of the cards that it cannot see.

Every move meets the same deals and the same dice, so that luck cancels out. Each deal is played on for
about two rounds and then judged, as the far future is mostly noise. The worse half of the moves is
dropped after each heat, which leaves the most deals for the closest rivals.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, log2
from random import Random

from appliance.games.just_chillin.bots import collector, instinct
from appliance.games.just_chillin.bots.bits import NAMES
from appliance.games.just_chillin.bots.prospects import Prospects
from appliance.games.just_chillin.bots.simulator import NO_CARD, Position, read, ring
from appliance.games.just_chillin.rules import scoring
from appliance.games.just_chillin.rules.cards import PICKLED, Cards
from appliance.games.just_chillin.rules.moves import Assign, Defend, Play
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.rules import Move, PlayerId

# The work that a decision gets, in imagined turns. A turn's first card matters most.
_TURNS_FOR_A_FIRST_CARD = 1600
_TURNS_OTHERWISE = 800
_ROUNDS_AHEAD = 2
_FEWEST_TURNS_AHEAD = 6
# With a smaller pile than this, deals are played to the end.
_ENDGAME_PILE = 12
_CARDS_A_SOLO_TURN = 3
_DICE = 32


def best_card(
    me: PlayerId,
    table: Public,
    hand: Cards,
    moves: Sequence[Move],
    random: Random,
    out_of_time: Callable[[], bool],
) -> Move:
    """What to play, or whether to defend."""
    position, unseen = read(me, table, hand)
    collecting = position.solo and not table.options.simple
    habit = collector.collect if collecting else partial(instinct.shrewd, not table.options.simple)
    held = {NAMES[card]: card for card in position.hands[0]}
    by_card = {held[move.card] if isinstance(move, Play | Defend) else NO_CARD: move for move in moves}
    # The hunch goes first, so it stands when there is no time or nothing to choose between them.
    hunch = habit(position)
    hunch = NO_CARD if hunch == NO_CARD else held[NAMES[hunch]]
    field = sorted(by_card, key=lambda card: card != hunch)

    seats = len(table.seats)
    turns = seats * max(_ROUNDS_AHEAD, ceil(_FEWEST_TURNS_AHEAD / seats))
    if collecting:
        turns = max(turns, table.pile // _CARDS_A_SOLO_TURN)
    work = _TURNS_OTHERWISE if table.plays or table.passing else _TURNS_FOR_A_FIRST_CARD
    tries_a_heat = work // turns // max(1, ceil(log2(len(field))))
    # A collection pays off slowly, and a solo game is short enough to play out.
    horizon = len(NAMES) if collecting or table.pile < _ENDGAME_PILE else turns
    prospects = Prospects(me, table)
    totals = dict.fromkeys(field, 0.0)
    while len(field) > 1:
        for _ in range(tries_a_heat // len(field)):
            if out_of_time():
                return by_card[max(field, key=totals.__getitem__)]
            unseen.sort(key=lambda _: random.random())
            position.deal(unseen)
            dice = random.randbytes(_DICE)
            for card in field:
                totals[card] += prospects.of(_played_on(position, card, horizon, dice, habit))
        field = sorted(field, key=totals.__getitem__, reverse=True)[: ceil(len(field) / 2)]
    return by_card[field[0]]


def best_colors(me: PlayerId, table: Public, moves: Sequence[Assign]) -> Assign:
    """Where to put Pickled Chilies, supposing that a rival's go to their longest column."""
    prospects = Prospects(me, table)
    supposed = {
        player: (scoring.longest_column(cards),) * cards.count(PICKLED)
        for player, cards in table.taken.items()
    }

    def worth(move: Assign) -> float:
        assigned = {**supposed, me: move.colors}
        workings = scoring.score(table.taken, assigned, majorities=True, fewest_bonus=table.fewest_bonus)
        return prospects.of_scores([workings[player].score for player in ring(me, table)])

    return max(moves, key=worth)


def _played_on(
    start: Position, card: int, turns: int, dice: bytes, habit: Callable[[Position], int]
) -> Position:
    position = start.copy()
    position.answer(card)
    # Cards that a Fork has sent are nobody's yet, so the chain is seen out.
    while (position.turns < turns or position.passing) and not position.over:
        if position.asked == 0:
            position.answer(habit(position))
        else:
            position.answer(instinct.greedy(position, dice[(2 * position.turns + position.plays) % _DICE]))
    return position
