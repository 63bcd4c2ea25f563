"""What the commands share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from appliance.games.hot_words.packs.reader.tables import MOST_BYTES
from appliance.kit.commands import shelf_in
from appliance.kit.shelf import Shelf


def contents_of(file: str) -> bytes:
    name = click.format_filename(file)
    try:
        with click.open_file(file, "rb") as source:
            data: bytes = source.read(MOST_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise click.ClickException("This file is over 1 MB, which is too big for a list.")
    return data


def print_lines(lines: Iterable[str]) -> None:
    """In UTF-8, whatever the terminal's locale."""
    click.echo("".join(f"{line}\n" for line in lines).encode(), nl=False)


@contextmanager
def shelves(data: Path) -> Iterator[Callable[[str], Shelf]]:
    with ExitStack() as opened:
        yield lambda kind: opened.enter_context(shelf_in(data, "hot-words", kind))
