"""What the doctor finds, and the conversation in the terminal."""

import enum
import select
import shutil
import sys
import textwrap
from typing import NamedTuple

import click

_INDENT = 18
_ANSWER_SECONDS = 30


class Verdict(enum.Enum):
    OK = ("ok", "green")
    WARN = ("warn", "yellow")
    FAIL = ("FAIL", "red")
    SKIP = ("-", None)


class Finding(NamedTuple):
    name: str
    verdict: Verdict
    text: str
    cure: str = ""


def say(finding: Finding) -> None:
    word, colour = finding.verdict.value
    head = click.style(f"{word:<6}", fg=colour, bold=True) + finding.name.ljust(_INDENT - 6)
    click.echo(head + _wrapped(finding.text).lstrip())
    if finding.cure:
        click.echo(_wrapped(f"Cure: {finding.cure}"))


def invite(text: str) -> None:
    click.secho(_wrapped(text), bold=True)


def someone_is_there() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str) -> bool | None:
    """Yes or no; None with no terminal or no answer in time."""
    while someone_is_there():
        invite(f"{question} [y/n]")
        if not select.select([sys.stdin], [], [], _ANSWER_SECONDS)[0] or not (line := sys.stdin.readline()):
            break
        if (answer := line.strip().lower()[:1]) in ("y", "n"):
            return answer == "y"
    return None


def _wrapped(text: str) -> str:
    margin = " " * _INDENT
    if not sys.stdout.isatty():
        return margin + text
    width = max(60, min(110, shutil.get_terminal_size().columns))
    return textwrap.fill(
        text,
        width,
        initial_indent=margin,
        subsequent_indent=margin,
        break_long_words=False,
        break_on_hyphens=False,
    )
