"""The `dinnerbell` command. Each command loads only what it needs, since a Pi is slow to import."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import click

from appliance import VERSION, config
from appliance.kit.commands import data_option, in_one_line
from appliance.kit.shelf import Shelf

_PORT = 8080


def _size(context: click.Context, option: click.Parameter, typed: str | None) -> tuple[int, int] | None:
    try:
        return config.parse_size(typed or "auto")
    except config.SettingError as error:
        raise click.BadParameter(str(error)) from None


_path = click.Path(path_type=Path)
_key_file = click.option(
    "--key-file", type=_path, metavar="FILE", help="The key with which the display rings the bell."
)
_sized = click.option("--size", metavar="WxH", callback=_size, help="The display's size in pixels.")


class _Folders:
    def default(self) -> Path:
        return config.default_data_dir()

    @contextmanager
    def shelf(self, data: Path, game: str, kind: str) -> Iterator[Shelf]:
        from appliance.store.database import CannotStore
        from appliance.store.shelves import shelves_in

        with in_one_line(CannotStore), shelves_in(data) as shelves:
            yield shelves.of(game, kind)


class _WithGames(click.Group):
    """Our commands, and then the games' own. Games are loaded only if one of theirs may be wanted."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *self._of_games()})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) or self._of_games().get(cmd_name)

    def _of_games(self) -> dict[str, click.Command]:
        from appliance.kit import catalog

        games = reversed(catalog.games().values())
        return {str(command.name): command for game in games for command in game.commands()}


@click.group(cls=_WithGames, context_settings={"help_option_names": ["-h", "--help"], "obj": _Folders()})
@click.version_option(VERSION, prog_name="dinnerbell", message="%(prog)s %(version)s")
def main() -> None:
    """Dinner Bell: games on phones, a display, a bell and a buzzer."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


@main.command()
@click.option("--bind", default="0.0.0.0", metavar="ADDRESS", help="Listen on this address only.")
@click.option("--port", default=_PORT, type=click.IntRange(0, 65535), metavar="N", show_default=True)
@data_option
@click.option("--no-display", is_flag=True, help="Do not open the display.")
@click.option(
    "--appliance", is_flag=True, help="Manage this machine's Wi-Fi and power, as the installed Pi does."
)
@_key_file
def run(bind: str, port: int, data: Path, no_display: bool, appliance: bool, key_file: Path | None) -> None:
    """Run the table: phones, bell, buzzer and display."""
    # Loading makes little garbage, so looking for it is time lost. `running.run` switches it on again.
    gc.disable()
    from appliance.table.storage import FolderTrouble
    from appliance.wiring import running
    from web.server.http_server import PortTrouble

    with in_one_line(PortTrouble, FolderTrouble):
        running.run(
            data, bind, port, key_file and key_file.absolute(), display=not no_display, is_appliance=appliance
        )


@main.command()
@click.option(
    "--url", default=f"http://127.0.0.1:{_PORT}", metavar="URL", show_default=True, help="The table to show."
)
@_sized
@click.option("--screenshot", type=_path, metavar="FILE", help="Save one frame as PNG and exit.")
@data_option
@_key_file
@click.option("--appliance", is_flag=True, help="Fill the screen, and wait for one to be plugged in.")
@click.option("--child", is_flag=True, hidden=True)
def display(
    url: str,
    size: tuple[int, int] | None,
    screenshot: Path | None,
    data: Path,
    key_file: Path | None,
    appliance: bool,
    child: bool,
) -> None:
    """Run the display alone."""
    from appliance.display import app
    from appliance.display.trouble import DisplayTrouble
    from appliance.wiring import bell_key

    with in_one_line(DisplayTrouble):
        if screenshot:
            return app.screenshot(url, size, screenshot)
        # This machine's key is not offered to a table elsewhere unless it is asked for by name.
        key_file = key_file or (data / bell_key.FILE if _is_here(url) else None)
        sys.exit(app.run(url, size, key_file, appliance, child, seats=data))


@main.command()
@_sized
def demo(size: tuple[int, int] | None) -> None:
    """Watch both games play themselves. Nothing is stored."""
    from appliance import demo

    demo.run(size)


@main.command()
@click.option("--measure", is_flag=True, help="Print this machine's latencies, frame time and memory.")
@data_option
@click.option("--url", metavar="URL", help="The running table, if it is not on the usual port.")
def doctor(measure: bool, data: Path, url: str | None) -> None:
    """Check the bell, buzzer, display, network, storage and power."""
    from appliance import doctor

    sys.exit(doctor.run(data, url, measure))


def _is_here(url: str) -> bool:
    try:
        return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")
    except ValueError:
        return False
