import pytest

from appliance.kit import catalog

each_game = pytest.mark.parametrize("game", ["just-chillin", "hot-words"])


def to_the_practice(party):
    party.anyone("teach", game="hot-words")
    while not party.view["lesson"]["practice"]:
        party.anyone("next_slide")


@each_game
def test_a_lesson_plays_by_itself_in_about_45_seconds(party, game):
    party.seat(4)
    party.anyone("teach", game=game)
    shown, began = [], party.clock()
    while (lesson := party.view["lesson"]) and not lesson["practice"]:
        shown.append(lesson["text"])
        party.wait(0.5)
    assert list(dict.fromkeys(shown)) == [str(slide.text) for slide in catalog.games()[game].lesson().slides]
    assert 35 <= party.clock() - began <= 56
    party.wait(120)
    assert party.view["lesson"] is None


def test_a_lesson_never_holds_up_those_who_know_the_game(party):
    zenta, mateo, _ = party.seat(3)
    zenta.do("teach", game="just-chillin")
    mateo.do("start", game="just-chillin")
    assert party.view["lesson"]["game"] == "just-chillin"
    mateo.do("dare")
    assert (party.view["lesson"], party.game["phase"], zenta.moves("teach")) == (None, "play", [])


def test_it_is_offered_to_newcomers_until_they_have_seen_it_or_played(party):
    zenta, _ = party.seat(2)
    assert "Learn it in 45 seconds" in party.page(zenta)
    zenta.do("teach", game="hot-words")
    party.phones[1].do("skip_lesson")
    zenta.do("start", game="just-chillin")
    assert [move["game"] for move in zenta.moves("teach")] == ["just-chillin"]
    party.play_just_chillin()
    zenta.do("to_lobby")
    assert "Learn" not in party.page(zenta)
    assert "Learn it in 45 seconds" in party.page(party.join("Nia"))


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
