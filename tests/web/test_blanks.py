"""A page is drawn once, with blanks that each language fills."""

import json
from random import Random

import pytest
from markupsafe import Markup, escape

from appliance.kit import catalog, languages
from appliance.kit.messages import _, listed, ngettext, pgettext, verbatim
from tests.table.chaos import happen
from web.pages import blanks

AWKWARD = "<[<|Got it!<|<|<] {player} & <b>"


@pytest.fixture(autouse=True)
def with_the_games_catalogues():
    catalog.games()


def drawn_in(language, thing):
    with languages.reading_in(language):
        return str(escape(thing))


@pytest.mark.parametrize("language", languages.available())
@pytest.mark.parametrize(
    "message",
    [
        _("Got it!"),
        pgettext("skip a word", "Pass"),
        ngettext("{count} scored", "{count} scored", 1),
        ngettext("{count} scored", "{count} scored", 0),
        _("{player} speaks", player=AWKWARD),
        _("{player} speaks", player=listed([AWKWARD, _("Send"), verbatim("Lou")])),
        _("Nobody translated <[this<] & {that}"),
    ],
    ids=repr,
)
def test_a_filled_blank_is_the_message_in_that_language(language, message):
    page = f"<p>{drawn_in(languages.ANY, message)}</p>{escape(AWKWARD)}" * 2
    with languages.reading_in(language):
        assert blanks.filled(page) == f"<p>{escape(message)}</p>{escape(AWKWARD)}" * 2


def test_a_blank_may_lie_in_the_markup_of_another():
    with languages.reading_in(languages.ANY):
        page = escape(_("{player} speaks", player=Markup("<bdi>%s</bdi>") % _("Send")))
    with languages.reading_in("fr"):
        assert blanks.filled(page) == "<bdi>Envoyer</bdi> parle"


def test_words_cannot_be_had_without_a_language():
    with languages.reading_in(languages.ANY), pytest.raises(languages.NeedsLanguage):
        str(_("Send"))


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


@pytest.mark.parametrize("game", catalog.games())
def test_the_lobby_and_both_games_are_drawn_once(party, game):
    phones = party.seat(4)

    def are_drawn_once():
        pages = [party.pages._drawn(phone.key, party.table.moment) for phone in phones]
        return all("<[" in "".join(page.values()) for page in pages)

    assert are_drawn_once()
    phones[0].do("start", game=game)
    for kind in ("choose_heat", "choose_heat", "speak", "got_it", "dare", "play"):
        if party.who_can(kind):
            party.anyone(kind)
        assert are_drawn_once(), kind


def test_a_game_that_has_not_asked_for_blanks_may_filter_its_words(party, monkeypatch):
    zenta = party.seat(4)[0]
    zenta.do("start", game="hot-words")
    pages = party.pages
    monkeypatch.setattr(pages._games["hot-words"], "drawn_once", False)
    with languages.reading_in("fr"):
        drawn = pages._drawn(zenta.key, party.table.moment)
        assert "<[" not in "".join(drawn.values())
        assert drawn["status"].strip() == str(escape(_("Course {number}: choose your heat", number=1)))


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
