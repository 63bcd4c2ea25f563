"""What a page's stream is sent: the regions that have changed, and a few facts for the script."""

from typing import Any

import msgspec

from appliance.kit import languages
from appliance.kit.messages import _
from appliance.table.moment import Moment
from web.pages.assets import build

_NOTES_TOLD = 6
# For those who cannot hear these sounds.
_FLASHES = {"bell": _("Ding!"), "time_up": _("Time’s up!")}
# How a question ended is shown over whatever is on the screen.
_TOASTED = ("declined", "granted")

Changed = tuple[tuple[str, str], ...]


class Updates:
    """Those of one moment. Most phones of one language are sent the same."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self._facts: dict[str, dict[str, Any]] = {}
        self._encoded: dict[tuple[str, Changed], bytes] = {}

    def event(self, changed: Changed, monotonic: float) -> bytes:
        language = languages.current()
        key = language, changed
        if key not in self._encoded:
            if language not in self._facts:
                self._facts[language] = _facts(self.moment)
            regions = {name: str(html) for name, html in changed}
            self._encoded[key] = msgspec.json.encode({**self._facts[language], "regions": regions})[:-1]
        # The countdown runs on within a moment.
        remaining = msgspec.json.encode(self.moment.remaining_ms(monotonic))
        return b'%s,"remaining_ms":%s}' % (self._encoded[key], remaining)


def _facts(moment: Moment) -> dict[str, Any]:
    view = moment.public
    return {
        "version": view.version,
        "build": build(),
        # A sheet closes when the scene changes, so that nobody misses the deal, a question or a lesson.
        "scene": f"{moment.state.generation}.{moment.state.awaits_ring}.{moment.state.lessons_given}",
        # A slow stream may skip a whole question, and the sheet that asked it must still learn of its end.
        "questions_over": moment.state.questions_asked - bool(moment.state.question),
        "phase": view.game and view.game.phase,
        "paused": view.paused,
        "calm": view.box.calm,
        "notes": [
            (
                note.number,
                note.kind,
                str(note.text),
                str(_FLASHES.get(note.cue or "", "")) or None,
                note.kind in _TOASTED,
            )
            for note in view.notes[-_NOTES_TOLD:]
        ],
    }
