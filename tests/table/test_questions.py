"""The bell is the key: what could hurt others waits for a ring."""

import pytest

from appliance.kit.rules import NotNow
from appliance.table import removals
from tests.disk import full_disk
from tests.party import Phone


@pytest.fixture
def speaking(party):
    party.table.can_ring = lambda: True
    party.ring()
    zenta, *_ = party.seat(4)
    zenta.do("start", game="hot-words")
    party.choose_heats()
    zenta.do("speak")
    party.wait(10)
    return party


def claim(party, seat="p1"):
    stranger = Phone(party)
    party.table.claim(stranger.key, seat)
    return stranger


def test_a_question_holds_play_and_its_ring_is_not_a_game_move(speaking):
    word = speaking.phones[0].view["private"]["word"]
    stranger = claim(speaking)
    assert speaking.view["paused"]
    assert (stranger.id, stranger.view["private"]) == (None, None)
    assert {move["type"] for phone in speaking.phones for move in phone.view["moves"]} == {"decline"}
    speaking.wait(30)
    speaking.ring()
    assert stranger.view["private"]["word"] == word
    assert (speaking.view["paused"], speaking.game["remaining_ms"]) == (False, 80_000)


def test_a_second_hand_on_the_bell_for_the_same_question_burns_no_card(speaking):
    claim(speaking)
    speaking.wait(2)
    speaking.ring()
    speaking.wait(0.4)
    speaking.ring()
    assert speaking.game["teams"][0]["discarded"] == 0
    speaking.wait(2)
    speaking.ring()
    assert speaking.game["teams"][0]["discarded"] == 1


def test_a_ring_meant_for_a_hot_word_grants_nothing(speaking):
    stranger = claim(speaking)
    speaking.wait(0.9)
    speaking.ring()
    assert stranger.id is None


def test_a_ring_that_was_already_on_its_way_grants_nothing(party):
    party.seat(2)
    edge = party.clock()
    party.wait(0.01)
    stranger = claim(party)
    party.table.ring(edge)
    assert stranger.id is None


def test_a_question_cannot_be_swapped_under_a_falling_hand(party):
    _, mateo = party.seat(2)
    claim(party)
    party.wait(5)
    mateo.do("decline")
    party.wait(0.1)
    mateo.do("take_seat", player="p1")
    party.ring()
    assert mateo.view["sharing"] == ["p2"]


def test_two_onlookers_cannot_end_the_game(speaking):
    first, second = speaking.seat(2)
    first.do("to_lobby")
    assert not second.moves("agree") + second.moves("to_lobby")
    assert speaking.phones[0].moves("agree")


def test_a_request_needs_no_room_on_the_disk(party):
    zenta, done = party.join("Zenta"), []
    with full_disk():
        party.table.ask(zenta.key, "shut down", lambda: done.append(True))
        party.ring()
    assert done == [True]


@pytest.mark.parametrize("ending", ["declined", "lapsed"])
def test_without_a_ring_nothing_changes_and_play_goes_on(speaking, ending):
    stranger = claim(speaking)
    if ending == "declined":
        speaking.phones[1].do("decline")
    else:
        speaking.wait(50)
    assert (stranger.phone_view, speaking.view["question"]) == (None, None)
    assert speaking.phones[0].moves("got_it")


def test_one_question_at_a_time(speaking):
    claim(speaking)
    with pytest.raises(NotNow, match="already waiting"):
        claim(speaking, "p2")
    assert len(speaking.table.moment.state.phones) == 5


def test_no_later_question_replaces_one_that_waits_for_a_second_phone(party):
    zenta, mateo = party.seat(2)
    zenta.do("start", game="just-chillin")
    remove = mateo.moves("remove_player")[0]
    asked = zenta.do("to_lobby")["question"]
    for later in (lambda: party.table.ask(mateo.key, "wipe", print), lambda: mateo.send(remove)):
        with pytest.raises(NotNow, match="already waiting"):
            later()
    assert party.view["question"] == asked


def test_while_a_word_is_in_play_a_request_waits_for_the_turn_to_end_or_a_pause(speaking):
    zenta, done = speaking.phones[0], []
    with pytest.raises(NotNow, match="after this turn"):
        speaking.table.ask(zenta.key, "wipe", lambda: done.append(True))
    speaking.wait(2)
    speaking.ring()
    assert (done, speaking.game["teams"][0]["discarded"]) == ([], 1)
    zenta.do("pause")
    speaking.table.ask(zenta.key, "wipe", lambda: done.append(True))
    speaking.ring()
    assert done == [True]


def test_a_newcomer_cannot_remove_a_player_whose_phone_is_asleep(party):
    zenta, *_ = party.seat(3)
    zenta.do("start", game="just-chillin")
    party.wait(70)
    party.join("Newcomer").do("remove_player", player="p1")
    assert (zenta.id, party.view["question"]["needs"]) == ("p1", "ring")


def test_a_second_phone_answers_until_a_bell_has_rung_and_never_after(party):
    zenta, mateo = party.seat(2)
    party.table.can_ring, done = lambda: True, []
    party.table.ask(zenta.key, "shut down", lambda: done.append(True))
    mateo.do("agree")
    assert done == [True]
    party.ring()
    party.join("Heidi")
    party.restart()
    party.table.can_ring = lambda: True
    party.table.ask(zenta.key, "shut down", print)
    assert not mateo.moves("agree")


def test_with_no_bell_a_phone_that_was_seated_already_stands_in(party):
    zenta, mateo = party.seat(2)
    mateo.do("take_seat", player="p1")
    accomplice = party.join("Accomplice")
    assert not mateo.moves("agree") + accomplice.moves("agree")
    zenta.do("agree")
    assert mateo.view["sharing"] == ["p2", "p1"]


@pytest.mark.parametrize("kind", ["remove_player", "stand_in"])
def test_someone_who_is_playing_cannot_be_pushed_out_without_a_ring(party, kind):
    zenta, mateo = party.seat(2)
    party.table.presence.hear(zenta.phone_view.phone.id, +1)
    zenta.do("start", game="just-chillin")
    mateo.do(kind, player="p1")
    mateo.do("decline")
    assert zenta.moves("dare")
    party.wait(2)
    mateo.do(kind, player="p1")
    party.ring()
    assert not zenta.moves("dare")


def test_a_request_runs_once_upon_its_own_ring_only(party):
    zenta = party.join("Zenta")
    done = []
    party.table.ask(zenta.key, "do the first", lambda: done.append(1))
    zenta.do("decline")
    party.wait(2)
    party.ring()
    party.table.ask(zenta.key, "do the second", lambda: done.append(2))
    assert done == []
    party.ring()
    party.wait(5)
    party.ring()
    assert done == [2]


def test_a_request_that_fails_says_so(party):
    def fail():
        raise OSError("The box would not shut down.")

    party.table.ask(party.join("Zenta").key, "shut down", fail)
    party.ring()
    assert party.view["notes"][-1]["text"] == "That did not work: The box would not shut down."


def test_a_seat_question_outlasts_a_restart_and_an_errand_does_not(party):
    zenta = party.join("Zenta")
    party.table.ask(zenta.key, "wipe", lambda: removals.wipe(party.table))
    party.restart()
    assert party.view["question"] is None
    stranger = claim(party)
    party.restart()
    party.ring()
    assert stranger.id == "p1"


def test_while_a_second_phone_is_asked_only_moves_that_would_ask_too_are_held_back(party):
    zenta, mateo, heidi = party.seat(3)
    zenta.do("start", game="just-chillin")
    watcher = party.join("Lou").id
    asked = zenta.do("to_lobby")["question"]
    assert [move["player"] for move in mateo.moves("remove_player")] == [watcher]
    mateo.do("sit_out")
    assert heidi.do("leave")["question"] == asked


def test_a_ring_meant_for_the_lessons_practice_grants_nothing(party):
    zenta, done = party.join("Zenta"), []
    zenta.do("teach", game="hot-words")
    while zenta.moves("next_slide"):
        zenta.do("next_slide")
    party.table.ask(zenta.key, "wipe", lambda: done.append(True))
    party.wait(0.5)
    party.ring()
    assert done == []


def test_settings_that_come_with_a_refused_question_are_not_changed(served):
    phone = served.client(served.join("Zenta"))
    phone.post("/api/results/wipe")
    assert phone.post("/api/box/settings", {"microphone": True, "calm": True}).status == 409
    assert not phone.view["box"]["calm"]
