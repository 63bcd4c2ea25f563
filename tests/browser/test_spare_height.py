"""A tall phone gives its spare height to the game, and a long headline takes what it needs."""

from tests.browser.phones import SMALL

_WIDEST_GAP = """() => {
  const parts = [...document.querySelectorAll("#board > *, #hand > *")];
  const boxes = parts.map((part) => part.getBoundingClientRect()).filter((box) => box.height);
  return Math.max(...boxes.slice(1).map((box, at) => box.top - boxes[at].bottom)) / innerHeight;
}"""
_ROOM_ABOVE = """(headline, text) => {
  headline.textContent = text;
  const range = new Range();
  range.selectNodeContents(headline);
  return range.getBoundingClientRect().top;
}"""


def test_no_part_of_a_card_games_screen_lies_empty(handsets, served):
    zenta, _ = served.seat(2)
    zenta.do("start", game="just-chillin")
    for _ in range(5):
        served.step_just_chillin()
    assert handsets(served.port, (390, 750)).open(zenta).page.evaluate(_WIDEST_GAP) < 0.1


def test_a_headline_of_three_lines_stays_clear_of_the_top(handsets, served):
    headline = handsets(served.port, SMALL).open(served.join("Zenta")).status
    assert headline.evaluate(_ROOM_ABOVE, "W" * 20 + " gewinnt das Spiel!") >= 2
