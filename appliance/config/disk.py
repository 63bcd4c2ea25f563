"""Where the settings file is. It is read as Unicode, and written whole or not at all."""

import json
import os
from pathlib import Path

from appliance.config.settings import SettingError
from appliance.kit.messages import _
from appliance.store.atomic import replacing

FILE_NAME = "settings.toml"
TEMPLATE = Path(__file__).with_name(FILE_NAME)

_MOST_BYTES = 64 * 1024


def default_data_dir() -> Path:
    if named := os.environ.get("DINNERBELL_DATA"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_data_path("dinnerbell", appauthor=False)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return TEMPLATE.read_text("utf-8")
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
    # UTF-8 or UTF-16, with or without a mark. Guessing at code pages would cost the table 30 MB.
    return raw.decode(json.detect_encoding(raw), "replace")


def write_text(path: Path, text: str) -> None:
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, path.stat().st_mode & 0o777 if path.exists() else 0o644) as file:
        file.write(text.encode())
