"""dinnerbell.local, as a second name: the owner's own host name goes on working for SSH."""

import socket
import subprocess
from contextlib import suppress

_NAME = "dinnerbell"


class Alias:
    """Avahi answers for the name for as long as its avahi-publish runs."""

    def __init__(self) -> None:
        self._address: str | None = None
        self._publisher: subprocess.Popen[bytes] | None = None

    def point_at(self, address: str | None) -> None:
        if address == self._address:
            return
        self._address = address
        if self._publisher:
            self._publisher.kill()
            self._publisher.wait()
            self._publisher = None
        if address and socket.gethostname().lower() != _NAME:
            with suppress(OSError):  # Without Avahi, the numeric address in the code still works.
                self._publisher = subprocess.Popen(
                    ["avahi-publish", "--address", "--no-reverse", "--no-fail", f"{_NAME}.local", address],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                )
