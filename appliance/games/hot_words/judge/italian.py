"""Whether a guess is likelier a rare Italian word than a slip.

The Italian dictionary has the most gaps, and many slips look like Italian, so a guess's look is not enough.
Each further sign adds points, on the scale of likeness, as fitted on words outside the deck.
"""

from appliance.games.hot_words.judge.dictionary import has_english_twin, is_word, likeness, respelt
from appliance.games.hot_words.judge.slips import is_thumb_slip
from appliance.games.hot_words.judge.sounds import sound

# A guess with more points than this is taken for a word.
_LIMIT = -22.0
_VOWELS = ("a", "e", "i", "o", "u")
_PREFIXES = "a anti bi de dis im in inter micro pre re ri s tri"
# What stands between a stem and the last vowel: diminutives, trades, adjectives, participles, a pronoun.
_SUFFIXES = """ett ell in on ott ucci acci icell olin ol ist tor ier ai or er ar
    i os ic al iv es an at it ut ant ent arl"""
_HEADWORD_ENDINGS = "a e i o are ere ire ato ia io ico ale oso ino etto ista one"
_ENGLISH_ENDINGS = ("", "e", "y", "a", "us", "um")


def looks_italian(typed: str, meant: str) -> bool:
    same_sound = sound(typed, "it") == sound(meant, "it")
    slip = is_thumb_slip(typed, meant, "it")
    # Spelt by ear, as "kiave" or "gato" is.
    if same_sound and (not slip or len(typed) < len(meant)):
        return False
    points = _slip_points(typed, meant) - 6.5 * same_sound if slip else 8
    # A slip owes some of its good looks to the answer.
    points += likeness(typed, "it") - 0.4 * likeness(meant, "it") - 0.9 * len(meant)
    points += 4.5 * (_has_prefix(typed) or _has_another_stem(typed, meant))
    points += 5 * _is_shared_with_english(typed, meant)
    return points > _LIMIT


def _slip_points(typed: str, meant: str) -> float:
    """The commoner the slip, the fewer."""
    if len(typed) < len(meant):
        return -4.5
    swapped = sorted(typed) == sorted(meant)
    lost_its_vowel = meant.endswith(_VOWELS) and not typed.endswith(_VOWELS)
    return -7 * swapped - 6 * lost_its_vowel


def _has_prefix(word: str) -> bool:
    rests = (word.removeprefix(prefix) for prefix in _PREFIXES.split() if word.startswith(prefix))
    return any(len(rest) > 3 and is_word(rest, "it") for rest in rests)


def _has_another_stem(typed: str, meant: str) -> bool:
    """Whether it is made from a known word other than the answer: "cornista" from corno, not cronista."""
    if not typed.endswith(_VOWELS):
        return False
    stems = {typed[:-1].removesuffix(suffix) for suffix in ("", *_SUFFIXES.split())}
    # An h only keeps a c or g hard: "barca", "barchetta".
    stems |= {stem.removesuffix("h") for stem in stems}
    return any(
        is_word(stem + ending, "it")
        for stem in stems
        if len(stem) > 2 and not meant.startswith(stem)
        for ending in _HEADWORD_ENDINGS.split()
    )


def _is_shared_with_english(typed: str, meant: str) -> bool:
    """A loan such as "font", or a learned word such as "truismo"."""
    if respelt(typed) == respelt(meant):
        return False
    if has_english_twin(typed):
        return True
    stem = typed[:-1]
    if len(stem) < 4 or not typed.endswith(_VOWELS) or stem == meant[:-1]:
        return False
    return any(has_english_twin(stem + ending) for ending in _ENGLISH_ENDINGS)
