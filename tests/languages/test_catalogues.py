"""No message is missing from a catalogue, none is left over, and each has the arguments of its English."""

import ast
import re

import pytest

from appliance.kit import catalog, languages
from appliance.kit.messages import Message
from tests.tools.catalogues import ROOT, is_translated, keys, read, templates

CODES = ("de", "es", "fr", "it")
each_language = pytest.mark.parametrize("code", sorted({*CODES, *languages.available()} - {"en"}))


def places(text):
    return set(re.findall(r"\{\w*\}", text))


def entries(code):
    return [message for folder in templates() for message in read(folder / f"{code}.po") if message.id]


@each_language
def test_a_catalogue_holds_exactly_the_messages_in_the_code(code):
    for folder, template in templates().items():
        assert keys(read(folder / f"{code}.po")) == keys(template), "run python -m tests.tools.catalogues"
    assert [message.id for message in entries(code) if not is_translated(message)] == []


@each_language
def test_a_translation_has_the_arguments_of_its_english(code):
    for message in entries(code):
        if message.pluralizable:
            # "One card" may leave its number out.
            wanted = places(message.id[1])
            assert all(places(form) | {"{count}"} == wanted | {"{count}"} for form in message.string), (
                message.id
            )
            assert places(message.string[-1]) == wanted, message.id
        else:
            assert places(message.string) == places(message.id), message.id


@each_language
def test_the_table_reads_each_message_as_gettexts_own_tools_do(code):
    catalog.games()
    with languages.reading_in(code):
        for message in entries(code):
            # This also finds two games that translate one English message differently.
            if message.pluralizable:
                forms = [languages.translate(*message.id, count, message.context) for count in (1, 2)]
                assert forms == [message.string[0], message.string[-1]]
            else:
                assert str(Message(message.id, {}, context=message.context)) == message.string


def test_no_message_is_built_from_text_that_the_extractor_cannot_see():
    sources = [*(ROOT / "appliance").rglob("*.py"), *(ROOT / "web").rglob("*.py")]
    calls = [
        (file.name, call)
        for file in sources
        for call in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "ngettext", "pgettext")
    ]
    assert len(calls) > 300
    spliced = (ast.JoinedStr, ast.BinOp, ast.IfExp)
    assert [(name, call.lineno) for name, call in calls if isinstance(call.args[0], spliced)] == []
