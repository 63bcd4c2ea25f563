"""Changing packs, secret and banned words, and own Jalapeños, by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.live import until

MARKUP = "<i>\"'&{{7*7}}</textarea>"
SIX = [(word, None) for word in ("ant", "bee", "cat", "dog", "eel", MARKUP)]


@pytest.fixture
def handset(handsets, served):
    return handsets(served.port, SMALL).open(served.seat(2)[0])


def answer(served, move):
    until(lambda: served.view["question"])
    served.phones[1].do(move)


def test_one_tap_picks_another_column_and_a_known_name_offers_to_replace(handset, served):
    pack, page = served.packs.add("Our words", SIX), handset.page
    handset.sheet("Menu", "Word packs")
    page.get_by_label("Paste or type").fill(table := "Animal,Food\notter,fig\nheron,plum\nstoat,pear")
    handset.tap("See what is understood")
    expect(page.locator("#column-note")).to_contain_text("Took the words from")
    handset.tap("Food fig")
    expect(page.locator("#words button")).to_have_text(["fig", "plum", "pear"])
    handset.tap("Save")
    handset.tap("Replace it")
    expect(page.locator("#sheet")).to_be_hidden()
    answer(served, "decline")
    expect(page.get_by_label("Paste or type")).to_have_value(table)
    expect(page.locator("#words button")).to_have_text(["fig", "plum", "pear"])
    assert served.packs[pack.id] == SIX
    handset.tap("Save")
    handset.tap("Replace it")
    expect(page.locator("#sheet")).to_be_hidden()
    answer(served, "agree")
    expect(page.get_by_text("Saved “Our words”")).to_be_visible()
    expect(page.get_by_label("Paste or type")).to_have_value("")
    assert [word for word, _ in served.packs[pack.id]] == ["fig", "plum", "pear"]


def test_a_file_keeps_its_column_and_struck_words_over_a_refusal_and_a_second_preview(handset, served):
    pack, page = served.packs.add("Ours", SIX), handset.page
    handset.sheet("Menu", "Word packs")
    page.get_by_label("Paste or type").fill("left over")
    rows = "".join(f"beast {number},food {number}\n" for number in range(250))
    file = {"name": "Ours.csv", "mimeType": "text/csv", "buffer": f"Word,Dish\n{rows}".encode()}
    page.get_by_label("choose a file").set_input_files(file)
    handset.tap("Dish food 0")
    expect(page.locator("#words button").first).to_have_text("food 0")
    handset.tap("Show more")
    page.get_by_role("button", name="food 249").tap()
    for name in ("Save", "Replace it"):
        handset.tap(name)
    answer(served, "decline")
    expect(page.get_by_text("From the file “Ours.csv”")).to_be_visible()
    expect(page.get_by_text("Words understood: 249")).to_be_visible()
    with page.expect_response("**/api/packs/check?*"):
        handset.tap("See what is understood")
    for name in ("Save", "Add these words to it"):
        handset.tap(name)
    expect(page.get_by_text("New words in “Ours”: 249")).to_be_visible()
    assert served.packs[pack.id][-1] == ("food 248", None)


def test_a_pack_is_said_to_be_saved_on_a_phone_that_never_saw_the_question(handset, served):
    served.packs.add("Our words", SIX)
    handset.sheet("Menu", "Word packs")
    handset.page.get_by_label("Paste or type").fill("fig, plum")
    with served.fast_forward():
        for name in ("See what is understood", "Save", "Replace it"):
            handset.tap(name)
        answer(served, "agree")
    expect(handset.page.get_by_text("Saved “Our words”")).to_be_visible()
    expect(handset.page.get_by_label("Paste or type")).to_have_value("")


def test_each_person_on_a_shared_phone_puts_in_their_own_secret_words(handset, served):
    served.phones[0].do("add_player", text="Noor")
    handset.sheet("People and options", "Slip in secret words")
    handset.page.get_by_label("Up to 10 words").fill("fig, yak")
    handset.tap("Put them in")
    expect(handset.page.get_by_text("Yours: 2. Everyone’s: 2.")).to_be_visible()
    handset.page.locator("#sheet").get_by_role("button", name="Noor").tap()
    expect(handset.page.get_by_text("Yours: 0.")).to_be_visible()
    handset.page.get_by_label("Up to 10 words").fill("emu")
    handset.tap("Put them in")
    expect(handset.page.get_by_text("Yours: 1. Everyone’s: 3.")).to_be_visible()


def test_words_are_added_to_a_pack_or_kept_beside_it(handset, served):
    served.packs.add("Our words", SIX)
    page = handset.page
    handset.sheet("Menu", "Word packs", "Add words to Our words")
    for word, taps, news in (
        ("fig", ["Add these words"], "New words in “Our words”: 1"),
        ("plum, pear", ["Save", "Add these words to it"], "New words in “Our words”: 2"),
        ("yam", ["Save", "Keep both"], "Saved “Our words 2”"),
    ):
        page.get_by_label("Paste or type").fill(word)
        for name in ("See what is understood", *taps):
            handset.tap(name)
        expect(page.get_by_text(news)).to_be_visible()
    assert [pack.size for pack in served.packs.shelf()] == [9, 1]


def test_a_pack_is_edited_and_a_refused_edit_is_kept(handset, served):
    pack, page = served.packs.add("Ours", [*SIX, ("fig", 2)]), handset.page
    handset.sheet("Menu", "Word packs", "Edit Ours")
    page.get_by_label("Name of the pack").fill("Mine")
    page.get_by_label("Course 2").fill("figs")
    handset.tap("Save")
    expect(page.get_by_text("Saved “Mine”")).to_be_visible()
    assert served.packs[pack.id] == [*SIX, ("figs", 2)]
    handset.sheet("Edit Mine")
    page.get_by_label("Words for any course").fill("ant")
    handset.tap("Save")
    expect(page.locator("#sheet")).to_be_hidden()
    answer(served, "decline")
    expect(page.get_by_label("Words for any course")).to_have_value("ant")
    assert len(served.packs[pack.id]) == 7


def test_a_secret_word_is_put_in_played_banned_and_allowed_again(handset, served):
    page, zenta = handset.page, served.phones[0]
    handset.sheet("People and options", "Slip in secret words")
    for tap in ("Take mine out", "Close"):
        page.get_by_label("Up to 10 words").fill(MARKUP)
        handset.tap("Put them in")
        expect(page.get_by_text("Yours: 1. Everyone’s: 1.")).to_be_visible()
        expect(page.get_by_label("Up to 10 words")).to_have_value("")
        handset.tap(tap)
        expect(page.get_by_text("Yours: 1.")).to_be_hidden()
    zenta.do("start_coop")
    served.choose_heats()
    speaker = served.anyone("speak")
    for _ in range(3):
        speaker.do("got_it")
    served.wait(95)
    handset.sheet("Ban a word")
    handset.tap(f"Ban “{MARKUP}”")
    client = served.client(zenta)
    assert until(lambda: client.get("/api/banned").json["banned"]) == [MARKUP]
    handset.sheet("Menu", "Word packs", "Banned words")
    handset.tap("Allow again")
    expect(handset.button("Allow again")).to_be_hidden()
    assert client.get("/api/banned").json["banned"] == []


def test_a_jalapeno_is_written_edited_switched_off_and_brought_in(handset, served):
    page, client = handset.page, served.client(served.phones[0])
    handset.sheet(
        "People and options", "Options for Hot Words", "Choose or write Jalapeños", "Write a Jalapeño"
    )
    page.get_by_label("What may the speaker not say?").fill(MARKUP)
    page.get_by_text("For the strict referee").tap()
    page.get_by_label("These words").fill("um, you know")
    handset.tap("Save")
    expect(page.get_by_text("cannot catch “you know”")).to_be_visible()
    page.get_by_label("These words").fill("um, er")
    handset.sheet("Save")
    handset.sheet("Edit <i>")
    expect(page.get_by_label("These words")).to_have_value("um, er")
    page.locator("[name=heat]").select_option("hot")
    handset.sheet("Save")
    page.get_by_role("checkbox", name=MARKUP).tap()
    handset.sheet("Deutsch")
    page.locator("summary", has_text="Mild").tap()
    page.get_by_label("“naja”").tap()
    expect(page.get_by_text("11 of 12 ticked")).to_be_visible()
    expect(page.get_by_label("“naja”")).to_be_visible()
    file = {"name": "ours.txt", "mimeType": "text/plain", "buffer": b"mild: No verbs"}
    page.get_by_label("A table with the columns").set_input_files(file)
    handset.tap("Bring the cards in")
    expect(page.get_by_role("checkbox", name="No verbs")).to_be_checked()
    own = [(card["text"], card["heat"], card["on"]) for card in client.get("/api/jalapenos").json["own"]]
    assert own == [(MARKUP, "hot", False), ("No verbs", "mild", True)]
