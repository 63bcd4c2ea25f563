"""Phones share what is drawn, and each still gets its own page."""

import json
from random import Random
from types import SimpleNamespace

import pytest
from flask import url_for

from appliance.kit import languages
from tests.table.chaos import happen
from web.app import create_app
from web.pages.audiences import Watched
from web.pages.templating import Templates


def test_phones_in_five_languages_each_get_the_page_that_they_would_get_alone(party):
    random, pages = Random(4), party.pages
    phones = dict(zip(languages.available(), party.seat(5), strict=False))
    followers = {language: pages.follower(phone.key) for language, phone in phones.items()}
    held = {language: {} for language in phones}
    for _step in range(120):
        happen(party, random, True, "<[Sam<]", "<|word")
        moment = party.table.moment
        for language, phone in phones.items():
            with languages.reading_in(language):
                held[language] |= json.loads(followers[language](moment))["regions"]
                alone = party.pages
                assert held[language] == alone._regions(alone._screen(phone.key, moment))


@pytest.mark.parametrize("seed", range(2))
def test_phones_that_share_a_drawing_each_get_the_page_that_they_would_get_alone(party, seed):
    random = Random(seed)
    party.seat(8)
    for _step in range(100):
        happen(party, random, True, "Sam", "word")
        moment, together, alone = party.table.moment, party.pages, party.pages
        for phone in party.phones:
            assert together._drawn(phone.key, moment) == alone._regions(alone._screen(phone.key, moment))


def test_the_lobby_is_drawn_once_unless_a_games_part_of_it_asks_whose_phone_it_is(party):
    zenta, mateo, heidi = party.seat(3)
    pages = party.pages
    one, other = (pages._drawn(it.key, party.table.moment) for it in (zenta, mateo))
    assert one["board"] is other["board"]
    assert "Mateo" in other["status"]
    screen = pages._screen(heidi.key, party.table.moment)
    assert (Watched(screen).view, screen.is_personal) == (screen.view, False)
    assert (Watched(screen).you, screen.is_personal) == (heidi.id, True)


def test_a_stream_whose_language_changes_is_sent_the_whole_page_again(party):
    follow = party.pages.follower(party.join("Zenta").key)
    first = json.loads(follow(party.table.moment))["regions"]
    assert json.loads(follow(party.table.moment))["regions"] == {}
    with languages.reading_in("de"):
        again = json.loads(follow(party.table.moment))["regions"]
    assert again.keys() == first.keys()
    assert again["status"] != first["status"]


def test_a_stream_that_opens_later_gets_the_time_that_is_left_then(party):
    party.seat(4)[0].do("start", game="hot-words")
    party.choose_heats()
    speaker, pages = party.anyone("speak"), party.pages
    moment, times = party.table.moment, []
    for _stream in range(2):
        times.append(json.loads(pages.follower(speaker.key)(moment))["remaining_ms"])
        party.clock.now += 7
    assert times == [90_000, 83_000]


def test_a_compiled_template_that_is_damaged_or_stale_is_compiled_again(tmp_path):
    game = SimpleNamespace(folder=tmp_path, template_helpers=dict)
    (tmp_path / "phone").mkdir()
    for words in ("first", "second"):
        (tmp_path / "phone/screen.html").write_text(words)
        assert Templates(game).render("screen") == words
    [compiled] = (tmp_path / "phone/__pycache__").iterdir()
    compiled.write_bytes(compiled.read_bytes()[:30])
    assert Templates(game).render("screen") == "second"


def test_a_games_route_can_build_an_address(served):
    app = create_app(served.table, None, served.on.box, served.pages)
    with app.test_request_context():
        assert url_for("page.art", name="bell", v=1) == "/art/bell.svg?v=1"
