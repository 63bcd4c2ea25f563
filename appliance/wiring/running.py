"""A running table, with everything plugged in and unplugged again in order."""

import ipaddress
import logging
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from appliance.box import watchdog
from appliance.table.storage import Store
from appliance.table.table import Table
from appliance.table.workers.bots import Bots
from appliance.table.workers.historian import Historian
from appliance.table.workers.housekeeper import Housekeeper
from appliance.table.workers.timekeeper import Timekeeper
from appliance.table.workers.worker import Worker
from appliance.wiring import bell_key, interpreter
from appliance.wiring.running_box import RunningBox
from appliance.wiring.terminal import Terminal, say
from appliance.wiring.window import has_screen, window
from web.app import create_app
from web.pages.page import Pages
from web.routes.backup_routes import finish_restore
from web.server.http_server import Server
from web.server.streams import Streams

_FROZEN_AFTER_S = 10.0
# Phones that are finding their way back after a restart are served first.
_WARM_UP_AFTER_S = 1.0


class Running(NamedTuple):
    table: Table
    box: RunningBox
    port: int
    # How this machine reaches it.
    url: str
    key_file: Path
    is_healthy: Callable[[], bool]


@contextmanager
def running(
    data: Path,
    bind: str,
    port: int,
    *,
    key_file: Path | None = None,
    is_appliance: bool = False,
    clock: Callable[[], float] = time.monotonic,
    seed: int | None = None,
) -> Iterator[Running]:
    """Raises PortTrouble or FolderTrouble."""
    with ExitStack() as plugs:
        # Before the port opens: a display that connects at once must find the key.
        key = bell_key.load(key_file or data / bell_key.FILE, shared_with_group=key_file is not None)
        server = Server(bind, port)
        plugs.callback(server.stop)
        store = Store(data)
        plugs.callback(store.close)
        table = Table(store, clock, seed)
        plugs.callback(table.save_clock)
        streams = Streams(table)
        plugs.callback(streams.stop)
        pages = Pages(table)
        box = RunningBox(table, streams, data, (server.host, server.port), key, is_appliance)
        plugs.callback(box.stop)
        finish_restore(table, box)
        bots = Bots(table)
        plugs.callback(bots.rest)
        timekeeper = _worker(plugs, table, "timekeeper", Timekeeper(table).tick, lambda: True)
        _worker(plugs, table, "bots", bots.tick, bots.is_wanted)
        housekeeper = Housekeeper(table, box.show)
        plugs.callback(housekeeper.finish)
        store.watch(_worker(plugs, table, "housekeeper", housekeeper.tick, housekeeper.is_wanted).wake)
        historian = Historian(table)
        _worker(plugs, table, "historian", historian.tick, historian.is_wanted)
        server.serve(create_app(table, streams, box, pages))
        warm_up = threading.Timer(_WARM_UP_AFTER_S, _warm_up, (pages, box))
        warm_up.daemon = True
        warm_up.start()
        plugs.callback(warm_up.cancel)
        # Requests stop first, so that none finds the store closed.
        plugs.callback(server.stop)
        url = _own_url(server)

        def is_healthy() -> bool:
            streaming = time.monotonic() - streams.ran_at < _FROZEN_AFTER_S
            return streaming and not timekeeper.is_late(_FROZEN_AFTER_S) and _answers(server)

        yield Running(table, box, server.port, url, key_file or data / bell_key.FILE, is_healthy)


def run(
    data: Path, bind: str, port: int, key_file: Path | None, *, display: bool, is_appliance: bool
) -> None:
    """Until SIGTERM or Ctrl+C."""
    stop = until_stopped()
    with ExitStack() as plugs:
        on = plugs.enter_context(running(data, bind, port, key_file=key_file, is_appliance=is_appliance))
        interpreter.after_loading()
        watchdog.ready()
        watchdog.watch(on.is_healthy)
        terminal = Terminal(on.table, on.port, on.box.press_bell, with_code=not is_appliance)
        _worker(plugs, on.table, "terminal", terminal.tick, terminal.is_wanted)
        if display and has_screen():
            plugs.enter_context(window(on.url, data, on.key_file))
        elif display:
            say("There is no screen here, so the game shows on the phones alone.")
        stop.wait()


def until_stopped() -> threading.Event:
    """Set this process up to run a table. The event is set by SIGTERM or Ctrl+C."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    interpreter.before_any_thread()
    stop = threading.Event()
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: stop.set())
    return stop


def _worker(
    plugs: ExitStack, table: Table, name: str, tick: Callable[[], float], wanted: Callable[[], bool]
) -> Worker:
    worker = Worker(name, tick)
    plugs.callback(worker.stop)
    table.watch(lambda moment: worker.wake() if wanted() else None)
    return worker


def _warm_up(pages: Pages, box: RunningBox) -> None:
    pages.warm_up()
    # A game may have been skipped.
    box.show()


def _own_host(server: Server) -> str:
    address = ipaddress.ip_address(server.host)
    if not address.is_unspecified:
        return server.host
    return "::1" if address.version == 6 else "127.0.0.1"


def _own_url(server: Server) -> str:
    host = _own_host(server)
    return f"http://[{host}]:{server.port}" if ":" in host else f"http://{host}:{server.port}"


def _answers(server: Server) -> bool:
    """Ask as a phone would, which needs the listener, a worker and the table's lock."""
    import http.client
    import json

    connection = http.client.HTTPConnection(_own_host(server), server.port, timeout=5)
    try:
        connection.request("GET", "/api/health")
        return bool(json.load(connection.getresponse()).get("ok"))
    except (OSError, ValueError, http.client.HTTPException):
        return False
    finally:
        connection.close()
