"""The tap test can fail: it is shown a page that has been broken on purpose."""

import pytest

from tests.browser.tapping.devices import ChromiumPhone
from tests.browser.tapping.evening import Evening
from tests.browser.tapping.ledger import Ledger
from tests.browser.tapping.player import Fault


@pytest.fixture
def player(handsets, served):
    return Evening(served, lambda port: ChromiumPhone(handsets(port)), Ledger()).pick_up(served.join("Zenta"))


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("menu.onclick = () => menu.reset()", "failed at a tap on “Menu”.*menu.reset is not a function"),
        ("menu.onclick = async () => menu.reset()", "failed at a tap on “Menu”"),
        ("menu.onclick = (event) => event.stopPropagation()", "“Menu” .* did nothing, and did not say why"),
        ("menu.style.pointerEvents = 'none'", "“Menu” .* cannot be tapped"),
        ("menu.onclick = () => fetch('/sheet/lost')", "“Menu” .* got 404 from /sheet/lost"),
    ],
)
def test_a_broken_button_is_named(player, damage, complaint):
    player.device.page.eval_on_selector("[data-sheet=menu]", f"menu => {{ {damage}; }}")
    with pytest.raises(Fault, match=complaint):
        player.do("sheet menu")


def test_moves_sheets_requests_and_new_controls_are_owed_until_tapped(player):
    player.device.page.eval_on_selector("header", "top => top.append(document.createElement('textarea'))")
    player.do("sheet menu")
    missed = {line.split(" (")[0] for line in player.ledger.missed()}
    assert {"move pause", "move pass", "sheet settings", "post /api/results/wipe", "field "} <= missed
    assert "sheet menu" not in missed
