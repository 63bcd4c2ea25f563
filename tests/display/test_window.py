import pytest

from appliance.display.window import modest, monitors


@pytest.mark.parametrize(
    ("screen", "drawn"),
    [
        ((800, 480), (800, 480)),
        ((3840, 2160), (1280, 720)),
        ((1080, 1920), (720, 1280)),
        ((1280, 800), (1280, 800)),
    ],
)
def test_the_appliance_draws_no_more_pixels_than_it_needs(screen, drawn):
    assert modest(screen) == drawn


def test_plugging_in_or_swapping_a_monitor_is_noticed(tmp_path):
    (port := tmp_path / "card1-HDMI-A-1").mkdir()
    seen = []
    for status, modes in (
        ("disconnected", ""),
        ("connected", "800x480\n"),
        ("connected", "1920x1080\n800x480\n"),
    ):
        (port / "status").write_text(status + "\n")
        (port / "modes").write_text(modes)
        seen.append(monitors(tmp_path))
    assert seen == [[], [(port.name, "800x480")], [(port.name, "1920x1080")]]
