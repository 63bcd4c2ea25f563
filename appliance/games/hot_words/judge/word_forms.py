"""Prints simplemma's word forms of a language, in small letters and without accents.

This runs as a child of the table, which would never get back the memory that simplemma takes.
"""

import sys
import unicodedata
from itertools import islice

# Longer forms would take megabytes, and their endings give most of them away.
_LONGEST_SPANISH_FORM = 8


def bare(text: str) -> bytes:
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore")


def _print_forms(language: str) -> None:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    forms = iter(StreamDictionaryFactory().get_dictionary(language))
    if language == "es":
        forms = (form for form in forms if len(form.encode()) <= _LONGEST_SPANISH_FORM)
    lines = []
    while batch := list(islice(forms, 2000)):
        lines.append(bare(" ".join(batch).casefold().replace("œ", "oe")) + b"\n")
    # All at the end, since a full pipe would hold this up until the table is ready to read.
    sys.stdout.buffer.writelines(lines)


if __name__ == "__main__":
    _print_forms(sys.argv[1])
