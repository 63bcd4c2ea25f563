"""What each setting may be, and the sentence that says so."""

import ipaddress
import re
from collections.abc import Callable
from itertools import combinations
from typing import Any, NamedTuple, get_args

from appliance.config.quoting import shown
from appliance.config.settings import SettingError, Settings, SoundOutput
from appliance.kit import languages
from appliance.kit.messages import Message, _, either

_GPIOS = range(2, 28)
_MOST_TEAM_BELLS = 4
_MOST_GLITCH_MS = 10
_SIDES = range(240, 7681)
# A × that was saved in a code page is read as U+FFFD.
_SIZE = re.compile(r"([0-9]{1,5}) ?[x×\ufffd] ?([0-9]{1,5})")
_ADDRESS = re.compile(r"(?:http://)?(\[[0-9a-f:.]+\]|[a-z0-9.-]{1,253})(?::([0-9]{1,5}))?/?")
_HOST_LABEL = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")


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
RULES = {
    "bell_pin": _PIN,
    "team_bell_pins": _Rule(
        _pins,
        _(
            "The setting {name} must list up to 4 different GPIO numbers from 2 to 27, "
            "like [22, 23], not {value}."
        ),
    ),
    "lamp_pin": _PIN,
    "go_pin": _PIN,
    "glitch_filter_ms": _Rule(
        _milliseconds, _("The setting {name} must be a number from 0 to 10, not {value}.")
    ),
    "buzzer_pin": _PIN,
    "buzzer": _choice("active", "passive", "none"),
    "buzzer_active_low": _SWITCH,
    "mute": _SWITCH,
    "volume": _Rule(
        _one_of(*range(11)), _("The setting {name} must be a whole number from 0 to 10, not {value}.")
    ),
    "voice": _SWITCH,
    "sound_output": _choice(*get_args(SoundOutput)),
    "microphone": _SWITCH,
    "language": _Rule(
        _language, _CHOOSE.filled(choices=either([f'"{code}"' for code in languages.available()]))
    ),
    "layout": _choice("upright", "flat"),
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


def checked(name: str, value: object) -> Any:
    """The value as it is kept. Raises SettingError."""
    if name not in RULES:
        raise SettingError(_no_such_setting(name))
    if value is None and getattr(Settings(), name) is None:
        return None
    if (kept := RULES[name].kept(value)) is None:
        raise _refusal(name, value)
    return kept


class Clash(NamedTuple):
    setting: str  # the one that gives way
    message: Message


def pin_clash(settings: Settings) -> Clash | None:
    """Two settings that share a pin. The later one gives way, unless it has its default."""
    uses = [
        ("bell_pin", settings.bell_pin),
        ("buzzer_pin", None if settings.buzzer == "none" else settings.buzzer_pin),
        *(("team_bell_pins", pin) for pin in settings.team_bell_pins),
        ("lamp_pin", settings.lamp_pin),
        ("go_pin", settings.go_pin),
    ]
    for (first, pin), (second, other) in combinations(uses, 2):
        if pin is not None and pin == other:
            return Clash(
                first if getattr(settings, second) == getattr(Settings(), second) else second,
                _(
                    "{first} and {second} both have {pin}, but each needs a pin of its own.",
                    first=first,
                    second=second,
                    pin=pin,
                ),
            )
    return None


def _refusal(name: str, value: object) -> SettingError:
    return SettingError(RULES[name].refusal.filled(name=name, value=shown(value)))


def _no_such_setting(name: str) -> Message:
    import difflib

    if near := difflib.get_close_matches(name[:40].lower(), RULES, n=1):
        return _("There is no setting {name}. Did you mean {near}?", name=shown(name), near=near[0])
    return _("There is no setting {name}. The settings are {names}.", name=shown(name), names=tuple(RULES))
