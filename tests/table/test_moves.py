"""The one move path: prompts, refusals, pausing, and starting and ending games."""

import pytest

from appliance.kit.rules import Malformed, NotNow
from appliance.table.table import NoSeat
from tests.party import Phone


def refused(party, phone, body, kind):
    before = party.table.moment
    with pytest.raises(kind) as refusal:
        phone.send(body)
    assert party.table.moment is before
    assert str(refusal.value).endswith(".")
    return str(refusal.value)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("add_bot", {}), ("join_team", {}), ("start", {}), ("sit_out", {}), ("add_player", {"text": "Lou"})],
)
def test_a_resent_table_move_is_refused(party, kind, fields):
    zenta, _ = party.seat(2)
    body = {**zenta.moves(kind)[0], **fields}
    zenta.send(body)
    refused(party, zenta, body, NotNow)


def test_a_resent_pause_does_not_undo_a_resume(party):
    zenta, mateo = party.seat(2)
    zenta.do("start")
    [pause] = zenta.moves("pause")
    zenta.send(pause)
    mateo.do("resume")
    refused(party, zenta, pause, NotNow)


def test_choosing_teams_at_once_spoils_nobodys_prompt(party):
    phones = party.seat(4)
    bodies = [phone.moves("join_team", team=at // 2)[0] for at, phone in enumerate(phones)]
    [start] = phones[0].moves("start", game="hot-words")
    for phone, body in zip(phones, bodies, strict=True):
        phone.send(body)
    phones[0].send(start)
    assert [team["players"] for team in party.game["teams"]] == [["p1", "p2"], ["p3", "p4"]]


def test_another_players_move_is_refused(party):
    zenta, mateo, _ = party.seat(3)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    refused(party, mateo, zenta.moves("play")[0], NotNow)
    refused(party, mateo, zenta.moves("leave")[0], NotNow)
    refused(party, Phone(party), zenta.moves("play")[0], NoSeat)


def test_a_prompt_from_an_earlier_game_is_refused(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    [dare] = mateo.moves("dare")
    zenta.do("to_lobby")
    mateo.do("to_lobby")
    zenta.do("start", game="just-chillin")
    refused(party, mateo, dare, NotNow)


@pytest.mark.parametrize(
    "body",
    [
        [],
        {"type": "dare"},
        {"type": "dance", "prompt": "1"},
        {"type": ["play"], "prompt": "1"},
        {"type": "play", "prompt": 7},
        {"type": "play", "prompt": "1"},
        {"type": "play", "prompt": "1", "card": "purple-9"},
        {"type": "assign", "prompt": "1", "colors": "red"},
        {"type": "join_team", "prompt": "1", "team": True},
        {"type": "start", "prompt": "1", "game": "chess"},
        {"type": "start", "prompt": "1", "game": "hot-words", "options": []},
    ],
)
def test_a_malformed_move_is_refused(party, body):
    refused(party, party.join("Zenta"), body, Malformed)


def test_unknown_keys_mean_nothing(party):
    zenta = party.join("Zenta")
    zenta.send({**zenta.moves("start")[0], "colour": 1, "by": "p9", "options": {"wild": True}})
    assert party.game["seats"] == ["p1"]


def test_a_bad_option_names_the_limit(party):
    zenta = party.join("Zenta")
    assert "1 to 20" in refused(party, zenta, {**zenta.moves("start")[0], "options": {"games": 0}}, Malformed)


def test_seven_players_get_no_bot_but_can_start(party):
    zenta, *_ = party.seat(5)
    [start] = zenta.moves("start", game="just-chillin")
    bot = zenta.moves("add_bot")[0]
    party.seat(2)
    assert "at most 6" in refused(party, zenta, bot, NotNow)
    zenta.send(start)
    assert len(party.game["seats"]) == 6


def test_one_person_can_add_five_bots(party):
    zenta = party.join("Zenta")
    while zenta.moves("add_bot"):
        zenta.do("add_bot")
    assert len(party.view["players"]) == 6


def test_a_pause_stops_the_clock_the_moves_and_the_bell(party):
    zenta, mateo, *_ = party.seat(4)
    zenta.do("start", game="hot-words")
    party.choose_heats()
    zenta.do("speak")
    party.wait(10)
    [got_it] = zenta.moves("got_it")
    mateo.do("pause")
    party.wait(600)
    party.ring()
    assert refused(party, zenta, got_it, NotNow) == "The game is paused."
    zenta.do("resume")
    assert (party.game["remaining_ms"], party.game["teams"][0]["discarded"]) == (80_000, 0)
    zenta.send(got_it)


def test_a_move_after_time_is_up_finds_the_turn_over_even_if_the_clock_thread_is_late(party):
    zenta, *_ = party.seat(4)
    zenta.do("start", game="hot-words")
    party.choose_heats()
    [got_it] = zenta.do("speak")["moves"][:1]
    party.clock.now += 90
    with pytest.raises(NotNow):
        zenta.send(got_it)
    assert party.game["phase"] == "review"


def test_a_ring_counts_from_its_edge_however_long_it_waited(party):
    zenta, *_ = party.seat(4)
    zenta.do("start", game="hot-words")
    party.choose_heats()
    zenta.do("speak")
    zenta.do("got_it")
    edge = party.clock() + 1.9
    party.clock.now += 2.9
    party.table.ring(edge)
    assert party.game["teams"][0]["scored"] == []


def test_a_clue_that_makes_the_winning_card_safe_is_answered_with_the_win(party):
    zenta, mateo, *_ = party.seat(4)
    zenta.do("start", game="hot-words")
    for _ in range(8):
        party.hot_words_turn(0)
    for phone, kind in ((zenta, "speak"), (mateo, "speak"), *[(mateo, "got_it")] * 3):
        phone.do(kind)
    assert mateo.do("clue", "hot")["game"]["winners"] == [1]


def test_ending_a_game_takes_a_second_person_while_play_goes_on(party):
    zenta, mateo, _ = party.seat(3)
    zenta.do("start", game="just-chillin")
    zenta.do("to_lobby")
    assert not zenta.moves("to_lobby") + zenta.moves("agree")
    party.ring()
    mateo.do("dare")
    mateo.do("to_lobby")
    assert party.game is None
    assert len(party.view["players"]) == 3


def test_alone_with_bots_a_game_ends_at_once(party):
    zenta = party.join("Zenta")
    zenta.do("add_bot")
    zenta.do("start", game="just-chillin")
    zenta.do("to_lobby")
    assert party.game is None


@pytest.mark.parametrize("has_bell", [True, False])
def test_with_everyone_else_away_ending_a_game_takes_the_bell_or_another_phone(party, has_bell):
    party.table.can_ring = lambda: has_bell
    zenta, _ = party.seat(2)
    zenta.do("start", game="just-chillin")
    party.wait(61)
    assert zenta.do("to_lobby")["game"]
    if has_bell:
        party.ring()
    else:
        borrowed = party.join("Heidi")
        for kind in ("decline", "to_lobby"):
            zenta.do(kind)
        borrowed.do("agree")
    assert party.game is None


def test_too_many_words_for_one_game_names_the_limit(party):
    zenta, _ = party.seat(2)
    words = [(f"w{number}", None) for number in range(20_000)]
    packs = [party.packs.add("Big", words).id for _ in range(3)]
    assert "40000" in refused(
        party, zenta, {**zenta.moves("start_coop")[0], "options": {"packs": packs}}, Malformed
    )


def test_someone_who_comes_back_can_still_agree_to_end_the_game(party):
    party.table.can_ring = lambda: True
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    party.wait(61)
    zenta.do("to_lobby")
    assert not party.join("Accomplice").moves("to_lobby")
    mateo.do("to_lobby")
    assert party.game is None


def test_a_rematch_keeps_the_seats(party):
    zenta, *_ = party.seat(3)
    zenta.do("move_up", player="p3")
    zenta.do("start", game="just-chillin")
    party.play_just_chillin()
    zenta.do("start", game="just-chillin")
    assert party.game["seats"] == ["p1", "p3", "p2"]
