"""Double taps and Back. The page's clock stands still here, so every second tap is a quick one."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping.devices import ChromiumPhone
from tests.browser.tapping.evening import Evening
from tests.browser.tapping.ledger import Ledger


@pytest.fixture
def evening(handsets, served):
    return Evening(served, lambda port: ChromiumPhone(handsets(port)), Ledger())


def double_tap(player, kind):
    """The player complains if the second tap sends anything."""
    player.use(player.find(kind), twice=True)
    player.look()


def test_a_double_tap_on_hint_does_not_end_the_turn(evening, served):
    zenta, _ = served.seat(2)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    zenta.do("play")
    double_tap(evening.pick_up(zenta), "move hint")
    assert zenta.moves("end_turn")


def test_a_button_that_grows_under_the_finger_takes_the_next_tap_but_not_the_second(evening, served):
    player = evening.pick_up(served.join("Zenta"))
    post = """<button type="button" data-post="/api/box/settings" data-body='{"%s": true}'>Set</button>"""
    row = f'<div class="row" data-live>%s{post % "mute"}</div>'
    player.device.handset.stub_sheet(
        "menu",
        lambda: row % ("" if served.on.box.settings.calm else post % "calm"),
    )
    player.do("sheet menu")
    first = player.find("post /api/box/settings")
    page = player.device.page
    box = page.locator("dialog [data-post]").first.bounding_box()
    player.use(first)
    expect(page.locator("dialog [data-post]")).to_have_count(1)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.look()
    assert not served.on.box.settings.mute
    player.do("post /api/box/settings")
    assert served.on.box.settings.mute


def test_a_double_tap_adds_one_bot(evening, served):
    player = evening.pick_up(served.join("Zenta"))
    player.do("sheet menu", "sheet people")
    double_tap(player, "move add_bot")
    assert len(served.view["players"]) == 2


def test_a_double_tap_leaves_a_sheet_open_and_nothing_in_it_changed(evening, served):
    player = evening.pick_up(served.seat(4)[0])
    for kind in ("sheet menu", "sheet hot-words", "sheet just-chillin"):
        double_tap(player, kind)
        assert player.in_sheet
        ticks = "all => all.every((tick) => tick.checked === tick.defaultChecked)"
        assert player.device.page.eval_on_selector_all("[type=checkbox]", ticks)
        player.close_sheets()
    assert served.game is None


def test_back_closes_a_sheet_and_then_leaves(handsets, served):
    handset = handsets(served.port).open(served.join("Zenta"))
    page = handset.page
    handset.sheet("Menu", "Settings")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.url == handset.url
    for close in (handset.close_sheet, lambda: page.keyboard.press("Escape")):
        handset.sheet("Menu", "People")
        close()
        page.wait_for_function("() => !history.state")
    page.go_back()
    assert page.url == "about:blank"


def test_pass_and_give_up_leave_a_half_typed_clue_alone(evening, served):
    zenta, *_ = served.seat(4)
    zenta.do("start", game="hot-words", options={"passes": 1})
    served.choose_heats()
    words = {zenta.do("speak")["private"]["word"]}
    player = evening.pick_up(zenta)
    player.do("field text", text="it is")
    for label in ("Pass", "Give up"):
        served.wait(3)
        player.use(next(control for control in player.look() if control.label.startswith(label)))
        words.add(zenta.view["private"]["word"])
    assert len(words) == 3
    expect(player.device.page.get_by_label("Type a clue")).to_have_value("it is")
