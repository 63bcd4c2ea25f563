import re

import pytest

from appliance.kit import catalog
from appliance.kit.view import BoxView

each_game = pytest.mark.parametrize("game", ["just-chillin", "hot-words"])


def to_the_practice(party):
    party.anyone("teach", game="hot-words")
    while not party.view["lesson"]["practice"]:
        party.anyone("next_slide")


@each_game
@pytest.mark.parametrize("box", [BoxView(language="de"), BoxView(voice=False)])
def test_a_lesson_plays_by_itself_for_as_long_as_its_label_says(party, game, box):
    party.table.set_box(box)
    zenta, *_ = party.seat(4)
    zenta.do("start", game=game)
    [label] = re.findall(r"Learn it in (\d+) seconds", party.page(zenta))
    party.anyone("teach", game=game)
    shown, began = [], party.clock()
    while (lesson := party.view["lesson"]) and not lesson["practice"]:
        shown.append(lesson["text"])
        party.wait(0.5)
    assert list(dict.fromkeys(shown)) == [str(slide.text) for slide in catalog.games()[game].lesson().slides]
    assert party.clock() - began == pytest.approx(int(label), abs=3)
    party.wait(120)
    assert party.view["lesson"] is None


def test_whoever_knows_the_game_plays_on_and_the_others_keep_their_lesson(party):
    zenta, mateo = party.seat(2)
    zenta.do("teach", game="just-chillin")
    mateo.do("start", game="just-chillin")
    assert party.view["lesson"]["game"] == "just-chillin"
    mateo.do("dare")
    assert (party.view["lesson"]["slide"], party.game["phase"]) == (0, "play")
    sentence = party.view["lesson"]["text"]
    assert (sentence in party.page(zenta), sentence in party.page(mateo)) == (True, False)
    while party.game["waiting_for"] != [zenta.id]:
        party.step_just_chillin()
    party.step_just_chillin()
    assert (party.view["lesson"], zenta.moves("teach")) == (None, [])


def test_a_lesson_outlasts_the_choice_of_heats_and_ends_when_a_word_is_in_play(party):
    party.seat(4)[0].do("start", game="hot-words")
    party.anyone("teach")
    party.choose_heats()
    assert party.view["lesson"]
    party.anyone("speak")
    assert party.view["lesson"] is None


def test_it_is_offered_to_newcomers_until_they_have_seen_it_or_played(party):
    zenta, _ = party.seat(2)
    assert "or learn a game" in party.page(zenta)
    zenta.do("teach", game="hot-words")
    party.phones[1].do("skip_lesson")
    zenta.do("start", game="just-chillin")
    assert [move["game"] for move in zenta.moves("teach")] == ["just-chillin"]
    party.play_just_chillin()
    zenta.do("to_lobby")
    assert "or learn a game" not in party.page(zenta)
    assert "or learn a game" in party.page(party.join("Nia"))


def test_the_practice_word_is_the_volunteers_alone_and_a_ring_changes_it(party):
    zenta, mateo = party.seat(2)
    to_the_practice(party)
    word = zenta.do("practise")["practice_word"]
    assert word in party.page(zenta)
    assert (mateo.view["practice_word"], party.view["practice_word"]) == (None, None)
    assert f">{word}<" not in party.page(mateo)
    for ring in (party.ring, lambda: mateo.do("practice_ring")):
        ring()
        assert word != (word := zenta.view["practice_word"])


def test_a_lesson_goes_on_after_a_restart(party):
    party.seat(2)
    party.anyone("teach", game="just-chillin")
    party.restart()
    assert party.view["lesson"]["game"] == "just-chillin"
    party.wait(90)
    assert party.view["lesson"] is None
