"""Just Chillin's own controls, by tapping."""

from playwright.sync_api import expect


def test_buttons_keep_their_places_so_a_double_tap_on_hint_ends_no_turn(handsets, served):
    zenta, _ = served.seat(2)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    zenta.do("play")
    handset = handsets(served.port).open(zenta)
    places = {name: handset.button(name).bounding_box() for name in ("Undo", "End turn")}
    hint = handset.button("Hint").bounding_box()
    handset.tap("Hint")
    expect(handset.page.locator("#tip")).to_contain_text("The hot bot")
    handset.page.touchscreen.tap(hint["x"] + hint["width"] / 2, hint["y"] + hint["height"] / 2)
    assert {name: handset.button(name).bounding_box() for name in places} == places
    assert (served.game["active"], served.game["plays"]) == (zenta.id, 1)


def test_a_seventh_person_partners_a_seat_and_points_at_a_card(handsets, served):
    zenta, *_, kenji = served.seat(7)
    zenta.do("start", game="just-chillin")
    owner, watcher = handsets(served.port).open(zenta), handsets(served.port).open(kenji)
    expect(watcher.page.locator("#hand")).to_contain_text("You are dealt into the next game.")
    watcher.tap("Zenta")
    owner.tap("Agree")
    watcher.page.locator(".cards button").nth(1).tap()
    expect(owner.page.locator(".cards button").nth(1)).to_contain_text("Picked by Kenji")
    owner.tap("Stop sharing")
    expect(watcher.page.locator(".cards button")).to_have_count(0)


def test_a_seat_that_a_bot_plays_is_marked(handsets, served):
    zenta, mateo, _ = served.seat(3)
    zenta.do("start", game="just-chillin")
    mateo.do("sit_out")
    marked = handsets(served.port).open(zenta).page.locator(".seats tr:has(img[src$='/bot.svg'])")
    expect(marked).to_contain_text("Mateo")
