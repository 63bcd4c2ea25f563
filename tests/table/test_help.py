"""Bots at the table, hints and take-backs."""

import pytest

from appliance.kit.rules import NotNow


def with_bots(party, *levels, **options):
    zenta = party.join("Zenta")
    for level in levels:
        zenta.do("add_bot", level=level)
    zenta.do("start", game="just-chillin", options=options)
    assert party.game["waiting_for"] == ["p1"]
    for kind in ("dare", "play", "end_turn"):
        zenta.do(kind)
    return zenta


def test_a_bot_waits_a_human_moment_and_not_during_a_pause(party):
    zenta = with_bots(party, "medium", bot_delay_ms=1000)
    assert party.bots.tick() == pytest.approx(1)
    zenta.do("pause")
    party.clock.now += 5
    party.bots.tick()
    zenta.do("resume")
    assert party.bots.tick() == pytest.approx(1)
    assert len(party.game["played"]) == 1
    party.clock.now += 1
    party.bots.tick()
    assert len(party.game["played"]) == 2


def test_every_level_plays_a_game_to_its_end(party):
    with_bots(party, "mild", "medium", "hot", bot_delay_ms=0)
    party.play_just_chillin()
    assert len(party.game["scores"]) == 4


def test_the_hot_bot_plays_on_if_its_process_dies(party):
    with_bots(party, "hot", bot_delay_ms=0)
    party.bots.tick()
    party.bots._thinker._process.kill()
    while party.game["pile"] > 40:
        party.step_just_chillin()
    assert party.bots._thinker._process.poll() is None


def test_a_hint_is_a_listed_move_that_only_the_asker_sees(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    before = party.view
    zenta.do("hint")
    party.bots.tick()
    hint = zenta.view["hint"]
    assert zenta.moves("play", card=hint["card"])
    assert mateo.view["hint"] is None
    assert {**party.view, "version": 0} == {**before, "version": 0}
    assert zenta.do("play")["hint"] is None


def test_a_slip_is_taken_back_when_another_person_agrees(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    before = zenta.do("dare")
    [play, *_] = before["moves"]
    zenta.send(play)
    assert not mateo.moves("take_back")
    zenta.do("take_back")
    assert party.game["played"] == [play["card"]]
    mateo.do("agree")
    assert (party.game, zenta.view["private"]) == (before["game"], before["private"])
    assert party.view["notes"][-1]["text"] == "Zenta takes back their last move."
    assert not zenta.moves("take_back")
    with pytest.raises(NotNow):
        zenta.send(play)


def test_asking_to_take_back_lapses_when_the_next_person_moves(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    for kind in ("dare", "play", "end_turn", "take_back"):
        zenta.do(kind)
    [agree] = mateo.moves("agree")
    mateo.do("play")
    with pytest.raises(NotNow):
        mateo.send(agree)


def test_a_take_back_undoes_the_bots_replies_and_reshuffles_what_was_seen(party):
    zenta = with_bots(party, "medium", bot_delay_ms=0)
    drawn = party.table.moment.state.match.state.pile
    party.bots.tick()
    zenta.do("take_back")
    assert (len(party.game["played"]), party.game["waiting_for"]) == (1, ["p1"])
    assert party.table.moment.state.match.state.pile[1:] != drawn
