import pytest

from appliance.kit.palette import CREAM, FLAME, HEATS, INK, MUTED, PANEL, TEAMS
from tests.kit.art.looking import contrast


@pytest.mark.parametrize("colour", [CREAM, FLAME, MUTED, *TEAMS, *HEATS.values()])
def test_a_text_colour_reads_on_a_panel_and_under_ink(colour):
    assert contrast(colour, PANEL) >= 4.5
    assert contrast(colour, INK) >= 4.5
