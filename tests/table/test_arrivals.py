"""One person is one id, through renames, new phones, and leaving and coming back."""

import pytest

from appliance.kit.rules import Malformed
from appliance.kit.view import BoxView
from tests.history import result, store
from tests.party import Phone
from tests.reading import move_behind, sheet, text_of


def pick(party, id):
    phone = Phone(party)
    party.table.claim(phone.key, id)
    party.phones.append(phone)
    return phone


def test_a_known_phone_is_greeted_and_comes_back_as_the_same_person(party):
    zenta, _ = party.seat(2)
    was = zenta.id
    zenta.do("leave")
    assert 'Welcome back, <bdi translate="no">Zenta</bdi>' in party.page(zenta)
    party.table.join(zenta.key, "Zenta")
    assert zenta.id == was


def test_a_regular_picks_their_name_on_a_new_phone_with_no_ring(party):
    zenta, _ = party.seat(2)
    was = zenta.id
    zenta.do("leave")
    assert pick(party, was).id == was


def test_a_quiet_seat_moves_with_no_ring_unless_its_hand_is_live(party):
    zenta, mateo = party.seat(2)
    ids = zenta.id, mateo.id
    party.wait(70)
    zenta = pick(party, ids[0])
    assert zenta.id == ids[0]
    zenta.do("start", game="just-chillin")
    thief = pick(party, ids[1])
    assert (thief.id, party.view["question"]["needs"]) == (None, "ring")


def test_a_typed_name_takes_over_nobodys_record(party):
    zenta, _ = party.seat(2)
    was = zenta.id
    zenta.do("leave")
    other = party.join("Zenta")
    other.do("rename", "Mallory")
    assert (other.id != was, party.table.store.regulars.get(was).name) == (True, "Zenta")


def test_the_page_asks_which_regular_a_name_means(party):
    party.join("Robin").leave()
    party.join("Robin").leave()
    store(party, *(result(({"p1": "Robin"}, 1)) for _ in range(3)))
    asked = text_of(sheet(party, Phone(party), "namesakes", name=" robin"))
    assert "The Robin who played 3 games, last on 14 March?" in asked
    assert "The Robin who was here before, but has not played?" in asked
    assert "Robin 3 games, last on 14 March" in text_of(sheet(party, Phone(party), "seats"))
    assert not sheet(party, Phone(party), "namesakes", name="Robbie").strip()
    assert not sheet(party, party.phones[0], "namesakes", name="Robin").strip()


def test_a_child_who_is_added_again_is_herself(party):
    zenta = party.join("Zenta")
    zenta.do("add_player", "Mia")
    assert "Mia is on this phone already" in text_of(sheet(party, zenta, "namesakes", text="Mia"))
    zenta.do("leave", by="p2")
    view = zenta.send(move_behind(sheet(party, zenta, "namesakes", text="Mia"), "Yes, that Mia"))
    assert (view["sharing"], view["names"]["p2"]) == (["p1", "p2"], "Mia")


def test_a_seat_left_on_a_borrowed_phone_comes_back_to_its_own(party):
    zenta, mateo = party.seat(2)
    mateo.do("take_seat", player="p1")
    party.ring()
    party.table.join(zenta.key, "Zenta")
    party.wait(1)
    party.ring()
    assert (zenta.id, len(party.view["players"])) == ("p1", 2)


def test_mending_a_typo_to_a_regulars_name_offers_the_merge(party):
    party.join("Robin").leave()
    typo = party.join("Robbin")
    asked = sheet(party, typo, "namesakes", text="Robin", player="p2")
    assert """/api/results/merge" data-body='{"into": "p1", "player": "p2"}'""" in asked
    assert not sheet(party, typo, "namesakes", text="ROBBIN", player="p2").strip()


def test_a_typed_name_never_shows_a_hand(party):
    zenta, *_ = party.seat(3)
    was = zenta.id
    party.anyone("start", game="just-chillin")
    zenta.do("leave")
    other = party.join("Zenta")
    assert (other.id != was, other.view["private"]["hand"]) == (True, [])


def test_a_rename_keeps_the_seat_the_id_and_the_history(party):
    zenta, _ = party.seat(2)
    party.anyone("start", game="just-chillin")
    party.play_just_chillin()
    id = zenta.id
    zenta.do("rename", "  Mateo ", player=id)
    assert (party.view["players"][0], party.view["names"][id]) == ({"id": id, "name": "Mateo"}, "Mateo 2")
    assert party.table.store.regulars.get(id).name == "Mateo"
    assert [row["games"] for row in party.view["memory"]["standings"] if row["player"] == id] == [1]
    with pytest.raises(Malformed):
        zenta.do("rename", "\u200b", player=id)
    assert [move["player"] for move in zenta.moves("rename")] == [id]


def test_the_last_of_six_gets_to_the_first_seat_in_one_move(party):
    phones = party.seat(6)
    ids = [phone.id for phone in phones]
    phones[0].do("move_to", player=ids[5], last=False)
    assert [player["id"] for player in party.view["players"]] == [ids[5], *ids[:5]]
    for id in reversed(ids):
        phones[0].do("move_to", player=id, last=True)
    assert [player["id"] for player in party.view["players"]] == ids[::-1]


def moved_network(party):
    party.table.set_box(BoxView(url="http://192.168.1.20"))
    phones = party.seat(4)
    party.anyone("start", game="just-chillin")
    hands = {phone.id: phone.view["private"] for phone in phones}
    party.table.set_box(BoxView(url="http://10.42.0.1"))
    return phones, hands


def test_after_a_change_of_network_one_ring_gives_everyone_their_seat(party):
    _, hands = moved_network(party)
    early = [pick(party, id) for id in list(hands)[:2]]
    assert [phone.view["private"] for phone in early] == [None, None]
    party.ring()
    late = [pick(party, id) for id in list(hands)[2:]]
    assert {phone.id: phone.view["private"] for phone in early + late} == hands
    assert party.view["question"] is None


def test_that_ring_opens_no_seat_that_is_in_use_and_does_not_last(party):
    phones, hands = moved_network(party)
    ids = list(hands)
    party.come_back(phones[3:])
    pick(party, ids[0])
    party.ring()
    for id in (ids[0], ids[3]):
        thief = pick(party, id)
        assert thief.id is None
        thief.do("decline")
    party.wait(301)
    assert pick(party, ids[1]).id is None


def test_a_sleeping_partners_seat_takes_a_ring_since_it_sees_a_live_hand(party):
    partner = party.seat(7)[-1]
    id = partner.id
    party.anyone("start", game="just-chillin")
    partner.do("ask_to_partner")
    party.anyone("accept_partner")
    party.wait(70)
    assert pick(party, id).view["private"] is None
    party.ring()
    assert party.phones[-1].id == id
