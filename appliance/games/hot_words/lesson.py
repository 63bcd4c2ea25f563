"""Hot Words in a minute, and a word to try it on."""

from collections.abc import Iterator

from appliance.kit.lesson import Lesson, Piece, Practice, Slide
from appliance.kit.messages import Text, _, pgettext
from appliance.kit.palette import GOLD, HEATS

_PIZZA, _FROG, _BANANA = (
    pgettext("a word to guess", "Pizza"),
    pgettext("a word to guess", "Frog"),
    pgettext("a word to guess", "Banana"),
)
_NO_COLOURS = _("No colours")
_GREEN = _("“It’s green…”")


def _picture(name: str, x: float, y: float, size: float, at: float = 0) -> Piece:
    return Piece(name, x, y, size, size, at=at)


def _card(words: Text, x: float, y: float, width: float = 24, at: float = 0, height: float = 10) -> Piece:
    return Piece(None, x, y, width, height, words, card=True, at=at)


def _words(words: Text, x: float, y: float, width: float, at: float = 0, colour: str | None = None) -> Piece:
    return Piece(None, x, y, width, 8, words, colour=colour, at=at)


def _figure(figure: str, x: float, y: float, at: float) -> Piece:
    return Piece(None, x, y, 16, 13, figure, colour=GOLD, at=at)


def _jalapeno(heat: str, rule: Text, y: float, at: float = 0) -> Iterator[Piece]:
    yield _picture(f"heat-{heat}", 28, y, 11, at)
    yield _card(rule, 56, y, 42, at)


def _track(y: float, spaces: int) -> Iterator[Piece]:
    return (_picture("sign-space", 14 + 12 * space, y, 8) for space in range(spaces))


def _bottle(team: int, space: int, y: float, at: float) -> Piece:
    return Piece(f"bottle-{team}", 14 + 12 * space, y - 5, 9, 17, at=at, start=(14, y - 5))


_SLIDES = (
    Slide(
        _("One of you describes a secret word, and your team shouts guesses."),
        (
            _card(_PIZZA, 18, 9),
            _picture("speaker", 16, 33, 28),
            _words(_("“Round and cheesy!”"), 50, 23, 42, 0.75),
            _picture("guesser", 86, 33, 28, 1.5),
            _words(_("“Pizza!”"), 60, 38, 24, 2.25, GOLD),
            _picture("sign-tick", 33, 9, 11, 3),
        ),
        5.5,
    ),
    Slide(
        _("Words only: no gestures, no noises and no part of the answer."),
        (
            _picture("sign-gesture", 18, 25, 19),
            _picture("sign-banned", 18, 25, 30, 0.5),
            _picture("sign-noise", 50, 25, 17, 1.25),
            _picture("sign-banned", 50, 25, 30, 1.75),
            _words(pgettext("the start of “Pizza”", "“Pizz…”"), 82, 25, 22, 2.5, GOLD),
            _picture("sign-banned", 82, 25, 30, 3),
        ),
        5,
    ),
    Slide(
        _("You have 90 seconds, and each word guessed moves your bottle one space."),
        (
            *(_card(word, 20 + 30 * n, 9, at=n * 0.75) for n, word in enumerate((_PIZZA, _FROG, _BANANA))),
            *(_picture("sign-tick", 32 + 30 * n, 5, 7, n * 0.75 + 0.25) for n in range(3)),
            *_track(42, 7),
            _bottle(0, 3, 42, 2.5),
            _figure("+3", 64, 27, 3),
        ),
        5.5,
    ),
    Slide(
        _("Your team’s Jalapeño forbids some words: those are the Hot Words."),
        (
            *_jalapeno("mild", _NO_COLOURS, 9),
            _picture("speaker", 16, 35, 26, 1),
            _words(_("“It hops…”"), 53, 27, 36, 1.5),
            _picture("sign-tick", 80, 27, 11, 2),
            _words(_GREEN, 53, 41, 36, 2.75, HEATS["hot"]),
            _picture("sign-banned", 80, 41, 11, 3.25),
        ),
        5.5,
    ),
    Slide(
        _("If a rival says a Hot Word, ring the bell, and they lose that card."),
        (
            _picture("speaker", 13, 33, 24),
            _words(_GREEN, 22, 12, 38, 0.25, HEATS["hot"]),
            _picture("rival", 88, 33, 24, 1),
            _picture("bell-ringing", 70, 16, 26, 1.5),
            _card(_FROG, 46, 36),
            _picture("sign-banned", 46, 36, 24, 2.5),
        ),
        5,
    ),
    Slide(
        _("In each of four rounds, or courses, you pick a heat and draw a Jalapeño. They pile up."),
        (
            *_jalapeno("mild", _NO_COLOURS, 7),
            *_jalapeno("hot", _("No letter S"), 19, 1),
            *_jalapeno("medium", _("No places"), 31, 2),
            *_jalapeno("mild", _("No animals"), 43, 3),
            *(_words(str(n + 1), 15, 7 + 12 * n, 8, n, GOLD) for n in range(4)),
        ),
        5.5,
    ),
    Slide(
        _("Get 2 words or more in a turn, and every Jalapeño you hold adds spaces: 3, 4 or 5."),
        (
            _card(_PIZZA, 13, 12, 20, height=8),
            _card(_FROG, 13, 22, 20, height=8),
            _figure("2", 13, 38, 0.5),
            _picture("heat-mild", 33, 17, 15, 1.25),
            _figure("+3", 33, 38, 1.25),
            _picture("heat-medium", 51, 17, 16, 2),
            _figure("+4", 51, 38, 2),
            _picture("heat-hot", 69, 17, 17, 2.75),
            _figure("+5", 69, 38, 2.75),
            Piece("bottle-0", 89, 17, 11, 22, at=3.75),
            Piece(None, 89, 38, 20, 13, "= 14", at=3.75),
        ),
        7.5,
    ),
    Slide(
        _("When the four courses are over, the furthest bottle wins."),
        (
            *_track(20, 7),
            *_track(43, 7),
            _bottle(1, 3, 43, 0.5),
            _bottle(0, 5, 20, 1),
            _picture("trophy", 88, 11, 18, 2.25),
        ),
        5,
    ),
)

LESSON = Lesson(
    _SLIDES,
    Practice(
        Slide(
            _("Try it: one of you describes a word without naming a colour. Hear a colour? Ring!"),
            (
                *_jalapeno("mild", _NO_COLOURS, 9),
                _picture("speaker", 22, 34, 26),
                _card("?", 50, 34, 18),
                _picture("bell", 78, 34, 24),
            ),
            60,
        ),
        (
            pgettext("a word to guess", "Flamingo"),
            pgettext("a word to guess", "Zebra"),
            pgettext("a word to guess", "Snowman"),
            pgettext("a word to guess", "Strawberry"),
            pgettext("a word to guess", "Rainbow"),
        ),
        _("Ding! In a real turn, that card would be lost."),
    ),
)
