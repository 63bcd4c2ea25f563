"""Server-sent events: one thread writes the latest view to every stream, and waits for none of them."""

import logging
import queue
import selectors
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from appliance.table.moment import Moment
from appliance.table.state import PhoneId
from appliance.table.table import Table

_PING_EVERY_S = 5.0
_STUCK_AFTER_S = 20.0
_SCREENS_FIRST_S = 0.05
_MOST_ONLOOKERS = 48
# When onlookers must make room, those who came first are spared: one may be a display on another machine.
_ONLOOKERS_SPARED = 8
_MOST_DISPLAYS = 4
# Little enough that a slow phone skips to the latest view instead of reading through old ones.
_SEND_BUFFER = 32 * 1024

_HEAD = (
    b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream; charset=utf-8\r\nCache-Control: no-store\r\n"
    b"X-Content-Type-Options: nosniff\r\nTransfer-Encoding: chunked\r\nConnection: close\r\n\r\n"
)
_END = b"0\r\n\r\n"

Kind = Literal["display", "phone", "onlooker"]

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Stream:
    connection: socket.socket
    kind: Kind
    # A display has one too while people play at it.
    phone: PhoneId | None
    # The data of the event that brings this stream up to date.
    describe: Callable[[Moment], bytes]
    # A page names itself, so that its own late or abandoned request is not taken for another tab.
    tab: str | None = None
    shown: Moment | None = None
    unsent: bytes = _HEAD
    stuck_since: float | None = None


class Streams:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._streams: list[Stream] = []
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._selector = selectors.DefaultSelector()
        self._woken, self._waker = socket.socketpair()
        self._waker.setblocking(False)
        self._selector.register(self._woken, selectors.EVENT_READ)
        self._stopping = False
        self._sent, self._sent_version = threading.Condition(), table.moment.version
        # Called when a display connects or hangs up.
        self.on_display: Callable[[], None] = lambda: None
        self._ping_at = self.ran_at = time.monotonic()
        self._thread = threading.Thread(target=self._run, name="streams", daemon=True)
        self._thread.start()
        table.watch(lambda moment: self._wake())

    @property
    def has_display(self) -> bool:
        return any(stream.kind == "display" for stream in tuple(self._streams))

    def open(self, stream: Stream) -> None:
        self._later(lambda: self._admit(stream))

    def wait_until_sent(self, moment: Moment) -> None:
        """Let everyone's screens have the interpreter first, for a short while."""
        with self._sent:
            self._sent.wait_for(lambda: self._sent_version >= moment.version, _SCREENS_FIRST_S)

    def ding(self) -> None:
        """Show a press of the bell at once, without waiting for its move to be stored."""
        self._later(lambda: self._tell_all(b"bell"))

    def press_enter(self) -> None:
        """The box's second button works its own display alone."""
        self._later(self._tell_displays_to_go)

    def stop(self) -> None:
        self._stopping = True
        self._wake()
        self._thread.join(0.3)

    def _later(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)
        self._wake()

    def _wake(self) -> None:
        with suppress(OSError):
            self._waker.send(b".")

    def _run(self) -> None:
        while not self._stopping:
            for ready, events in self._selector.select(max(0, self._ping_at - time.monotonic())):
                if ready.data is None:
                    self._woken.recv(4096)
                elif events & selectors.EVENT_READ:
                    # A listener has nothing to say, so it has hung up.
                    self._close(ready.data)
                else:
                    self._send(ready.data, b"")
            while not self._jobs.empty():
                self._jobs.get()()
            self._bring_up_to_date()
            self.ran_at = time.monotonic()
            if self.ran_at >= self._ping_at:
                self._ping()
        for stream in tuple(self._streams):
            self._close(stream, _END)
        for end in (self._selector, self._woken, self._waker):
            end.close()

    def _admit(self, stream: Stream) -> None:
        alike = [old for old in self._streams if (old.kind, old.phone) == (stream.kind, stream.phone)]
        if stream.kind == "phone" and alike:
            # Told why, so that two open tabs do not take turns to evict each other.
            same_tab = stream.tab is not None and stream.tab == alike[0].tab
            self._close(alike[0], _END if same_tab else _named(b"replaced") + _END)
        elif stream.kind == "display" and len(alike) >= _MOST_DISPLAYS:
            self._close(alike[0], _END)
        elif len(alike) >= _MOST_ONLOOKERS:
            self._close(alike[_ONLOOKERS_SPARED], _END)
        stream.connection.setblocking(False)
        with suppress(OSError):
            stream.connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        self._selector.register(stream.connection, selectors.EVENT_READ, stream)
        self._streams = sorted([*self._streams, stream], key=lambda each: each.kind != "display")
        if stream.phone:
            self._table.presence.hear(stream.phone, +1)
        if stream.kind == "display":
            self.on_display()
        self._send(stream, self._event(stream, self._table.moment))

    def _bring_up_to_date(self) -> None:
        moment = self._table.moment
        behind = [stream for stream in self._streams if stream.shown is not moment and not stream.unsent]
        # All are rendered before any is sent: each send gives the interpreter away to other threads.
        for stream, event in [(stream, self._event(stream, moment)) for stream in behind]:
            self._send(stream, event)
        with self._sent:
            self._sent_version = moment.version
            self._sent.notify_all()
        for stream in behind:
            if stream.phone and stream.phone not in moment.state.phones:
                self._close(stream, _END)

    def _event(self, stream: Stream, moment: Moment) -> bytes:
        stream.shown = moment
        try:
            return _chunk(b"data: %s\n\n" % stream.describe(moment))
        except Exception:
            # One screen that cannot be drawn must not take the others with it.
            _log.exception("A view could not be sent")
            return b""

    def _ping(self) -> None:
        self._ping_at = self.ran_at + _PING_EVERY_S
        for stream in tuple(self._streams):
            if stream.stuck_since and self.ran_at - stream.stuck_since > _STUCK_AFTER_S:
                self._close(stream)
        self._tell_all(b"ping")

    def _tell_all(self, name: bytes) -> None:
        for stream in tuple(self._streams):
            if not stream.unsent:
                self._send(stream, _named(name))

    def _tell_displays_to_go(self) -> None:
        for stream in tuple(self._streams):
            if stream.kind == "display":
                self._send(stream, _named(b"go"))

    def _send(self, stream: Stream, more: bytes) -> None:
        data = stream.unsent + more
        try:
            stream.unsent = data[stream.connection.send(data) :]
        except BlockingIOError:
            stream.unsent = data
        except OSError:
            return self._close(stream)
        if bool(stream.unsent) != (stream.stuck_since is not None):
            stream.stuck_since = time.monotonic() if stream.unsent else None
            events = selectors.EVENT_READ | (selectors.EVENT_WRITE if stream.unsent else 0)
            self._selector.modify(stream.connection, events, stream)
        return None

    def _close(self, stream: Stream, farewell: bytes = b"") -> None:
        if stream not in self._streams:
            return
        self._streams.remove(stream)
        self._selector.unregister(stream.connection)
        with suppress(OSError), stream.connection:
            stream.connection.send(stream.unsent + farewell)
        if stream.phone:
            self._table.presence.hear(stream.phone, -1)
        if stream.kind == "display" and not self._stopping:
            self.on_display()


def _chunk(data: bytes) -> bytes:
    return b"%x\r\n%s\r\n" % (len(data), data)


def _named(name: bytes) -> bytes:
    return _chunk(b"event: %s\ndata: {}\n\n" % name)
