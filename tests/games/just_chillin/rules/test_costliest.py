from msgspec.structs import replace

from tests.games.just_chillin.positions import GAME, Position, position

# Mateo's columns are too long for anything of Zenta's to count as minus.
_LONG = "red-1 red-1 red-1 red-2 red-2 red-2 green-1 green-1 green-1 green-2 green-2 green-2"


def playing(zone, **hands):
    return Position(replace(position(zone, **hands).holding(mateo=_LONG).state, costliest={}))


def told(after, player="zenta"):
    return str(GAME.private(replace(after.state, phase="over"), player).costliest_move)


def test_it_names_the_card_that_would_have_cost_less_and_only_at_the_end():
    after = playing("red-1 red-2 red-3-spicy", zenta="red-4 black-1", mateo="black-2").then(
        "zenta play red-4"
    )
    assert GAME.private(after.state, "zenta").costliest_move is None
    assert (
        told(after) == "Playing the red 4 took your score from 0 to 5. With the black 1 it would have been 0."
    )
    assert told(after, "mateo").startswith("None")
    assert GAME.private(replace(after.state, phase="over"), "").costliest_move is None


def test_a_second_card_need_not_have_been_played():
    start = playing("red-1 red-2", zenta="red-3 red-4", mateo="black-2")
    assert told(start.then("zenta play red-3; zenta play red-4")).endswith("turn would have left it at 0.")


def test_a_fork_could_have_defended():
    start = playing("red-1 red-2 red-3", mateo="red-fork", zenta="black-fork")
    assert told(start.then("mateo play red-fork; zenta take")) == (
        "Not defending took your score from 0 to 4. With the black Fork it would have been 0."
    )


def test_a_forced_take_and_one_that_lowers_the_score_are_not_costly():
    forced = playing("red-1 red-2 red-3", zenta="red-4 red-1", mateo="black-2").then("zenta play red-4")
    gainful = playing("black-1 black-2 black-3", zenta="black-4 red-1", mateo="red-2").then(
        "zenta play black-4"
    )
    assert forced.state.costliest == gainful.state.costliest == {}


def test_a_smaller_slip_does_not_replace_a_larger_one():
    zone = "red-1 red-2 red-3-spicy green-1 green-2 green-3"
    start = playing(zone, zenta="red-4 green-4 black-1", mateo="black-2")
    assert "the red 4" in told(start.then("zenta play red-4; zenta play green-4"))
    assert "the red 4" in told(start.then("zenta play green-4; zenta play red-4"))


def test_a_game_saved_without_the_record_claims_nothing():
    assert GAME.private(replace(position(zenta="red-1").state, phase="over"), "zenta").costliest_move is None
