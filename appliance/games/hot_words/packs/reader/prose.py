"""Finds the lines round a list that are not part of it: a title, sentences, links and a total."""

import re
from collections.abc import Callable

from appliance.games.hot_words.packs.reader.columns import SAMPLE, word_count
from appliance.games.hot_words.packs.reader.left_out import Why
from appliance.games.hot_words.packs.reader.names import Role, bare_role, names_a_total
from appliance.games.hot_words.packs.reader.tables import course_named

_ABOUT_A_LIST = re.compile(
    r"\b(?:words|word ?lists?|charades|pictionary|taboo|skribbl|vocabulary"
    r"|wortliste|wörter|begriffe|mots|palabras|parole)\b",
    re.I,
)
_ABOUT_A_GAME = re.compile(r"\b(?:lists?|games?|pack|party|ideas|night|edition|20\d\d)\b", re.I)
_HEADING = re.compile(r"#[#\s]")
_LINK = re.compile(r"\[?!\[.*\)|<?https?://\S+|<!--.*-->|//\s.*")
_COUNT = re.compile(
    r"\(?([^\d]{0,20}?)[\s:=,;]*\d[\d,.]*\s*(words|items|entries|cards)?( in total| total)?[\s.,;)]*", re.I
)
_SMALL_PRINT = re.compile(
    r"#+\s*(?:licen[cs]e|contribut\w+|credits|usage|installation"
    r"|how to (?:use|play)|(?:table of )?contents)\s*",
    re.I,
)
_PLAIN_HEADERS = ("name", "names", "title", "item", "items", "prompt", "prompts", "entry", "text")
_LONGEST_LINE = 600


def asides(lines: list[str], is_item: Callable[[str], object]) -> dict[int, Why]:
    """Which lines to leave out, and why. `is_item` tells a line that has a bullet."""
    filled = {at: line.strip()[:_LONGEST_LINE] for at, line in enumerate(lines) if line.strip()}
    found: dict[int, Why] = {}
    small_print = False
    body: dict[int, str] = {}
    for at, line in filled.items():
        if _HEADING.match(line):
            small_print = bool(_SMALL_PRINT.fullmatch(line))
        elif small_print or _LINK.fullmatch(line):
            found[at] = Why.SENTENCE
        else:
            body[at] = line
    order = list(body)
    if len(order) > 1 and _is_total(body[order[-1]]):
        found[order.pop()] = Why.TOTAL

    sentences = {at for at in order if _is_sentence(body[at]) and not is_item(body[at])}
    listed = [at for at in order if at not in sentences]
    cells = [cell for at in listed[:SAMPLE] for cell in _pieces(body[at])]
    # In a list of sayings, a sentence is an answer.
    if len(cells) < max(2, len(sentences)) or sum(word_count(cell) > 5 for cell in cells) > len(cells) / 4:
        return found
    for at in sentences:
        apart = at - 1 not in body or at - 1 in found
        about = _ABOUT_A_LIST.search(body[at]) or _ABOUT_A_GAME.search(body[at]) or len(body[at]) > 60
        outside = at < listed[0] or (apart and at > listed[-1])
        if (outside and (about or at + 1 not in body or word_count(body[at]) > 7)) or (
            apart and (about or word_count(body[at]) >= 10)
        ):
            found[at] = Why.SENTENCE
    first, rest = listed[0], listed[1:SAMPLE]
    if len(rest) > 1 or (rest and len(cells) > 3):
        spaced = first + 1 not in filled and (len(rest) == 1 or rest[1] == rest[0] + 1)
        if not is_item(body[first]) and _is_title(body[first], [body[at] for at in rest], spaced):
            found[first] = Why.TITLE
    return found


def _is_title(line: str, rest: list[str], spaced: bool) -> bool:
    if len(_pieces(line)) > 1 or line.endswith(":") or "cours" in line.lower() or course_named(line):
        return False
    words = word_count(line)
    capital = line[0].isupper() and sum(other[0].islower() for other in rest) >= 0.8 * len(rest)
    if bare_role(line) is Role.ANSWER:
        return capital or spaced or line[0].isupper() or line.lower() not in ("term", "answer", "phrase")
    if capital and line.lower() in _PLAIN_HEADERS:
        return True
    if words > 1 and _ABOUT_A_LIST.search(line):
        return capital or spaced or words > 2 or line[0].isupper()
    over_lists = all(len(_pieces(other)) > 2 for other in rest)
    if words > 1 and _ABOUT_A_GAME.search(line) and not over_lists:
        return spaced or (capital and (words > 2 or line.endswith(" list")))
    if over_lists and capital and words > 1:
        return True
    return spaced and ((capital and words > 1) or over_lists or bare_role(line) is not Role.UNKNOWN)


def _is_sentence(line: str) -> bool:
    counts = [word_count(piece) for piece in _pieces(line)]
    if not counts or line.startswith(("|", '"')) or sum(counts) < 3.5 * len(counts):
        return False
    if line.endswith((".", "!", "。")):
        return max(counts) >= 4
    return max(counts) >= 6 and (
        sum(counts) >= 12 or bool(_ABOUT_A_LIST.search(line) or _ABOUT_A_GAME.search(line))
    )


def _is_total(line: str) -> bool:
    count = _COUNT.fullmatch(line.strip("*_"))
    if not count:
        return False
    return names_a_total(count[1]) and count[1].lower() != "sum" if count[1].strip() else bool(count[2])


def _pieces(line: str) -> list[str]:
    return list(filter(str.strip, re.split("[,;\t、，]", line)))
