"""`dinnerbell words`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from appliance.games.hot_words.packs import bans
from appliance.games.hot_words.packs.download import as_csv
from appliance.games.hot_words.packs.jalapenos.commands import jalapenos
from appliance.games.hot_words.packs.shelf import LONGEST_NAME, Pack, Packs
from appliance.games.hot_words.packs.terminal import contents_of, print_lines, shelves
from appliance.kit.commands import data_option, in_one_line
from appliance.kit.messages import ngettext
from appliance.kit.rules import Malformed

if TYPE_CHECKING:
    from appliance.games.hot_words.packs.reader.answers import Reading

_column_option = click.option(
    "--column", metavar="NAME", help="The column or field with the words: its name, its number, or all."
)


@click.group(commands=[jalapenos])
def words() -> None:
    """Your own words and Jalapeños for Hot Words."""


@words.command()
@click.argument("file")
@_column_option
def check(file: str, column: str | None) -> None:
    """Print the words in a list, without saving them. FILE may be - for standard input."""
    print_lines(entry.word for entry in _read_list(file, column).words)


@words.command()
@click.argument("file")
@click.option("--name", help="The pack's name. The default is the file's.")
@_column_option
@click.option("--replace", is_flag=True, help="If a pack has that name, replace its words.")
@click.option("--append", is_flag=True, help="If a pack has that name, add to its words.")
@data_option
def add(file: str, name: str | None, column: str | None, replace: bool, append: bool, data: Path) -> None:
    """Save a list as a word pack. A running table offers it at once."""
    if replace and append:
        raise click.UsageError("Choose --replace or --append, not both.")
    entries = [(entry.word, entry.course) for entry in _read_list(file, column).words]
    name = name or ("" if file == "-" else Path(file).stem[:LONGEST_NAME].strip()) or "Our words"
    with shelves(data) as shelf:
        packs = Packs(shelf("packs"))
        old = packs.named(name)
        if old and (replace or append):
            pack = packs.change(old.id, words=entries) if replace else packs.extend(old.id, entries)
        else:
            pack = packs.add(name, entries)
            if old:
                click.echo(
                    f"“{old.name}” is kept as it was. --replace or --append would change it.", err=True
                )
    size = ngettext("{count} word", "{count} words", pack.size)
    click.echo(f"Saved “{pack.name}” with {size}. Tick it under Hot Words > Options.")


@words.command("list")
@data_option
def list_packs(data: Path) -> None:
    """Print each pack's id, size and name."""
    with shelves(data) as shelf:
        print_lines(f"{pack.id}\t{pack.size}\t{pack.name}" for pack in shelf("packs").items())


@words.command()
@click.argument("name")
@data_option
def export(name: str, data: Path) -> None:
    """Print a pack as CSV. Edit that, and bring it back with `add --replace`."""
    with shelves(data) as shelf:
        packs = Packs(shelf("packs"))
        click.echo(as_csv(packs[_named(packs, name).id]), nl=False)


@words.command()
@click.argument("name")
@click.argument("new_name")
@data_option
def rename(name: str, new_name: str, data: Path) -> None:
    """Give a pack another name."""
    with shelves(data) as shelf:
        packs = Packs(shelf("packs"))
        packs.change(_named(packs, name).id, new_name)


@words.command()
@click.argument("word", nargs=-1)
@data_option
def ban(word: tuple[str, ...], data: Path) -> None:
    """Never deal these words. Prints all that are banned."""
    with shelves(data) as shelf:
        banned = bans.Bans(shelf(bans.SHELF))
        for each in word:
            banned.ban(each)
        print_lines(banned.words())


@words.command()
@click.argument("word")
@data_option
def unban(word: str, data: Path) -> None:
    """Deal a banned word again."""
    with shelves(data) as shelf:
        if not bans.Bans(shelf(bans.SHELF)).lift(word):
            raise click.ClickException(f"“{word}” is not banned.")


def _named(packs: Packs, name: str) -> Pack:
    if pack := packs.named(name):
        return pack
    raise click.ClickException(f"There is no pack called “{name}”. `dinnerbell words list` shows them.")


def _read_list(file: str, column: str | None) -> "Reading":
    from appliance.games.hot_words.packs.reader.answers import read

    with in_one_line(Malformed):
        reading = read(contents_of(file), column)
    if reading.note:
        others = ", ".join(f"“{choice.key}”" for choice in reading.choices if choice.key != reading.column)
        click.echo(f"{reading.note} --column can choose: {others}.", err=True)
    for sentence in reading.skipped:
        click.echo(str(sentence), err=True)
    return reading
