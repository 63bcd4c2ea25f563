"""Results with 1,000 games and 600 people, against 10 games and 12 people.

python -m tests.tools.benchmarks.seasons
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from appliance.kit import codec
from tests.history import fill
from tests.served import ServedParty

_SHEETS = ("results", "season", "nights", "night?number=1", "regulars", "person?id=old0")


def _ms(act):
    began = time.perf_counter()
    act()
    return (time.perf_counter() - began) * 1000


def measure(folder, games, people):
    figures = {}
    with closing(ServedParty(folder)) as party:
        zenta = party.join("Zenta")
        fill(party, games, people)
        party.close()
        figures["start, ms"] = _ms(party.reopen)
        phone = party.client(zenta)

        def fetch(sheet):
            assert phone.get(f"/sheet/{sheet}").status == 200

        def after_a_change(sheet):
            party.table.store.shelves.of("any", "thing").put("a", 0, [])
            return _ms(lambda: fetch(sheet))

        for sheet in _SHEETS:
            figures[f"sheet {sheet}, ms"] = median(after_a_change(sheet) for _ in range(9))
        figures["a stored move, ms"] = median(
            _ms(lambda kind=kind: zenta.do(kind)) for kind in ("sit_out", "sit_in") * 50
        )
        figures["a view, bytes"] = len(phone.get("/api/view").body)
        figures["the snapshot, bytes"] = len(codec.encode(party.table.moment.state))
    return figures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch, "warm"), 10, 12)
        few, many = measure(Path(scratch, "few"), 10, 12), measure(Path(scratch, "many"), 1000, 600)
    print(f"{'':28} {'10 games':>9} {'1,000':>9} {'ratio':>6}")
    for name, figure in few.items():
        print(f"{name:28} {figure:9.1f} {many[name]:9.1f} {many[name] / figure:6.1f}")
