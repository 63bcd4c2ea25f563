"""Just Chillin's cards, 100 by 140. All that play depends on is in the top strip, starting from the left."""

from appliance.games.just_chillin.art import kitchen
from appliance.games.just_chillin.art.emblem import emblem
from appliance.kit.art import FIRE, Mood, bottle, flame, lettered, mark, pepper, waving
from appliance.kit.palette import CREAM, FLAME, GOLD, INK, POOL, SUITS, TOAST, WOOD, blend
from appliance.kit.pen import box, burst, flat, line, picture, put

_MOODS: dict[int, Mood] = {1: "happy", 2: "wink", 3: "cool", 4: "laugh"}
_STRIP = "M4 40V10Q4 4 10 4H90Q96 4 96 10V40Z"
_RIBS = line("M37 53L39 82M50 53V82M63 53L61 82", INK, 6)
_PICKLE = flat("M48 50C50 38 72 42 70 56C68 76 46 88 26 80C42 74 46 62 48 50Z", INK) + line(
    "M60 46L64 38", INK, 6
)
_BLAZE = (
    "M10 136Q4 136 4 130V62Q9 66 11 72Q7 56 17 44Q18 54 26 57Q26 47 35 42Q36 50 42 52Q44 44 51 41Q53 49 59 52"
    "Q64 48 65 42Q74 48 74 57Q82 54 83 44Q93 56 89 72Q91 66 96 62V130Q96 136 90 136Z"
)
_EMBERS = (
    "M24 128Q8 116 9 96Q13 102 17 102Q8 88 14 76Q17 82 22 82Q17 70 21 61Q25 68 32 68Q31 60 36 55Q40 62 45 62"
    "L50 53L55 62Q60 62 64 55Q69 60 68 68Q75 68 79 61Q83 70 78 82Q83 82 86 76Q92 88 83 102Q87 102 91 96"
    "Q92 116 76 128Z"
)


def chili(colour: str, number: int) -> bytes:
    return _card(
        _strip(colour, _number(colour, number)),
        _sunburst(SUITS[colour]),
        put(waving(colour, _MOODS[number]), 50, 88, 88),
    )


def spicy_chili(colour: str, number: int) -> bytes:
    # Its worth is small, at the foot and with a times sign, so that nobody takes it for the card's number.
    return _card(
        _strip(colour, _number(colour, number)),
        put(line(FIRE, INK, 10) + flame(), 82, 21.5, 27),
        flat(_BLAZE, FLAME),
        flat(_EMBERS, GOLD),
        flat(burst(50, 93, 26, 33, 12), CREAM),
        put(waving(colour, "fierce"), 50, 85, 76),
        flat(box(31, 119, 38, 18, 9), INK),
        line("M40 125L47 132M47 125L40 132", CREAM, 2.4),
        lettered("2", 56, 128, 11, CREAM),
    )


def fork(colour: str) -> bytes:
    return _card(
        _strip(colour, _sign(kitchen.FORK)),
        _sunburst(SUITS[colour]),
        put(pepper(colour, "shocked"), 73, 104, 48, 14),
        put(kitchen.fork(SUITS[colour]), 36, 88, 90, 10),
    )


def trash(colour: str) -> bytes:
    return _card(
        _strip(colour, _sign(kitchen.CAN, _RIBS)),
        _sunburst(SUITS[colour]),
        put(kitchen.trash_can((colour,)), 50, 88, 88),
    )


def multi_trash() -> bytes:
    return _card(
        _every_suit(_sign(kitchen.CAN, _RIBS)),
        _sunburst(WOOD),
        put(kitchen.trash_can(tuple(SUITS)), 50, 88, 88),
    )


def pickled() -> bytes:
    return _card(
        _every_suit(_sign(kitchen.JAR, _PICKLE)), _sunburst(WOOD), put(kitchen.pickle_jar(), 50, 87, 86, -4)
    )


def hot_sauce() -> bytes:
    return _card(
        flat(_STRIP, TOAST),
        lettered("1234", 50, 22, 26, INK),
        _sunburst(WOOD),
        put(flame(), 23, 106, 34, -14),
        put(flame(), 78, 106, 34, 14),
        put(f'<g transform="translate(25)">{bottle(0, FLAME)}</g>', 50, 88, 98),
    )


def back() -> bytes:
    # Pool blue, which is no suit's colour.
    waves = "".join(f"M10 {y}q5 5 10 0t10 0t10 0t10 0t10 0t10 0t10 0t10 0" for y in range(15, 130, 12))
    return _card(
        flat(box(4, 4, 92, 132, 6), blend(POOL, INK, 0.35)),
        line(waves, POOL, 2.5),
        put(emblem(), 50, 70, 84),
    )


def _card(*parts: str) -> bytes:
    # The thin ink edge parts one card from the next in a column.
    blank = box(0.6, 0.6, 98.8, 138.8, 9)
    return picture(100, 140, flat(blank, CREAM), line(blank, INK, 1.2), *parts)


def _strip(colour: str, sign: str) -> str:
    if colour == "yellow":
        badge = mark(colour, INK, INK, 6)
    else:
        badge = mark(colour, INK, INK, 18) + mark(colour, CREAM, CREAM, 3)
    return flat(_STRIP, SUITS[colour]) + sign + put(badge, 52, 22, 26)


def _every_suit(sign: str) -> str:
    spots = ((52, 13.5), (80, 13.5), (52, 31), (80, 31))
    tiles = ("M38 4H67V22H38Z", "M67 4H90Q96 4 96 10V22H67Z", "M38 22H67V40H38Z", "M67 22H96V40H67Z")
    return (
        flat(_STRIP, WOOD)
        + sign
        + "".join(
            flat(tile, SUITS[colour]) + put(mark(colour, CREAM), *at, 14)
            for colour, tile, at in zip(SUITS, tiles, spots, strict=True)
        )
    )


def _number(colour: str, number: int) -> str:
    # Cream on yellow washes out on a small card.
    if colour == "yellow":
        return lettered(str(number), 21, 22, 30, INK)
    return lettered(str(number), 21, 22, 29, CREAM, edge=1.8)


def _sign(outline: str, detail: str = "") -> str:
    return put(line(outline, INK, 13) + flat(outline, CREAM) + detail, 21, 22, 31)


def _sunburst(colour: str) -> str:
    return flat(burst(50, 88, 37, 45, 14), blend(CREAM, colour, 0.24))
