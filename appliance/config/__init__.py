"""The owner's settings: one commented TOML file in the data folder."""

from appliance.config.checks import parse_address, parse_size
from appliance.config.disk import FILE_NAME, default_data_dir
from appliance.config.settings import CannotSaveSettings, SettingError, Settings, SoundOutput
from appliance.config.toml_file import change, load, read

__all__ = [
    "FILE_NAME",
    "CannotSaveSettings",
    "SettingError",
    "Settings",
    "SoundOutput",
    "change",
    "default_data_dir",
    "load",
    "parse_address",
    "parse_size",
    "read",
]
