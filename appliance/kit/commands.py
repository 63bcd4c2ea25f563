"""What a game's own commands need."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Protocol

import click

from appliance.kit.rules import Refusal
from appliance.kit.shelf import Shelf


class Folders(Protocol):
    """What the `dinnerbell` command gives its subcommands, as click's `obj`."""

    def default(self) -> Path: ...

    def shelf(self, data: Path, game: str, kind: str) -> AbstractContextManager[Shelf]: ...


def _data_folder(context: click.Context, option: click.Parameter, folder: Path | None) -> Path:
    folders: Folders = context.obj
    return (folder or folders.default()).absolute()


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
    folders: Folders = click.get_current_context().obj
    with in_one_line(Refusal), folders.shelf(data, game, kind) as shelf:
        yield shelf
