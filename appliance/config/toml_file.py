"""Reading the settings despite mistakes in the file, and changing them without disturbing the rest."""

import contextlib
import threading
import tomllib
from pathlib import Path
from typing import Any

import msgspec

from appliance.config import disk
from appliance.config.checks import RULES, checked, pin_clash
from appliance.config.quoting import short, shown
from appliance.config.settings import CannotSaveSettings, SettingError, Settings
from appliance.kit.messages import Message, Text, _

_MOST_PROBLEMS = 12
_UNPARSABLE = (ValueError, RecursionError)
_ONE_A_LINE = _("Write one name = value on each line.")

_changing = threading.Lock()


def load(data: Path) -> tuple[Settings, list[Message]]:
    """As read(), after writing the commented file if there is none."""
    path = data / disk.FILE_NAME
    with contextlib.suppress(OSError), _changing:  # an unwritable folder is the store's to report
        if not path.exists():
            disk.write_text(path, disk.TEMPLATE.read_text("utf-8"))
    return read(data)


def read(data: Path) -> tuple[Settings, list[Message]]:
    """The settings, and a sentence for each thing wrong in the file. What is wrong takes its default."""
    path = data / disk.FILE_NAME
    try:
        written, problems = _parse(disk.read_text(path))
    except SettingError as error:
        return Settings(), [_in_turn(error.message, _("Using the defaults."))]
    values = {}
    for name, value in written.items():
        try:
            values[name] = checked(name, value)
        except SettingError as error:
            problems.append(_in_turn(error.message, _falls_back(name)) if name in RULES else error.message)
    while clash := pin_clash(Settings(**values)):
        problems.append(_in_turn(clash.message, _falls_back(clash.setting, named=True)))
        del values[clash.setting]
    return Settings(**values), [_in_turn(f"{path}:", problem) for problem in problems[:_MOST_PROBLEMS]]


def change(data: Path, values: dict[str, object]) -> Settings:
    """Store these values, all or none, keeping the file's comments and its other lines."""
    import tomlkit

    kept = {name: checked(name, value) for name, value in values.items()}
    path = data / disk.FILE_NAME
    with _changing:
        if clash := pin_clash(msgspec.structs.replace(read(data)[0], **kept)):
            raise SettingError(clash.message)
        text = disk.read_text(path)
        try:
            tomllib.loads(text)
            document = tomlkit.parse(text)
            for name, value in kept.items():
                if value is None:  # TOML has no word for none
                    document.pop(name, None)
                else:
                    document[name] = list(value) if isinstance(value, tuple) else value
        except (*_UNPARSABLE, tomlkit.exceptions.TOMLKitError):
            raise SettingError(
                _("Nothing was saved: {file} has a mistake. Mend or delete it first.", file=str(path))
            ) from None
        try:
            disk.write_text(path, tomlkit.dumps(document))
        except OSError as error:
            raise CannotSaveSettings(
                _("Nothing was saved: {file} cannot be written ({why}).", file=str(path), why=error.strerror)
            ) from None
        return read(data)[0]


def _falls_back(name: str, named: bool = False) -> Message:
    if getattr(Settings(), name) is None:
        return _("Going without {name}.", name=name)
    default = shown(getattr(Settings(), name))
    value = f"{name} = {default}" if named else default
    return _("Using {value}.", value=value)


def _in_turn(first: Text, second: Text) -> Message:
    return Message("{first} {second}", {"first": first, "second": second})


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
                "Line {number} ({line}) is not valid TOML and is skipped.", number=number, line=short(line)
            )
            rule = (
                RULES[name].refusal.filled(name=name, value=short(written) or '""')
                if name in RULES
                else _ONE_A_LINE
            )
            problems.append(_in_turn(skipped, rule))
            continue
        if found.keys() & values.keys():
            problems.append(
                _(
                    "Line {number} sets {name} again. Keep one line; using the last.",
                    number=number,
                    name=short(name),
                )
            )
        values |= found
    return values, problems or [_in_turn(_("This is not valid TOML."), _ONE_A_LINE)]
