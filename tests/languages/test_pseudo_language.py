"""No player's screen has text outside the catalogues.

In the pseudo-language no message has a Latin letter, and nobody here types one. So any that shows is a leak.
"""

import re
import string
from html.parser import HTMLParser
from random import Random

import pytest
from babel.messages.catalog import Catalog

from appliance.display.client.reading import read_view
from appliance.games.hot_words.decks import deck
from appliance.kit import catalog, codec, languages
from appliance.kit.display.showing import Showing
from tests.display.watching import laid_out
from tests.served import ServedParty
from tests.table.chaos import happen
from tests.tools.catalogues import ROOT, read, templates, write

_GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωϝχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϜΧΥΖ")
_READ_OUT = ("alt", "aria-label", "placeholder", "title", "data-tip", "data-rest")


def _pseudo(text):
    return re.sub(
        r"\{\w+\}|[^{]+", lambda part: part[0] if part[0][0] == "{" else part[0].translate(_GREEK), text
    )


@pytest.fixture(scope="module", autouse=True)
def pseudo_language(tmp_path_factory):
    folder, pseudo = tmp_path_factory.mktemp("locale"), Catalog(fuzzy=False)
    cards = read(ROOT / "appliance/games/hot_words/decks/locale/es.po")
    for message in (it for source in (*templates().values(), cards) for it in source if it.id):
        forms = tuple(map(_pseudo, message.id)) if message.pluralizable else _pseudo(message.id)
        pseudo.add(message.id, forms, context=message.context)
    write(folder / "xx.po", pseudo)
    languages.add_folder(folder)


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    with ServedParty(tmp_path_factory.mktemp("box")) as served:
        served.on.box.is_appliance = True
        yield served.on.box


class _Words(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_data(self, data):
        self.found.append(data)

    def handle_starttag(self, tag, attributes):
        self.found += [value for name, value in attributes if name in _READ_OUT and value]


def leaks(texts):
    """What is in Latin letters and is not a name, an address or a word of the spoken language."""
    names = ["Dinner Bell", "English", *(game.title for game in catalog.games().values())]
    names += languages.available().values()
    # A Jalapeño's examples are shown in a row, without those that its rule already gives.
    cards = (*deck.jalapenos(), *deck.family_jalapenos(), deck.ghost_pepper("en"))
    example = "(?:{})".format("|".join(re.escape(word) for card in cards for word in card.examples))
    known = "|".join(
        [*map(re.escape, names), r"\{\w+\}", r"\d+x\d+", r"HDMI|USB", r"(?:Mild|Medium) Bot", r"http\S+"]
    )
    rests = (
        re.sub(rf"(^|(?<=[α-ω:] )){example}(?:, {example})*\s*$", "", re.sub(known, "", text))
        for text in texts
    )
    return {" ".join(rest.split()) for rest in rests if re.search("[A-Za-z]{2}", rest)}


def on_the_display(view):
    sprites = laid_out(Showing(read_view(codec.encode_in_words(view))))
    return [sprite.name for sprite in sprites if sprite.role == "text"]


def test_the_test_would_see_a_leak():
    with languages.reading_in("xx"):
        assert leaks(_Words('<p>Πλαυ <img alt="a pepper">again</p>').found) == {"a pepper", "again"}


@pytest.mark.parametrize("seed", [2, 3, 6, 7])
def test_an_evening_shows_nothing_outside_the_catalogues(box, party, seed):
    random, met, texts = Random(seed), set(), set()
    pack = party.packs.add("Слова", [(f"слово{number}", None) for number in range(80)])
    for _ in range(seed):
        party.join("Саша")
    for _ in range(700):
        happen(party, random, True, "Саша", "слово", packs=[pack.id], simple=seed == 3)
        view, moment = party.public, party.table.moment
        if view.game and "house" in str(getattr(view.game, "options", "")).replace("house_", ""):
            # A quick start brings its own English words.
            continue
        scene = view.game and view.game.phase, view.paused, view.notes[-1].text.text, bool(view.lesson)
        if scene in met:
            continue
        met.add(scene)
        with languages.reading_in("xx"):
            texts.update(on_the_display(view))
            seated = [phone.key for phone in party.phones if phone.phone_view and phone.id]
            pages = [party.pages.whole(key, moment) for key in (None, *seated[:4])]
            if len(met) % 8 == 1 and seated:
                pages += [
                    party.pages.sheet(it, seated[0], moment, {}, box=box) for it in party.pages.sheet_names()
                ]
        texts.update(text for html in pages for text in _Words(html).found)
    assert len(met) > 15
    assert sorted(leaks(texts)) == [], "\n".join(sorted(leaks(texts)))
