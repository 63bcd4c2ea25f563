"""The Jalapeños in force: as cards where there is room, else as lines."""

from collections.abc import Sequence

from appliance.art.palette import CREAM, HEATS, INK, blend
from appliance.display.area import Area
from appliance.display.canvas import Canvas
from appliance.games.hot_words.view import JalapenoView


def draw_cards(canvas: Canvas, jalapenos: Sequence[JalapenoView], area: Area) -> None:
    for jalapeno, cell in zip(jalapenos, area.packed(len(jalapenos), 3, 10), strict=True):
        card = canvas.art(f"jalapeno-{jalapeno.heat}", cell, "ground")
        words = card.right(card.w * 0.75)[0].inset(card.w * 0.03, card.h * 0.07).moved(-card.w * 0.01, 0)
        line = max(25, card.h * 0.16)
        soft = blend(INK, HEATS[jalapeno.heat], 0.3)
        if card.h >= 125:
            title, words = words.top(line)
            canvas.text(jalapeno.title.upper(), title, line * 0.8, soft, face="bold")
        if card.h >= 155 and jalapeno.examples:
            examples, words = words.bottom(line)
            canvas.text(f"such as: {', '.join(jalapeno.examples)}", examples, line * 0.8, soft)
        canvas.title(jalapeno.text, words, card.h * 0.3, INK)


def draw_line(canvas: Canvas, jalapeno: JalapenoView, area: Area) -> None:
    """Its whole rule if that could be read, else its title."""
    picture, words = area.left(min(area.h, 52), 6)
    canvas.art(f"heat-{jalapeno.heat}", picture)
    roomy = canvas.width(jalapeno.text, 20) * (1.25 if words.h > 48 else 1) < words.w * (words.h // 24 or 1)
    canvas.text(jalapeno.text if roomy else jalapeno.title, words, 30, CREAM, "left")
