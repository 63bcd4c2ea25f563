"""Solo, against the Draw Pile."""

import pytest
from msgspec.structs import replace

from appliance.games.just_chillin.rules.moves import Defend, EndTurn, Take
from tests.games.just_chillin.positions import Position, cards, ended, position

HAND = "black-1 green-2 green-fork"
TWO_CARDS = "zenta play black-1; zenta play green-2"
# After two plays and a refill, the Draw Pile's first card completes the reds with a Fork.
PILE_FORKS = {
    "zone": "red-1 red-2 red-3",
    "pile": "black-3 black-4 red-fork green-4 red-4 red-4",
    "zenta": HAND,
}


def test_j12_you_refill_and_then_the_pile_turns_over_as_many_as_you_played():
    start = position(pile="red-1 red-2 red-3 red-4 green-4", zenta=HAND)
    one, two = start.then("zenta play black-1; zenta end"), start.then(TWO_CARDS)
    assert (one.hand("zenta"), one.seen.played) == (cards("green-2 green-fork red-1"), cards("black-1 red-2"))
    assert (two.seen.played, two.seen.waiting_for) == (cards("black-1 green-2 red-3 red-4"), ("zenta",))


def test_j12_the_piles_cards_resolve_one_at_a_time():
    after = position("red-1 red-2 red-3", "black-3 black-4 red-4 red-4 green-4", zenta=HAND).then(TWO_CARDS)
    assert after.seen.taken == {"zenta": (), "pile": cards("red-1 red-2 red-3 red-4")}
    assert after.seen.zone == cards("black-1 green-2 red-4")
    assert [note.kind for note in after.notes if note.player == "pile"] == ["play", "take", "play"]


def test_j12_the_pile_plays_trash_cans_too():
    after = position(pile="red-1 black-trash red-2", zenta=HAND).then("zenta play black-1; zenta end")
    assert (after.seen.zone, after.seen.trashed) == ((), cards("black-1 black-trash"))


def test_j12_your_fork_effect_goes_to_the_pile_which_cannot_defend():
    start = position("green-1 green-3 green-4", "red-fork red-1 red-2", zenta=HAND)
    after = start.then("zenta play green-fork")
    assert after.seen.taken["pile"] == cards("green-1 green-3 green-4 green-fork")
    assert (after.seen.pile, EndTurn() in after.moves("zenta")) == (3, True)


def test_j12_the_piles_fork_effect_stops_its_turn_until_you_take():
    asked = position(**PILE_FORKS).then(TWO_CARDS)
    assert (asked.seen.played[-1], asked.moves("zenta")) == ("red-fork", [Defend("green-fork"), Take()])
    seen = asked.then("zenta take").seen
    assert seen.taken == {"zenta": cards("red-1 red-2 red-3 red-fork"), "pile": ()}
    assert (seen.played[-1], seen.pile, seen.phase, seen.plays) == ("green-4", 2, "play", 0)


def test_j12_you_may_defend_and_the_pile_takes_and_goes_on_turning():
    after = position(**PILE_FORKS).then(f"{TWO_CARDS}; zenta defend green-fork")
    assert after.seen.taken["pile"] == cards("red-1 red-2 red-3 red-fork green-fork")
    assert (after.seen.played[-1], after.seen.pile, len(after.hand("zenta"))) == ("green-4", 2, 2)


def test_j12_a_defending_fork_does_not_earn_the_pile_a_card():
    start = position(**{**PILE_FORKS, "pile": PILE_FORKS["pile"] + " red-1 red-2"})
    after = start.then(f"{TWO_CARDS}; zenta defend green-fork; zenta play black-3; zenta end")
    assert (after.seen.played[-3:], after.seen.pile) == (cards("green-4 black-3 red-1"), 1)


@pytest.mark.parametrize("pile", ["red-1", "red-1 red-2"])
def test_j12_the_game_ends_when_you_draw_the_last_card(pile):
    seen = position(pile=pile, zenta=HAND).then(TWO_CARDS).seen
    assert (seen.phase, seen.played) == ("over", cards("black-1 green-2"))


@pytest.mark.parametrize("turned", ["", "green-4"])
def test_j12_the_game_ends_when_the_pile_draws_the_last_card_and_it_is_not_played(turned):
    seen = (
        position("red-1 red-2 red-3", f"black-3 black-4 {turned} red-fork", zenta=HAND).then(TWO_CARDS).seen
    )
    assert (seen.phase, seen.pile, seen.played) == ("over", 0, cards(f"black-1 green-2 {turned}"))
    assert seen.taken == {"zenta": (), "pile": ()}


def test_j12_you_answer_the_piles_fork_before_it_draws_the_last_card():
    asked = position(**{**PILE_FORKS, "pile": "black-3 black-4 red-fork green-4"}).then(TWO_CARDS)
    assert asked.seen.phase == "defend"
    assert asked.then("zenta take").seen.scores == {"zenta": -4}


def test_j7_j12_an_empty_hand_refills_and_the_pile_turns_nothing():
    state = position(pile="red-1 red-2 red-3 red-4", zenta="green-fork").state
    asked = Position(
        replace(state, phase="defend", active="pile", receiver="zenta", passing=cards("red-fork"))
    )
    after = asked.then("zenta defend green-fork")
    assert (after.hand("zenta"), after.seen.pile) == (cards("red-1 red-2 red-3"), 1)
    assert (after.seen.phase, after.seen.played) == ("play", ())


def test_majorities_are_against_the_pile_whose_score_does_not_count():
    seen = ended(zenta="red-1 red-2 green-1 green-2 green-3", pile="red-3 green-1 green-2 green-3").seen
    assert (seen.scores, seen.totals, seen.winners) == ({"zenta": 1}, {"zenta": 1}, ("zenta",))


def test_j13_the_piles_pickled_join_its_longest_column():
    seen = ended(zenta="black-1 black-2 black-3", pile="yellow-1-spicy black-1 black-2 pickled").seen
    assert (seen.assigned, seen.scores) == ({"pile": ("black",)}, {"zenta": 3})


@pytest.mark.parametrize(("first", "later"), [("yellow", "red"), ("red", "green"), ("green", "black")])
def test_j13_the_piles_ties_go_yellow_red_green_black(first, later):
    seen = ended(zenta="", pile=f"{later}-1 {first}-1 pickled pickled").seen
    assert seen.assigned == {"pile": (first, first)}


@pytest.mark.parametrize(("pile", "with_option"), [("green-1 green-2", -11), ("green-1", -11), ("", -1)])
def test_j13_the_fewest_cards_bonus_is_off_unless_chosen(pile, with_option):
    assert ended(zenta="red-1", pile=pile).seen.scores == {"zenta": -1}
    assert ended({"solo_fewest_bonus": True}, zenta="red-1", pile=pile).seen.scores == {"zenta": with_option}


@pytest.mark.parametrize(
    ("score", "rank"),
    [
        (16, None),
        (15, "Chili"),
        (1, "Chili"),
        (0, "Salsa"),
        (-14, "Salsa"),
        (-15, "Habanero"),
        (-16, "Habanero"),
    ],
)
def test_j14_each_rank_at_its_boundaries(score, rank):
    # One red wins a majority of -1; the greens never do.
    zone = "red-1 " * -score if score < 0 else "red-1 " + "green-1 " * (score + 1)
    seen = ended(zenta=zone, pile="green-2 " * 18).seen
    assert (seen.scores["zenta"], seen.rank) == (score, rank)


@pytest.mark.parametrize("options", [{}, {"simple": True}, {"solo_fewest_bonus": True}])
def test_j14_no_cards_is_carolina_reaper_whatever_the_score(options):
    assert ended(options, zenta="", pile="red-1").seen.rank == "Carolina Reaper"


def test_j14_a_solo_tournament_shows_its_last_games_rank():
    assert ended({"games": 2}, zenta="").seen.rank is None
    seen = ended({"games": 2}, history=({"zenta": 30},), zenta="red-1").seen
    assert (seen.totals, seen.rank) == ({"zenta": 29}, "Salsa")
