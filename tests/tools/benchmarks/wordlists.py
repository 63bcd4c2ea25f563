"""Whether reading a list takes time and memory in step with its size, and how quick refusals are.

    python -m tests.tools.benchmarks.wordlists

Each kind is read at a quarter of the limit and at the limit, so a ratio of 4 is in step.
"""

import json
import random
import time
import tracemalloc

from appliance.games.hot_words.packs.reader import MOST_BYTES, MOST_WORDS, Unreadable, read
from tests.games.hot_words.packs.reader.books import by_hand, workbook

_KINDS = {
    "one a line": lambda words: "\n".join(words).encode(),
    "one line": lambda words: ", ".join(words).encode(),
    "CSV": lambda words: (
        "".join(f'7;"{word}";2\r\n' for word in words).join(("id;word;course\n", "")).encode("cp1252")
    ),
    "UTF-16 notes": lambda words: "".join(f"- [ ] {word}\n" for word in words).encode("utf-16"),
    "JSON": lambda words: json.dumps([{"word": word} for word in words]).encode(),
    "JSON keys": lambda words: json.dumps({word: ["a", "b"] for word in words}).encode(),
    "no header": lambda words: "".join(f"{at},{word},Easy\n" for at, word in enumerate(words)).encode(),
    "flashcards": lambda words: "".join(f"{word}:::what it means, in short\n" for word in words).encode(),
    "Anki": lambda words: ("#html:true\n" + "".join(f"<b>{word}</b>\tback\n" for word in words)).encode(),
    "xlsx": lambda words: workbook({"List": [["Word", "Course"], *([word, 2] for word in words)]}),
}
_AWKWARD = [
    '"',
    '"a\n',
    ',"a',
    ",",
    "\n",
    " ",
    " \n",
    "a\n",
    "(",
    "(a,",
    "“",
    ",“",
    "- ",
    "-\n",
    "1,",
    "*",
    "[",
    "|\n",
    "a:\n",
    "a - b\n",
    "a,b;",
    "total,1\n",
    "#html:true\n",
    "\u0301\u0323",
    "\u200b\n",
]


def main():
    rng = random.Random(1)
    words = [f"{''.join(rng.choices('abcdeéfgh', k=8))} {number}" for number in range(MOST_WORDS)]
    print(f"{'':24}{'time':>8}{'ratio':>7}{'peak':>10}{'ratio':>7}")
    for name, make in _KINDS.items():
        _compare(name, make(words[: MOST_WORDS // 4]), make(words))
    print("\nA megabyte of one thing")
    for piece in _AWKWARD:
        times = (MOST_BYTES - 1) // len(piece.encode())
        _compare(ascii(piece), (piece * (times // 4) + "x").encode(), (piece * times + "x").encode())
    print("\nRefusals, against the time to read 20,000 words one a line")
    whole, _ = _timed(_KINDS["one a line"](words))
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for name, data in {
        "over 1 MB": b"a\n" * MOST_BYTES,
        "100,000 words": "\n".join(f"w{number}" for number in range(100_000)).encode(),
        "random bytes": rng.randbytes(MOST_BYTES),
        "deep JSON": b"[" * MOST_BYTES,
        "zip bomb": by_hand(" " * 200 * MOST_BYTES),
        "entity bomb": by_hand("&e9;", prolog=f'<!DOCTYPE w [<!ENTITY e0 "ha">{laughs}]>'),
        "four million cells": by_hand("<c/>" * 4_000_000),
    }.items():
        took, outcome = _timed(data)
        print(f"{name:24}{took * 1000:6.0f}ms{took / whole:7.2f}  {outcome}")


def _compare(name, quarter, whole):
    (less, _), (more, outcome) = (min(_timed(data) for _ in range(2)) for data in (quarter, whole))
    small, large = _peak(quarter), _peak(whole)
    memory = f"{large / 2**20:8.1f}MB{large / small:7.1f}"
    print(f"{name:24}{more * 1000:6.0f}ms{more / less:7.1f}{memory}  {outcome[:40]}")


def _timed(data):
    start = time.process_time()
    try:
        outcome = f"{len(read(data).entries):,} read"
    except Unreadable as refusal:
        outcome = str(refusal)
    return time.process_time() - start, outcome


def _peak(data):
    tracemalloc.start()
    _timed(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


if __name__ == "__main__":
    main()
