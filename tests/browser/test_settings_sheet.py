"""The settings sheet's fields reach the box, each with its own type."""

from tests.browser.tapping.devices import ChromiumPhone
from tests.browser.tapping.evening import Evening
from tests.browser.tapping.ledger import Ledger
from tests.live import until


def test_voice_volume_and_layout_are_set_from_a_phone(handsets, served):
    evening = Evening(served, lambda port: ChromiumPhone(handsets(port)), Ledger())
    player = evening.pick_up(served.join("Zenta"))
    player.do("sheet menu", "sheet settings", "field voice", "field volume", "field layout")
    page = player.device.page
    page.select_option("[name=volume]", "3")
    page.select_option("[name=layout]", "flat")
    wanted = {"voice": False, "volume": 3, "layout": "flat"}
    until(lambda: wanted.items() <= served.view["box"].items())
