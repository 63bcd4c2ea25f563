"""The display's side of the table's HTTP: its stream, the bell, its people's moves, and its clips."""

import http.client
import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from http.cookies import SimpleCookie
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import msgspec

from appliance.display.client import seating
from appliance.display.client.reading import read_view
from appliance.display.client.seat_file import SeatFile
from appliance.display.trouble import DisplayTrouble
from appliance.kit.display.controls import Listed, Regular
from appliance.kit.messages import Message, _, verbatim
from appliance.kit.view import View

# The table pings every 5 s.
_SILENCE_SECONDS = 12
_ANSWER_SECONDS = 5
_RETRY_SECONDS = 0.5
_REPORT_TRIES = 4
_MOST_BYTES = 4_000_000
_FAULTS = (OSError, http.client.HTTPException)


class Rung(NamedTuple):
    """The bell was pressed."""


class Entered(NamedTuple):
    """The box's second button was pressed."""


class Regulars(NamedTuple):
    people: tuple[Regular, ...]


class Lost(NamedTuple):
    why: Message


class Refused(NamedTuple):
    why: Message


LinkEvent = View | Rung | Entered | Regulars | Lost | Refused
Tell = Callable[[LinkEvent], None]


class _Error(msgspec.Struct):
    error: str


class Link:
    def __init__(self, url: str, key_file: Path | None = None, seats: Path | None = None) -> None:
        """`seats` is the folder in which its cookie is kept."""
        self._url = url
        self._key_file = key_file
        # Set to end the stream that is being followed, if there is one.
        self._closing: threading.Event | None = None
        self._ringing = threading.Lock()
        self._reports: queue.SimpleQueue[bytes] | None = None
        try:
            parts = urlsplit(url if "://" in url else f"http://{url}")
            if parts.scheme != "http" or not parts.hostname:
                raise ValueError(url)
            self._address = (parts.hostname.encode("idna").decode(), parts.port or 80)
            http.client.HTTPConnection(*self._address)
        except (ValueError, http.client.InvalidURL):
            raise DisplayTrouble(
                f"{url} is not a table's address, which looks like http://192.168.1.20."
            ) from None
        self._seat = SeatFile(seats, self._address[0])
        # One at a time, so that presses reach the table in their order.
        self._requests: queue.Queue[Callable[[], object]] = queue.Queue()
        threading.Thread(target=self._work, name="requests", daemon=True).start()

    @property
    def has_key(self) -> bool:
        return self._key_file is not None

    def view(self) -> View:
        try:
            with closing(self._ask("GET", "/api/view?language=table", _ANSWER_SECONDS)) as answer:
                return self._decoded(answer.read(_MOST_BYTES))
        except _FAULTS:
            raise DisplayTrouble(f"No table answers at {self._url}: is `dinnerbell run` running?") from None

    def follow(self, tell: Tell) -> None:
        """From now until closed, `tell` is called from another thread."""
        if self._closing is None:
            self._closing = threading.Event()
            threading.Thread(
                target=self._follow, args=[tell, self._closing], name="stream", daemon=True
            ).start()

    def ring(self, tell: Tell, team: int | None = None) -> None:
        # While one press is on its way, another would be the same ring.
        if self._ringing.acquire(blocking=False):
            threading.Thread(target=self._ring, args=[tell, team], name="bell", daemon=True).start()

    def send(self, move: Listed, tell: Tell) -> None:
        self._later(lambda: self._post("/api/move", move), tell)

    def change_setting(self, name: str, value: object, tell: Tell) -> None:
        self._later(lambda: self._post("/api/box/settings", {name: value}), tell)

    def seat(self, people: int, tell: Tell) -> None:
        def seat() -> None:
            seating.bring_to(people, self._join(tell) if people else self.view(), self._move)

        self._later(seat, tell)

    def seat_regular(self, id: str, tell: Tell) -> None:
        self._later(lambda: seating.add_regular(id, self.view(), self._move), tell)

    def fetch_regulars(self, tell: Tell) -> None:
        def fetch() -> None:
            with closing(self._ask("GET", "/api/regulars", _ANSWER_SECONDS)) as answer:
                found = msgspec.json.decode(answer.read(_MOST_BYTES))["regulars"]
            tell(Regulars(tuple(Regular(it["id"], it["name"]) for it in found)))

        self._later(fetch, tell)

    def wait_for_answers(self) -> None:
        self._requests.join()
        with self._ringing:
            pass

    def report(self, clips: tuple[str, ...], microphone: str, no_speaker: bool) -> None:
        """Say which clips are held, by name. It never waits."""
        if self._reports is None:
            self._reports = queue.SimpleQueue()
            threading.Thread(target=self._report, args=[self._reports], name="reports", daemon=True).start()
        report = {"clips": clips, "microphone": microphone, "no_speaker": no_speaker}
        self._reports.put(msgspec.json.encode(report))

    def close(self) -> None:
        """The stream ends at the table's next word or ping. It can be followed again at once."""
        if self._closing:
            self._closing.set()
            self._closing = None

    def hang_up(self) -> None:
        """For good: the next display to start may have this one's seat."""
        self.close()
        self._seat.close()

    def _later(self, request: Callable[[], object], tell: Tell) -> None:
        def ask() -> None:
            try:
                request()
            except DisplayTrouble as trouble:
                tell(Refused(verbatim(str(trouble))))
            except (*_FAULTS, msgspec.DecodeError):
                tell(Refused(_("That did not reach the table.")))

        self._requests.put(ask)

    def _work(self) -> None:
        while True:
            self._requests.get()()
            self._requests.task_done()

    def _join(self, tell: Tell) -> View:
        view = self._decoded(self._post("/api/join", {"screen": True}))
        # A stream is of the cookie that it was opened with.
        if self._closing:
            self.close()
            self.follow(tell)
        return view

    def _move(self, move: Listed) -> View:
        return self._decoded(self._post("/api/move", move))

    def _post(self, path: str, body: Mapping[str, Any]) -> bytes:
        request = "POST", f"{path}?language=table", _ANSWER_SECONDS, msgspec.json.encode(body)
        with closing(self._ask(*request)) as answer:
            for cookie in SimpleCookie(answer.getheader("Set-Cookie", "")).values():
                self._seat.keep(f"{cookie.key}={cookie.value}")
            return answer.read(_MOST_BYTES)

    def _follow(self, tell: Tell, closed: threading.Event) -> None:
        while not closed.is_set():
            was_seated = is_seated = False
            why = _("Reconnecting to the table at {address}…", address=self._url)
            try:
                with closing(self._ask("GET", "/api/events?language=table", _SILENCE_SECONDS)) as stream:
                    lines = iter(lambda: stream.readline(_MOST_BYTES), b"")
                    for name, data in _events(takewhile(lambda line: not closed.is_set(), lines)):
                        if name == b"bell":
                            tell(Rung())
                        elif name == b"go":
                            tell(Entered())
                        elif not name:
                            tell(view := self._decoded(data))
                            was_seated, is_seated = was_seated or is_seated, bool(view.sharing)
                # The table ends the stream of a screen whose last person has left.
                if was_seated and not is_seated:
                    continue
            except DisplayTrouble as trouble:
                why = _("{trouble} Trying again…", trouble=trouble.args[0])
            except _FAULTS:
                pass
            if not closed.is_set():
                tell(Lost(why))
            closed.wait(_RETRY_SECONDS)

    def _ring(self, tell: Tell, team: int | None) -> None:
        body = msgspec.json.encode({"team": team})
        try:
            self._ask("POST", "/api/bell?language=table", _ANSWER_SECONDS, body).close()
        except DisplayTrouble as trouble:
            tell(Refused(_("That ring did not count. {trouble}", trouble=trouble.args[0])))
        except _FAULTS:
            tell(Refused(_("That ring did not reach the table.")))
        finally:
            self._ringing.release()

    def _report(self, reports: queue.SimpleQueue[bytes]) -> None:
        """One at a time, so that an old report cannot overtake a newer."""
        while body := reports.get():
            for _try in range(_REPORT_TRIES):
                if not reports.empty():
                    break
                with suppress(DisplayTrouble, *_FAULTS):
                    self._ask("POST", "/api/display/clips", _ANSWER_SECONDS, body).close()
                    break
                time.sleep(_RETRY_SECONDS)

    def _ask(
        self, method: str, path: str, seconds: float, body: bytes | None = None
    ) -> http.client.HTTPResponse:
        # With "close", the answer owns the socket.
        headers = {"Connection": "close", **({"Content-Type": "application/json"} if body else {})}
        if self._seat.cookie:
            headers["Cookie"] = self._seat.cookie
        # Read afresh, since the table may write it after we have started.
        with suppress(OSError, ValueError):
            if self._key_file and (key := self._key_file.read_text("ascii").strip()).isprintable():
                headers["X-Bell-Key"] = key
        connection = http.client.HTTPConnection(*self._address, timeout=seconds)
        try:
            connection.request(method, path, body, headers)
            answer = connection.getresponse()
        finally:
            # The answer holds its own reference to the socket, and goes on reading.
            if connection.sock:
                connection.sock.close()
        if answer.status < 300:
            return answer
        with closing(answer), suppress(msgspec.DecodeError):
            raise DisplayTrouble(msgspec.json.decode(answer.read(_MOST_BYTES), type=_Error).error)
        raise DisplayTrouble(
            _(
                "{address} answers {status}, not as a Dinner Bell table.",
                address=self._url,
                status=answer.status,
            )
        )

    def _decoded(self, data: bytes) -> View:
        try:
            return read_view(data)
        except (msgspec.DecodeError, UnicodeError):
            raise DisplayTrouble(
                _("{address} is not a Dinner Bell table of this version.", address=self._url)
            ) from None


def _events(lines: Iterable[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """The name and data of each server-sent event."""
    name, data = b"", []
    for line in lines:
        field, value = line.rstrip(b"\r\n").partition(b":")[::2]
        if field == b"event":
            name = value.strip()
        elif field == b"data":
            data.append(value)
        elif not line.strip():
            if name or data:
                yield name, b"\n".join(data)
            name, data = b"", []
