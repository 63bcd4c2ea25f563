"""Nothing typed or chosen is thrown away, and no field shows what is not so."""

import pytest
from playwright.sync_api import expect

from tests.live import until


def speaking(party):
    phones = party.seat(4)
    phones[0].do("start", game="hot-words")
    party.choose_heats()
    phones[0].do("speak")
    return phones


def paste_a_list(handset, text):
    handset.sheet("Menu", "Word packs")
    handset.page.get_by_label("Paste or type").fill(text)


@pytest.mark.parametrize(("seat", "label"), [(0, "Type a clue"), (2, "Type a guess")])
def test_a_half_typed_line_outlasts_a_pause_a_question_and_a_reload(handsets, served, seat, label):
    phones = speaking(served)
    page = handsets(served.port).open(phones[seat]).page
    box = page.get_by_label(label)
    box.fill("half a thou")
    for hold, release in (("pause", "resume"), ("take_seat", "decline")):
        phones[1].do(hold)
        expect(box).to_be_hidden()
        phones[1].do(release)
        expect(box).to_have_value("half a thou")
    page.reload()
    expect(box).to_have_value("half a thou")


def test_a_half_typed_guess_outlasts_the_tie_breakers_bell(handsets, served):
    zenta, mateo, heidi, _ = served.seat(4)
    zenta.do("start", game="hot-words")
    while served.game["phase"] != "tie_ready":
        served.hot_words_turn(0)
    zenta.do("speak")
    mateo.do("speak")
    box = handsets(served.port).open(heidi).page.get_by_label("Type a guess")
    box.fill("volc")
    served.ring()
    expect(box).to_be_hidden()
    mateo.do("blame", team=None)
    expect(box).to_have_value("volc")


def test_a_guess_from_one_turn_is_not_waiting_in_the_next(handsets, served):
    zenta, _, heidi, _ = speaking(served)
    handset = handsets(served.port).open(heidi)
    handset.page.get_by_label("Type a guess").fill("volc")
    for step in (
        lambda: served.wait(300),
        lambda: served.anyone("confirm"),
        lambda: served.hot_words_turn(0),
    ):
        step()
        handset.shows(served.table.moment.version)
    served.choose_heats()
    zenta.do("speak")
    expect(handset.page.get_by_label("Type a guess")).to_have_value("")


def test_a_line_that_did_not_arrive_is_put_back(handsets, served):
    handset = handsets(served.port).open(speaking(served)[2])
    handset.page.route("**/api/move", lambda route: route.abort())
    handset.page.get_by_label("Type a guess").fill("volcano")
    handset.tap("Send")
    expect(handset.page.get_by_text("The table did not answer")).to_be_visible()
    expect(handset.page.get_by_label("Type a guess")).to_have_value("volcano")


def test_a_list_being_typed_outlasts_the_start_of_a_game(handsets, served):
    zenta, mateo = served.seat(2)
    handset = handsets(served.port).open(zenta)
    paste_a_list(handset, "sauna, kay")
    mateo.do("start", game="just-chillin")
    expect(handset.page.get_by_text("What you typed is kept")).to_be_visible()
    handset.sheet("Menu", "Word packs")
    expect(handset.page.get_by_label("Paste or type")).to_have_value("sauna, kay")


def test_house_rules_and_ticked_packs_outlast_adding_words(handsets, served):
    zenta, _ = served.seat(2)
    handset = handsets(served.port).open(zenta)
    page = handset.page
    handset.sheet("People and options", "Options for Hot Words")
    page.get_by_label("House words").uncheck()
    page.get_by_label("Strict referee").check()
    page.locator("[name=passes]").select_option("2")
    handset.sheet("Add your own words")
    page.get_by_label("Paste or type").fill(", ".join(f"word{letter}" for letter in "abcdefghijklmnopqrst"))
    handset.tap("See what is understood")
    handset.tap("Save")
    expect(page.get_by_label("Our words")).to_be_checked()
    handset.tap("Start")
    options = until(lambda: served.game)["options"]
    assert (options["passes"], options["strict"], options["packs"]) == (2, True, ["1"])


def test_a_list_that_is_corrected_after_its_preview_is_saved_as_corrected(handsets, served):
    zenta = served.join("Zenta")
    handset = handsets(served.port).open(zenta)
    page = handset.page
    paste_a_list(handset, "suana, kayak")
    handset.tap("See what is understood")
    expect(page.locator("#words")).to_contain_text("suana")
    page.get_by_label("Paste or type").fill("sauna, kayka")
    expect(page.locator("#words")).to_contain_text("kayka")
    page.get_by_label("Paste or type").fill("sauna, kayak")
    handset.tap("Save")
    expect(page.get_by_text("Saved “Our words”")).to_be_visible()
    expect(page.get_by_label("Paste or type")).to_have_value("")
    saved = page.evaluate("fetch('/api/packs/1.csv').then((response) => response.text())")
    assert "sauna" in saved
    assert "kayak" in saved


def test_a_tick_in_settings_follows_the_table(handsets, served):
    handset = handsets(served.port).open(served.join("Zenta"))
    page = handset.page
    handset.sheet("Menu", "Settings")
    calm, rotation = page.get_by_label("Calm motion"), page.get_by_label("Rotation")
    calm.check()
    rotation.select_option("90")
    until(lambda: served.on.box.settings.calm and served.on.box.settings.rotation == 90)
    served.on.box.change_settings({"calm": False, "rotation": 180})
    expect(calm).not_to_be_checked()
    expect(rotation).to_have_value("180")
    page.route("**/api/box/settings", lambda route: route.abort())
    calm.tap()
    expect(page.get_by_text("The table did not answer")).to_be_visible()
    expect(calm).not_to_be_checked()


def test_a_password_is_never_kept(handsets, served):
    handset = handsets(served.port).open(served.join("Zenta"))
    handset.stub_sheet(
        "menu",
        '<form data-post="/api/box/wifi"><input name="name"><input name="password" type="password"></form>',
    )
    handset.sheet("Menu")
    name, password = (handset.page.locator(f"dialog [name={each}]") for each in ("name", "password"))
    name.fill("Home")
    password.fill("hot sauce 123")
    handset.page.reload()
    handset.sheet("Menu")
    expect(name).to_have_value("Home")
    expect(password).to_have_value("")
    assert "hot sauce" not in handset.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
