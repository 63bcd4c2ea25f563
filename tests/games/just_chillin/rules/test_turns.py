"""Starting, taking turns, the empty hand and the last round."""

from msgspec.structs import replace

from appliance.games.just_chillin.rules.moves import Dare, EndTurn, Play
from appliance.kit.rules import Seat
from tests.games.just_chillin.positions import GAME, Position, cards, dealt, position

OTHERS = {"mateo": "green-1 green-2 green-4", "heidi": "black-1 black-2 black-4"}
# Mateo's last card is a Fork, and Zenta is about to make him want it.
LAST_FORK = {"zone": "red-1 red-2 red-fork", "zenta": "red-3 yellow-1 yellow-2", "mateo": "green-fork"}
EMPTY_MATEO = "zenta play red-3; mateo defend green-fork; heidi take; zenta end"


def test_everyone_is_dealt_three_cards_and_the_rest_is_the_pile():
    seen = dealt(4).seen
    assert (list(seen.hand_sizes.values()), seen.pile, seen.zone) == ([3, 3, 3, 3], 68, ())


def test_j1_the_first_to_dare_starts():
    start = dealt(3)
    assert [start.moves(player) for player in start.seen.seats] == [[Dare()]] * 3
    after = start.then("heidi dare")
    assert (after.seen.phase, after.seen.waiting_for, after.moves("zenta")) == ("play", ("heidi",), [])


def test_j1_solo_starts_at_once():
    assert dealt(1).seen.phase == "play"


def test_j1_bots_do_not_dare():
    start = dealt(3, bots=("zenta", "heidi"))
    assert (start.seen.waiting_for, start.moves("zenta")) == (("mateo",), [])


def test_j1_play_starts_by_itself_once_nobody_is_left_to_dare():
    after = Position(GAME.reseat(dealt(3).state, []).state)
    assert (after.seen.phase, after.seen.waiting_for) == ("play", ("zenta",))


def test_a_dealt_hand_stays_in_the_game_when_its_owner_goes_and_a_newcomer_gets_none():
    before = dealt(3).then("mateo dare")
    after = Position(GAME.reseat(before.state, [Seat("zenta"), Seat("heidi"), Seat("omar")]).state)
    assert after.seen == replace(before.seen, watchers=("omar",), next_deal=("omar",))
    assert (after.hand("mateo"), after.hand("omar"), after.state.bots) == (
        before.hand("mateo"),
        (),
        ("mateo",),
    )
    assert all(move.aside for move in after.moves("omar"))


def test_j2_there_is_no_passing_and_twin_cards_are_listed_once():
    assert position(zenta="red-1 red-1 pickled", **OTHERS).moves("zenta") == [Play("red-1"), Play("pickled")]


def test_j2_the_first_card_resolves_before_the_second_with_no_drawing_between():
    after = position("red-1 red-2 red-3", zenta="red-4 red-1 pickled", **OTHERS).then("zenta play red-4")
    assert (after.seen.zone, after.seen.taken["zenta"]) == ((), cards("red-1 red-2 red-3 red-4"))
    assert after.moves("zenta") == [Play("red-1"), Play("pickled"), EndTurn()]


def test_j2_one_card_then_refill_and_play_goes_left():
    after = position(zenta="red-1 red-2 red-3", **OTHERS).then("zenta play red-1; zenta end")
    assert (after.hand("zenta"), after.seen.waiting_for) == (cards("red-2 red-3 yellow-1"), ("mateo",))


def test_j2_the_turn_ends_by_itself_after_the_second_card():
    after = position(zenta="red-1 red-2 red-3", **OTHERS).then("zenta play red-1; zenta play red-2")
    assert (after.hand("zenta"), after.seen.waiting_for) == (cards("red-3 yellow-1 black-2"), ("mateo",))


def test_j2_the_turn_ends_by_itself_when_the_hand_is_empty():
    after = position(zenta="red-1", **OTHERS).then("zenta play red-1")
    assert (len(after.hand("zenta")), after.seen.waiting_for) == (3, ("mateo",))


def test_j7_a_player_with_no_cards_just_refills():
    after = position(**LAST_FORK, heidi="black-1").then(EMPTY_MATEO)
    assert (after.hand("mateo"), after.seen.waiting_for) == (cards("black-2 green-3 red-4"), ("heidi",))
    assert after.said("empty_hand") == ["mateo has no cards, so that is their turn."]


def test_j7_two_empty_hands_in_a_row_both_refill():
    after = position(zenta="red-1", mateo="", heidi="").then("zenta play red-1")
    assert (list(after.seen.hand_sizes.values()), after.seen.waiting_for) == ([3, 3, 3], ("zenta",))


def test_j7_j8_an_empty_hand_that_draws_the_last_card_takes_the_last_turn():
    after = position(**LAST_FORK, heidi="black-1", pile="yellow-3 green-4").then(EMPTY_MATEO)
    assert (after.hand("mateo"), after.seen.pile, after.seen.last_turns) == (cards("green-4"), 0, 3)
    after = after.then("heidi play black-1; zenta play yellow-1; zenta end")
    assert after.seen.waiting_for == ("mateo",)
    assert after.then("mateo play green-4").seen.phase == "over"


def test_j7_j8_an_empty_hand_in_the_last_round_uses_up_its_turn():
    after = position(**LAST_FORK, heidi="black-1", pile="", last_turns=3).then(EMPTY_MATEO)
    assert (after.hand("mateo"), after.seen.waiting_for, after.seen.last_turns) == ((), ("heidi",), 1)
    assert after.then("heidi play black-1").seen.phase == "over"


def test_j7_j8_the_game_ends_if_the_very_last_turn_has_an_empty_hand():
    assert (
        position(**LAST_FORK, heidi="black-1", pile="", last_turns=2).then(EMPTY_MATEO).seen.phase == "over"
    )


def test_j8_the_last_round_runs_from_the_drawers_left_to_the_drawer():
    after = position(zenta="red-1 red-2 red-3", **OTHERS, pile="yellow-4")
    after = after.then("zenta play red-1; zenta play red-2")
    assert (after.hand("zenta"), len(after.said("last_round"))) == (cards("red-3 yellow-4"), 1)
    after = after.then("mateo play green-1; mateo end; heidi play black-2; heidi end; zenta play yellow-4")
    assert after.seen.phase == "play"
    over = after.then("zenta end")
    assert (over.seen.phase, over.seen.waiting_for, len(over.said("last_round"))) == ("over", (), 1)


def test_j8_one_card_left_in_the_pile_is_not_yet_the_last_round():
    after = position(zenta="red-1 red-2 red-3", **OTHERS, pile="yellow-4 yellow-3")
    assert after.then("zenta play red-1; zenta end").seen.last_turns is None


def test_cards_left_in_hands_and_in_the_game_zone_score_nothing():
    last = position("red-1-spicy", zenta="red-2 red-3", **OTHERS, pile="", last_turns=1)
    assert last.then("zenta play red-2; zenta end").seen.scores == {"zenta": -10, "mateo": -10, "heidi": -10}
