"""What each person's phone shows while a word is in hand."""

from playwright.sync_api import expect

from tests.live import until


def a_turn(party, **options):
    zenta, *others = party.seat(4)
    zenta.do("start", game="hot-words", options=options)
    party.choose_heats()
    zenta.do("speak")
    return zenta, *others


def test_a_screen_reader_gets_the_word_only_once_its_user_has_earphones_in(handsets, served):
    zenta, *_ = a_turn(served, language="de")
    handset = handsets(served.port).open(zenta)
    page, word = handset.page, zenta.view["private"]["word"]
    expect(page.locator(".word[lang=de][translate=no]")).to_have_text(word)
    assert word not in page.locator("body").aria_snapshot()
    handset.button("Are your earphones in?").press("Enter")
    assert word in page.locator("body").aria_snapshot()
    scored, word = word, zenta.do("got_it")["private"]["word"]
    expect(page.get_by_role("log").locator("[lang=de]")).to_have_text(scored)
    expect(page.locator("[aria-live=assertive][lang=de]")).to_have_text(word)
    handset.button("Are your earphones in?").press("Enter")
    assert word not in page.locator("body").aria_snapshot()


def test_a_guesser_has_the_time_and_no_bell_but_can_own_up(handsets, served):
    _, _, heidi, _ = a_turn(served)
    handset = handsets(served.port).open(heidi)
    expect(handset.page.get_by_role("timer")).not_to_be_empty()
    assert handset.page.locator(".bell, .jalapenos").count() == 0
    handset.tap("Own up")
    until(lambda: served.game["teams"][0]["discarded"] == 1)
