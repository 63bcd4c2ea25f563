"""A throwaway table on loopback and mock pins, with phones to play on it."""

import contextlib
import http.client
import json
import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from appliance.doctor.table import NobodyHome, TableClient, TableTrouble

_PATIENCE_SECONDS = 180
# These would point a child at the real appliance's folders, or at systemd.
_NOT_INHERITED = ("DINNERBELL_", "NOTIFY_SOCKET", "WATCHDOG_", "RUNTIME_DIRECTORY", "STATE_DIRECTORY")


class Child:
    """One of our programs, kept away from the real pins, screen, speaker and stored games."""

    def __init__(self, folder: Path, *arguments: str) -> None:
        env = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        env |= {
            "DINNERBELL_DATA": str(folder),
            "GPIOZERO_PIN_FACTORY": "mock",
            "GPIOZERO_MOCK_PIN_CLASS": "mockpwmpin",
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        self._log = folder / f"output-{time.monotonic_ns()}.txt"
        with self._log.open("wb") as log:
            command = [sys.executable, "-P", "-m", *arguments]
            self._process = subprocess.Popen(
                command, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def wait_until(self, ready: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            ended = self._process.poll() is not None
            if ready():
                return
            if ended or time.monotonic() > deadline:
                last_words = self._log.read_text(errors="replace").strip().rpartition("\n")[2]
                raise TableTrouble(f"The trial {'stopped' if ended else 'took too long'}: {last_words}")
            time.sleep(0.01)

    def memory_mb(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status")
        if status.exists():
            kb = status.read_text().partition("VmRSS:")[2].partition("kB")[0]
        else:
            kb = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self._process.pid)], text=True)
        return int(kb) / 1024

    def close(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


@contextlib.contextmanager
def scratch_table(folder: Path, *program: str) -> Iterator[tuple[Child, TableClient]]:
    """Start `python -m PROGRAM run ...`, and wait for its first page."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ("--no-display", "--bind", "127.0.0.1", "--port", str(port), "--data", str(folder))
    table = TableClient(f"http://127.0.0.1:{port}", _PATIENCE_SECONDS)

    def page() -> bytes:
        try:
            return table.get("/")
        except NobodyHome:
            return b""

    with contextlib.closing(Child(folder, *program, "run", *options)) as child:
        child.wait_until(page)
        yield child, table


class Phone:
    """A seated player, listening on the stream that the phone page reads."""

    def __init__(self, url: str, name: str) -> None:
        self.line = TableClient(url, _PATIENCE_SECONDS)
        self.player: str = self.line.post("/api/join", {"name": name})["you"]
        self._arrivals: list[tuple[int, float]] = []
        self._news = threading.Condition()
        threading.Thread(
            target=self._listen, args=[self.line.stream("/api/events?page=1")], daemon=True
        ).start()

    def arrival(self, version: int) -> float:
        """When this version, or a later one, reached the phone."""
        with self._news:
            if not self._news.wait_for(lambda: self._since(version), _PATIENCE_SECONDS):
                raise TableTrouble("A move never reached a phone.")
            return self._since(version)[0]

    def _since(self, version: int) -> list[float]:
        return [at for seen, at in self._arrivals if seen >= version]

    def _listen(self, stream: http.client.HTTPResponse) -> None:
        with stream, contextlib.suppress(OSError, ValueError, http.client.HTTPException):
            for line in stream:
                at = time.perf_counter()
                if line.startswith(b"data:") and "version" in (event := json.loads(line[5:])):
                    with self._news:
                        self._arrivals.append((event["version"], at))
                        self._news.notify()
