"""People are not phones: they share, borrow, arrive late and leave early."""

import json

import pytest

from appliance.kit.rules import Malformed, NotNow
from tests.party import Phone


def hands(party):
    return {id: list(hand) for id, hand in party.table.moment.state.match.state.hands.items()}


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\x00", "\u3164", "x" * 21, "a" + "\u0301" * 500])
def test_a_name_needs_1_to_20_visible_characters(party, name):
    with pytest.raises(Malformed, match="1 to 20"):
        party.join(name)
    assert party.table.moment.state.phones == {}


@pytest.mark.parametrize(
    "name", ["x" * 20, "👩‍👩‍👧" * 20, "🇳🇱" * 20, "e\u0301" * 20, "李", "محمد", "{player}", "=1+1"]
)
def test_any_such_name_is_kept_as_typed(party, name):
    party.join(f" {name}\n")
    assert party.view["players"][0]["name"] == name
    assert party.view["notes"][-1]["text"] == f"{name} joins the table."


def test_two_sams_are_two_players_told_apart(party):
    first, second, third = party.join("Sam"), party.join("Sam 2"), party.join("sam")
    assert [party.view["names"][phone.id] for phone in (first, second, third)] == ["Sam", "Sam 2", "sam 3"]


def test_typing_a_name_never_reclaims_a_seat(party):
    zenta, _ = party.seat(2)
    zenta.do("start", game="just-chillin")
    impostor = party.join("Zenta")
    assert (impostor.id, impostor.view["private"]) == ("p3", {"hand": []})


def test_joining_again_from_a_seated_phone_changes_nothing(party):
    zenta = party.join("Zenta")
    before = party.table.moment
    assert party.table.join(zenta.key, "Someone else") is before


def test_the_33rd_person_is_refused(party):
    zenta, *_ = party.seat(32)
    with pytest.raises(NotNow, match="32"):
        party.join("One more")
    assert not zenta.moves("add_player")


def test_a_shared_phone_shows_a_hand_only_to_whoever_took_it(party):
    phone = party.join("Zenta")
    for name in ("Mateo", "Heidi"):
        phone.do("add_player", name)
    phone.do("start", game="just-chillin")
    assert phone.view["private"] == {"hand": []}
    defences = 0
    while party.game["phase"] != "over":
        view, held = phone.view, hands(party)
        if view["curtain"]:
            assert view["private"] == {"hand": []}
            assert not [move for move in view["moves"] if "card" in move]
        else:
            assert [view["you"]] == party.game["waiting_for"][:1] or party.game["phase"] == "assign"
            assert view["private"]["hand"] == held[view["you"]]
            defences += party.game["phase"] == "defend" and view["you"] != party.game["active"]
        party.step_just_chillin()
    assert defences


def test_a_take_back_does_not_lift_the_curtain_on_the_last_hand(party):
    phone = party.join("Zenta")
    phone.do("add_player", "Mateo")
    phone.do("start", game="just-chillin")
    for kind in ("dare", "hand_to", "play", "end_turn", "take_back"):
        phone.do(kind)
    assert phone.view["curtain"]


def test_one_phone_can_run_all_of_hot_words_tie_breaker_included(party):
    phone = party.join("Zenta")
    for name in ("Mateo", "Heidi", "Omar"):
        phone.do("add_player", name)
    phone.do("start", game="hot-words")
    for _ in range(8):
        party.hot_words_turn(2)
    phone.do("speak", by="p3")
    view = phone.do("speak", by="p4")
    assert view["private"]["word"] not in (None, view["beside"]["p4"]["word"])
    assert not phone.moves("guess")
    for _ in range(3):
        phone.do("got_it", by="p4")
    party.wait(2)
    assert party.game["winners"] == [1]


@pytest.mark.parametrize("going", ["leave", "sit_out"])
def test_a_bot_finishes_the_hand_of_someone_who_goes(party, going):
    zenta, mateo, _ = party.seat(3)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    zenta.do(going)
    party.play_just_chillin()
    assert set(party.game["scores"]) == {"p1", "p2", "p3"}
    mateo.do("start", game="just-chillin")
    assert party.game["seats"] == ["p2", "p3"]


def test_an_absent_player_never_blocks_the_game_and_gets_the_seat_back(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    party.wait(61)
    assert "p1" in party.view["away"]
    mateo.do("stand_in", player="p1")
    while party.game["waiting_for"] == ["p1"]:
        assert not zenta.moves("play")
        party.let_bots_play()
    zenta.do("sit_in")
    while party.game["waiting_for"] != ["p1"]:
        party.step_just_chillin()
    party.clock.now += 60
    party.let_bots_play()
    assert party.game["waiting_for"] == ["p1"]


def test_when_the_last_person_in_the_game_leaves_it_is_put_away(party):
    zenta = party.join("Zenta")
    zenta.do("add_bot")
    zenta.do("start", game="just-chillin")
    watcher = party.join("Lou")
    zenta.leave()
    assert (party.game, zenta.id) == (None, None)
    watcher.do("leave")
    assert party.view["players"] == []


def test_a_latecomer_watches_hot_words_until_a_team_can_take_them(party):
    zenta, *_ = party.seat(4)
    zenta.do("start", game="hot-words")
    party.choose_heats()
    zenta.do("speak")
    lou = party.join("Lou")
    assert lou.moves("ring")
    assert not lou.moves("guess") + lou.moves("join_team")
    party.wait(90)
    lou.do("confirm")
    lou.do("join_team", team=1)
    lou.do("speak")
    assert party.game["teams"][1]["speaker"] == lou.id


def test_last_weeks_guests_are_cleared_in_one_tap(party):
    party.seat(3)
    party.wait(61)
    party.join("Lou").do("remove_away")
    assert [player["name"] for player in party.view["players"]] == ["Lou"]


def test_a_seat_moves_to_a_borrowed_phone_behind_a_curtain(party):
    zenta, mateo, _ = party.seat(3)
    zenta.do("start", game="just-chillin")
    [play, *_] = zenta.do("dare")["moves"]
    mateo.do("take_seat", player="p1")
    party.ring()
    assert zenta.view["private"] is None
    assert mateo.view["curtain"]
    mateo.do("hand_to", player="p1")
    mateo.do("play", card=play["card"])
    assert party.game["played"] == [play["card"]]


def test_someone_removed_mid_game_can_be_given_their_hand_back(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    mateo.do("remove_player", player="p1")
    party.ring()
    party.wait(2)
    again = Phone(party)
    party.table.claim(again.key, "p1")
    party.ring()
    assert again.view["private"]["hand"] == hands(party)["p1"]
    assert again.moves("dare")


def test_no_view_holds_another_phones_secret(party):
    zenta, *others = party.seat(4)
    pack = party.packs.add("Secrets", [(f"secret{n}x", None) for n in range(40)])
    zenta.do("start", game="hot-words", options={"packs": [pack.id]})
    party.choose_heats()
    zenta.do("speak")
    others[0].do("ring")
    seen = json.dumps([party.view, *(phone.view for phone in others)])
    assert zenta.view["private"]["word"].startswith("secret")
    assert "secret" not in seen
    assert zenta.key not in seen + json.dumps(zenta.view)
