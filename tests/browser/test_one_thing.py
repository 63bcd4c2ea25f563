"""A phone shows one thing: the lobby, whose turn it is, and large print."""

from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.live import until
from tests.tools.gallery.controls import COUNT

_TRANSLATED = """name => {
  const texts = document.createTreeWalker(document.querySelector("main").parentElement, NodeFilter.SHOW_TEXT);
  const open = [];
  for (let text; (text = texts.nextNode()); ) {
    if (text.data.includes(name) && text.parentElement.translate) open.push(text.data.trim());
  }
  return open;
}"""


def test_a_crowds_lobby_has_six_controls_and_the_games_come_first(handsets, served):
    handset = handsets(served.port, SMALL).open(served.seat(12)[0])
    assert handset.page.evaluate(COUNT) == 6
    expect(handset.page.locator("main button").first).to_contain_text("Just Chillin")
    handset.tap("Party word game")
    assert until(lambda: served.game)["options"]["packs"] == ["party"]


def test_two_can_start_the_party_game_at_a_table_that_speaks_german(handsets, served):
    served.on.box.change_settings({"language": "de"})
    handset = handsets(served.port).open(served.seat(2)[0])
    handset.page.locator(".other-starts button").last.tap()
    options = until(lambda: served.game)["options"]
    assert (options["packs"], options["coop"], options["language"]) == (["party"], True, "en")


def test_your_turn_lights_the_top_of_the_phone_and_buzzes_once(handsets, served):
    zenta, mateo = served.seat(2)
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    handset = handsets(served.port).open(mateo)
    page, top = handset.page, handset.page.locator("header")
    page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => (buzzes += 1); }")
    handset.status.tap()
    expect(top).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    zenta.do("play")
    zenta.do("end_turn")
    expect(top).to_have_css("background-color", "rgb(255, 107, 26)")
    mateo.do("play")
    handset.shows(served.table.moment.version)
    assert page.evaluate("buzzes") == 1
    mateo.do("end_turn")
    expect(top).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_large_print_is_for_this_phone_and_lasts(handsets, served):
    zenta, mateo = served.seat(2)
    handset = handsets(served.port).open(zenta)
    handset.sheet("Menu", "Settings")
    handset.page.get_by_label("Large print").check()
    handset.page.reload()
    expect(handset.page.locator(".chips")).to_have_css("font-size", "20px")
    expect(handsets(served.port).open(mateo).page.locator(".chips")).to_have_css("font-size", "16px")


def test_no_browser_is_let_translate_a_name(handsets, served):
    rose, *_ = served.join("Rose"), *served.seat(3)
    handset = handsets(served.port)
    for step in (
        lambda: None,
        lambda: rose.do("start", game="hot-words"),
        lambda: served.choose_heats() or rose.do("speak"),
        lambda: rose.do("give_up"),
    ):
        step()
        page = handset.open(served.phones[1]).page
        assert "Rose" in page.content()
        assert page.evaluate(_TRANSLATED, "Rose") == []
