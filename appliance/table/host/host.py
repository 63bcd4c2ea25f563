"""Words the lines for each change, and keeps the list of those that are still worth saying."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

from appliance.kit.lines import Line
from appliance.kit.messages import Message
from appliance.kit.view import HostView, Sentence, View
from appliance.table.host import lines
from appliance.table.host.names import spoken

_MOST_WAITING = 8
# As people arrive the talking points change, and the host must not read out every one.
_MOST_POINTS = 4

_log = logging.getLogger(__name__)


class Said(NamedTuple):
    """The view's `host` and `speech`."""

    latest: HostView | None = None
    speech: tuple[Sentence, ...] = ()


class Host:
    """It is given public views and nothing else. What it has said is not stored."""

    def __init__(self) -> None:
        self._number = 0
        self._last: Message | None = None
        # Which wording of each line was used last, by its first.
        self._turns: dict[str, int] = {}
        self._points_made: set[Message] = set()

    def react(self, before: View, view: View, racing: bool, afresh: bool) -> Said:
        """`afresh` drops all earlier lines, which may name someone who has been forgotten."""
        notes = lines.new_notes(before, view)
        if racing and not notes:
            # Typed guesses come thick and fast.
            return Said(before.host, before.speech)
        try:
            new = [*lines.for_change(before, view, notes), *self._new_points(before, view)]
        except Exception:
            # The move is stored already, so a slip in a game's lines may cost only the lines.
            _log.exception("The host has no line for this move.")
            new = []
        new = [line for line in new if line.timing == "now" or not racing]
        latest, waiting = before.host, before.speech
        has_left = not (view.game or view.lesson) and before.names.keys() - view.names.keys()
        if has_left or afresh:
            latest, waiting = None, ()
        elif lines.scene_changed(before, view) or any(line.timing == "now" for line in new):
            waiting = ()
        elif racing:
            waiting = tuple(it for it in waiting if it.timing == "now")
        elif notes:
            waiting = tuple(it for it in waiting if it.timing != "prompt")
        if sentences := tuple(self._word(new, view)):
            latest = HostView(sentences[-1].number, _run_together([it.text for it in sentences]))
        return Said(latest, (*waiting, *sentences)[-max(_MOST_WAITING, len(sentences)) :])

    def _new_points(self, before: View, view: View) -> Iterable[Line]:
        if view.memory is not before.memory:
            self._points_made.clear()
        for point in view.talking_points:
            if point not in self._points_made and len(self._points_made) < _MOST_POINTS:
                self._points_made.add(point)
                yield lines.talking_point(point)

    def _word(self, new: list[Line], view: View) -> Iterable[Sentence]:
        for line in new:
            key = line.wordings[0].text
            turn = self._turns[key] = self._turns.get(key, -1) + 1
            text = line.wordings[turn % len(line.wordings)]
            # What cuts in has wiped out the last saying of it, as when a lesson is begun again.
            if text != self._last or line.timing == "now":
                # The version rises through a restart, and so the numbers do.
                self._last, self._number = text, max(self._number + 1, view.version)
                yield Sentence(self._number, text, line.timing, spoken(text, line.nameless, view))


def _run_together(sentences: list[Message]) -> Message:
    first, *rest = sentences
    return Message("{first} {rest}", {"first": first, "rest": _run_together(rest)}) if rest else first
