"""The `dinnerbell` command. Each command loads only what it needs, since a Pi is slow to import."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from appliance import VERSION, config
from appliance.kit.text import counted

if TYPE_CHECKING:
    from appliance.games.hot_words.packs.reader import Reading

_PORT = 8080


def _data_folder(context: click.Context, option: click.Parameter, folder: Path | None) -> Path:
    return (folder or config.default_data_dir()).absolute()


def _size(context: click.Context, option: click.Parameter, typed: str | None) -> tuple[int, int] | None:
    try:
        return config.parse_size(typed or "auto")
    except config.SettingError as error:
        raise click.BadParameter(str(error)) from None


_path = click.Path(path_type=Path)
_data = click.option(
    "--data",
    type=_path,
    metavar="DIR",
    callback=_data_folder,
    help="Where games, packs and settings are kept.",
)
_key_file = click.option(
    "--key-file", type=_path, metavar="FILE", help="The key with which the display rings the bell."
)
_sized = click.option("--size", metavar="WxH", callback=_size, help="The display's size in pixels.")


@contextmanager
def _in_one_line(*troubles: type[Exception]) -> Iterator[None]:
    try:
        yield
    except troubles as trouble:
        raise click.ClickException(str(trouble)) from None


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="dinnerbell", message="%(prog)s %(version)s")
def main() -> None:
    """Dinner Bell: Just Chillin and Hot Words on phones, a display, a bell and a buzzer."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


@main.command()
@click.option("--bind", default="0.0.0.0", metavar="ADDRESS", help="Listen on this address only.")
@click.option("--port", default=_PORT, type=click.IntRange(0, 65535), metavar="N", show_default=True)
@_data
@click.option("--no-display", is_flag=True, help="Do not open the display.")
@click.option(
    "--appliance", is_flag=True, help="Manage this machine's Wi-Fi and power, as the installed Pi does."
)
@_key_file
def run(bind: str, port: int, data: Path, no_display: bool, appliance: bool, key_file: Path | None) -> None:
    """Run the table: phones, bell, buzzer and display."""
    from appliance.table.store import FolderTrouble
    from appliance.wiring import running
    from web.server import PortTrouble

    with _in_one_line(PortTrouble, FolderTrouble):
        running.run(
            data, bind, port, key_file and key_file.absolute(), display=not no_display, is_appliance=appliance
        )


@main.command()
@click.option(
    "--url", default=f"http://127.0.0.1:{_PORT}", metavar="URL", show_default=True, help="The table to show."
)
@_sized
@click.option("--screenshot", type=_path, metavar="FILE", help="Save one frame as PNG and exit.")
@_data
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

    with _in_one_line(DisplayTrouble):
        if screenshot:
            return app.screenshot(url, size, screenshot)
        # This machine's key is not offered to a table elsewhere unless it is asked for by name.
        sys.exit(
            app.run(
                url, size, key_file or (data / bell_key.FILE if _is_here(url) else None), appliance, child
            )
        )


@main.command()
@_sized
def demo(size: tuple[int, int] | None) -> None:
    """Watch both games play themselves. Nothing is stored."""
    from appliance import demo

    demo.run(size)


@main.command()
@click.option("--measure", is_flag=True, help="Print this machine's latencies, frame time and memory.")
@_data
@click.option("--url", metavar="URL", help="The running table, if it is not on the usual port.")
def doctor(measure: bool, data: Path, url: str | None) -> None:
    """Check the bell, buzzer, display, network, storage and power."""
    from appliance import doctor

    sys.exit(doctor.run(data, url, measure))


@main.group()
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
@_data
def add(file: str, name: str | None, data: Path) -> None:
    """Save a list as a word pack. A running table offers it at once."""
    from appliance.kit.rules import Refusal
    from appliance.table import packs
    from appliance.table.database import CannotStore

    entries = [(entry.word, entry.course) for entry in _read_list(file).entries]
    from_file = "" if file == "-" else Path(file).stem[: packs.LONGEST_NAME].strip()
    with _in_one_line(Refusal, CannotStore):
        pack = packs.add_to_folder(data, name or from_file or "Our words", entries)
    click.echo(f"Saved “{pack.name}” with {counted(pack.size, 'word')}. Tick it under Hot Words > Options.")


def _read_list(file: str) -> "Reading":
    from appliance.games.hot_words.packs import reader

    try:
        with click.open_file(file, "rb") as source:
            data = source.read(reader.MOST_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {click.format_filename(file)}: {error.strerror}.") from None
    with _in_one_line(reader.Unreadable):
        reading = reader.read(data)
    for sentence in reading.skipped:
        click.echo(sentence, err=True)
    return reading


def _is_here(url: str) -> bool:
    try:
        return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")
    except ValueError:
        return False
