"""Save a database in each phase of both games, in today's format.

python -m tests.tools.make_saves. Run it once for each new format. Never remake an older format's files:
they stand for what people have on their Pis.
"""

import gzip
import json
import tempfile
from pathlib import Path

from appliance.store.database import FILE
from appliance.store.schema import FORMAT
from tests.party import NAMES, Party, Phone

HERE = Path(__file__).parents[1] / "saved"
_PACK = [("sauna", 1), ("kayak", 2), ("déjà vu", None), ("=1+1", None), ("tent", None), ("李", None)]


def phones_of(party):
    """The saved tables' phones, by their cookies."""
    return [Phone(party, f"cookie-{number}") for number in range(4)]


def packs_of(party):
    return party.table.store.shelves.of("hot-words", "packs")


def _just_chillin(party):
    zenta = party.phones[0]
    zenta.do("add_bot", level="medium")
    yield "lobby"
    met = set()
    while len(met) < 6:
        if party.game is None or party.game["phase"] == "over":
            zenta.do("start", game="just-chillin", options={"games": 2})
        else:
            party.step_just_chillin()
        mid_chain = party.game["phase"] != "defend" or party.view["notes"][-1]["kind"] == "defend"
        if party.game["phase"] not in met and mid_chain:
            met.add(party.game["phase"])
            yield f"just-chillin-{party.game['phase']}"


def _hot_words(party):
    zenta, _, heidi, _ = party.phones
    party.play_just_chillin()
    zenta.do("start", game="hot-words", options={"packs": ["house", "1"], "passes": 1})
    yield "hot-words-heat"
    party.choose_heats()
    yield "hot-words-ready"
    zenta.do("speak")
    zenta.do("clue", "the first clue")
    heidi.do("guess", "wrong")
    zenta.do("got_it")
    zenta.do("got_it")
    yield "hot-words-speaking"
    party.wait(90)
    yield "hot-words-review"
    zenta.do("confirm")
    for _ in range(7):
        party.hot_words_turn(2)
    yield "hot-words-tie_ready"
    party.anyone("speak")
    party.anyone("speak")
    zenta.do("got_it")
    yield "hot-words-tie_break"
    party.ring()
    yield "hot-words-blame"
    zenta.do("blame", team=None)
    for _ in range(2):
        zenta.do("got_it")
    party.wait(2)
    yield "hot-words-over"


def _facts(shown):
    """Without the parts that are only a way of putting things, which a release may change."""
    if isinstance(shown, dict):
        return {
            key: _facts(value)
            for key, value in shown.items()
            if key not in ("house_rules", "examples", "lines")
        }
    return list(map(_facts, shown)) if isinstance(shown, list) else shown


def _what_phones_see(party):
    views = [phone.view for phone in party.phones]
    return {
        "game": _facts(views[0]["game"]),
        "players": views[0]["players"],
        "private": [view["private"] for view in views],
        "results": len(list(party.table.store.results())),
        "pack": packs_of(party).read("1", list),
    }


def main():
    folder, expected = HERE / f"format-{FORMAT}", {}
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        party = Party(Path(scratch))
        party.phones = phones_of(party)
        for phone, name in zip(party.phones, NAMES, strict=False):
            party.table.join(phone.key, name)
        packs_of(party).put("Ours", len(_PACK), _PACK)
        for story in (_just_chillin, _hot_words):
            for name in story(party):
                expected[name] = _what_phones_see(party)
                party.close()
                (folder / f"{name}.sqlite3.gz").write_bytes(
                    gzip.compress(Path(scratch, FILE).read_bytes(), mtime=0)
                )
                party.reopen()
                party.come_back(party.phones)
                if party.view["paused"]:
                    party.anyone("resume")
    lines = (f"{json.dumps(name)}: {json.dumps(seen, ensure_ascii=False)}" for name, seen in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
