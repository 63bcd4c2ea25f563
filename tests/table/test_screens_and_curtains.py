"""A display that people play at, and the curtain on any phone that others can see."""

import pytest

from appliance.kit.rules import NotNow
from tests.party import Phone


def screen_of(party, people):
    screen = Phone(party)
    party.table.join(screen.key, "", screen=True)
    party.phones.append(screen)
    for _ in range(people - 1):
        screen.do("add_player")
    return screen


def speaking(party, phone):
    phone.do("start", game="hot-words")
    party.choose_heats()
    view = phone.do("speak")
    assert view["private"]["word"] and not view["curtain"]
    return view["you"]


def test_people_at_a_screen_get_peppers_names_and_are_remembered_only_if_renamed(party):
    screen = screen_of(party, 4)
    assert [player["name"] for player in party.view["players"]] == [
        "Serrano",
        "Poblano",
        "Chipotle",
        "Padrón",
    ]
    screen.do("rename", "Mia", player="p2")
    screen.do("start", game="just-chillin")
    party.play_just_chillin()
    store = party.table.store
    assert store.regulars.names() == {"p2": "Mia"}
    assert [row.name for row in store.seasons.season(1).standings] == ["Mia"]
    assert store.regulars.by_phone(screen.key) is None


def test_a_regular_is_picked_at_a_screen(party):
    party.join("Zenta").leave()
    screen = screen_of(party, 1)
    prompt = screen.moves("add_player")[0]["prompt"]
    assert screen.send({"type": "add_player", "prompt": prompt, "seat": "p1"})["sharing"] == ["p2", "p1"]


def test_a_pepper_who_takes_a_regulars_name_does_not_become_a_second_one_unawares(party):
    party.join("Zenta").leave()
    screen = screen_of(party, 1)
    with pytest.raises(NotNow, match="played here before"):
        screen.do("rename", "zenta")
    screen.do("rename", "Zenta B")
    assert party.table.store.regulars.names() == {"p1": "Zenta", "p2": "Zenta B"}


@pytest.mark.parametrize("rival", ["bot", "person"])
def test_a_lone_hand_on_a_screen_is_hidden_only_from_people(party, rival):
    screen = screen_of(party, 1)
    screen.do("add_bot") if rival == "bot" else party.join("Zenta")
    view = screen.do("start", game="just-chillin")
    assert (view["curtain"], len(view["private"]["hand"])) == ((False, 3) if rival == "bot" else (True, 0))


def test_a_screens_people_are_last_times_until_it_is_used(party):
    screen = screen_of(party, 2)
    party.restart()
    party.wait(5)
    assert all(player["absent"] for player in party.view["players"])
    screen.do("carry_on")
    party.wait(5)
    assert not any(player.get("absent") for player in party.view["players"])
    party.restart()
    assert screen.do("start_fresh")["players"] == []


@pytest.mark.parametrize("break_", ["pause", "restart", "newcomer"])
def test_after_a_break_the_word_waits_for_its_speaker(party, break_):
    phone = party.join("Zenta")
    for name in ("Mateo", "Heidi", "Omar"):
        phone.do("add_player", name)
    speaker = speaking(party, phone)
    if break_ == "newcomer":
        phone.do("add_player", "Lou")
    else:
        phone.do("pause") if break_ == "pause" else party.restart()
        assert phone.view["private"]["word"] is None
        phone.do("resume")
    assert (phone.view["curtain"], phone.view["private"]["word"]) == (True, None)
    assert ": show me" in party.page(phone)
    assert phone.do("hand_to", player=speaker)["private"]["word"]


def test_a_shared_phone_that_is_lent_hides_the_hand_that_it_showed(party):
    zenta, mateo = party.seat(2)
    zenta.do("add_player", "Heidi")
    zenta.do("start", game="just-chillin")
    zenta.do("hand_to", player="p1")
    zenta.do("take_seat", player=mateo.id)
    party.ring()
    assert (zenta.view["sharing"], zenta.view["private"]["hand"]) == (["p1", "p3", "p2"], [])
