"""Next week, a power cut, and telling one from the other with no clock."""

import pytest

from appliance.kit.rules import NotNow
from tests.party import Phone
from tests.reading import move_behind, sheet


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


def test_someone_who_typed_their_name_on_a_new_phone_is_themselves_after_a_fresh_start(party):
    was = party.seat(2)[0].id
    party.restart(returning=[])
    again = party.join("zenta")
    again.do("start_fresh")
    assert (again.id, party.view["names"][was]) == (was, "Zenta")


def test_a_fresh_start_clears_two_absent_namesakes(party):
    party.join("Sam")
    party.join("Sam")
    party.restart(returning=[])
    party.join("Nia").do("start_fresh")
    assert names(party) == ["Nia"]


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


def test_a_guest_who_turns_out_to_be_new_is_not_asked_after(party):
    zenta, _mateo, heidi = party.seat(3)
    finish_a_game(party)
    zenta.do("to_lobby")
    heidi.do("leave")
    zenta.do("add_player", "Heidi")
    zenta.do("new_night")
    zenta.do("not_me")
    assert "who shared this phone last time" not in party.page(zenta)
    assert "Heidi" not in sheet(party, zenta, "left-over")
