from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from appliance.games.hot_words.judge.slips import is_thumb_slip, within

WORDS = st.text("abcd", max_size=8)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 5), WORDS, WORDS)
def test_edits_are_counted_as_rapidfuzz_counts_them(edits, one, other):
    assert within(edits, one, other) == (OSA.distance(one, other) <= edits)


def test_a_thumb_drops_doubles_swaps_or_hits_the_next_key():
    assert all(
        is_thumb_slip(typed, "table", "en") for typed in ("tble", "tabble", "tabel", "tavle", "tabvle")
    )
    assert not any(is_thumb_slip(typed, "table", "en") for typed in ("table", "taple", "tabqle", "talbes"))


def test_the_keyboard_is_the_languages_own():
    assert is_thumb_slip("zmi", "ami", "fr") and is_thumb_slip("katue", "katze", "de")
    assert not is_thumb_slip("katue", "katze", "en")
