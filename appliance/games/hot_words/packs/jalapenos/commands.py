"""`dinnerbell words jalapenos`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.packs.jalapenos.box import JalapenoBox
from appliance.games.hot_words.packs.terminal import contents_of, print_lines, shelves
from appliance.kit.commands import data_option, in_one_line
from appliance.kit.rules import Malformed


@click.group()
def jalapenos() -> None:
    """Your own Jalapeños, and which cards are dealt."""


@jalapenos.command()
@click.argument("file")
@data_option
def add(file: str, data: Path) -> None:
    """Bring in the cards of a file, or of standard input if FILE is -."""
    from appliance.games.hot_words.packs.jalapenos import files

    with in_one_line(Malformed):
        brought = files.read(contents_of(file))
    with _box(data) as box:
        box.bring_in(*brought)
    click.echo(f"Cards saved: {len(brought.cards)}. House cards switched: {len(brought.switches)}.")


@jalapenos.command("list")
@click.option("--language", type=click.Choice(deck.LANGUAGES), default="en", help="Whose house cards.")
@data_option
def list_cards(language: str, data: Path) -> None:
    """Print each card's id, whether it is on, its heat and its text."""
    with _box(data) as box:
        off = box.off()
        cards = [(card.id, card.on, card.heat, card.text) for card in box.own()]
    house = [(card.id, card.id not in off, card.heat, card.text) for card in deck.jalapenos(language)]
    print_lines(f"{id}\t{'on' if on else 'off'}\t{heat}\t{text}" for id, on, heat, text in (*cards, *house))


@jalapenos.command()
@data_option
def export(data: Path) -> None:
    """Print your cards, and the house cards that are off, as CSV that `add` reads."""
    from appliance.games.hot_words.packs.jalapenos import files

    with _box(data) as box:
        click.echo(files.write(box), nl=False)


@jalapenos.command()
@click.argument("ids", nargs=-1, required=True)
@data_option
def off(ids: tuple[str, ...], data: Path) -> None:
    """Stop dealing these cards."""
    with _box(data) as box:
        box.switch(dict.fromkeys(ids, False))


@jalapenos.command()
@click.argument("ids", nargs=-1, required=True)
@data_option
def on(ids: tuple[str, ...], data: Path) -> None:
    """Deal these cards again."""
    with _box(data) as box:
        box.switch(dict.fromkeys(ids, True))


@contextmanager
def _box(data: Path) -> Iterator[JalapenoBox]:
    with shelves(data) as shelf:
        yield JalapenoBox(shelf)
