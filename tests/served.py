"""A party whose table is wired up as `dinnerbell run` does it, in this process and on loopback."""

import threading
import time
from contextlib import ExitStack, contextmanager

from appliance.wiring.running import running
from tests.live import Client
from tests.party import Party
from web.routes.caller import COOKIE


class SkippingClock:
    """Real time, which a test can also skip ahead."""

    def __init__(self):
        self.skipped = 0.0
        self._stopped_at = None

    def __call__(self):
        return (self._stopped_at or time.monotonic()) + self.skipped

    def stop(self):
        self._stopped_at = time.monotonic()


class ServedParty(Party):
    def __init__(self, folder, seed=1, port=0, **wiring):
        self.port = port
        self._wiring = wiring
        self._clients = []
        super().__init__(folder, seed)

    def reopen(self):
        self.clock = SkippingClock()
        self._plugs = ExitStack()
        served = running(
            self.folder, "127.0.0.1", self.port, clock=self.clock, seed=self.seed, **self._wiring
        )
        self.on = self._plugs.enter_context(served)
        self.table, self.port = self.on.table, self.on.port

    def close(self):
        for client in self._clients:
            client.hang_up()
        self._plugs.close()

    def restart(self, returning=None):
        self.close()
        self.reopen()
        self.come_back(self.phones if returning is None else returning)

    def wait(self, seconds):
        self.table.catch_up()
        self.clock.skipped += seconds
        self.table.catch_up()

    def let_bots_play(self):
        time.sleep(0.002)

    @contextmanager
    def fast_forward(self):
        """No stream is served until the block ends, so that open pages draw only its last view."""
        done = threading.Event()
        self.on.box._streams._later(done.wait)
        try:
            yield
        finally:
            done.set()

    def client(self, phone=None):
        """The same phone, or a stranger's, over HTTP."""
        self._clients.append(Client(self.port, f"{COOKIE}={phone.token}" if phone else None))
        return self._clients[-1]

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()
