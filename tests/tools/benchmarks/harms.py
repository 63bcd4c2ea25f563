"""Flip bits, cut files short, fill the disk and kill the table during a restore, wipe, edit, undo or forget.

Each run must end with everything as it was before or after, or with a notice of what is not. Nothing is ever
garbled, and the backup alone then holds what the table holds.

python -m tests.tools.benchmarks.harms [RUNS [SEED]]
"""

import itertools
import logging
import os
import shutil
import signal
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from appliance.kit.rules import NotNow
from appliance.store import backup_file
from appliance.store.database import CannotStore
from tests.disk import full_disk
from tests.harm import BACKUP, LOG, MAIN
from tests.history import result, store
from tests.party import Party, Phone
from tests.served import ServedParty

_FORGOTTEN = "Ludmilla"
# A kill falls just before one of these.
_STEPS = {
    "execute",
    "executemany",
    "backup",
    "__exit__",
    "fsync",
    "replace",
    "rename",
    "unlink",
    "writelines",
}


def _packs(party):
    return party.table.store.shelves.of("hot-words", "packs")


def _words(name, count):
    return [[[f"{name} {number}"], None] for number in range(count)]


def _held(party):
    stored, packs = party.table.store, {}
    for item in _packs(party).items():
        try:
            packs[item.name] = _packs(party).read(item.id, list)
        except NotNow:
            packs[item.name] = None
    return {
        "packs": packs,
        "results": [
            (it.id, [(place.players, place.score) for place in it.places]) for it in stored.results()
        ],
        "names": stored.regulars.names(),
        "seen": stored.seen("hot-words"),
        "night": party.table.moment.state.night,
        "seats": [player.name for player in party.table.moment.state.players],
        "can put back": stored.backups.can_put_back(),
    }


class _Trials:
    def __init__(self, scratch):
        self._model, self._folder = scratch / "model", scratch / "table"
        with ServedParty(self._model) as party:
            self._token, stored = party.seat(2)[0].token, party.table.store
            _packs(party).put("Old", 50, _words("old", 50))
            self._file = b"".join(backup_file.write(stored.backups.gather({"calm": True})))
            stored.regulars.remember("old", _FORGOTTEN)
            for batch in range(2):
                store(party, *(result(({"p1": "Zenta"}, 9), ({"old": _FORGOTTEN}, at)) for at in range(12)))
                if not batch:
                    self._ask(party, "wipe")()
            _packs(party).put("Ours", 900, _words("ours", 900))
            stored.save(party.table.moment.state, 5000, seen=("hot-words", ["sauna", "kettle"]))
            stored.back_up()
            self.before = _held(party)
        self.after, self.steps = {}, {}
        for change in ("restore", "wipe", "edit", "undo", "forget"):
            with self._opened() as party:
                self.steps[change] = _counting_steps(self._ask(party, change))
                self.after[change] = _held(party)
            assert self.after[change] != self.before

    def _opened(self):
        shutil.rmtree(self._folder, ignore_errors=True)
        return ServedParty(shutil.copytree(self._model, self._folder))

    def _ask(self, party, change):
        """Returns what makes it happen."""
        if change == "edit":
            return lambda: _packs(party).put("Ours", 800, _words("edited", 800), _packs(party).items()[-1].id)
        path, body = {
            "restore": ("backup/restore", self._file),
            "undo": ("backup/undo", {}),
            "wipe": ("results/wipe", {}),
            "forget": ("results/forget", {"player": "old"}),
        }[change]
        assert party.client(Phone(party, self._token)).post(f"/api/{path}", body).status == 200
        party.wait(3)
        return party.ring

    def kill(self, change, random):
        self._in_a_child(
            change, lambda party, act: _counting_steps(act, random.randrange(self.steps[change]))
        )
        return self._judge(change, may_be_undone=True)

    def fill_the_disk(self, change, random):
        def on_a_full_disk(party, act):
            with full_disk(random.choice((0, 3000, 20_000, 60_000, 150_000))), suppress(CannotStore):
                act()
            assert _held(party) in (self.before, self.after[change])

        self._in_a_child(change, on_a_full_disk)
        return self._judge(change, may_be_undone=True)

    def flip_a_bit(self, change, random):
        self._in_a_child(change, lambda party, act: act(), stops=random.random() < 0.5)
        _flip(self._folder / random.choice([it for it in (MAIN, MAIN, LOG, BACKUP) if self._has(it)]), random)
        return self._judge(change)

    def flip_a_bit_in_every_copy(self, change, random):
        self._in_a_child(change, lambda party, act: act(), stops=True)
        for name in (MAIN, BACKUP):
            _flip(self._folder / name, random)
        return self._judge(change, has_whole_copy=False)

    def flip_a_bit_in_play(self, change, random):
        def flip_first(party, act):
            party.table.store.back_up()
            _flip(self._folder / MAIN, random)
            act()

        self._in_a_child(change, flip_first)
        return self._judge(change)

    def cut_short(self, change, random):
        self._in_a_child(change, lambda party, act: act())
        path = self._folder / random.choice([it for it in (MAIN, LOG, BACKUP) if self._has(it)])
        os.truncate(path, random.randrange(path.stat().st_size))
        return self._judge(change)

    def _has(self, name):
        return (self._folder / name).exists() and (self._folder / name).stat().st_size

    def _in_a_child(self, change, harm, stops=False):
        """Which ends as after a kill, unless it `stops`."""
        if not (child := os.fork()):
            try:
                party = self._opened()
                harm(party, self._ask(party, change))
                if stops:
                    party.close()
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) in (0, -signal.SIGKILL)

    def _judge(self, change, may_be_undone=False, has_whole_copy=True):
        before, after = self.before, self.after[change]
        with ServedParty(self._folder) as party:
            party.table.store.back_up()
            held, calm = _held(party), party.on.box.settings.calm
            notices = " ".join(it for it in party.view["box"]["notices"] if "--bind" not in it)
        if may_be_undone:
            assert (held in (before, after), notices) == (True, ""), "it was half done"
        elif held != after:
            assert "saved games" in notices, "something was lost in silence"
            # The numbered copies go with a forgetting, whatever is opened afterwards.
            differing = {name for name in held if held[name] != before[name]} - {"can put back"}
            assert not (differing and has_whole_copy), f"no whole copy was opened: {differing}. {notices}"
        for name, words in held["packs"].items():
            is_right = words in (before["packs"].get(name), after["packs"].get(name))
            assert is_right if words else f"“{name}”" in notices, "a pack is garbled"
        assert all(it in before["results"] + after["results"] for it in held["results"]), (
            "a result is garbled"
        )
        if held == after:
            assert calm == (change == "restore"), "the settings were left behind"
            if change == "forget":
                assert not [it for it in self._folder.iterdir() if _FORGOTTEN.encode() in it.read_bytes()]
        for name in (MAIN, LOG):
            (self._folder / name).unlink(missing_ok=True)
        with closing(Party(self._folder)) as party:
            assert _held(party) == held, "the backup is not whole"
        return "all there" if held == after else "not done" if may_be_undone else "a loss, with a notice"


def _counting_steps(act, fatal=None):
    steps = itertools.count()

    def count(frame, event, function):
        if event == "c_call" and function.__name__ in _STEPS and next(steps) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(count)
    act()
    sys.setprofile(None)
    return next(steps)


def _flip(path, random):
    """Most of a small database is empty, so choose among the bytes that are not."""
    data = path.read_bytes()
    at = random.choice([at for at, byte in enumerate(data) if byte])
    with path.open("r+b") as file:
        file.seek(at)
        file.write(bytes([data[at] ^ 1 << random.randrange(8)]))


def harm_and_check(scratch, runs, seed=1):
    trials, endings = _Trials(scratch), Counter()
    harms = (
        trials.kill,
        trials.flip_a_bit,
        trials.fill_the_disk,
        trials.cut_short,
        trials.flip_a_bit_in_play,
        trials.flip_a_bit_in_every_copy,
    )
    for run, harm, change in zip(range(runs), itertools.cycle(harms), itertools.cycle(trials.after)):
        try:
            endings[f"{harm.__name__.replace('_', ' ')}: {harm(change, Random(f'{seed}.{run}'))}"] += 1
        except Exception as failure:
            failure.add_note(f"Run {run} of seed {seed}: {harm.__name__} with {change}")
            raise
    return endings


if __name__ == "__main__":
    logging.disable(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        counts = harm_and_check(Path(folder), *map(int, sys.argv[1:] or [300]))
    print(f"{counts.total()} runs")
    for ending, count in sorted(counts.items()):
        print(f"{count:5} {ending}")
