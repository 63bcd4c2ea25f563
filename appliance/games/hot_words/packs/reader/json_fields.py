"""Sorts the text in a JSON value by field, and tells keys that are answers from keys that only group them."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from appliance.games.hot_words.packs.reader.columns import SAMPLE, is_code
from appliance.games.hot_words.packs.reader.entries import Unreadable
from appliance.games.hot_words.packs.reader.names import Role, bare_role, role
from appliance.games.hot_words.packs.reader.tables import course_named, gives_a_course, names_words
from appliance.kit.messages import _

# The fields of text that has no name of its own.
WORD, KEYS, VALUES = "word", "keys", "values"
_DEEPEST = 8
_MOST_FIELDS_OF_A_CARD = 12
_MOST_FORBIDDEN_WORDS = 10


@dataclass
class Field:
    # Each text, with its course as the file gives it.
    cells: list[tuple[str, str]] = field(default_factory=list)
    in_lists: bool = True


def too_deep() -> Unreadable:
    return Unreadable(
        _('This JSON is nested too deeply to be a word list: write it as ["volcano", "ice cream"].')
    )


class Fields:
    def __init__(self, value: object) -> None:
        self.by_name: dict[str, Field] = {}
        self.keys_are_answers = False
        self.toss_up = False
        self._walk(value, WORD, "", 0)

    def _add(self, name: str, text: str, course: str, *, in_list: bool = False) -> None:
        if text.strip():
            found = self.by_name.get(name) or self.by_name.setdefault(name, Field())
            found.cells.append((text, course))
            found.in_lists &= in_list

    def _walk(self, value: object, name: str, course: str, depth: int) -> None:
        if depth > _DEEPEST:
            raise too_deep()
        if isinstance(value, str):
            self._add(name, value, course)
        elif isinstance(value, dict):
            (self._card if _is_card(value) else self._map)(value, name, course, depth)
        elif isinstance(value, list):
            if merged := _as_one_map(value):
                self._map(merged, name, course, depth)
                return
            for item in value:
                if isinstance(item, str):
                    self._add(name, item, course, in_list=True)
                elif isinstance(item, dict):
                    self._card(item, name, course, depth + 1)
                else:
                    self._walk(item, name, course, depth + 1)

    def _card(self, card: dict[str, object], outer: str, course: str, depth: int) -> None:
        given = {
            key: value for key, value in card.items() if isinstance(value, str) and gives_a_course(key, value)
        }
        course = next(iter(given.values()), course)
        is_group = _holds_cards(card)
        for key, value in card.items():
            if course_named(key):
                self._walk(value, WORD, key, depth + 1)
            elif key not in given:
                # "word" and "words" are one field, unless a card has both.
                alone = names_words(key) and sum(map(names_words, card)) == 1 if len(card) < SAMPLE else False
                name = WORD if alone else f"group {key}" if is_group and isinstance(value, str) else key
                # The words inside "taboo" are forbidden, whatever they are called.
                self._walk(value, f"{outer}.{key}"[:60] if _is_aside(outer) else name, course, depth + 1)

    def _map(self, entries: dict[str, object], name: str, course: str, depth: int) -> None:
        answers, sure = _keys_are_answers(entries)
        if _is_aside(name):
            answers, sure = False, True
        self.keys_are_answers |= answers
        self.toss_up |= not sure
        inner = name if _is_aside(name) else VALUES
        for key, value in entries.items():
            if course_named(key):
                self._walk(value, WORD, key, depth + 1)
                continue
            if answers or (len(entries) > 1 and not isinstance(value, dict) and not _is_aside(name)):
                self._add(KEYS, key, course)
            if answers and isinstance(value, dict):
                self._card(value, inner, course, depth + 1)
            else:
                self._walk(value, inner, course, depth + 1)


def _holds_cards(card: dict[str, object]) -> bool:
    """Whether it is a group of cards, whose own name is then no answer."""
    holds = any(
        isinstance(value, list) and value and isinstance(value[0], dict) and role(key) is not Role.OTHER
        for key, value in card.items()
    )
    return holds and not any(
        isinstance(value, str) and role(key) is Role.ANSWER for key, value in card.items()
    )


def _is_aside(name: str) -> bool:
    return name.lower().startswith(("tabo", "tabu", "forbid", "related", "hint", "meta"))


def _is_card(entries: dict[str, object]) -> bool:
    """Whether the keys name fields."""
    kinds = {type(value) for value in entries.values() if value is not None}
    if len(entries) > _MOST_FIELDS_OF_A_CARD and len(kinds) == 1:
        return False
    if any(map(names_words, entries)) or any(map(course_named, entries)):
        return True
    if len(kinds) > 1:
        return True
    named = sum(bare_role(key) in (Role.ANSWER, Role.MAYBE, Role.OTHER) for key in entries)
    return named > len(entries) / 2 or kinds == {bool}


def _as_one_map(items: list[object]) -> dict[str, object]:
    """[{"tuba": [...]}, {"pancake": [...]}] or [["tuba", [...]], ...] as one object."""
    items = [
        {item[0]: item[1]} if isinstance(item, list) and list(map(type, item)) == [str, list] else item
        for item in items
    ]
    if len(items) < 2 or not all(isinstance(item, dict) and len(item) == 1 for item in items):
        return {}
    merged = {key: value for item in items if isinstance(item, dict) for key, value in item.items()}
    return merged if len(merged) > 0.8 * len(items) and not _is_card(merged) else {}


def _keys_are_answers(entries: dict[str, object]) -> tuple[bool, bool]:
    """The likelier reading, and whether it is sure."""
    keys = list(entries)[:SAMPLE]
    values = [entries[key] for key in keys]
    if not keys or sum(is_code(key) or (len(key) == 1 and key.isascii()) for key in keys) > len(keys) / 2:
        return False, True
    if not any(values):
        return len(keys) > 1, True
    groups = sum(bare_role(key) is Role.GROUP for key in keys) / len(keys)
    if groups >= 0.5:
        return False, groups == 1
    inner = [item for value in values for item in (value[:1] if isinstance(value, list) else [value])]
    if cards := [item for item in inner if isinstance(item, dict)]:
        names = Counter(name for card in cards for name in card)
        shared = [
            role(name) for name, count in names.most_common(_MOST_FIELDS_OF_A_CARD) if count > len(cards) / 2
        ]
        described = bool(shared) and not {Role.ANSWER, Role.MAYBE, Role.GROUP} & set(shared)
        return described and len(keys) > 1 and isinstance(values[0], dict), True
    sizes = [len(value) for value in values if isinstance(value, list)]
    if not sizes:
        return len(keys) > 1, True
    if len(keys) == 1 or median(sizes) > _MOST_FORBIDDEN_WORDS:
        return False, True
    # Groups have plural names and differ in size. Cards are many, with about as many forbidden words each.
    plural = sum(key.endswith("s") and not key.endswith("ss") for key in keys) >= len(keys) / 2
    if len(keys) > _MOST_FIELDS_OF_A_CARD:
        return not plural, not plural
    return not plural and (
        max(sizes) == min(sizes)
        or (len(keys) > 2 and (max(sizes) - min(sizes) <= 2 or len(keys) >= max(sizes)))
    ), False
