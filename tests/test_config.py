import os
import tomllib
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance import config
from appliance.config import SettingError, Settings


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.toml"


def loaded(file, text):
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    found, problems = config.load(file.parent)
    return found, [str(problem) for problem in problems]


def test_a_missing_file_is_written_with_every_default(tmp_path):
    assert config.load(tmp_path / "new") == (Settings(), [])
    written = tomllib.loads((tmp_path / "new" / "settings.toml").read_text())
    defaults = msgspec.json.decode(msgspec.json.encode(Settings()))
    assert written == {name: value for name, value in defaults.items() if value is not None}


def test_reading_alone_writes_nothing(tmp_path):
    assert config.read(tmp_path) == (Settings(), [])
    assert not list(tmp_path.iterdir())


def test_the_data_folder_can_be_named_in_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("DINNERBELL_DATA", str(tmp_path))
    assert config.default_data_dir() == tmp_path
    monkeypatch.setenv("DINNERBELL_DATA", "")
    assert config.default_data_dir().name == "dinnerbell"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_values_are_read_however_the_editor_saved_them(file, encoding):
    text = '# café\r\nbuzzer = "Passive"\r\nsize = "800 × 480"\r\nrotation = 270\r\n'
    assert loaded(file, text.encode(encoding)) == (
        Settings(buzzer="passive", size="800x480", rotation=270),
        [],
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rotation = 45", "rotation must be 0, 90, 180 or 270, not 45. Using 0."),
        ("rotation = 90.0", "not 90.0"),
        ("rotation = false", "not false"),
        ("bell_pin = 40", "a GPIO number from 2 to 27, not 40. Using 17."),
        ('bell_pin = "GPIO4"', 'not "GPIO4"'),
        (f"bell_pin = 0x{'f' * 5000}", "not 0xffff"),
        ("mute = 1", "true or false, not 1"),
        ("mute = [true]", "not [true]"),
        ('buzzer = "loud"', '"active", "passive" or "none", not "loud"'),
        ('size = "10x10"', "each side from 240 to 7680"),
        ('address = "https://a.example"', 'not "https://a.example". Using "auto".'),
        ("rotaton = 90", 'no setting "rotaton". Did you mean rotation?'),
        ("[screen]\nrotation = 90", "The settings are bell_pin, team_bell_pins"),
        (
            "buzzer = passive",
            'Line 2 (buzzer = passive) is not valid TOML and is skipped. The setting buzzer must be "a',
        ),
        ("what now", "Write one name = value"),
        ("calm = true", "Line 2 sets calm again"),
        ("bell_pin = 18", "both have 18, but each needs a pin of its own. Using bell_pin = 17."),
        ("buzzer_pin = 17", "Using buzzer_pin = 18."),
        ("team_bell_pins = 22", "like [22, 23], not 22. Using []."),
        ("team_bell_pins = [22, 22]", "different GPIO numbers from 2 to 27, like [22, 23], not [22, 22]"),
        ("team_bell_pins = [4, 5, 6, 7, 8]", "up to 4"),
        ("team_bell_pins = [22, [true]]", "not [22, […]]"),
        (
            "team_bell_pins = [22, 17]",
            "both have 17, but each needs a pin of its own. Using team_bell_pins = [].",
        ),
        ("team_bell_pins = [18]", "buzzer_pin and team_bell_pins both have 18"),
        ("lamp_pin = 17", "both have 17, but each needs a pin of its own. Going without lamp_pin."),
        ("go_pin = 1", "from 2 to 27, not 1. Going without go_pin."),
        ("volume = 11", "a whole number from 0 to 10, not 11. Using 10."),
        ("volume = true", "not true"),
        ('layout = "round"', '"upright" or "flat", not "round"'),
        ("glitch_filter_ms = nan", "from 0 to 10, not nan. Using 0.5."),
        ("glitch_filter_ms = true", "not true"),
        ('sound_output = "tv"', '"jack" or "usb", not "tv"'),
        ('language = "tlh"', 'not "tlh". Using "en".'),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_named_with_its_file_and_spoils_nothing_else(file, line, words):
    found, [problem] = loaded(file, f"calm = true\n{line}\n")
    assert found == Settings(calm=True)
    assert problem.startswith(f"{file}: ")
    assert words in problem


def test_with_no_buzzer_the_bell_may_have_its_pin(file):
    assert loaded(file, 'bell_pin = 18\nbuzzer = "none"') == (Settings(bell_pin=18, buzzer="none"), [])


def test_a_file_that_cannot_be_read_gives_the_defaults_and_a_sentence(file):
    assert "too large" in loaded(file, "#" * 70_000)[1][0]
    file.unlink()
    file.mkdir()
    found, [problem] = config.load(file.parent)
    assert (found, str(problem)) == (
        Settings(),
        f"{file} cannot be read (Is a directory). Using the defaults.",
    )


def test_a_file_from_the_first_release_opens_whole_and_takes_the_newer_settings(file):
    first = {"bell_pin": 4, "buzzer_pin": 22, "buzzer": "passive", "buzzer_active_low": True, "mute": True}
    first |= {"rotation": 90, "size": "800x480", "calm": True, "touch_bell": False, "address": "a.local"}
    text = "".join(f"{name} = {msgspec.json.encode(value).decode()}\n" for name, value in first.items())
    assert loaded(file, text) == (Settings(**first), [])
    newer = {"team_bell_pins": [23, 24], "glitch_filter_ms": 1, "sound_output": "USB", "microphone": True}
    newest = {"volume": 0, "voice": False, "layout": "flat", "lamp_pin": 27, "go_pin": 5}
    assert config.change(file.parent, newer | newest) == Settings(
        **first, **newest, team_bell_pins=(23, 24), glitch_filter_ms=1.0, sound_output="usb", microphone=True
    )


LINES = st.builds(
    "{} = {}".format,
    st.sampled_from(Settings.__struct_fields__),
    st.sampled_from(
        ["17", "18", "90", "true", '"none"', '"[::"', "[17, 18]", "[" * 2000, "1979-05-27", '"""']
    )
    | st.text(),
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary() | st.lists(LINES).map("\n".join))
def test_any_file_gives_usable_settings_and_short_sentences(tmp_path_factory, content):
    file = tmp_path_factory.getbasetemp() / "settings.toml"
    found, problems = loaded(file, content)
    assert msgspec.convert(msgspec.to_builtins(found), Settings) == found
    assert found.bell_pin != found.buzzer_pin or found.buzzer == "none"
    assert all(len(problem) < len(str(file)) + 300 and "\n" not in problem for problem in problems)


def test_a_change_keeps_the_comments_and_the_other_lines(file):
    file.write_text("# mine\nmute = false  # for now\nrotation = 45\n")
    file.chmod(0o640)
    assert config.change(file.parent, {"mute": True, "size": " 800X480"}) == Settings(
        mute=True, size="800x480"
    )
    assert file.read_text() == '# mine\nmute = true  # for now\nrotation = 45\nsize = "800x480"\n'
    assert file.stat().st_mode & 0o777 == 0o640
    assert list(file.parent.iterdir()) == [file]


def test_a_backup_from_a_box_with_no_lamp_takes_the_lamp_away(file):
    file.write_text("lamp_pin = 27\n")
    assert config.change(file.parent, msgspec.structs.asdict(Settings())) == Settings()


def test_a_change_lands_above_a_stray_section(file):
    file.write_text("[screen]\nrotation = 90\n")
    assert config.change(file.parent, {"mute": True}).mute


@pytest.mark.parametrize(
    "values",
    [
        {"mute": True, "rotation": 45},
        {"loudness": 3},
        {"lamp_pin": 5, "go_pin": 5},
        {"bell_pin": 18},
        {"size": None},
        {"address": 'a"\nmute = 1'},
    ],
)
def test_a_refused_change_changes_nothing(file, values):
    config.load(file.parent)
    before = file.read_bytes()
    with pytest.raises(SettingError):
        config.change(file.parent, values)
    assert file.read_bytes() == before


def test_a_broken_file_is_never_overwritten(file):
    file.write_text("buzzer = passive\n")
    with pytest.raises(SettingError, match="has a mistake"):
        config.change(file.parent, {"mute": True})
    assert file.read_text() == "buzzer = passive\n"


def test_a_full_disk_keeps_the_old_file(file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    file.write_text("calm = true\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(config.CannotSaveSettings, match="No space left") as refused:
        config.change(file.parent, {"mute": True})
    assert not isinstance(refused.value, SettingError)
    assert [path.read_text() for path in file.parent.iterdir()] == ["calm = true\n"]


def test_changes_from_several_phones_at_once_all_land(tmp_path):
    wanted = {"mute": True, "calm": True, "rotation": 90, "size": "800x480"}
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: config.change(tmp_path, {name: wanted[name]}), wanted))
    assert config.load(tmp_path) == (Settings(**wanted), [])


def test_sizes_are_parsed():
    assert [config.parse_size(text) for text in ("auto", "", "1280x720")] == [None, None, (1280, 720)]


@pytest.mark.parametrize("text", ["big", "0x0", "800", "800x480x2", "-800x480", "99999x480", "٨٠٠x٤٨٠"])
def test_a_bad_size_is_refused(text):
    with pytest.raises(SettingError, match="1280x720"):
        config.parse_size(text)


@pytest.mark.parametrize(
    ("text", "parsed"),
    [
        ("Auto", None),
        ("DinnerBell.local", ("dinnerbell.local", None)),
        ("http://192.168.1.20:8080/", ("192.168.1.20", 8080)),
        ("[fd00::1]:80", ("[fd00::1]", 80)),
    ],
)
def test_addresses_are_parsed(text, parsed):
    assert config.parse_address(text) == parsed


@pytest.mark.parametrize(
    "text", ["192.168.1", "300.1.1.1", "0.0.0.0", "a b", "a..b", "-a", "a:0", "a:70000", "a/b", "me@a", "<b>"]
)
def test_a_bad_address_is_refused(text):
    with pytest.raises(SettingError, match=r"dinnerbell\.local"):
        config.parse_address(text)
