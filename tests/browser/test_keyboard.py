"""With the keyboard up, the clock, the word and the typed guesses stay in view."""

import pytest
from playwright.sync_api import expect

WIDTH, TALL, LEFT_OVER = 390, 750, 470
# Safari leaves the page as it is, and scrolls it so that the field is above the keyboard.
_SAFARI = """([height, offsetTop]) => {
  for (const [name, value] of Object.entries({ height, offsetTop })) {
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event("resize"));
}"""
_OUT_OF_VIEW = """selectors => selectors.filter((selector) => {
  const element = document.querySelector(selector);
  const { top, bottom } = element.getBoundingClientRect();
  const frame = element.closest("#board")?.getBoundingClientRect() ?? { top, bottom };
  const { offsetTop, height } = visualViewport;
  return top < Math.max(offsetTop, frame.top) - 1 || bottom > Math.min(offsetTop + height, frame.bottom) + 1;
})"""


def in_the_fourth_course(party):
    """Returns the speaker and a guesser, with four Jalapeños in force and a good deal typed."""
    zenta, _, heidi, _ = party.seat(4)
    zenta.do("start", game="hot-words")
    for _ in range(6):
        party.hot_words_turn(0)
    party.choose_heats()
    zenta.do("speak")
    for at in range(5):
        zenta.do("clue", f"rather wordy clue {at}")
        heidi.do("guess", f"quite a wrong guess {at}")
    return zenta, heidi


@pytest.mark.parametrize("resizes", [True, False], ids=["android", "safari"])
def test_what_matters_stays_in_view(handsets, served, resizes):
    speaker, guesser = in_the_fourth_course(served)
    for phone, own in ((speaker, [".word", "#hand button"]), (guesser, [".typed-clue li:last-child"])):
        page = handsets(served.port, (WIDTH, TALL)).open(phone).page
        page.locator("#entry input").tap()
        if resizes:
            page.set_viewport_size({"width": WIDTH, "height": LEFT_OVER})
        else:
            page.evaluate(_SAFARI, [LEFT_OVER, TALL - LEFT_OVER])
        expect(page.locator("html.cramped")).to_be_attached()
        wanted = ["[data-clock]", ".typed-guess", "#entry input", *own]
        assert page.evaluate(_OUT_OF_VIEW, wanted) == []
