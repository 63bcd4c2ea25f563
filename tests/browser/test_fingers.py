"""Double taps, late typing and Back. The page's clock moves only when a test says so."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping.devices import ChromiumPhone
from tests.browser.tapping.evening import Evening
from tests.browser.tapping.ledger import Ledger
from tests.live import until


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
    for kind in ("sheet menu", "sheet setup", "sheet hot-words", "sheet just-chillin"):
        if not player.find(kind):
            player.do("sheet setup")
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


def speaking(served, **options):
    phones = served.seat(4)
    phones[0].do("start", game="hot-words", options=options)
    served.choose_heats()
    return phones


def test_the_bell_is_held_as_it_appears_and_never_again(evening, served):
    zenta, mateo, *_ = speaking(served)
    rival = evening.pick_up(mateo)
    page = rival.device.page
    zenta.do("speak")
    rival.tap_late([], 0)
    box = page.locator(".bell").bounding_box()
    bell = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    assert rival.tap_late([bell], 700) == 1
    for lost in (1, 2):
        served.wait(3)
        zenta.do("got_it")
        served.wait(3)
        rival.tap_late([], 100)
        page.touchscreen.tap(**bell)
        until(lambda lost=lost: served.game["teams"][0]["discarded"] == lost)


def test_a_card_is_played_the_instant_after_it_is_lifted(evening, served):
    zenta, _ = served.seat(2)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    player = evening.pick_up(zenta)
    card = next(spot for spot in player.spots() if '"play"' in spot["saw"])
    for _ in range(2):
        player.device.touch(card["x"], card["y"])
    until(lambda: served.game["plays"] == 1)


def test_scrolling_holds_nothing_back(evening, served):
    """Not even a button that it brings under the finger just as the sheet is drawn again."""
    player = evening.pick_up(served.join("Zenta"))
    page = player.device.page
    ticks = "".join(f'<label class="tick"><input type="checkbox">Card {at}</label>' for at in range(40))
    player.device.handset.stub_sheet("menu", lambda: f"<p data-live>{len(served.phones)} here</p>{ticks}")
    player.do("sheet menu", "field ")
    page.locator(".sheet-text").evaluate("sheet => (sheet.scrollTop = 500)")
    served.join("Mateo")
    expect(page.get_by_text("2 here")).to_be_attached()
    expect(page.locator("dialog [aria-disabled]")).to_have_count(1)


def test_a_clue_belongs_to_the_word_for_which_it_was_begun(evening, served):
    pack = served.packs.add("Ours", [(word, None) for word in ("kayak", "sauna", "otter")])
    zenta, _, heidi, _ = speaking(served, packs=[pack.id], strict=True)
    first = zenta.do("speak")["private"]["word"]
    player = evening.pick_up(zenta)
    box = player.device.page.get_by_label("Type a clue")
    player.do("field text", text="not a ")
    second = heidi.do("guess", first) and zenta.view["private"]["word"]
    served.wait(5)
    expect(box).to_have_attribute("data-late", "")
    player.device.type(second)
    player.do("move clue")
    assert (served.game["lines"][-1]["text"], served.game["teams"][0]["discarded"]) == (f"not a {second}", 0)
    player.do("move clue", text=second)
    assert served.game["teams"][0]["discarded"] == 1
