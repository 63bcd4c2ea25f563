"""Typed clues, large enough to play by without hearing, and the wrong guesses under them."""

from collections.abc import Sequence

from appliance.games.hot_words.rules.view import LineView
from appliance.kit.display import Area, Canvas
from appliance.kit.messages import Text, _
from appliance.kit.palette import CREAM, INK, MUTED, PANEL, blend

_FADED = blend(INK, CREAM, 0.4)


def draw(canvas: Canvas, lines: Sequence[LineView], area: Area) -> None:
    clues = [line for line in lines if line.kind == "clue"]
    guesses = [line.text for line in lines if line.kind == "guess" and line.current]
    if not clues:
        canvas.panel(area, PANEL)
        canvas.text(_misses(guesses) or _("No guesses at this word yet"), area.inset(14, 8), 40, MUTED)
        return
    foot, area = area.bottom(34, 2)
    canvas.text(_misses(guesses), foot.inset(6, 0), 28, CREAM, "left")
    canvas.panel(area, CREAM, 22)
    area = area.inset(14, 6)
    # A clue that came too late for its word may follow one for the new word.
    *earlier, latest = sorted(clues, key=lambda clue: clue.current)
    # A listener may still ring on the last clue of a word that has just scored, so it stays, faded.
    before: Text = " · ".join(clue.text for clue in reversed(earlier) if clue.current)
    if not latest.current:
        before = _("For the last word:")
    if before and canvas.width(latest.text, 30, "bold") < area.w * (area.h * 0.65 // 36):
        top, area = area.top(max(26, area.h * 0.3))
        canvas.text(before, top, 28, _FADED)
    canvas.text(latest.text, area, 72, INK if latest.current else _FADED, face="bold")


def _misses(guesses: list[str]) -> Text:
    """The newest first, since the end may be cut off."""
    return _("Not: {guesses}", guesses=" · ".join(reversed(guesses))) if guesses else ""
