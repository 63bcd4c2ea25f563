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
from typing import Any, Literal, NamedTuple, get_args

import msgspec

from appliance import languages
from appliance.kit.messages import Message, Text, _, either
from appliance.kit.rules import Malformed, Refusal
from appliance.kit.text import tidy

FILE_NAME = "settings.toml"

_TEMPLATE = Path(__file__).with_name(FILE_NAME)
_MOST_BYTES = 64 * 1024
_MOST_PROBLEMS = 12
_GPIOS = range(2, 28)
_MOST_TEAM_BELLS = 4
_MOST_GLITCH_MS = 10
_SIDES = range(240, 7681)
_SIZE = re.compile(r"([0-9]{1,5}) ?[x×] ?([0-9]{1,5})")
_ADDRESS = re.compile(r"(?:http://)?(\[[0-9a-f:.]+\]|[a-z0-9.-]{1,253})(?::([0-9]{1,5}))?/?")
_HOST_LABEL = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")
_UNPARSABLE = (ValueError, RecursionError)
_ONE_A_LINE = _("Write one name = value on each line.")

_changing = threading.Lock()


class SettingError(Malformed):
    """A setting was refused. The message says what is allowed."""


class CannotSaveSettings(Refusal):
    """The values were right, but the file could not be written. It is as it was."""


SoundOutput = Literal["auto", "hdmi", "hdmi0", "hdmi1", "jack", "usb"]


class Settings(msgspec.Struct, frozen=True):
    bell_pin: int = 17
    team_bell_pins: tuple[int, ...] = ()
    glitch_filter_ms: float = 0.5
    buzzer_pin: int = 18
    buzzer: Literal["active", "passive", "none"] = "active"
    buzzer_active_low: bool = False
    mute: bool = False
    sound_output: SoundOutput = "auto"
    microphone: bool = False
    language: str = languages.ENGLISH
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


def load(data: Path) -> tuple[Settings, list[Message]]:
    """As read(), after writing the commented file if there is none."""
    path = data / FILE_NAME
    with contextlib.suppress(OSError), _changing:  # an unwritable folder is the store's to report
        if not path.exists():
            _write(path, _TEMPLATE.read_text("utf-8"))
    return read(data)


def read(data: Path) -> tuple[Settings, list[Message]]:
    """The settings, and a sentence for each thing wrong in the file. What is wrong takes its default."""
    path = data / FILE_NAME
    try:
        written, problems = _parse(_text(path))
    except SettingError as error:
        return Settings(), [_in_turn(error.message, _("Using the defaults."))]
    values = {}
    for name, value in written.items():
        try:
            values[name] = _checked(name, value)
        except SettingError as error:
            problems.append(_in_turn(error.message, _falls_back(name)) if name in _RULES else error.message)
    while clash := _clash(Settings(**values)):
        problems.append(_in_turn(clash.message, _falls_back(clash.setting, named=True)))
        del values[clash.setting]
    return Settings(**values), [_in_turn(f"{path}:", problem) for problem in problems[:_MOST_PROBLEMS]]


def change(data: Path, values: dict[str, object]) -> Settings:
    """Store these values, all or none, keeping the file's comments and its other lines."""
    import tomlkit

    checked = {name: _checked(name, value) for name, value in values.items()}
    path = data / FILE_NAME
    with _changing:
        if clash := _clash(msgspec.structs.replace(read(data)[0], **checked)):
            raise SettingError(clash.message)
        text = _text(path)
        try:
            tomllib.loads(text)
            document = tomlkit.parse(text)
            for name, value in checked.items():
                document[name] = list(value) if isinstance(value, tuple) else value
        except (*_UNPARSABLE, tomlkit.exceptions.TOMLKitError):
            raise SettingError(
                _("Nothing was saved: {file} has a mistake. Mend or delete it first.", file=str(path))
            ) from None
        try:
            _write(path, tomlkit.dumps(document))
        except OSError as error:
            raise CannotSaveSettings(
                _("Nothing was saved: {file} cannot be written ({why}).", file=str(path), why=error.strerror)
            ) from None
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


# Each of these gives the value as it is kept, or None if it is not allowed. They compare exact
# types, since Python takes true for 1 and 90.0 for 90.


def _size(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    size = parse_size(value)
    return f"{size[0]}x{size[1]}" if size else "auto"


def _address(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    return _plain(value) if parse_address(value) else "auto"


def _language(value: object) -> str | None:
    codes = {code.lower(): code for code in languages.available()}
    return codes.get(_plain(value)) if isinstance(value, str) else None


def _pins(value: object) -> tuple[int, ...] | None:
    if not isinstance(value, list | tuple) or len(value) > _MOST_TEAM_BELLS:
        return None
    if not all(type(pin) is int and pin in _GPIOS for pin in value):
        return None
    return tuple(value) if len(set(value)) == len(value) else None


def _milliseconds(value: Any) -> float | None:
    return float(value) if type(value) in (int, float) and 0 <= value <= _MOST_GLITCH_MS else None


def _one_of(*allowed: object) -> Callable[[object], object]:
    def kept(value: object) -> object:
        plain = _plain(value) if isinstance(value, str) else value
        return plain if type(plain) is type(allowed[0]) and plain in allowed else None

    return kept


class _Rule(NamedTuple):
    kept: Callable[[Any], object]
    refusal: Message


def _choice(*allowed: object) -> _Rule:
    choices = either([f'"{one}"' if isinstance(one, str) else str(one).lower() for one in allowed])
    return _Rule(_one_of(*allowed), _CHOOSE.filled(choices=choices))


_CHOOSE = _("The setting {name} must be {choices}, not {value}.")
_PIN = _Rule(_one_of(*_GPIOS), _("The setting {name} must be a GPIO number from 2 to 27, not {value}."))
_SWITCH = _choice(True, False)
_RULES = {
    "bell_pin": _PIN,
    "team_bell_pins": _Rule(
        _pins,
        _(
            "The setting {name} must list up to 4 different GPIO numbers from 2 to 27, "
            "like [22, 23], not {value}."
        ),
    ),
    "glitch_filter_ms": _Rule(
        _milliseconds, _("The setting {name} must be a number from 0 to 10, not {value}.")
    ),
    "buzzer_pin": _PIN,
    "buzzer": _choice("active", "passive", "none"),
    "buzzer_active_low": _SWITCH,
    "mute": _SWITCH,
    "sound_output": _choice(*get_args(SoundOutput)),
    "microphone": _SWITCH,
    "language": _Rule(
        _language, _CHOOSE.filled(choices=either([f'"{code}"' for code in languages.available()]))
    ),
    "rotation": _choice(0, 90, 180, 270),
    "size": _Rule(
        _size,
        _(
            'The setting {name} must be "auto" or a size like "1280x720", '
            "each side from 240 to 7680, not {value}."
        ),
    ),
    "calm": _SWITCH,
    "touch_bell": _SWITCH,
    "address": _Rule(
        _address,
        _(
            'The setting {name} must be "auto" or an address like "dinnerbell.local" '
            'or "192.168.1.20:8080", not {value}.'
        ),
    ),
}


def _checked(name: str, value: object) -> Any:
    if name not in _RULES:
        raise SettingError(_no_such_setting(name))
    if (kept := _RULES[name].kept(value)) is None:
        raise _refusal(name, value)
    return kept


class _Clash(NamedTuple):
    setting: str  # the one that gives way
    message: Message


def _clash(settings: Settings) -> _Clash | None:
    pins = {"bell_pin": settings.bell_pin}
    if settings.buzzer != "none":
        pins["buzzer_pin"] = settings.buzzer_pin
    if len(set(pins.values())) < len(pins):
        return _Clash(
            "bell_pin" if settings.buzzer_pin == Settings().buzzer_pin else "buzzer_pin",
            _(
                "bell_pin and buzzer_pin are both {pin}, but each needs a pin of its own.",
                pin=settings.bell_pin,
            ),
        )
    for name, pin in pins.items():
        if pin in settings.team_bell_pins:
            return _Clash(
                "team_bell_pins",
                _(
                    "team_bell_pins and {name} both have {pin}, but each needs a pin of its own.",
                    name=name,
                    pin=pin,
                ),
            )
    return None


def _refusal(name: str, value: object) -> SettingError:
    return SettingError(_RULES[name].refusal.filled(name=name, value=_shown(value)))


def _no_such_setting(name: str) -> Message:
    import difflib

    if near := difflib.get_close_matches(name[:40].lower(), _RULES, n=1):
        return _("There is no setting {name}. Did you mean {near}?", name=_shown(name), near=near[0])
    return _("There is no setting {name}. The settings are {names}.", name=_shown(name), names=tuple(_RULES))


def _falls_back(name: str, named: bool = False) -> Message:
    default = _shown(getattr(Settings(), name))
    return _("Using {value}.", value=f"{name} = {default}" if named else default)


def _in_turn(first: Text, second: Text) -> Message:
    return Message("{first} {second}", {"first": first, "second": second})


def _shown(value: object) -> str:
    """A value as TOML writes it, cut short."""
    if isinstance(value, str):
        return f'"{_short(value)}"'
    if isinstance(value, list | tuple):
        items = ("[…]" if isinstance(item, list | tuple) else _shown(item) for item in value[:20])
        return _short(f"[{', '.join(items)}]")
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, int) and value.bit_length() > 64:
        return _short(hex(value))
    return _short(str(value).lower())


def _short(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= 40 else f"{text[:39]}…"


def _parse(text: str) -> tuple[dict[str, Any], list[Message]]:
    """Parse TOML. If it is broken, go line by line, so that one missing quote does not lose the pins."""
    with contextlib.suppress(*_UNPARSABLE):
        return tomllib.loads(text), []
    values: dict[str, Any] = {}
    problems = []
    for number, line in enumerate(text.splitlines(), start=1):
        name, written = (part.strip() for part in line.partition("=")[::2])
        try:
            found = tomllib.loads(line)
        except _UNPARSABLE:
            skipped = _(
                "Line {number} ({line}) is not valid TOML and is skipped.", number=number, line=_short(line)
            )
            rule = (
                _RULES[name].refusal.filled(name=name, value=_short(written) or '""')
                if name in _RULES
                else _ONE_A_LINE
            )
            problems.append(_in_turn(skipped, rule))
            continue
        if found.keys() & values.keys():
            problems.append(
                _(
                    "Line {number} sets {name} again. Keep one line; using the last.",
                    number=number,
                    name=_short(name),
                )
            )
        values |= found
    return values, problems or [_in_turn(_("This is not valid TOML."), _ONE_A_LINE)]


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return _TEMPLATE.read_text("utf-8")
    except OSError as error:
        raise SettingError(_("{file} cannot be read ({why}).", file=str(path), why=error.strerror)) from None
    if len(raw) > _MOST_BYTES:
        raise SettingError(
            _(
                "{file} is over {most} KB, too large to be a settings file.",
                file=str(path),
                most=_MOST_BYTES // 1024,
            )
        )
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
