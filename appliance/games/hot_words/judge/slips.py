"""How far one spelling is from another, and whether a thumb could have made the difference."""

from functools import cache

_KEYBOARDS = {
    "de": ("qwertzuiop", "asdfghjkl", "_yxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "__wxcvbn"),
}
_QWERTY = ("qwertyuiop", "asdfghjkl", "_zxcvbnm")


def within(edits: int, one: str, other: str) -> bool:
    """A letter added, dropped or changed is one edit, and so are two neighbours swapped."""
    if abs(len(one) - len(other)) > edits:
        return False
    one, other = _difference(one, other)
    if max(len(one), len(other)) <= edits:
        return True
    if not edits or len(set(one) - set(other)) > edits:
        return False
    return (
        within(edits - 1, one[1:], other[1:])
        or within(edits - 1, one[1:], other)
        or within(edits - 1, one, other[1:])
        or (one[:2] == other[1::-1] and within(edits - 1, one[2:], other[2:]))
    )


def is_thumb_slip(typed: str, meant: str, language: str) -> bool:
    """One letter dropped, doubled or swapped, or the next key hit instead of it or as well."""
    extra, missing = _difference(typed, meant)
    match len(extra), len(missing):
        case 0, 1:
            return True
        case 1, 1:
            return (extra, missing) in _neighbours(language)
        case 2, 2:
            return extra == missing[::-1]
        case 1, 0:
            at = _same_start(typed, meant)
            return any((extra, beside) in _neighbours(language) for beside in meant[max(at - 1, 0) : at + 1])
    return False


def _difference(one: str, other: str) -> tuple[str, str]:
    """What is left of each without the start and the end that they share."""
    start = _same_start(one, other)
    end = _same_start(one[start:][::-1], other[start:][::-1])
    return one[start : len(one) - end], other[start : len(other) - end]


def _same_start(one: str, other: str) -> int:
    for at, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine != theirs:
            return at
    return min(len(one), len(other))


@cache
def _neighbours(language: str) -> frozenset[tuple[str, str]]:
    """Pairs of keys that touch, on the language's own keyboard or on a visitor's."""
    found = set()
    for rows in (_KEYBOARDS.get(language, _QWERTY), _QWERTY):
        keys = [(key, x, y) for y, row in enumerate(rows) for x, key in enumerate(row)]
        found |= {(a, b) for a, ax, ay in keys for b, bx, by in keys if max(abs(ax - bx), abs(ay - by)) <= 1}
    return frozenset(found)
