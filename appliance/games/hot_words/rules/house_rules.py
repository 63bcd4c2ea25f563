"""How a game differs from the printed one: for the screens, the results and the record books."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from appliance.games.hot_words.rules.state import DECKS, Options, State
from appliance.kit.messages import Message, _, joined, ngettext


class _Rule(NamedTuple):
    # Part of a record book's stored key. It is never shown, and must never change.
    key: str
    # On its own, and in a list in the middle of a result.
    label: Message
    mode: Message


_COOP = _Rule("co-operative meal", _("Co-operative meal"), _("co-operative meal"))
_STRICT = _Rule("strict referee", _("Strict referee"), _("strict referee"))
_EXCUSED = _Rule("excused speakers", _("Excused speakers"), _("excused speakers"))
_DECKS = {
    "family": _Rule("family words", _("Family words"), _("family words")),
    "party": _Rule("party words", _("Party words"), _("party words")),
}
_LANGUAGES = {
    "es": _Rule("es", _("In Spanish"), _("in Spanish")),
    "de": _Rule("de", _("In German"), _("in German")),
    "fr": _Rule("fr", _("In French"), _("in French")),
    "it": _Rule("it", _("In Italian"), _("in Italian")),
}


def labels(options: Options) -> tuple[Message, ...]:
    """The language is no house rule, so it is not among them."""
    return tuple(rule.label for rule in _in_force(options, bool(options.excused)))


def mode(state: State) -> Message:
    modes = [rule.mode for rule in _played_under(state)]
    if state.by_forfeit:
        modes.append(_("won by forfeit"))
    elif state.tied:
        modes.append(_("won on the Ghost Pepper"))
    return joined(modes)


def record_book(state: State) -> str | None:
    return ", ".join(rule.key for rule in _played_under(state)) if state.options.coop else None


def _played_under(state: State) -> Iterator[_Rule]:
    # Until the end, whoever is excused is expected to speak.
    expected = state.phase != "over" and bool(state.options.excused)
    yield from _in_force(state.options, state.excused_spoke or expected)
    if state.options.language in _LANGUAGES:
        yield _LANGUAGES[state.options.language]


def _in_force(options: Options, excused: bool) -> Iterator[_Rule]:
    if options.coop:
        yield _COOP
    if (seconds := options.turn_seconds) != Options().turn_seconds:
        text = ngettext("{count}-second turn", "{count}-second turns", seconds)
        yield _Rule(f"{seconds}-second turns", text, text)
    if passes := options.passes:
        text = ngettext("{count} pass a turn", "{count} passes a turn", passes)
        yield _Rule("1 pass a turn" if passes == 1 else f"{passes} passes a turn", text, text)
    if options.strict:
        yield _STRICT
    if own := len(set(options.packs).difference(DECKS)):
        text = ngettext("{count} pack of your own", "{count} packs of your own", own)
        yield _Rule("1 pack of your own" if own == 1 else f"{own} packs of your own", text, text)
    yield from (rule for name, rule in _DECKS.items() if name in options.packs)
    if excused:
        yield _EXCUSED


def again_options(options: Options) -> dict[str, Any]:
    """The teams may have changed since, so the first is not carried over."""
    kept = msgspec.to_builtins(options)
    del kept["first_team"], kept["coop"]
    return {**kept, "again": True}
