"""The lesson. Two peppers play it out, and every number on the stage can be counted from the cards."""

from collections.abc import Iterator

from appliance.games.just_chillin.rules.cards import COLORS
from appliance.kit.lesson import Lesson, Piece, Slide
from appliance.kit.messages import _, pgettext
from appliance.kit.palette import CREAM, GOLD

_YOU, _RIVAL = "pepper-green", "pepper-yellow"
_SHAPE = 1.4
# Points that count against you, and for you.
_BAD, _GOOD = "#FF8A70", "#7BE08F"


def _card(
    name: str, x: float, y: float, width: float, at: float = 0, start: tuple[float, float] | None = None
) -> Piece:
    return Piece(f"card-{name}", x, y, width, width * _SHAPE, at=at, start=start)


def _row(names: str, x: float, y: float, width: float, at: float = 0) -> Iterator[Piece]:
    return (_card(name, x + place * (width + 1), y, width, at) for place, name in enumerate(names.split()))


def _figure(picture: str, x: float, y: float, size: float, at: float = 0) -> Piece:
    return Piece(picture, x, y, size, size, at=at)


def _number(text: str, x: float, y: float, at: float, colour: str = CREAM, height: float = 13) -> Piece:
    return Piece(None, x, y, height * 0.4 * (len(text) + 1), height, text, colour=colour, at=at)


def _set_taken(three: str, fourth: str, points: str) -> tuple[Piece, ...]:
    worth = ("2" if "spicy" in name else "1" for name in (*three.split(), fourth))
    return (
        *_row(three, 10, 21, 14),
        _card(fourth, 55, 21, 14, 1, (86, 21)),
        *(_number(each, 10 + place * 15, 39, 2.5, height=10) for place, each in enumerate(worth)),
        _figure("onward", 70, 21, 11, 2),
        _figure(_YOU, 87, 19, 22),
        _number(points, 87, 39, 3, _BAD),
    )


_SLIDES = (
    Slide(
        _("Cards that you take are points, and the lowest score wins."),
        (
            _figure(_YOU, 10, 13, 17),
            *_row("red-1 black-4", 26, 13, 11, 0.5),
            _number("2", 77, 13, 1.5),
            _figure(_RIVAL, 10, 37, 17),
            *_row("green-2 yellow-3 red-4 black-1", 26, 37, 11, 1),
            _number("4", 77, 37, 1.5),
            _figure("trophy", 91, 13, 15, 2.5),
        ),
        4.5,
    ),
    Slide(
        _("On your turn, play one or two cards into the middle."),
        (
            _figure(_YOU, 18, 25, 26),
            _figure("onward", 42, 11, 11),
            _card("red-2", 60, 11, 13, 0.75, (18, 25)),
            Piece(None, 42, 25, 18, 10, pgettext("one card, or two", "or"), at=1.75),
            _figure("onward", 42, 39, 11, 1.75),
            _card("red-2", 60, 39, 13, 2, (18, 25)),
            _card("black-3", 74, 39, 13, 2.75, (18, 25)),
        ),
        5,
    ),
    Slide(
        _("Play the fourth card of a colour, and you take all four."),
        _set_taken("red-2 red-4 red-1", "red-3", "+4"),
        5,
    ),
    Slide(
        _("The same goes for the fourth of a number. Spicy cards count double."),
        _set_taken("yellow-3 black-3 green-3-spicy", "red-3", "+5"),
        6,
    ),
    Slide(
        _("A Fork in a colour sends the set to the next player, unless they pass it on with a Fork."),
        (
            _figure(_YOU, 11, 37, 18),
            *_row("green-1 green-fork green-4", 8, 13, 12),
            _card("green-2", 47, 13, 12, 0.75, (11, 37)),
            _figure("onward", 28, 37, 11, 1.75),
            _figure(_RIVAL, 44, 37, 18),
            _card("red-fork", 58, 37, 11, 3, (44, 37)),
            _figure("onward", 71, 37, 11, 4),
            _figure("pepper-red", 88, 37, 18),
            _number("+5", 88, 18, 4.75, _BAD),
        ),
        7,
    ),
    Slide(
        _("Pickled Chilies are any colour, and Hot Sauce any number. A Trash Can throws cards out."),
        (
            _card("pickled", 12, 9, 10),
            _number("=", 26, 9, 0.25),
            *(_figure(f"mark-{color}", 40 + place * 14, 9, 11, 0.5) for place, color in enumerate(COLORS)),
            _card("hot-sauce", 12, 25, 10, 1.5),
            _number("=", 26, 25, 1.75),
            *(_number(str(place + 1), 40 + place * 14, 25, 2) for place in range(4)),
            *_row("red-1 red-2 red-4", 12, 41, 10, 3),
            _figure("onward", 47, 41, 11, 3.5),
            _card("red-trash", 60, 41, 10, 3.5),
            _number("+0", 82, 41, 4, _GOOD),
        ),
        6,
    ),
    Slide(
        _("At the end, one colour counts as minus: one in which you hold more cards than anyone else."),
        (
            _figure(_YOU, 9, 13, 16),
            *_row("red-1 red-2 red-3 red-4", 24, 13, 11),
            _figure("crown", 72, 13, 10, 1.5),
            _number("−4", 88, 13, 2.5, _GOOD),
            _figure(_RIVAL, 9, 37, 16),
            *_row("red-2 red-4", 24, 37, 11),
            _number("+2", 88, 37, 2.5, _BAD),
        ),
        6,
    ),
    Slide(
        _("With three or more players, whoever has the fewest cards gets −10."),
        (
            _figure(_YOU, 9, 9, 14),
            *_row("black-1 black-2 green-2 green-4 yellow-2", 23, 9, 10),
            _figure(_RIVAL, 9, 25, 14),
            _card("black-3", 23, 25, 10),
            _figure("onward", 50, 25, 11, 1),
            _number("−10", 84, 25, 1.5, _GOOD),
            _figure("pepper-red", 9, 41, 14),
            *_row("green-1 green-3 yellow-1 yellow-4", 23, 41, 10),
        ),
        4.5,
    ),
    Slide(
        _("So take almost nothing, or collect one colour. The box keeps the score."),
        (
            _figure(_YOU, 8, 25, 15),
            *_row("red-1 red-2 red-3 red-4-spicy", 22, 20, 10),
            _figure("crown", 38.5, 6.5, 9),
            _number("−5", 38.5, 35, 1, _GOOD),
            _card("black-2", 70, 20, 10),
            _number("+1", 70, 35, 2, _BAD),
            _number("= −4", 89, 35, 3, GOLD, 10),
        ),
        6,
    ),
)

LESSON = Lesson(_SLIDES)
