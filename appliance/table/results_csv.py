"""All results as a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from appliance.games.hot_words.packs.reader import as_text
from appliance.table.results import Result


def as_csv(results: Iterable[Result]) -> bytes:
    sheet = io.StringIO()
    rows = csv.writer(sheet)
    rows.writerow(["Result", "Night", "Ended", "Game", "Mode", "Player", "Team", "Score", "Won", "Rank"])
    for number, result in enumerate(results, 1):
        game = [number, result.night, result.ended, result.title or result.game, result.mode]
        for place in result.places:
            won = "" if len(result.places) == 1 else "yes" if place.won else "no"
            for name in place.players.values():
                rows.writerow([*game, as_text(name), place.team, place.score, won, result.rank])
    # Without the mark, Excel reads accents as another code page.
    return sheet.getvalue().encode("utf-8-sig")
