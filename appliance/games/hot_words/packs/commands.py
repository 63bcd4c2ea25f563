"""`dinnerbell words`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from appliance.games.hot_words.packs.shelf import LONGEST_NAME, Packs
from appliance.kit.commands import data_option, in_one_line, shelf_in
from appliance.kit.text import counted

if TYPE_CHECKING:
    from appliance.games.hot_words.packs.reader import Reading


@click.group()
def words() -> None:
    """Your own words for Hot Words."""


@words.command()
@click.argument("file")
def check(file: str) -> None:
    """Print the words in a list, without saving them. FILE may be - for standard input."""
    listing = "".join(f"{entry.word}\n" for entry in _read_list(file).entries)
    click.echo(listing.encode(), nl=False)


@words.command()
@click.argument("file")
@click.option("--name", help="The pack's name. The default is the file's.")
@data_option
def add(file: str, name: str | None, data: Path) -> None:
    """Save a list as a word pack. A running table offers it at once."""
    entries = [(entry.word, entry.course) for entry in _read_list(file).entries]
    from_file = "" if file == "-" else Path(file).stem[:LONGEST_NAME].strip()
    with shelf_in(data, "hot-words", "packs") as shelf:
        pack = Packs(shelf).add(name or from_file or "Our words", entries)
    click.echo(f"Saved “{pack.name}” with {counted(pack.size, 'word')}. Tick it under Hot Words > Options.")


def _read_list(file: str) -> "Reading":
    from appliance.games.hot_words.packs import reader

    try:
        with click.open_file(file, "rb") as source:
            data = source.read(reader.MOST_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {click.format_filename(file)}: {error.strerror}.") from None
    with in_one_line(reader.Unreadable):
        reading = reader.read(data)
    for sentence in reading.skipped:
        click.echo(sentence, err=True)
    return reading
