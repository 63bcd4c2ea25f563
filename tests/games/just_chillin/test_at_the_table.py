"""Just Chillin through a real table: a crowd, bots in every seat, and the news on a phone."""

from collections import Counter

import pytest

from appliance.games.just_chillin.lesson import LESSON
from appliance.games.just_chillin.phone.helpers import since_last_turn
from appliance.kit.lesson import HEIGHT, WIDTH
from tests.games.just_chillin.positions import GAME, position


def deal(party):
    party.anyone("start", game="just-chillin")
    return party.game


def give_up(party):
    party.phones[0].do("to_lobby")
    party.anyone("agree")


@pytest.mark.parametrize("people", [7, 8, 15])
def test_j16_everyone_waits_equally_often_and_the_promise_of_the_next_deal_is_kept(party, people):
    party.seat(people)
    games, promised = Counter(), []
    for _ in range(people):
        game = deal(party)
        assert len(game["seats"]) == 6
        assert set(promised) <= set(game["seats"])
        games.update(game["seats"])
        promised = game["next_deal"]
        give_up(party)
    assert (len(games), set(games.values())) == (people, {6})


def test_j16_play_again_stays_and_newcomers_do_not_jump_the_queue(party):
    watchers = [phone.id for phone in party.seat(12)[6:]]
    deal(party)
    late = party.join("Late").id
    assert (party.game["watchers"], party.game["next_deal"]) == ([*watchers, late], watchers)
    party.play_just_chillin()
    party.join("Later")
    party.restart()
    assert deal(party)["seats"] == watchers
    assert party.game["next_deal"][0] == late


def test_j16_people_come_before_bots(party):
    party.seat(5)[0].do("add_bot", level="mild")
    party.seat(1)
    assert (deal(party)["seats"], party.game["watchers"]) == ([phone.id for phone in party.phones], [])


def test_j16_someone_who_sits_out_is_promised_nothing(party):
    *_, kenji, ada = party.seat(8)
    deal(party)
    kenji.do("sit_out")
    assert (party.game["next_deal"], kenji.moves("ask_to_partner")) == ([ada.id], [])


def test_j16_a_rival_who_shares_the_partners_phone_is_shown_nothing_of_the_hand(party):
    zenta, mateo, *_ = party.seat(6)
    mateo.do("add_player", "Guest")
    deal(party)
    mateo.do("ask_to_partner", player=zenta.id)
    zenta.do("accept_partner")
    assert (list(mateo.view["private"]), mateo.view["beside"]) == (["hand"], {})


def test_a_tournament_with_a_bot_in_every_seat_goes_on_between_games(party):
    zenta = party.join("Zenta")
    zenta.do("add_bot", level="mild")
    zenta.do("start", game="just-chillin", options={"games": 2, "bot_delay_ms": 0})
    party.play_just_chillin(until="between")
    zenta.do("sit_out")
    party.let_bots_play()
    assert (party.game["number"], party.game["phase"]) == (2, "play")


def test_the_news_runs_from_the_start_of_your_last_turn():
    start = position("red-1 red-2 red-3", zenta="red-4 green-1 black-1", mateo="green-2")
    round_one = start.then("zenta play red-4; zenta play green-1; mateo play green-2")
    again = round_one.then("zenta play black-1")
    assert list(since_last_turn(round_one.notes, "zenta", True)) == round_one.notes
    assert list(since_last_turn(again.notes, "zenta", True)) == again.notes
    assert list(since_last_turn(again.notes, "mateo", False)) == again.notes[-2:]
    assert list(since_last_turn(again.notes, "zenta", False)) == again.notes[-1:]


def test_the_lesson_takes_about_45_seconds_and_every_piece_is_on_stage_in_time():
    assert 40 <= sum(slide.seconds for slide in LESSON.slides) <= 50
    for slide in LESSON.slides:
        for piece in slide.pieces:
            assert piece.width / 2 <= piece.x <= WIDTH - piece.width / 2, piece
            assert piece.height / 2 <= piece.y <= HEIGHT - piece.height / 2, piece
            assert piece.at <= slide.seconds - 2, piece
    assert GAME.lesson() is LESSON
