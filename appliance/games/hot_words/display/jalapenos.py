"""The Jalapeños in force: as cards where there is room, else as lines."""

from collections.abc import Sequence

from appliance.games.hot_words.art.jalapenos import jalapeno as blank_card
from appliance.games.hot_words.rules.view import JalapenoView
from appliance.kit.display import Area, Canvas
from appliance.kit.messages import _
from appliance.kit.palette import CREAM, HEATS, INK, blend


def draw_cards(canvas: Canvas, jalapenos: Sequence[JalapenoView], area: Area) -> None:
    count = len(jalapenos)
    # Side by side only when one above another would make them slivers.
    across = 2 if count > 1 and area.w / (area.h / count) > (7 if area.w > 800 else 10) else 1
    for jalapeno, cell in zip(jalapenos, area.grid(count, across, 8), strict=True):
        _card(canvas, jalapeno, cell.at_most(cell.h * 10, cell.w / 2.8))


def _card(canvas: Canvas, jalapeno: JalapenoView, card: Area) -> None:
    canvas.drawing(("jalapeno", jalapeno.heat), card, lambda w, h: blank_card(jalapeno.heat, 100 * w / h))
    words = card.left(card.h * 0.7)[1].inset(card.h * 0.12, card.h * 0.07)
    line = max(25, card.h * 0.15)
    soft = blend(INK, HEATS[jalapeno.heat], 0.3)
    if card.h >= 135 and jalapeno.title:
        title, words = words.top(line)
        canvas.text(str(jalapeno.title).upper(), title, line * 0.8, soft, face="bold")
    if card.h >= 155 and jalapeno.examples:
        examples, words = words.bottom(line)
        lists = (
            _("such as {examples}", examples=jalapeno.examples[:n])
            for n in range(len(jalapeno.examples), 0, -1)
        )
        canvas.text(
            next((text for text in lists if canvas.width(text, 20) < examples.w), ""),
            examples,
            line * 0.8,
            soft,
        )
    canvas.title(jalapeno.text, words, min(84, card.h * 0.4), INK)


def rules_fit(canvas: Canvas, jalapenos: Sequence[JalapenoView], area: Area) -> bool:
    spots = _spots(len(jalapenos), area)
    return all(
        canvas.fits(card.text, words) for card, (_picture, words) in zip(jalapenos, spots, strict=True)
    )


def draw_lines(canvas: Canvas, jalapenos: Sequence[JalapenoView], area: Area, rules: bool) -> None:
    """The whole rules, or only the titles."""
    for jalapeno, (picture, words) in zip(jalapenos, _spots(len(jalapenos), area), strict=True):
        canvas.art(f"heat-{jalapeno.heat}", picture)
        canvas.text(jalapeno.text if rules else jalapeno.title or jalapeno.text, words, 28, CREAM, "left")


def _spots(count: int, area: Area) -> list[tuple[Area, Area]]:
    """For each line, the place of its peppers and of its words."""
    cells = area.grid(count, 1 if area.h >= 22 * count else 2, tallest=64)
    return [cell.left(min(cell.h, 40, cell.w * 0.13), 6) for cell in cells]
