from pathlib import Path

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from appliance.display import typeset
from tests.display.watching import pixels

DEBIAN_FONTS = pytest.mark.skipif(
    not all(Path("/usr/share/fonts/truetype", family).is_dir() for family in ("noto", "droid", "dejavu")),
    reason="needs fonts-noto-color-emoji, fonts-droid-fallback and fonts-dejavu-core",
)


def drawn(text):
    return typeset.render(typeset.fit(text, "title", 40, 20, (2000, 50)), "#FFFFFF", "left")


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(max_codepoint=0x1FAFF), max_size=30), st.integers(60, 400))
@example("\0", 60)
@example("\u200b", 60)
@example("a\ud800b", 60)
@example("\u0301\u200d\ufe0f", 60)
@example("e" + "\u0301" * 150, 60)
@example("W" * 200, 100)
def test_any_text_draws_within_its_box(text, wide):
    block = typeset.fit(text, "title", 40, 20, (wide, 60))
    assert typeset.render(block, "#FFFFFF", "centre").width <= wide
    assert block.size >= 20
    assert len(block.lines) <= 2


def test_text_wraps_then_shrinks_and_is_cut_only_as_a_last_resort():
    text = "four reds and four threes"
    wrapped, shrunk, cut = (
        typeset.fit(text, "text", 40, 20, room) for room in ((300, 99), (300, 45), (99, 25))
    )
    assert (wrapped.size, " ".join(wrapped.lines), len(wrapped.lines)) == (40, text, 2)
    assert (shrunk.size < 40, " ".join(shrunk.lines)) == (True, text)
    assert (cut.size, cut.cut, cut.lines[0][-1]) == (20, True, "…")


def test_two_long_namesakes_can_still_be_told_apart():
    assert typeset.fit("Wolfeschlegelsteinha 2", "title", 30, 20, (110, 25)).lines[0].endswith("… 2")


@DEBIAN_FONTS
@pytest.mark.parametrize(("one", "other"), ["王李", "ЖД", "şğ", "😀🎉", "مب", "שא"])
def test_other_scripts_draw_as_letters_and_not_as_the_same_empty_box(one, other):
    assert pixels(drawn(one)) != pixels(drawn(other))


@DEBIAN_FONTS
def test_arabic_letters_join_and_run_from_the_right():
    assert drawn("ببب").width < 3 * drawn("ب").width * 0.8
    # The first letter, alef, is the only tall one.
    word = drawn("ابب")
    top = word.subsurface(0, 0, word.width, 20).get_bounding_rect()
    assert top.left > word.width / 2


@DEBIAN_FONTS
def test_a_joined_emoji_is_one_coloured_picture():
    flag = drawn("🇫🇷")
    assert drawn("👩‍👩‍👧").width == flag.width == drawn("🔥").width
    assert pygame.transform.average_color(flag, (0, 15, flag.width // 4, 20))[2] > 100
