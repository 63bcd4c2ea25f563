"""The owner's settings: one commented TOML file in the data folder."""

import contextlib
import ipaddress
import os
import re
import tempfile
import threading
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec

from appliance.kit.text import tidy

FILE_NAME = "settings.toml"

_TEMPLATE = Path(__file__).with_name(FILE_NAME)
_MOST_BYTES = 64 * 1024
_MOST_PROBLEMS = 12
_SIDES = range(240, 7681)
_SIZE = re.compile(r"([0-9]{1,5}) ?[x×] ?([0-9]{1,5})")
_ADDRESS = re.compile(r"(?:http://)?(\[[0-9a-f:.]+\]|[a-z0-9.-]{1,253})(?::([0-9]{1,5}))?/?")
_HOST_LABEL = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")
_UNPARSABLE = (ValueError, RecursionError)

_changing = threading.Lock()


class SettingError(Exception):
    """A setting was refused. The text is a sentence that says what is allowed."""


class Settings(msgspec.Struct, frozen=True):
    bell_pin: int = 17
    buzzer_pin: int = 18
    buzzer: Literal["active", "passive", "none"] = "active"
    buzzer_active_low: bool = False
    mute: bool = False
    rotation: Literal[0, 90, 180, 270] = 0
    size: str = "auto"
    calm: bool = False
    touch_bell: bool = True
    address: str = "auto"


def default_data_dir() -> Path:
    if named := os.environ.get("DINNERBELL_DATA"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_data_path("dinnerbell", appauthor=False)


def load(data: Path) -> tuple[Settings, list[str]]:
    """As read(), after writing the commented file if there is none."""
    path = data / FILE_NAME
    with contextlib.suppress(OSError), _changing:  # an unwritable folder is the store's to report
        if not path.exists():
            _write(path, _TEMPLATE.read_text("utf-8"))
    return read(data)


def read(data: Path) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each thing wrong in the file. What is wrong takes its default."""
    path = data / FILE_NAME
    try:
        written, problems = _parse(_text(path))
    except SettingError as error:
        return Settings(), [f"{error} Using the defaults."]
    values = {}
    for name, value in written.items():
        try:
            values[name] = _checked(name, value)
        except SettingError as error:
            problems.append(f"{error}{_falls_back(name)}")
    settings = Settings(**values)
    if clash := _clash(settings):
        name = "bell_pin" if settings.buzzer_pin == Settings().buzzer_pin else "buzzer_pin"
        problems.append(f"{clash} Using {name} = {getattr(Settings(), name)}.")
        del values[name]
    return Settings(**values), [f"{path}: {problem}" for problem in problems[:_MOST_PROBLEMS]]


def change(data: Path, values: dict[str, object]) -> Settings:
    """Store these values, all or none, keeping the file's comments and its other lines."""
    import tomlkit

    checked = {name: _checked(name, value) for name, value in values.items()}
    path = data / FILE_NAME
    with _changing:
        if clash := _clash(msgspec.structs.replace(read(data)[0], **checked)):
            raise SettingError(clash)
        text = _text(path)
        try:
            tomllib.loads(text)
            document = tomlkit.parse(text)
            for name, value in checked.items():
                document[name] = value
        except (*_UNPARSABLE, tomlkit.exceptions.TOMLKitError):
            raise SettingError(f"Nothing was saved: {path} has a mistake. Mend or delete it first.") from None
        try:
            _write(path, tomlkit.dumps(document))
        except OSError as error:
            raise SettingError(f"Nothing was saved: {path} cannot be written ({error.strerror}).") from None
        return read(data)[0]


def parse_size(text: str) -> tuple[int, int] | None:
    """'800x480' as width and height; None for 'auto'."""
    plain = _plain(text)
    if plain == "auto":
        return None
    match = _SIZE.fullmatch(plain)
    if not match or any(int(side) not in _SIDES for side in match.groups()):
        raise _refusal("size", text)
    return int(match[1]), int(match[2])


def parse_address(text: str) -> tuple[str, int | None] | None:
    """The host as a URL holds it, and the port if one is given; None for 'auto'."""
    plain = _plain(text)
    if plain == "auto":
        return None
    match = _ADDRESS.fullmatch(plain)
    if not match or not _is_host(match[1]) or not 0 < int(match[2] or 80) < 65536:
        raise _refusal("address", text)
    return match[1], int(match[2]) if match[2] else None


def _is_host(host: str) -> bool:
    labels = host.split(".")
    try:
        if host.startswith("["):
            return not ipaddress.IPv6Address(host[1:-1]).is_unspecified
        if labels[-1].isdigit():
            return not ipaddress.IPv4Address(host).is_unspecified
    except ValueError:
        return False
    return all(map(_HOST_LABEL.fullmatch, labels))


def _plain(text: str) -> str:
    # An emptied box on the phone means "back to automatic".
    return text.strip().lower() or "auto"


def _size(text: str) -> str:
    size = parse_size(text)
    return f"{size[0]}x{size[1]}" if size else "auto"


def _address(text: str) -> str:
    return _plain(text) if parse_address(text) else "auto"


_PIN = ("a GPIO number from 2 to 27", range(2, 28))
_SWITCH = ("true or false", (True, False))
# Each setting: what is allowed in words, then the allowed values or a function that tidies or refuses one.
_RULES: dict[str, tuple[str, range | tuple[object, ...] | Callable[[str], str]]] = {
    "bell_pin": _PIN,
    "buzzer_pin": _PIN,
    "buzzer": ('"active", "passive" or "none"', ("active", "passive", "none")),
    "buzzer_active_low": _SWITCH,
    "mute": _SWITCH,
    "rotation": ("0, 90, 180 or 270", (0, 90, 180, 270)),
    "size": (f'"auto" or a size like "1280x720", each side from {_SIDES[0]} to {_SIDES[-1]}', _size),
    "calm": _SWITCH,
    "touch_bell": _SWITCH,
    "address": ('"auto" or an address like "dinnerbell.local" or "192.168.1.20:8080"', _address),
}


def _checked(name: str, value: Any) -> Any:
    if name not in _RULES:
        raise SettingError(_no_such_setting(name))
    allowed = _RULES[name][1]
    # Exact types, since Python takes true for 1 and 90.0 for 90.
    if type(value) is type(getattr(Settings(), name)):
        if callable(allowed):
            return allowed(value)
        if (plain := _plain(value) if isinstance(value, str) else value) in allowed:
            return plain
    raise _refusal(name, value)


def _clash(settings: Settings) -> str | None:
    if settings.buzzer == "none" or settings.bell_pin != settings.buzzer_pin:
        return None
    return f"bell_pin and buzzer_pin are both {settings.bell_pin}, but each needs a pin of its own."


def _refusal(name: str, value: object) -> SettingError:
    return SettingError(f"The setting {name} must be {_RULES[name][0]}, not {_shown(value)}.")


def _no_such_setting(name: str) -> str:
    import difflib

    near = difflib.get_close_matches(name[:40].lower(), _RULES, n=1)
    hint = f"Did you mean {near[0]}?" if near else f"The settings are {', '.join(_RULES)}."
    return f"There is no setting {_shown(name)}. {hint}"


def _falls_back(name: str) -> str:
    return f" Using {_shown(getattr(Settings(), name))}." if name in _RULES else ""


def _shown(value: object) -> str:
    if isinstance(value, str):
        return f'"{_short(value)}"'
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a section"
    if isinstance(value, int) and value.bit_length() > 64:
        return "so large a number"
    return _short(str(value).lower())


def _short(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= 40 else f"{text[:39]}…"


def _parse(text: str) -> tuple[dict[str, Any], list[str]]:
    """Parse TOML. If it is broken, go line by line, so that one missing quote does not lose the pins."""
    with contextlib.suppress(*_UNPARSABLE):
        return tomllib.loads(text), []
    values: dict[str, Any] = {}
    problems = []
    for number, line in enumerate(text.splitlines(), start=1):
        name = line.partition("=")[0].strip()
        try:
            found = tomllib.loads(line)
        except _UNPARSABLE:
            rule = f"{name} must be {_RULES[name][0]}" if name in _RULES else "write name = value"
            problems.append(f"Line {number} ({_short(line)}) is not valid TOML and is skipped: {rule}.")
            continue
        if found.keys() & values.keys():
            problems.append(f"Line {number} sets {_short(name)} again. Keep one line; using the last.")
        values |= found
    return values, problems or ["This is not valid TOML. Write one name = value on each line."]


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return _TEMPLATE.read_text("utf-8")
    except OSError as error:
        raise SettingError(f"{path} cannot be read ({error.strerror}).") from None
    if len(raw) > _MOST_BYTES:
        raise SettingError(f"{path} is over {_MOST_BYTES // 1024} KB, too large to be a settings file.")
    # As Windows editors save it, too.
    with contextlib.suppress(UnicodeError):
        return raw.decode("utf-16" if raw.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    return raw.decode("cp1252", errors="replace")


def _write(path: Path, text: str) -> None:
    """A power cut leaves the old file or the new one. Under sudo, the file stays the table's own."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".settings-")
    try:
        with os.fdopen(handle, "wb") as file:
            os.fchmod(handle, path.stat().st_mode & 0o777 if path.exists() else 0o644)
            with contextlib.suppress(OSError):
                folder = path.parent.stat()
                os.fchown(handle, folder.st_uid, folder.st_gid)
            file.write(text.encode())
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    folder_handle = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder_handle)
    finally:
        os.close(folder_handle)
