"""The terminal, for a table with no screen: the address, the QR code, questions, and Enter as the bell."""

import io
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from appliance.table.table import Table


class Terminal:
    def __init__(self, table: Table, port: int, press_bell: Callable[[], None], with_code: bool) -> None:
        self._table = table
        self._port = port
        self._with_code = with_code
        self._url: str | None = ""
        self._question = 0
        self._listens = _has_keyboard()
        if self._listens:
            threading.Thread(target=_ring_on_enter, args=(press_bell,), name="terminal", daemon=True).start()

    def is_wanted(self) -> bool:
        moment = self._table.moment
        return moment.box.url != self._url or moment.state.awaits_ring

    def tick(self) -> float:
        moment = self._table.moment
        if moment.box.url != self._url:
            self._url = moment.box.url
            self._invite(moment.box.url)
        question = moment.state.question
        if self._listens and question and question.needs == "ring" and question.number != self._question:
            self._question = question.number
            say(f"{question.text} Press Enter for yes.")
        return 3600

    def _invite(self, url: str | None) -> None:
        if url is None:
            return say(f"Dinner Bell is at http://localhost:{self._port}. Phones need it to be on a network.")
        say(f"Dinner Bell is at {url}")
        if self._with_code:
            import segno

            code = io.StringIO()
            segno.make_qr(url).terminal(code, compact=True, border=2)
            how = (
                "Open it in a browser here."
                if "//127." in url
                else "Scan it with a phone on the same network."
            )
            bell = " Enter rings the bell." if self._listens else ""
            say(f"{code.getvalue()}{how}{bell} Ctrl+C stops the table.")
        return None


def say(line: str) -> None:
    # A closed or limited terminal is no reason to stop a game.
    with suppress(OSError, ValueError):
        print(line, flush=True)


def _has_keyboard() -> bool:
    try:
        # A job in the background would be stopped for reading.
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except (OSError, ValueError, AttributeError):
        return False


def _ring_on_enter(press_bell: Callable[[], None]) -> None:
    with suppress(OSError):
        while os.read(sys.stdin.fileno(), 1024):
            press_bell()
