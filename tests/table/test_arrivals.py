"""One person is one id, through renames, new phones, and leaving and coming back."""

import pytest

from appliance.kit.rules import Malformed
from appliance.kit.view import BoxView
from tests.party import Phone


def pick(party, id):
    phone = Phone(party)
    party.table.claim(phone.key, id)
    party.phones.append(phone)
    return phone


def test_a_known_phone_is_greeted_and_comes_back_as_the_same_person(party):
    zenta, _ = party.seat(2)
    was = zenta.id
    zenta.do("leave")
    assert "Welcome back, <bdi>Zenta</bdi>" in party.page(zenta)
    party.table.join(zenta.key, "Zenta")
    assert zenta.id == was
    assert not zenta.moves("not_me")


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


def test_a_typed_name_finds_a_regulars_history_and_a_namesake_can_say_no(party):
    zenta, _ = party.seat(2)
    was = zenta.id
    zenta.do("leave")
    other = party.join("Zenta")
    assert other.id == was
    other.do("not_me")
    assert other.id != was
    party.table.join(zenta.key, "Zenta")
    assert (zenta.id, party.view["names"][was]) == (was, "Zenta 2")


def test_a_typed_name_never_shows_a_hand(party):
    zenta, *_ = party.seat(3)
    was = zenta.id
    party.anyone("start", game="just-chillin")
    zenta.do("leave")
    other = party.join("Zenta")
    assert (other.id != was, other.view["private"]["hand"]) == (True, [])


def test_a_second_sam_can_answer_no_and_is_not_asked_again(party):
    party.join("Sam")
    party.wait(70)
    sam = party.join("Sam")
    assert "who was here before?" in party.page(sam)
    sam.do("not_me")
    party.restart(returning=[sam])
    assert "who was here before?" not in party.page(sam)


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


@pytest.mark.parametrize("way", ["take_seat", "start_fresh"])
def test_a_name_typed_again_on_a_new_phone_leaves_one_regular(party, way):
    was = party.join("Sam").id
    party.restart(returning=[])
    party.join("Sam").do(way)
    assert party.table.store.regulars.names() == {was: "Sam"}


def test_a_namesake_who_has_played_is_not_forgotten_with_their_seat(party):
    first, second, _ = party.join("Sam"), party.join("Sam"), party.join("Nia")
    ids = first.id, second.id
    party.anyone("start", game="just-chillin")
    second.do("leave")
    party.table.join(second.key, "Sam")
    party.wait(70)
    assert not second.moves("not_me")
    party.play_just_chillin()
    second.do("take_seat", player=ids[0])
    assert set(ids) <= party.table.store.regulars.names().keys()


def test_someone_back_in_a_game_cannot_drop_out_of_it_as_a_stranger(party):
    zenta, *_ = party.seat(5)
    party.anyone("start", game="hot-words")
    zenta.do("leave")
    again = party.join("Zenta")
    again.do("join_team", team=0)
    assert not again.moves("not_me")
