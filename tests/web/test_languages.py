"""Each phone reads the one table in its own language."""

import re

import pytest

from appliance.kit import languages
from appliance.kit.messages import _
from tests.live import until


def said_in(code, message):
    with languages.reading_in(code):
        return str(message)


def page_language(client, **headers):
    return re.search('<html lang="(.*?)"', client.get("/", **headers).body.decode())[1]


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("es-MX,en;q=0.5", "es"),
        ("ja, fr-CA;q=0.8, en;q=0.2", "fr"),
        ("de;q=0, IT", "it"),
        ("*", "en"),
        (";;,", "en"),
    ],
)
def test_the_page_follows_the_browser(served, header, code):
    assert page_language(served.client(), **{"Accept-Language": header}) == code


def test_a_picked_language_beats_the_browsers_and_needs_no_seat(served):
    client = served.client()
    assert client.post("/language", {"language": "tlh"}).status == 400
    assert client.post("/language", {"language": "de"}).status == 200
    assert page_language(client, **{"Accept-Language": "es"}) == "de"


def test_the_tables_language_is_the_displays_and_a_strangers_but_not_a_programs(served):
    zenta = served.client().join("Zenta")
    display = served.client().listen("/api/events?language=table")
    joined = _("{player} joins the table.", player="Zenta")
    assert display.view()["notes"][-1]["text"] == "Zenta joins the table."
    assert zenta.post("/api/box/settings", {"language": "it"}).status == 200
    view = until(lambda: (view := display.view())["box"]["language"] == "it" and view)
    assert view["notes"][-1]["text"] == said_in("it", joined) != "Zenta joins the table."
    assert page_language(zenta, **{"Accept-Language": "ja"}) == "it"
    assert zenta.view["notes"][-1]["text"] == "Zenta joins the table."
    display.close()


def test_four_phones_read_one_game_and_its_refusals_in_four_languages(served):
    codes = ("en", "es", "de", "fr")
    phones = [served.client().join(f"Player {code}") for code in codes]
    streams = [
        phone.listen("/api/events?page=1", **{"Accept-Language": code})
        for phone, code in zip(phones, codes, strict=True)
    ]
    version = phones[0].do("start", game="hot-words")["version"]
    pushed = [stream.view(version) for stream in streams]
    assert len({page["regions"]["status"] for page in pushed}) == 4
    assert len({page["notes"][-1][2] for page in pushed}) == 4
    late = {"type": "start", "game": "hot-words", "prompt": "0"}
    for phone, code, stream in zip(phones, codes, streams, strict=True):
        refusal = phone.post("/api/move", late, **{"Accept-Language": code}).json["error"]
        assert refusal == said_in(code, _("A game is already under way."))
        stream.close()


def test_a_stored_note_is_read_in_any_language_after_a_restart(served):
    served.join("Zenta")
    served.restart()
    text = served.client().get("/api/view", **{"Accept-Language": "fr"}).json["notes"][-1]["text"]
    assert text == said_in("fr", _("{player} joins the table.", player="Zenta")) != "Zenta joins the table."
