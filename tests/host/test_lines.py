"""What the table has its host say."""

import re
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from appliance.games.hot_words.game import HotWords
from appliance.kit.languages import available, reading_in
from appliance.kit.view import BoxView
from tests import transcript
from tests.party import Party
from tests.transcript import Transcript


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    party = Party(tmp_path_factory.mktemp("evening"))
    yield transcript.an_evening(party)
    party.close()


def said(party):
    return party.view["host"]["text"]


def waiting(party):
    return [sentence["text"] for sentence in party.view["speech"]]


def spoken(party):
    return [sentence.get("spoken", sentence["text"]) for sentence in party.view["speech"]]


def with_a_word_in_play(party):
    party.seat(4)[0].do("start", game="hot-words")
    party.choose_heats()
    return party.anyone("speak")


@pytest.mark.parametrize("language", available())
def test_in_a_whole_evening_no_line_comes_twice_in_a_row_and_every_place_is_filled(evening, language):
    with reading_in(language):
        lines = [str(line.text) for line in evening.lines]
    for texts in (lines, evening.text(language)):
        assert len(texts) > 150
        assert [one for one, other in pairwise(texts) if one == other or "{" in one] == []


def test_numbers_rise_with_each_line_and_through_a_restart(party):
    assert party.view["host"] is None
    numbers = []
    for name in ("Ana", "Bo", "Cy"):
        party.join(name)
        assert name in said(party)
        numbers.append(party.view["host"]["number"])
        party.restart() if name == "Bo" else None
    assert numbers == sorted(set(numbers))


def test_a_turn_of_hot_words_is_told_from_its_jalapenos_to_its_sum(party):
    party.seat(4)[0].do("start", game="hot-words")
    heard = Transcript(party)
    party.choose_heats("hot")
    rules = [team["jalapenos"][0]["text"] for team in party.game["teams"]]
    speaker = party.who_can("speak")
    speaker.send({**speaker.moves("speak")[0], "count_in": True})
    party.wait(3)
    for _ in range(2):
        speaker.do("got_it")
    party.wait(90)
    party.anyone("confirm")
    assert heard.text() == [
        f"Team Harissa draws a hot one: {rules[0]}.",
        f"Team Salsa Verde, here is a hot one: {rules[1]}.",
        "Zenta, you’re up for Team Harissa.",
        *("Three.", "Two.", "One.", "Go!", "Ten seconds left!", "Time is up, Zenta!"),
        "Check the words together.",
        "Team Harissa gets 2 words, plus 5 for heat: 7 spaces.",
        "Over to Team Salsa Verde. Mateo, will you speak?",
    ]


def test_a_change_of_lead_is_told_only_when_there_is_one(party):
    party.seat(4)[0].do("start", game="hot-words")
    leads = []
    for cards in (1, 0, 0, 2, 1, 1):
        party.hot_words_turn(cards)
        leads.append(any(words in said(party) for words in ("the lead", "in front", "new leader")))
    assert leads == [False, False, False, True, False, False]


def test_while_a_word_is_in_play_it_says_only_the_time(party):
    speaker = with_a_word_in_play(party)
    go = party.view["host"]
    speaker.do("got_it")
    party.ring()
    party.join("Nia")
    speaker.do("pause")
    speaker.do("resume")
    assert (party.view["host"], waiting(party)) == (go, ["Go!"])
    party.wait(81)
    assert waiting(party) == ["Ten seconds left!"]


def test_whose_turn_it_is_goes_stale_once_they_have_played(party):
    party.seat(2)[0].do("start", game="just-chillin")
    party.anyone("dare")
    party.anyone("play")
    party.anyone("play")
    assert waiting(party)[-1] == "Mateo, you’re up."
    party.anyone("play")
    assert "Mateo, you’re up." not in waiting(party)


def test_every_take_and_fork_of_just_chillin_is_told_and_nothing_gives_the_winner_away(party):
    party.seat(4)[0].do("start", game="just-chillin")
    while party.game["phase"] != "over":
        last = party.view["notes"][-1]["number"]
        party.step_just_chillin()
        for note in party.view["notes"]:
            if note["number"] > last and note["kind"] in ("take", "fork", "defend"):
                assert party.view["names"][note.get("to", note["player"])] in said(party)
    heard = Transcript(party)
    while party.view["ending"]["stage"] == "reveal":
        assert party.view["names"][party.game["winners"][0]] not in said(party)
        party.wait(0.5)
    ending = party.view["ending"]
    assert said(party).startswith(ending["headline"])
    assert all(award["text"] in said(party) for award in ending["awards"])
    assert all(place["name"] in " ".join(heard.text()) for place in ending["places"])


def test_alone_the_draw_pile_is_named_only_where_its_article_fits_in_every_language(party):
    party.seat(1)
    heard = Transcript(party)
    transcript.just_chillin(party, Random(2))
    assert "Out comes a Fork." in heard.text()
    assert [text for text in heard.text() if re.search(r"\w The Draw Pile", text)] == []


def test_the_reveal_waits_for_a_voice_only_if_there_is_a_display(tmp_path):
    def length(box):
        party = Party(tmp_path / str(box.display))
        party.table.set_box(box)
        party.seat(4)[0].do("start", game="just-chillin")
        party.play_just_chillin()
        began = party.clock()
        while party.view["ending"]["stage"] == "reveal":
            party.wait(0.2)
        party.close()
        return party.clock() - began

    assert length(BoxView(display=True)) > length(BoxView()) + 3


def test_a_skipped_lesson_falls_silent_and_speaks_when_it_is_begun_again(party):
    party.seat(2)
    for _ in range(2):
        party.anyone("teach", game="hot-words")
        assert waiting(party) == [party.view["lesson"]["text"]]
        party.anyone("skip_lesson")
        assert waiting(party) == []


def test_jalapenos_that_were_drawn_during_the_lesson_are_told_after_it(party):
    party.seat(4)[0].do("start", game="hot-words")
    party.anyone("teach")
    party.choose_heats()
    assert waiting(party) == [party.view["lesson"]["text"]]
    party.anyone("skip_lesson")
    assert all(team["jalapenos"][0]["text"] in said(party) for team in party.game["teams"])


@pytest.mark.parametrize("name", ["李雷", "Иван", "🌶️🌶️", "Ana 李"])
def test_a_name_that_cannot_be_said_is_in_the_caption_and_the_voice_still_has_a_sentence(party, name):
    first = party.join(name)
    assert (waiting(party), spoken(party)) == ([f"Welcome, {name}."], ["Welcome to the table."])
    party.join("Zoë 🌶️").do("start", game="just-chillin")
    first.do("dare")
    assert (said(party), spoken(party)[-1]) == (f"{name} dares to start.", "someone dares to start.")
    first.do("play")
    first.do("play")
    assert spoken(party)[-1] == "Zoë 🌶️, you’re up."


def test_a_name_is_never_taken_for_a_place_in_the_sentence(party):
    party.join("{player}{rest}")
    assert said(party) == "Welcome, {player}{rest}."


def test_the_name_of_someone_who_has_left_the_lobby_goes_with_them(party):
    party.seat(2)[1].leave()
    assert (party.view["host"], waiting(party)) == (None, [])


def test_a_game_whose_lines_fail_loses_only_its_lines(party, monkeypatch, caplog):
    monkeypatch.setattr(HotWords, "host_lines", lambda game, news: 1 / 0)
    with_a_word_in_play(party)
    assert (party.game["phase"], "ZeroDivisionError" in caplog.text) == ("speaking", True)


def test_a_missing_sound_device_is_a_notice_only_until_the_first_game_and_while_the_voice_is_on(party):
    party.table.set_box(silent := BoxView(no_speaker=True))
    assert party.view["box"]["notices"] == ["The display has no sound device, so it is silent."]
    party.table.set_box(replace(silent, voice=False))
    assert party.view["box"]["notices"] == []
    party.table.set_box(silent)
    party.seat(2)
    transcript.just_chillin(party, Random(0))
    party.anyone("to_lobby")
    assert party.view["box"]["notices"] == []
