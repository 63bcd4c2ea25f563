"""Next week, a power cut, and telling one from the other with no clock."""

import pytest

from appliance.kit.rules import NotNow
from appliance.table import removals
from tests.party import Phone
from tests.reading import move_behind, sheet, text_of


def names(party):
    return [player["name"] for player in party.view["players"]]


def finish_a_game(party):
    party.anyone("start", game="just-chillin")
    party.play_just_chillin()


def test_newcomers_do_not_land_on_last_weeks_winner_or_deal_in_the_absent(party):
    party.seat(3)
    finish_a_game(party)
    party.restart(returning=[])
    nia = party.join("Nia")
    assert (party.game, party.view["last_time"]) == (None, True)
    assert "Start fresh" in party.page(nia)
    assert "Tonight" not in party.page(nia)
    nia.do("carry_on")
    nia.do("start", game="just-chillin")
    assert party.game["seats"] == [nia.id]


def test_nor_does_the_first_regular_to_come_back(party):
    zenta, *_ = party.seat(3)
    finish_a_game(party)
    party.restart(returning=[zenta])
    assert "still laid from last time" in party.page(zenta)


def test_starting_fresh_clears_only_those_who_have_not_come_back(party):
    zenta, *_ = party.seat(3)
    finish_a_game(party)
    party.restart(returning=[zenta])
    night = party.view["memory"]["night"]
    party.join("Nia").do("start_fresh")
    assert names(party) == ["Zenta", "Nia"]
    assert (party.view["memory"]["night"], party.view["memory"]["standings"]) == (night + 1, [])
    assert not party.view["last_time"]
    assert not zenta.moves("start_fresh")


def test_a_new_night_clears_no_seat(party):
    zenta, *_ = party.seat(3)
    finish_a_game(party)
    party.restart(returning=[zenta])
    zenta.do("new_night")
    assert len(names(party)) == 3


@pytest.mark.parametrize("yes", ["ring", "second phone"])
def test_an_unfinished_game_can_be_thrown_away_at_once_with_a_yes(party, yes):
    party.seat(4)
    party.anyone("start", game="hot-words")
    party.restart(returning=[])
    nia, tom = party.join("Nia"), party.join("Tom")
    nia.do("start_fresh")
    assert party.game["name"] == "hot-words"
    party.wait(1)
    party.ring() if yes == "ring" else tom.do("agree")
    assert (party.game, names(party)) == (None, ["Nia", "Tom"])


def test_the_bell_can_end_last_times_game_in_the_first_minute(party):
    zenta, *_ = party.seat(3)
    party.anyone("start", game="just-chillin")
    party.restart(returning=[zenta])
    party.table.can_ring = lambda: True
    zenta.do("to_lobby")
    party.ring()
    assert party.game is None


def test_a_power_cut_resumes_by_itself_and_loses_no_sleepers_seat(party):
    zenta, mateo, heidi = party.seat(3)
    party.anyone("start", game="just-chillin")
    hand = heidi.view["private"]
    party.restart(returning=[zenta])
    assert "I dare" in party.page(zenta)
    zenta.do("dare")
    assert not party.view["last_time"]
    party.wait(600)
    party.come_back([mateo, heidi])
    assert (len(names(party)), heidi.view["private"]) == (3, hand)


def test_when_everyone_is_back_the_table_still_asks_whether_old_wins_are_tonights(party):
    zenta, _ = party.seat(2)
    finish_a_game(party)
    party.restart()
    assert "Is this a new night?" in party.page(zenta)
    zenta.do("carry_on")
    assert "Tonight" in party.page(zenta)


def test_eight_quiet_hours_count_as_a_restart_does(party):
    zenta, _ = party.seat(2)
    party.clock.now += 8 * 3600 - 10
    party.timekeeper.tick()
    assert not zenta.moves("start_fresh")
    party.wait(20)
    party.come_back([zenta])
    zenta.do("start_fresh")
    assert names(party) == ["Zenta"]


def test_last_weeks_seats_do_not_fill_the_table(party):
    party.seat(24)
    party.restart(returning=[])
    for number in range(32):
        party.join(f"Member {number}")
    with pytest.raises(NotNow, match="full"):
        party.table.join(Phone(party).key, "One more")


def test_a_new_night_clears_teams_sit_outs_and_bots(party):
    zenta, *others = party.seat(4)
    for phone in party.phones:
        phone.do("join_team", team=0)
    others[0].do("sit_out")
    zenta.do("add_bot")
    party.clock.now += 8 * 3600
    party.timekeeper.tick()
    party.clock.now += 8 * 3600 + 1
    party.timekeeper.tick()
    party.come_back(party.phones)
    assert [list(player) for player in party.view["players"]] == [["id", "name"]] * 4
    assert zenta.moves("start", game="hot-words")


def test_a_night_with_no_result_takes_no_number(party):
    zenta, _ = party.seat(2)
    finish_a_game(party)
    for _ in range(3):
        party.restart(returning=[zenta])
        party.table.begin_night()
    assert party.view["memory"]["night"] == 2
    removals.wipe(party.table)
    assert party.view["memory"]["night"] == 1


def test_start_fresh_frees_the_seats_that_it_names_also_when_most_are_back(party):
    *back, _heidi = party.seat(3)
    finish_a_game(party)
    party.restart(returning=back)
    page = party.page(back[0])
    assert "It frees the seat of Heidi." in text_of(page)
    back[0].send(move_behind(page, "Start fresh"))
    assert names(party) == ["Zenta", "Mateo"]


def test_those_who_sat_out_last_week_are_dealt_in_first(party):
    zenta, *others = party.seat(8)
    zenta.do("start", game="just-chillin")
    watched = party.game["watchers"]
    party.play_just_chillin()
    zenta.do("new_night")
    # A game that they miss does not cost them their place.
    for phone in others:
        phone.do("sit_out")
    finish_a_game(party)
    party.table.begin_night()
    zenta.do("start", game="just-chillin")
    assert len(watched) == 2 and set(watched) <= set(party.game["seats"])


def test_old_wins_are_not_called_tonights_when_everyone_had_left_the_table(party):
    phones = party.seat(2)
    finish_a_game(party)
    for phone in phones:
        phone.do("leave")
    party.restart(returning=[])
    nia = party.join("Nia")
    assert "Is this a new night?" in party.page(nia)
    assert "Tonight" not in party.page(nia)
    nia.do("new_night")
    assert (party.view["last_time"], party.view["memory"]["standings"]) == (False, [])


@pytest.mark.parametrize("answer", ["start_fresh", "new_night"])
def test_a_shared_phone_is_asked_whether_last_times_guests_have_come_too(party, answer):
    asked = "who shared this phone last time"
    zenta, mateo = party.seat(2)
    for guest in ("Noor", "Lou"):
        zenta.do("add_player", guest)
    assert asked not in party.page(zenta)
    finish_a_game(party)
    party.restart(returning=[zenta])
    zenta.do(answer)
    if party.game:
        zenta.do("to_lobby")
    assert (asked in party.page(zenta), asked in party.page(mateo)) == (True, False)
    zenta.do("add_player", "Tom")
    assert "Tom" not in sheet(party, zenta, "left-over")
    zenta.send(move_behind(sheet(party, zenta, "left-over"), "Noor is not here"))
    finish_a_game(party)
    assert [party.view["names"][id] for id in party.game["seats"]] == ["Zenta", "Lou", "Tom"]
    zenta.do("to_lobby")
    assert asked not in party.page(zenta)


def test_a_night_of_solo_games_or_of_none_can_be_ended_too(party):
    zenta = party.join("Zenta")
    assert not zenta.moves("new_night")
    zenta.do("add_bot")
    assert len(zenta.do("new_night")["players"]) == 1
    finish_a_game(party)
    assert zenta.do("new_night")["memory"]["night"] == 2
