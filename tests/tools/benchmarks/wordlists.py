"""The time and memory that reading a list takes, at the limits and at a tenth of them.

    python -m tests.tools.benchmarks.wordlists

Each file is read as the table reads it, in a child process. Time is CPU time, the child's start included.
"""

import json
import random
import resource
import subprocess
import sys

from appliance.games.hot_words.packs.reader import process
from appliance.games.hot_words.packs.reader.answers import read_here
from appliance.games.hot_words.packs.reader.tables import MOST_BYTES, MOST_WORDS
from appliance.kit.rules import Malformed


def main():
    from tests.games.hot_words.packs.reader import books

    kinds = {
        "one a line": lambda words: "\n".join(words).encode(),
        "one line": lambda words: ", ".join(words).encode(),
        "CSV, Windows-1252": lambda words: _lines("id;word;course\r\n", '7;"{}";2\r\n', words, "cp1252"),
        "notes, UTF-16": lambda words: _lines("", "- [ ] {}\n", words, "utf-16"),
        "flashcards": lambda words: _lines("", "{}:::what it means, in short\n", words),
        "Anki": lambda words: _lines("#html:true\n", "<b>{}</b>\tback\n", words),
        "JSON": lambda words: json.dumps([{"word": word} for word in words]).encode(),
        "xlsx": lambda words: books.workbook({"List": [["Word", "Course"], *([word, 2] for word in words)]}),
        "ods": lambda words: books.open_document([word] for word in words),
    }
    rng = random.Random(1)
    words = [f"{''.join(rng.choices('abcdeéfgh', k=8))} {number}" for number in range(MOST_WORDS)]
    print(f"{'':24}{'a tenth':>16}{'the limit':>16}{'ratio':>7}")
    _compare("one word", b"fig", b"fig")
    for name, make in kinds.items():
        _compare(name, make(words[: MOST_WORDS // 10]), make(words))
    print("\nA megabyte of one thing")
    for piece in [
        *'"\n (“[|',
        "a\n",
        "a,",
        '"a\n',
        ',"a',
        "- ",
        "a - b\n",
        "<a>",
        '{"a":1}\n',
        "\u0301\u0323",
    ]:
        times = (MOST_BYTES - 1) // len(piece.encode())
        _compare(ascii(piece), (piece * (times // 10) + "x").encode(), (piece * times + "x").encode())
    print("\nHostile files")
    for name, make in {
        "random bytes": lambda part: rng.randbytes(int(MOST_BYTES * part)),
        "one shared string": lambda part: books.one_string_everywhere(int(20_000 * part)),
        "zip bomb": lambda part: books.by_hand(" " * int(500 * MOST_BYTES * part)),
        "a far cell": lambda part: books.by_hand(
            f'<row><c r="A1"><v>1</v></c><c r="ZZ{int(100_000 * part)}"><v>2</v></c></row>'
        ),
    }.items():
        _compare(name, make(0.1), make(1))


def _lines(top, line, words, encoding="utf-8"):
    return (top + "".join(map(line.format, words))).encode(encoding)


def _compare(name, tenth, whole):
    (less, small, _), (more, large, outcome) = map(_measured, (tenth, whole))
    print(f"{name:24}{less:7.2f} s{small:4} MB{more:7.2f} s{large:4} MB{more / less:7.1f}  {outcome[:44]}")


def _measured(data):
    """Through a small process of its own, as a child's peak memory starts from its parent's."""
    command = [sys.executable, "-m", __spec__.name, "--one"]
    return json.loads(subprocess.run(command, input=data, capture_output=True, check=True).stdout)


def _one():
    try:
        outcome = f"{len(process.within_limits(read_here, sys.stdin.buffer.read()).words):,} read"
    except Malformed as refusal:
        outcome = str(refusal)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = used.ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)
    print(json.dumps([used.ru_utime + used.ru_stime, megabytes, outcome]))


if __name__ == "__main__":
    _one() if "--one" in sys.argv else main()
