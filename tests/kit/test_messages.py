import pytest
from markupsafe import Markup, escape

from appliance.kit import codec, languages
from appliance.kit.messages import Message, _, listed, ngettext, pgettext, verbatim
from appliance.kit.rules import Note

POLISH = r"""
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} spoon"
msgid_plural "{count} spoons"
msgstr[0] "{count} łyżka"
msgstr[1] "{count} łyżki"
msgstr[2] "{count} łyżek"

msgctxt "a verb"
msgid "Spoon"
msgstr ""
"Nabierz "
"\"łyżką\""

#, fuzzy
msgid "Stir"
msgstr "Zgadywane"

msgid "{player} stirs."
msgstr "{gracz} miesza."
"""


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, "utf-8")
    languages.add_folder(tmp_path)
    with languages.reading_in("pl"):
        yield


def spoons(count):
    return ngettext("{count} spoon", "{count} spoons", count)


def test_english_needs_no_catalogue():
    assert [str(spoons(count)) for count in (0, 1, -1, 2)] == ["0 spoons", "1 spoon", "−1 spoon", "2 spoons"]
    assert str(listed(["a", spoons(1), "c"])) == "a, 1 spoon and c"


def test_a_language_has_its_own_plurals_and_contexts(polish):
    assert [str(spoons(count)) for count in (1, 22, 12)] == ["1 łyżka", "22 łyżki", "12 łyżek"]
    assert (str(pgettext("a verb", "Spoon")), str(_("Spoon"))) == ('Nabierz "łyżką"', "Spoon")


def test_an_unsure_or_faulty_translation_takes_no_screen_down(polish):
    assert str(_("Stir")) == "Stir"
    assert str(_("{player} stirs.", player="Ada")) == "{gracz} miesza."


def test_what_people_type_is_never_translated_filled_in_or_markup(polish):
    assert str(verbatim("{count} spoon")) == "{count} spoon"
    assert str(_("{a} {b}", a="{b}", b="x")) == "{b} x"
    assert escape(_("<{a}> {b}", a="<i>", b=Markup("<b>"))) == "&lt;&lt;i&gt;&gt; <b>"


def test_a_stored_message_comes_back_whole_and_one_sent_in_words_stays_so():
    note = Note("take", _("{player} takes {haul}.", player="Ada", haul=listed([spoons(2), "a pan"])))
    assert codec.decode(codec.encode(note), Note) == note
    sent = codec.decode(codec.encode_in_words(note), Note).text
    assert sent == verbatim("Ada takes 2 spoons and a pan.")
    assert isinstance(sent, Message)


def test_a_negative_number_has_a_true_minus_sign_and_a_name_keeps_its_hyphen():
    assert str(_("{player}: {score}", player="Jo-1", score=-20)) == "Jo-1: −20"
