import os
import subprocess
import sys
from collections import Counter
from itertools import count, islice
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from appliance.games.just_chillin.bots import bits, choose, instinct
from appliance.games.just_chillin.bots.prospects import Prospects
from appliance.games.just_chillin.bots.simulator import NO_CARD, read, ring
from appliance.games.just_chillin.rules import flow, scoring, view
from appliance.games.just_chillin.rules.cards import PICKLED, PILE, deck
from appliance.games.just_chillin.rules.moves import Assign, Defend, EndTurn, NextGame, Play, Take
from appliance.games.just_chillin.rules.state import Options, State
from appliance.kit.rules import Seat

LEVELS = ("mild", "medium", "hot")
SEATS = ("ana", "ben", "cy", "di", "ed", "flo")
MODES = {
    "printed": Options(),
    "simple": Options(simple=True),
    "tournament": Options(games=2, solo_fewest_bonus=True),
}


def listed(state, player):
    return [offer.move for offer in flow.offers(state, player)]


def ask(level, state, seed=0, **budget):
    player = flow.waiting_for(state)[0]
    hand = view.private(state, player).hand
    return choose(level, player, view.public(state), hand, listed(state, player), Random(seed), **budget)


def after_deals(deals):
    """An `out_of_time` that lets the search try this many deals."""
    asked = count()
    return lambda: next(asked) >= deals


def new_game(players, options, seed):
    seats = SEATS[:players]
    return flow.new_game([Seat(id, bot=True) for id in seats], {}, options, str(seed)).state


def random_game(players, options, seed):
    """Each state in which a seat is asked for a card, with its answer and the next state."""
    state, random = new_game(players, options, seed), Random(seed)
    while state.phase in ("play", "defend"):
        player = flow.waiting_for(state)[0]
        move = random.choice(listed(state, player))
        before, state = state, flow.play(state, player, move).state
        yield before, move, state


def redealt(state, me, random):
    rivals = [seat for seat in state.seats if seat != me]
    hidden = [*state.pile, *(card for rival in rivals for card in state.hands[rival])]
    shuffled = iter(random.sample(hidden, len(hidden)))
    hands = {rival: tuple(islice(shuffled, len(state.hands[rival]))) for rival in rivals}
    return replace(state, hands={**state.hands, **hands}, pile=tuple(shuffled))


def position(hand, zone="", passing="", taken=(), players=4, pile=30, options=MODES["printed"], **more):
    """Ana is asked. `taken` goes clockwise from her, and cards that are not needed have been thrown out."""
    seats = SEATS[:players]
    takers = (*seats, PILE) if players == 1 else seats
    removed = "black" if players <= 2 else None
    rest = Counter(deck(without=removed))
    rest.subtract(" ".join((hand, zone, passing, *taken)).split())
    assert min(rest.values()) >= 0
    rest = iter(Random(0).sample(list(rest.elements()), rest.total()))
    state = State(
        options=options,
        seats=seats,
        seed="",
        phase="defend" if passing else "play",
        removed=removed,
        hands={"ana": tuple(hand.split())} | {seat: tuple(islice(rest, 3)) for seat in seats[1:]},
        pile=tuple(islice(rest, pile)),
        trashed=tuple(rest),
        zone=tuple(zone.split()),
        passing=tuple(passing.split()),
        taken=dict.fromkeys(takers, ()) | {takers[at]: tuple(held.split()) for at, held in enumerate(taken)},
        active=takers[-1] if passing else "ana",
        receiver="ana" if passing else None,
        plays=1 if passing else 0,
    )
    return replace(state, **more)


def names(heap):
    return sorted(name for bit, name in zip(bits.BIT, bits.NAMES, strict=True) if bit & heap)


def simulated(state, me):
    """The simulator's position, with the hidden cards where they really are."""
    table = view.public(state)
    simulation, unseen = read(me, table, state.hands[me])
    hidden = [
        *(card for seat in ring(me, table)[1:] for card in state.hands.get(seat, ())),
        *state.pile[::-1],
    ]
    simulation.deal([unseen.pop([bits.NAMES[card] for card in unseen].index(name)) for name in hidden])
    assert not unseen
    return simulation


def answer(simulation, move):
    held = {bits.NAMES[card]: card for card in simulation.hands[simulation.asked]}
    simulation.answer(held[move.card] if isinstance(move, Play | Defend) else NO_CARD)


def assert_alike(simulation, state, players):
    assert [names(heap) for heap in simulation.taken] == [sorted(state.taken[seat]) for seat in players]
    assert names(simulation.zone) == sorted(state.zone)
    assert names(simulation.passing) == sorted(state.passing)
    assert tuple(bits.NAMES[card] for card in simulation.pile[::-1]) == state.pile
    for seat, hand in zip(players, simulation.hands, strict=False):
        assert sorted(bits.NAMES[card] for card in hand) == sorted(state.hands[seat])
    assert simulation.over == (state.phase not in ("play", "defend"))
    assert simulation.over or (players[simulation.asked],) == flow.waiting_for(state)


@pytest.mark.parametrize("players", range(1, 7))
def test_the_simulator_keeps_step_with_the_rules_through_whole_games(players):
    for seed in range(25):
        start = new_game(players, Options(), seed)
        simulation, seats = simulated(start, "ana"), ring("ana", view.public(start))
        for _, move, after in random_game(players, Options(), seed):
            answer(simulation, move)
            assert_alike(simulation, after, seats)


@pytest.mark.parametrize("players", range(1, 7))
def test_the_simulator_can_pick_a_game_up_at_any_point_and_from_any_seat(players):
    for seed in range(4):
        for before, move, after in random_game(players, Options(), seed):
            me = flow.waiting_for(before)[0]
            simulation = simulated(before, me).copy()
            answer(simulation, move)
            assert_alike(simulation, after, ring(me, view.public(before)))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("players", range(1, 7))
def test_the_search_scores_a_finished_game_as_the_rules_do(players, mode):
    for seed in range(8):
        *_, (before, move, end) = random_game(players, MODES[mode], seed)
        me, table = flow.waiting_for(before)[0], view.public(before)
        simulation = simulated(before, me)
        answer(simulation, move)
        longest = {
            seat: (scoring.longest_column(cards),) * cards.count(PICKLED) for seat, cards in end.taken.items()
        }
        workings = replace(end, choices=longest).workings()
        assert Prospects(me, table).scores(simulation.taken, 0) == [
            workings[seat].score for seat in ring(me, table)
        ]


def test_imagined_rivals_play_as_the_medium_bot_does():
    for state, _, _ in random_game(4, Options(), 1):
        simulation = simulated(state, flow.waiting_for(state)[0])
        imagined = {instinct.greedy(simulation, die) for die in range(12)}
        real = {getattr(ask("medium", state, seed), "card", None) for seed in range(30)}
        assert {None if card == NO_CARD else bits.NAMES[card] for card in imagined} <= real


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("level", LEVELS)
def test_every_choice_is_a_listed_move(level, players, mode):
    state = new_game(players, MODES[mode], f"{level} {players} {mode}")
    while state.phase != "over":
        if state.phase == "between":
            state = flow.play(state, "ana", NextGame()).state
        player = flow.waiting_for(state)[0]
        move = ask(level, state, state.step, out_of_time=after_deals(2))
        assert move in listed(state, player)
        state = flow.play(state, player, move).state
    assert len(state.history) == MODES[mode].games


@pytest.mark.parametrize("players", [1, 2, 4, 6])
@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_change_when_the_unseen_cards_are_redealt(level, players):
    random = Random(players)
    for state, _, _ in islice(random_game(players, Options(), players), 0, None, 7):
        other = redealt(state, flow.waiting_for(state)[0], random)
        assert other != state or len(state.pile) < 3
        assert ask(level, other) == ask(level, state)


def test_the_hot_bot_chooses_alike_in_every_process_and_loads_its_search_only_when_asked():
    script = """
import sys
from tests.games.just_chillin import test_bots as t
for state, _, _ in t.islice(t.random_game(4, t.Options(), 0), 0, None, 9):
    t.ask("medium", state)
    print("appliance.games.just_chillin.bots.search" in sys.modules, t.ask("hot", state))
"""
    command, root = [sys.executable, "-c", script], Path(__file__).parents[3]
    first, second = (
        subprocess.check_output(command, cwd=root, env={**os.environ, "PYTHONHASHSEED": seed}, text=True)
        for seed in "12"
    )
    assert first == second
    assert first.startswith("False")


@pytest.mark.parametrize("deals", [0, 1, 30])
def test_the_hot_bot_stops_the_moment_that_time_is_up(deals):
    state, random, when_time_ran_out = position("red-1 green-2 black-3"), Random(0), []
    time_is_up = after_deals(deals)

    def out_of_time():
        if time_is_up():
            when_time_ran_out.append(random.getstate())
        return bool(when_time_ran_out)

    moves = listed(state, "ana")
    assert choose("hot", "ana", view.public(state), state.hands["ana"], moves, random, out_of_time) in moves
    assert when_time_ran_out == [random.getstate()]


def test_with_no_time_at_all_the_hot_bot_still_plays_safe():
    state = position("red-4 green-2 red-3", zone="red-1 red-1 red-2")
    assert ask("hot", state, out_of_time=lambda: True) == Play("green-2")


@pytest.mark.parametrize("level", ["medium", "hot"])
@pytest.mark.parametrize("players", [1, 2, 4, 6])
def test_the_only_safe_card_is_played(level, players):
    zone = "red-1-spicy red-2-spicy red-3-spicy green-1-spicy yellow-1-spicy"
    state = position("red-4 green-2 yellow-1", zone, players=players, options=MODES["simple"])
    assert ask(level, state) == Play("green-2")


@pytest.mark.parametrize("level", ["medium", "hot"])
def test_a_fork_turns_a_big_haul_away(level):
    haul = "red-1-spicy red-2-spicy red-3 red-fork green-3-spicy black-3-spicy yellow-3-spicy"
    assert ask(level, position("green-fork green-2 black-1", passing=haul)) == Defend("green-fork")


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_plays_a_second_card_just_to_take_a_mixed_set(level):
    state = position("red-1 black-1", zone="green-1-spicy yellow-1-spicy black-1-spicy", plays=1)
    assert {ask(level, state, seed) for seed in range(8)} == {EndTurn()}


def test_the_mild_bot_slips_but_gets_it_right_more_often_than_chance():
    state = position("red-4 green-2 red-3", zone="red-1 red-1 red-2")
    safe = sum(ask("mild", state, seed) == Play("green-2") for seed in range(300))
    assert 120 < safe < 200


_REDS = "red-1 red-1 red-2 red-2"
_RIVALS = ("green-1 green-1 green-2 green-2", "black-1 black-2", "yellow-1 yellow-2")


def test_the_hot_bot_takes_cards_that_swell_its_majority_where_medium_ducks():
    zone = "red-1-spicy red-2-spicy red-3-spicy"
    state = position("red-4 green-4", zone, taken=(_REDS, *_RIVALS), pile=0, last_turns=1, plays=1)
    assert ask("hot", state) == Play("red-4")
    assert ask("medium", state) != Play("red-4")
    assert ask("hot", replace(state, options=MODES["simple"])) != Play("red-4")


def test_the_hot_bot_keeps_its_fork_when_the_cards_sent_are_worth_having():
    haul = "red-1-spicy red-2-spicy red-3-spicy red-fork"
    state = position("green-fork", passing=haul, taken=(_REDS, *_RIVALS), pile=0, last_turns=1, plays=2)
    assert ask("hot", state) == Take()


def test_the_hot_bot_will_not_give_up_the_fewest_cards_bonus_for_a_smaller_majority():
    taken = ("", "green-1 green-2", "black-1 black-2", "yellow-1 yellow-2")
    state = position("red-4 green-4", "red-1 red-2 red-3", taken=taken, pile=0, last_turns=1, plays=1)
    assert ask("hot", state) != Play("red-4")


def test_in_solo_the_hot_bot_collects_its_colour_with_or_without_time_to_think():
    zone = "red-1-spicy red-2-spicy red-3-spicy"
    state = position("red-4 green-4 yellow-3", zone, taken=(_REDS + " red-3 red-3",), players=1)
    assert ask("hot", state) == ask("hot", state, out_of_time=lambda: True) == Play("red-4")


def test_in_a_tournament_the_hot_bot_blocks_whoever_leads_on_the_total():
    ana = "pickled red-1 green-1 yellow-1 yellow-1 yellow-1 yellow-2"
    state = position("", taken=(ana, "red-2 red-2", "green-2 green-2"), players=3, phase="assign")
    for history, color in [({"ben": 0, "cy": 20}, "red"), ({"ben": 20, "cy": 0}, "green")]:
        last_game = replace(state, options=Options(games=2), history=({"ana": -10, **history},))
        assert ask("hot", last_game) == Assign((color,))


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("level", LEVELS)
def test_pickled_chilies_go_where_they_win_a_majority(level, players):
    taken = (
        "pickled red-1 red-2 red-3 green-1-spicy green-2",
        "red-1 red-2 red-3 red-4 red-4 green-3 green-4",
    )
    assert ask(level, position("", taken=taken, players=players, phase="assign")) == Assign(("green",))
