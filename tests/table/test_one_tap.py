"""No one tap ends a game, and a shared phone keeps its secrets."""

import pytest

from tests.party import Phone
from tests.reading import move_behind, sheet, text_of, unfolded


def tap_leave(party, phone, name):
    phone.send(move_behind(sheet(party, phone, "menu"), f"{name} leaves"))


def test_sitting_out_of_a_two_person_meal_waits_for_the_other(party):
    zenta, mateo = party.seat(2)
    zenta.do("start_coop")
    zenta.do("sit_out")
    assert party.view["question"]["text"] == "Zenta asks: Sit out, although that ends the game?"
    mateo.do("decline")
    assert party.game["phase"] == "heat"
    zenta.do("sit_out")
    mateo.do("agree")
    assert (party.game, party.view["memory"]["recent"]) == (None, [])


def test_leaving_is_put_to_the_table_only_if_it_would_end_the_game(party):
    zenta, mateo, heidi, _ = party.seat(4)
    zenta.do("start", game="hot-words")
    tap_leave(party, zenta, "Zenta")
    assert (len(party.view["players"]), party.view["question"]) == (3, None)
    tap_leave(party, heidi, "Heidi")
    assert party.view["question"]["text"] == "Heidi asks: Leave, although that ends the game?"
    mateo.do("decline")
    assert (party.game["phase"], len(party.view["players"]), party.view["memory"]["recent"]) == (
        "heat",
        3,
        [],
    )
    tap_leave(party, heidi, "Heidi")
    party.restart()
    mateo.do("agree")
    assert (party.game["by_forfeit"], heidi.id) == (True, None)


def test_the_bell_lets_someone_leave_when_the_other_phones_are_asleep(party):
    zenta, _ = party.seat(2)
    zenta.do("start_coop")
    party.table.can_ring = lambda: True
    party.wait(70)
    tap_leave(party, zenta, "Zenta")
    assert party.view["question"]["needs"] == "ring"
    party.wait(1)
    party.ring()
    assert (party.game, zenta.id, party.view["memory"]["recent"]) == (None, None, [])


def test_withdrawing_a_team_takes_a_second_tap(party):
    zenta, _, heidi, _ = party.seat(4)
    zenta.do("start", game="hot-words")
    heidi.do("leave")
    page = party.page(zenta)
    assert "Withdraw from this game" not in unfolded(page)
    assert move_behind(page, "Withdraw from this game")["type"] == "withdraw"


def test_a_new_night_takes_a_second_tap_and_says_what_it_clears(party):
    zenta, _ = party.seat(2)
    zenta.do("start", game="just-chillin")
    party.play_just_chillin()
    results = sheet(party, zenta, "results")
    assert "standings, teams, bots and any secret words are cleared" in results
    assert "new_night" not in unfolded(results)
    assert move_behind(results, "Start a new night")["type"] == "new_night"


@pytest.mark.parametrize("move", ["sit_out", "leave"])
def test_with_no_other_phone_going_waits_for_the_bell_rather_than_end_the_game(party, move):
    zenta = party.join("Zenta")
    zenta.do("add_player", "Mateo")
    zenta.do("start_coop")
    assert zenta.do(move)["question"]["needs"] == "ring"
    party.ring()
    assert party.game is None


@pytest.mark.parametrize("teams", [2, 3])
def test_one_guest_cannot_remove_a_team_whose_phones_have_locked(party, teams):
    zenta, *_ = party.seat(2 * teams)
    zenta.do("shuffle_teams", teams=teams)
    zenta.do("start", game="hot-words")
    rivals = next(team for team in party.game["teams"] if zenta.id not in team["players"])
    zenta.do("remove_player", player=rivals["players"][0])
    assert (len(party.game["teams"]), party.view["question"]["needs"]) == (teams, "ring")


def test_removing_those_who_are_away_names_them_and_they_come_back_as_themselves(party):
    zenta, mateo, _ = party.seat(3)
    was = mateo.id
    party.wait(70)
    party.come_back([zenta])
    assert "may only be locked: Mateo and Heidi." in text_of(people := sheet(party, zenta, "people"))
    assert "remove_away" not in unfolded(people)
    zenta.do("remove_away")
    party.table.join(mateo.key, "Mateo")
    assert mateo.id == was


def shared_game(party):
    zenta, heidi = party.join("Zenta"), party.join("Heidi")
    zenta.do("add_player", "Mateo")
    owner, guest = zenta.view["sharing"]
    zenta.do("start", game="just-chillin")
    return zenta, heidi, owner, guest


def test_a_shared_phones_menu_names_each_of_its_players(party):
    zenta, _, owner, guest = shared_game(party)
    zenta.do("dare", by=guest)
    menu = sheet(party, zenta, "menu")
    for does in ("sits out for a while", "leaves"):
        assert [move_behind(menu, f"{name} {does}")["by"] for name in ("Zenta", "Mateo")] == [owner, guest]


def test_a_hand_is_hidden_when_its_turn_ends_and_its_undo_is_its_own(party):
    zenta, _, owner, _ = shared_game(party)
    zenta.do("dare", by=owner)
    zenta.do("hand_to", player=owner)
    zenta.do("play")
    view = zenta.do("end_turn")
    assert (view["curtain"], view["private"]["hand"]) == (True, [])
    assert [move["by"] for move in zenta.moves("take_back")] == [owner]


def test_an_undo_names_who_played_and_not_who_is_next_on_that_phone(party):
    zenta, _, _, guest = shared_game(party)
    zenta.do("dare", by=guest)
    zenta.do("hand_to", player=guest)
    zenta.do("play")
    zenta.do("end_turn")
    assert zenta.do("take_back")["question"]["text"].startswith("Mateo asks")


@pytest.mark.parametrize("way", ["moves", "leaves"])
def test_when_a_borrowed_seat_goes_the_borrower_is_not_shown_the_owners_hand(party, way):
    zenta, _, owner, guest = shared_game(party)
    zenta.do("hand_to", player=guest)
    if way == "moves":
        party.table.claim(Phone(party).key, guest)
        party.ring()
    else:
        zenta.do("leave", by=guest)
    assert (zenta.view["curtain"], zenta.view["private"]["hand"]) == (True, [])
    assert len(zenta.do("hand_to", player=owner)["private"]["hand"]) == 3
    assert not zenta.moves("hand_to")
