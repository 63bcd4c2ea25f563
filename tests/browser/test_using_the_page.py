"""Typing, teaching, options and word packs, as a player meets them."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.live import until

MARKUP = '<img src=x onerror="document.title=1">'


def say(handset, label, text):
    box = handset.page.get_by_label(label)
    box.fill(text)
    box.press("Enter")
    return box


def test_a_turn_with_typed_clues_and_typed_guesses_alone(handsets, served):
    zenta, mateo, heidi, _ = served.seat(4)
    pack = served.packs.add("Two", [("ice cream", 1), ("hot dog", 1)])
    zenta.do("start", game="hot-words", options={"packs": [pack.id]})
    served.choose_heats()
    speaker, listener, guesser = (handsets(served.port).open(phone) for phone in (zenta, mateo, heidi))
    speaker.tap("I’ll speak")
    box = guesser.page.get_by_label("Type a guess")
    box.tap()
    box.evaluate("box => box.addEventListener('blur', () => (window.keyboardClosed = true))")
    for _ in range(2):
        word = until(lambda: zenta.view["private"]["word"])
        say(speaker, "Type a clue", MARKUP)
        for handset in (listener, guesser):
            expect(handset.page.get_by_label("Typed clues")).to_have_text(MARKUP)
        half = word.split()[1]
        box.fill(half)
        guesser.tap("Send")
        expect(speaker.page.get_by_label("Typed guesses")).to_have_text(f"{half} (close!)")
        expect(listener.page.get_by_label("Typed guesses")).to_have_text(half)
        say(guesser, "Type a guess", f"an {word.title()}!")
        expect(listener.page.locator(".news")).to_contain_text(f"“{word}” scores!")
    box.fill("half-typed")
    served.wait(3)
    listener.tap("Ring!")
    expect(speaker.page.locator("#flash")).to_have_text("Ding!")
    expect(box).to_have_value("half-typed")
    assert guesser.page.evaluate("window.keyboardClosed") is None
    served.wait(90)
    expect(listener.status).to_contain_text("Time’s up!")
    listener.tap("Move 5 spaces")
    until(lambda: served.game["teams"][0]["position"] == 5)
    assert listener.page.title() == "Dinner Bell"


def test_lifting_a_card_says_what_it_would_do_until_that_is_switched_off(handsets, served):
    handset = handsets(served.port).join("Zenta")
    handset.tap("Just Chillin Solo")
    card, tip = handset.page.locator("[data-card]").first, handset.page.locator("#tip")
    card.tap()
    expect(tip).to_contain_text("take nothing")
    assert served.game["played"] == []
    handset.sheet("Menu", "Settings")
    handset.page.get_by_label("Explain cards").uncheck()
    handset.page.reload()
    card.tap()
    expect(tip).to_have_text("Tap again to play.")


def test_a_hint_marks_what_the_hot_bot_would_play(handsets, served):
    handset = handsets(served.port).join("Zenta")
    handset.tap("Just Chillin Solo")
    handset.tap("Hint")
    expect(handset.page.locator("#tip")).to_contain_text("The hot bot would play", timeout=15_000)
    expect(handset.page.locator(".hinted").first).to_be_visible()


def test_a_whole_turn_by_keyboard(handsets, served):
    page = handsets(served.port).open().page
    page.get_by_label("What shall we call you?").focus()
    page.keyboard.type("Zenta\n")

    def press(selector, times=1):
        page.locator(f"{selector}:not([aria-disabled])").first.wait_for()
        for _ in range(20):
            if page.locator(f"{selector}:focus").count():
                break
            page.keyboard.press("Tab")
        for _ in range(times):
            page.keyboard.press("Enter")

    press(".tile.go")
    press("[data-card]", times=2)
    press(".slots .go")
    expect(page.get_by_role("log")).to_contain_text("The Draw Pile turns over")


def test_options_chosen_on_the_phone_reach_the_game(handsets, served):
    handset = handsets(served.port).join("Zenta")
    handset.sheet("People and options", "Add people or bots")
    handset.tap("Add a mild bot")
    expect(handset.page.locator("summary", has_text="Mild Bot")).to_be_visible()
    handset.close_sheet()
    handset.sheet("People and options", "Options for Just Chillin")
    handset.page.get_by_label("Simple scoring").check()
    handset.page.get_by_label("Length").select_option("3")
    served.join("Mateo")
    expect(handset.page.get_by_text("3 players")).to_be_visible()
    handset.tap("Deal")
    options = until(lambda: served.game)["options"]
    assert (options["simple"], options["games"]) == (True, 3)


def test_a_list_is_uploaded_checked_saved_played_downloaded_and_deleted(handsets, served):
    handset = handsets(served.port).join("Zenta")
    mateo = served.join("Mateo")
    page = handset.page
    handset.sheet("Menu", "Word packs")
    listed = f"Word;Note\r\ncafé;x\r\n=1+1;y\r\nCafé;z\r\n{MARKUP};\r\n".encode("cp1252")
    page.get_by_label("choose a file").set_input_files(
        {"name": "Ours.csv", "mimeType": "text/csv", "buffer": listed}
    )
    expect(page.locator("#words button")).to_have_text(["café", "=1+1", MARKUP])
    expect(page.locator("#skipped")).to_contain_text("repeat")
    assert served.packs.shelf() == []
    handset.tap("Save")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download Ours").tap()
    assert "'=1+1" in Path(download.value.path()).read_text("utf-8-sig")
    handset.close_sheet()
    handset.sheet("People and options", "Options for Hot Words")
    page.get_by_label("House words").uncheck()
    page.get_by_role("checkbox", name=re.compile("^Ours")).check()
    handset.tap("Start")
    handset.tap("Mild +3")
    handset.sheet("Menu", "Word packs")
    handset.tap("Delete Ours")
    until(lambda: served.view["question"])
    mateo.do("agree")
    assert served.packs.shelf() == []
    handset.tap("I’ll speak")
    assert page.locator(".word").inner_text() in ("café", "=1+1", MARKUP)


def test_a_refusal_is_shown_and_loses_nothing_typed(handsets, served):
    handset = handsets(served.port).open()
    box = say(handset, "What shall we call you?", "x" * 21)
    expect(handset.page.get_by_text("A name needs 1 to 20 characters.")).to_be_visible()
    served.join("Mateo")
    handset.shows(served.table.moment.version)
    expect(box).to_have_value("x" * 21)
    box.fill("x")
    assert handset.page.locator("main .toast").inner_text() == ""


def test_a_refusal_goes_when_the_table_moves_on(handsets, served):
    zenta, _ = served.seat(2)
    handset = handsets(served.port).open(zenta)
    handset.page.route("**/api/move", lambda route: route.fulfill(status=409, json={"error": "Not now."}))
    handset.tap("Just Chillin Cards")
    expect(handset.page.get_by_text("Not now.")).to_be_visible()
    zenta.do("start", game="just-chillin")
    handset.shows(served.table.moment.version)
    assert handset.page.locator("main .toast").inner_text() == ""


def test_the_table_is_muted_from_the_menu(handsets, served):
    handset = handsets(served.port).join("Zenta")
    handset.sheet("Menu")
    handset.tap("Mute the table")
    expect(handset.page.get_by_role("dialog")).to_be_hidden()
    handset.sheet("Menu")
    expect(handset.button("Turn the table’s sound on")).to_be_visible()
    assert "mute = true" in (served.folder / "settings.toml").read_text()


def test_options_are_remembered_and_a_pack_added_from_them_comes_back_ticked(handsets, served):
    zenta, mateo = served.seat(2)
    zenta.do("start_coop", options={"turn_seconds": 60, "strict": True})
    zenta.do("to_lobby")
    mateo.do("agree")
    handset = handsets(served.port).open(zenta)
    handset.sheet("People and options", "Options for Hot Words", "Add your own words")
    handset.page.get_by_label("Paste or type").fill("sauna, kayak")
    handset.tap("See what is understood")
    handset.tap("Save")
    expect(handset.page.get_by_label("Our words")).to_be_checked()
    handset.tap("Start")
    options = until(lambda: served.game)["options"]
    assert (options["turn_seconds"], options["strict"], options["packs"]) == (60, True, ["house", "1"])
