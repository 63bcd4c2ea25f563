"""Everyone learns how a question ended, and the news is true."""

import json

import pytest

from appliance.kit.messages import _
from appliance.kit.rules import NotNow
from tests.party import Phone


def toasts(party, phone):
    told = json.loads(party.pages.follower(phone.key)(party.table.moment))["notes"]
    return [text for _number, _kind, text, _flash, toast in told if toast]


def ask_to_undo(party):
    zenta, mateo, heidi = party.seat(3)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    zenta.do("play")
    zenta.do("take_back")
    return zenta, mateo, heidi


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        (lambda party: party.phones[1].do("decline"), "Mateo says no."),
        (lambda party: party.wait(50), "Nobody answered in time, so nothing has changed."),
        (lambda party: party.phones[0].do("end_turn"), "Too late: the table has moved on."),
    ],
)
def test_an_undo_that_comes_to_nothing_is_told_on_every_phone(party, ending, told):
    zenta, *_others = ask_to_undo(party)
    ending(party)
    assert toasts(party, zenta) == [f"“Take back the last move?” {told}"]


def test_a_refused_claim_is_told_to_the_phone_that_has_no_seat(party):
    zenta, stranger = party.join("Zenta"), Phone(party)
    party.table.claim(stranger.key, zenta.id)
    zenta.do("decline")
    assert toasts(party, stranger) == ["“Move Zenta’s seat to a new phone?” Zenta says no."]


def test_a_request_from_outside_the_game_is_told_either_way(party):
    zenta = party.join("Zenta")
    party.table.ask(zenta.key, _("Wipe?"), lambda: None)
    party.ring()
    assert toasts(party, zenta) == ["“Wipe?” The table says yes."]


def test_the_slower_of_two_who_agree_gets_no_error_but_a_resent_move_does(party):
    _zenta, mateo, heidi = ask_to_undo(party)
    [first], [second] = mateo.moves("agree"), heidi.moves("agree")
    version = mateo.send(first)["version"]
    assert heidi.send(second)["version"] == version
    with pytest.raises(NotNow):
        mateo.send(first)


def test_a_hint_comes_while_a_question_is_open(party):
    zenta, *_others = ask_to_undo(party)
    zenta.do("hint")
    party.bots.tick()
    assert zenta.view["hint"]["type"] in ("play", "end_turn")


def test_what_was_undone_is_no_longer_news(party):
    _zenta, mateo, _heidi = ask_to_undo(party)
    mateo.do("agree")
    assert [note["kind"] for note in party.view["notes"]][-2:] == ["dare", "take_back"]


def test_a_new_game_does_not_open_with_the_last_ones_news(party):
    party.seat(2)
    party.anyone("start", game="just-chillin")
    party.play_just_chillin()
    last = party.view["notes"][-1]["number"]
    party.anyone("start", game="just-chillin")
    assert min(note["number"] for note in party.view["notes"]) == last + 1
