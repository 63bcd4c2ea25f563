"""What a game's own commands need."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from appliance import config
from appliance.kit.rules import Refusal
from appliance.kit.shelf import Shelf


def _data_folder(context: click.Context, option: click.Parameter, folder: Path | None) -> Path:
    return (folder or config.default_data_dir()).absolute()


data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    callback=_data_folder,
    help="Where games, packs and settings are kept.",
)


@contextmanager
def in_one_line(*troubles: type[Exception]) -> Iterator[None]:
    try:
        yield
    except troubles as trouble:
        raise click.ClickException(str(trouble)) from None


@contextmanager
def shelf_in(data: Path, game: str, kind: str) -> Iterator[Shelf]:
    """A shelf of the table in this folder, which may be running. A refusal ends the command."""
    from appliance.table.database import CannotStore
    from appliance.table.shelves import shelves_in

    with in_one_line(Refusal, CannotStore), shelves_in(data) as shelves:
        yield shelves.of(game, kind)
