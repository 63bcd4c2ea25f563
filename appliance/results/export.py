"""All results as a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from appliance.kit.history import Result
from appliance.kit.messages import Text
from appliance.kit.spreadsheet import as_text


def as_csv(results: Iterable[tuple[int, Result]]) -> bytes:
    """Each result comes with its season."""
    sheet = io.StringIO()
    rows = csv.writer(sheet)
    rows.writerow(
        ["Result", "Night", "Ended", "Game", "Mode", "Player", "Team", "Score", "Won", "Rank", "Season"]
    )
    for number, (season, result) in enumerate(results, 1):
        game = [
            number,
            result.night,
            _cell(result.ended),
            _cell(result.title or result.game),
            _cell(result.mode),
        ]
        for place in result.places:
            won = "" if not result.is_contest else "yes" if place.won else "no"
            for name in place.players.values():
                rows.writerow(
                    [*game, _cell(name), _cell(place.team), place.score, won, _cell(result.rank), season]
                )
    # Without the mark, Excel reads accents as another code page.
    return sheet.getvalue().encode("utf-8-sig")


def _cell(text: Text | None) -> str:
    """Teams name themselves, and a restored backup may hold anything, so no text is trusted."""
    return as_text(str(text or ""))
