"""The Fork effect and its chains."""

from appliance.games.just_chillin.rules.moves import Defend, EndTurn, Play, Take
from tests.games.just_chillin.positions import cards, position

REDS = "red-1 red-2 red-4"


def forked(
    zenta="yellow-1 yellow-2", mateo="green-1 green-2 green-3", heidi="black-1 black-2 black-3", **rest
):
    return position(REDS, zenta=f"red-fork {zenta}", mateo=mateo, heidi=heidi, **rest).then(
        "zenta play red-fork"
    )


def test_printed_example_1_a_red_fork_gives_mateo_the_four_reds():
    seen = forked().then("mateo take").seen
    assert seen.taken == {"zenta": (), "mateo": cards(f"{REDS} red-fork"), "heidi": ()}
    assert (seen.zone, seen.passing) == ((), ())


def test_printed_example_2_and_j5_a_red_3_gives_mateo_six_cards():
    before = position(
        "red-fork red-1 red-3 green-3 black-3 yellow-2", zenta="red-3 red-1", mateo="", heidi=""
    )
    seen = before.then("zenta play red-3; mateo take").seen
    assert seen.taken["mateo"] == cards("red-fork red-1 red-3 green-3 black-3 red-3")
    assert seen.zone == cards("yellow-2")


def test_printed_example_3_mateo_defends_and_heidi_takes_his_fork_too():
    seen = forked(mateo="green-fork green-1").then("mateo defend green-fork; heidi take").seen
    assert seen.taken == {"zenta": (), "mateo": (), "heidi": cards(f"{REDS} red-fork green-fork")}
    assert seen.played == cards("red-fork")


def test_printed_note_the_active_player_then_finishes_their_turn():
    assert forked().then("mateo take").moves("zenta") == [Play("yellow-1"), Play("yellow-2"), EndTurn()]


def test_printed_note_and_j7_a_defender_refills_only_after_their_own_turn():
    after = forked(mateo="green-fork green-1 green-2").then("mateo defend green-fork; heidi take; zenta end")
    assert (after.hand("mateo"), after.seen.waiting_for) == (cards("green-1 green-2"), ("mateo",))
    assert len(after.then("mateo play green-1; mateo end").hand("mateo")) == 3


def test_the_refill_waits_for_a_chain_that_the_second_card_began():
    before = position(REDS, zenta="yellow-3 red-fork yellow-2", mateo="green-1", heidi="")
    asked = before.then("zenta play yellow-3; zenta play red-fork")
    assert asked.hand("zenta") == cards("yellow-2")
    after = asked.then("mateo take")
    assert (len(after.hand("zenta")), after.seen.phase, after.seen.waiting_for) == (3, "play", ("mateo",))


def test_j5_two_forks_still_pass_one_seat():
    after = position("red-fork red-1 red-2", zenta="red-fork", mateo="", heidi="").then("zenta play red-fork")
    assert after.seen.waiting_for == ("mateo",)


def test_j6_the_receiver_is_asked_and_the_table_cannot_tell_if_they_hold_a_fork():
    bare, armed = forked(), forked(mateo="black-fork black-fork green-fork")
    assert (bare.seen, bare.notes) == (armed.seen, armed.notes)
    assert (bare.seen.phase, bare.moves("mateo"), bare.moves("zenta")) == ("defend", [Take()], [])
    assert armed.moves("mateo") == [Defend("black-fork"), Defend("green-fork"), Take()]


def test_j6_a_defending_fork_completes_nothing_in_the_game_zone():
    before = position(f"{REDS} green-1 green-2 green-3", zenta="red-fork", mateo="green-fork", heidi="")
    assert before.then("zenta play red-fork; mateo defend green-fork").seen.zone == cards(
        "green-1 green-2 green-3"
    )


def test_j6_a_chain_can_come_back_to_the_active_player():
    back = forked(mateo="green-fork", heidi="black-fork").then(
        "mateo defend green-fork; heidi defend black-fork"
    )
    assert (back.seen.waiting_for, back.moves("zenta")) == (("zenta",), [Take()])
    after = back.then("zenta take")
    assert after.seen.taken["zenta"] == cards(f"{REDS} red-fork green-fork black-fork")
    assert Play("yellow-1") in after.moves("zenta")


def test_j6_the_active_players_defence_is_not_one_of_their_two_plays():
    chain = forked(zenta="yellow-fork yellow-1", mateo="green-fork", heidi="black-fork")
    after = chain.then(
        "mateo defend green-fork; heidi defend black-fork; zenta defend yellow-fork; mateo take"
    )
    assert (len(after.seen.taken["mateo"]), after.moves("zenta")) == (7, [Play("yellow-1"), EndTurn()])


def test_j6_j2_defending_with_ones_last_card_ends_ones_turn():
    chain = forked(zenta="yellow-fork", mateo="green-fork green-1", heidi="black-fork")
    after = chain.then(
        "mateo defend green-fork; heidi defend black-fork; zenta defend yellow-fork; mateo take"
    )
    assert (len(after.hand("zenta")), after.seen.waiting_for) == (3, ("mateo",))


def test_j6_j8_a_chain_on_the_very_last_turn_is_played_out():
    last = forked(zenta="", mateo="green-fork", pile="", last_turns=1).then("mateo defend green-fork")
    assert last.seen.phase == "defend"
    assert last.then("heidi take").seen.scores == {"zenta": -10, "mateo": -10, "heidi": -4 + 1}
