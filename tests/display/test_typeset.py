import unicodedata
from pathlib import Path

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from appliance.kit.art import fonts
from appliance.kit.display import typefaces, typeset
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


SCRIPT_FONTS = pytest.mark.skipif(
    not all(Path(font.files[0]).exists() for font in fonts.BY_SCRIPT.values()),
    reason="needs fonts-noto-core and fonts-nanum",
)


@SCRIPT_FONTS
@pytest.mark.parametrize("name", ["김민준", "लक्ष्मी हूँ", "শ্রীকৃষ্ণ", "முருகன் ஸ்ரீ", "น้ำผึ้ง ปู่"])
def test_a_name_in_another_script_is_in_letters_and_the_line_clips_none_of_it(name):
    picture = drawn(name)
    ink = picture.get_bounding_rect(64)
    assert 0 < ink.top < ink.bottom < picture.height
    # A tile has colours of its own.
    assert {picture.get_at((x, ink.centery))[:3] for x in range(picture.width)} <= {(255,) * 3, (0,) * 3}


@SCRIPT_FONTS
@pytest.mark.parametrize(("joined", "apart"), [("क्ष", "कष"), ("ক্ষ", "কষ"), ("கு", "கா")])
def test_letters_fuse_where_the_script_fuses_them(joined, apart):
    assert drawn(joined).width < 0.85 * drawn(apart).width


@SCRIPT_FONTS
@pytest.mark.parametrize("syllable", ["कि", "কি", "கெ"])
def test_a_vowel_that_is_typed_after_its_consonant_is_drawn_before_it(syllable):
    whole, consonant = (pygame.mask.from_surface(drawn(text)) for text in (syllable, syllable[0]))
    wide = whole.get_size()[0] - consonant.get_size()[0]
    on_the_right = max(whole.overlap_area(consonant, (wide + slip, 0)) for slip in (-1, 0, 1))
    assert on_the_right > 0.9 * consonant.count() > whole.overlap_area(consonant, (0, 0))


@SCRIPT_FONTS
def test_korean_is_the_same_however_it_was_typed_and_opens_no_other_scripts_font(monkeypatch):
    def spy(file, *more, font=pygame.freetype.Font):
        opened.add(file)
        return font(file, *more)

    opened = set()
    for cached in (typefaces._glyphs, typefaces._style, typefaces._runs):
        cached.cache_clear()
    monkeypatch.setattr(pygame.freetype, "Font", spy)
    assert pixels(drawn(unicodedata.normalize("NFD", "한글"))) == pixels(drawn("한글"))
    assert [Path(file).name for file in opened if file.startswith("/usr/share")] == ["NanumGothicBold.ttf"]


def test_characters_that_no_font_has_are_still_told_apart():
    pictures = [drawn(chr(code)) for code in range(0x10F000, 0x10F020)]
    assert len(set(map(pixels, pictures))) == len(pictures)
    assert all(picture.get_bounding_rect().height >= 38 for picture in pictures)


def test_a_long_name_breaks_at_its_hyphen():
    block = typeset.fit("Jean-Christophe", "title", 36, 20, (210, 90))
    assert (block.lines, block.size) == (("Jean-", "Christophe"), 36)
    assert typeset.fit("Ann-Wolfeschlegelsteinhausen", "text", 20, 20, (90, 25)).lines[0].startswith("Ann-W")


def test_a_line_never_breaks_at_a_no_break_space():
    for width in range(150, 330, 10):
        lines = typeset.fit(
            "Pas de «\u00a0très\u00a0» ni de «\u00a0trop\u00a0»", "text", 30, 30, (width, 400)
        ).lines
        assert all(line.count("«") == line.count("»") for line in lines)
