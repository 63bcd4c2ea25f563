import pytest

from appliance.kit.text import length, tidy

CODES = """FFFC 1D159 2800 3164 115F 1160 FFA0 303F 13441 200B 200D 2060 2065 AD 34F 17B4 180E FE0F FEFF FFF0
FDD0 FFFF 1FFFE E0000 E0041 E0100 E0FFF 301"""
INVISIBLE = [chr(int(code, 16)) for code in CODES.split()]


@pytest.mark.parametrize("nothing", INVISIBLE, ids=ascii)
def test_what_draws_as_nothing_is_no_name(nothing):
    assert tidy(nothing * 3) == tidy(f"{nothing} {nothing}\u200d") == ""


def test_a_blank_does_not_make_a_second_sam():
    assert tidy("\ufffcSam\U0001d159") == "Sam"


@pytest.mark.parametrize(
    "name", ["김민준", "लक्ष्मी", "শ্রী", "கௌரி", "น้ำผึ้ง", "👩\u200d👧", "علی\u200cرضا", "\U0001fae9"]
)
def test_names_in_any_script_are_kept_whole(name):
    assert tidy(name) == name
    assert 1 <= length(name) <= len(name)


@pytest.mark.parametrize(
    "character", ["é", "e\u0301", "🇱🇻", "👍🏽", "👩\u200d👧", "\u1100\u1161\u11a8", "कि"]
)
def test_what_a_reader_sees_as_one_character_counts_once(character):
    assert length(character * 3) == 3
