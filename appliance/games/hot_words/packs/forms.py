"""The accepted forms of an answer that a host wrote."""

import re

# Brackets are matched so that a slash inside a hint is passed over.
_BRACKETS_OR_SLASH = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）|(?P<slash>(?<=\s)[/／]|[/／](?=\s))")


def forms(text: str) -> tuple[str, ...]:
    """The answer, then its other forms. Only a slash with a space beside it parts them.

    >>> forms("meeple (board games) / pawn")
    ('meeple (board games)', 'pawn')
    >>> forms("AC/DC")
    ('AC/DC',)
    """
    slashes = [match.start() for match in _BRACKETS_OR_SLASH.finditer(text) if match["slash"]]
    parts = [
        text[start + 1 : end].strip()
        for start, end in zip([-1, *slashes], [*slashes, len(text)], strict=True)
    ]
    # "24 / 7" and "w/ cheese" are each one answer.
    if all(map(str.isdigit, parts)) or (parts[0].lower() == "w" and text[1:2] == "/"):
        return (text.strip(),)
    different: dict[str, str] = {}
    for part in filter(None, parts):
        different.setdefault(part.casefold(), part)
    return tuple(different.values()) or (text.strip(),)
