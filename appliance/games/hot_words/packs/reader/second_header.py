"""Headers that take two rows: groups above names, names in two languages, or remarks under them."""

import re
from collections.abc import Mapping

from appliance.games.hot_words.packs.reader.names import Role, bare_role

_REMARK = re.compile(r"\([^()]*\)|required|optional", re.I)
_TYPES = {"string", "text", "number", "int", "integer"}


def are_remarks(row: Mapping[int, str]) -> bool:
    """Such as "(required), (optional)" or "string, string, integer". "string, number" may be two words."""
    if repeats(row) and all(cell.lower() in _TYPES for cell in row.values()):
        return True
    return len(row) > 1 and all(_REMARK.fullmatch(cell[:80]) for cell in row.values())


def names_again(upper: Mapping[int, str], lower: Mapping[int, str]) -> bool:
    """Whether the lower row holds nothing but names of columns, the answers' among them."""
    roles = {at: bare_role(cell) for at, cell in lower.items()}
    rest = [lower[at] for at, found in roles.items() if found not in (Role.ANSWER, Role.OTHER)]
    counted = len(rest) != 1 and rest == [str(number + 1) for number in range(len(rest))]
    if len(lower) < 2 or Role.ANSWER not in roles.values() or not counted:
        return False
    # Under "Word, Hint", the row "answer, question" is a card.
    return repeats(upper) or not (upper[min(upper)][0].isupper() and lower[min(lower)][0].islower())


def subdivides(upper: Mapping[int, str], lower: Mapping[int, str]) -> bool:
    """Whether the lower row only names the parts of a merged cell, as ", 1, 2, 3" under "Term, Taboo"."""
    answers = {at for at, cell in upper.items() if bare_role(cell) is Role.ANSWER}
    return bool(answers) and answers.isdisjoint(lower) and len(lower) > 1 and max(lower) > max(upper)


def repeats(row: Mapping[int, str]) -> bool:
    """A cell that was merged over several columns may be saved once for each."""
    return len(set(row.values())) < len(row)


def joined(upper: Mapping[int, str], lower: Mapping[int, str]) -> dict[int, str]:
    """One name for each column. A lower name that says nothing by itself follows its group's."""
    names, group = {}, ""
    for at in sorted({*upper, *lower}):
        group, own = upper.get(at, group), lower.get(at, "")
        telling = bare_role(own) is not Role.UNKNOWN and list(lower.values()).count(own) == 1
        names[at] = own if telling else f"{group} {own}".strip()
    return names
