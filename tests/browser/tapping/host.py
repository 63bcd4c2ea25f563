"""Lays a fresh table for each scenario or situation, and keeps one ledger for them all."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.browser.tapping.evening import Evening
from tests.browser.tapping.ledger import Ledger
from tests.browser.tapping.rummage import rummage
from tests.served import ServedParty


class Host:
    def __init__(self, new_device, seed=1):
        """`new_device(port)` gives a phone, which is used again at later tables on that port."""
        self.ledger = Ledger()
        self.tried = set()
        self._new_device = new_device
        self._seed = seed
        self._table = ExitStack()
        self._port = 0
        self._spare_devices = []

    def play(self, scenario):
        self.tried.add(scenario)
        with self._table:
            scenario(self._lay_table())

    def explore(self, situation):
        def set_up():
            evening = self._lay_table()
            return evening.pick_up(situation(evening.party))

        self.tried.add(situation)
        with self._table:
            rummage(set_up, self.ledger)

    def _lay_table(self):
        self._table.close()
        folder = Path(self._table.enter_context(tempfile.TemporaryDirectory()))
        party = self._table.enter_context(ServedParty(folder / "table", self._seed, self._port))
        self._port = party.port
        return Evening(party, self._hand_out, self.ledger, self._seed)

    def _hand_out(self, port):
        device = self._spare_devices.pop() if self._spare_devices else self._new_device(port)
        self._table.callback(self._spare_devices.append, device)
        self._table.callback(device.put_down)
        return device
