"""waitress writes a big request to a temporary file. On a full disk it would reset the connection."""

from contextlib import suppress
from typing import Any

from waitress.buffers import OverflowableBuffer
from waitress.parser import HTTPRequestParser
from waitress.utilities import Error


class _NoRoom(Error):
    code = 503
    reason = "Service Unavailable"


class _Spool(OverflowableBuffer):
    """Once a write has failed it drops the rest, so that the sender can finish and hear the refusal."""

    has_failed = False

    def append(self, s: bytes) -> None:
        if not self.has_failed:
            try:
                super().append(s)
            except OSError:
                self.has_failed = True

    def close(self) -> None:
        # Closing tries the failed write again.
        with suppress(OSError):
            super().close()


class Parser(HTTPRequestParser):
    _spool: _Spool | None = None

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        receiver: Any = self.body_rcv
        if receiver is not None:
            receiver.buf = self._spool = _Spool(self.adj.inbuf_overflow)

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if self.completed and self._spool is not None and self._spool.has_failed and not self.error:
            self.error = _NoRoom("The request could not be written to disk.")
        return consumed
