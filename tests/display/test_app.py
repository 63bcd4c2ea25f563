"""The display against a real table on loopback."""

import os
import queue
import socket
import subprocess
import sys
import time

import pygame
import pytest

from appliance.display import app
from appliance.display.client.link import Link, Lost, Refused, Rung
from appliance.display.trouble import DisplayTrouble
from appliance.kit.view import View
from tests.live import Client, Process, free_port

RUN = """
import sys
from pathlib import Path
from appliance.display import app
{before}
sys.exit(app.run(sys.argv[1], (320, 200), Path(sys.argv[2]), appliance={appliance}, child={child}))
"""
SPACE_BAR = """
import pygame, threading, time
def press():
    while True:
        time.sleep(0.2)
        if pygame.display.get_init():
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
threading.Thread(target=press, daemon=True).start()
"""
# The monitor is plugged in while a file exists.
CABLE = """
import pygame
plugged, init = Path({!r}).exists, pygame.display.init
def init_if_plugged():
    if not plugged():
        raise pygame.error("kmsdrm not available")
    init()
pygame.display.init, app.monitors, app._MONITOR_SECONDS = init_if_plugged, plugged, 0.1
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    data = tmp_path_factory.mktemp("display") / "data"
    with Process(data) as table:
        table.url, table.key = f"http://127.0.0.1:{table.port}", data / "bell.key"
        yield table


@pytest.fixture
def display(table):
    started = []

    def start(before="", appliance=False, child=False, url=table.url, **env):
        unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
        kept = {name: value for name, value in os.environ.items() if name not in unset}
        script = RUN.format(before=before, appliance=appliance, child=child)
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(
            subprocess.Popen([sys.executable, "-c", script, url, table.key], env=kept | env, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def next_of(kind, inbox):
    while not isinstance(tidings := inbox.get(timeout=15), kind):
        pass
    return tidings


@pytest.mark.parametrize(("size", "saved"), [(None, (1280, 720)), ((481, 803), (481, 803))])
def test_a_screenshot_is_a_png_of_exactly_the_size_asked(table, tmp_path, size, saved):
    app.screenshot(table.url, size, path := tmp_path / "frame")
    assert path.read_bytes().startswith(b"\x89PNG")
    picture = pygame.image.load(path)
    assert picture.size == saved
    assert pygame.mask.from_threshold(picture, "#FFF4DF", (2, 2, 2)).count() > 10_000


def test_a_screenshot_that_cannot_be_taken_or_saved_says_why(table, tmp_path):
    with pytest.raises(DisplayTrouble, match="No table answers"):
        app.screenshot(f"http://127.0.0.1:{free_port()}", None, tmp_path / "frame.png")
    with pytest.raises(DisplayTrouble, match="cannot be saved"):
        app.screenshot(table.url, None, tmp_path / "missing" / "frame.png")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "url", ["", "http://", "ftp://127.0.0.1", "http://127.0.0.1:port", "http://[", "a b"]
)
def test_a_url_that_is_no_address_gets_a_sentence(url):
    with pytest.raises(DisplayTrouble, match="not a table's address"):
        Link(url)


def test_the_stream_and_the_bell_outlive_a_restart_and_its_new_key(table):
    inbox, link = queue.SimpleQueue(), Link(table.url, table.key)
    link.follow(inbox.put)
    next_of(View, inbox)
    Client(table.port).join("Zenta").hang_up()
    while not next_of(View, inbox).players:
        pass
    table.kill()
    assert "Reconnecting" in str(next_of(Lost, inbox).why)
    table.start()
    assert [player.name for player in next_of(View, inbox).players] == ["Zenta"]
    link.ring(inbox.put)
    assert next_of(Rung | Refused, inbox) == Rung()
    link.close()


def test_a_ring_without_the_key_is_refused_in_words(table, tmp_path):
    inbox = queue.SimpleQueue()
    Link(table.url, tmp_path / "missing.key").ring(inbox.put)
    assert str(next_of(Refused, inbox).why).startswith("That ring did not count. ")


def test_the_space_bar_rings_and_sigterm_ends_it_quietly(table, display):
    events = Client(table.port).listen()
    process = display(SPACE_BAR, SDL_VIDEODRIVER="dummy")
    assert "bell" in (events.next()[0] for _ in range(8))
    events.close()
    process.terminate()
    assert (process.communicate(timeout=5), process.returncode) == ((b"", b""), 0)


def test_a_child_ends_with_its_parent_and_never_loads_the_heavy_libraries(display):
    heavy = "import atexit; atexit.register(lambda: print({'flask', 'sqlite3', 'numpy'} & set(sys.modules)))"
    process = display(heavy, child=True, SDL_VIDEODRIVER="dummy")
    assert (process.communicate(timeout=15)[0], process.returncode) == (b"set()\n", 0)


def test_with_no_screen_a_laptop_says_so(display):
    process = display(SDL_VIDEODRIVER="none-such,offscreen")
    assert b"DisplayTrouble: There is no screen" in process.communicate(timeout=15)[1]


@pytest.mark.skipif(sys.platform != "linux", reason="systemd's socket is Linux's")
def test_with_no_monitor_the_appliance_waits_and_keeps_its_watchdog_fed(display):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("")
        systemd.settimeout(15)
        address = "@" + systemd.getsockname()[1:].decode()
        process = display(
            appliance=True, SDL_VIDEODRIVER="none-such", NOTIFY_SOCKET=address, WATCHDOG_USEC="30000000"
        )
        assert [systemd.recv(64), systemd.recv(64)] == [b"READY=1", b"WATCHDOG=1"]
    process.terminate()
    assert b"Waiting for one." in process.communicate(timeout=5)[0]
    assert process.returncode == 0


def test_an_unplugged_monitor_closes_the_stream_until_it_is_back(display, tmp_path):
    def ping(stream, times):
        for _ in range(times):
            stream.sendall(b": ping\n\n")
            time.sleep(0.05)

    cable = tmp_path / "cable"
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(15)
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        display(CABLE.format(str(cable)), appliance=True, url=url, SDL_VIDEODRIVER="dummy")
        for _ in range(2):
            cable.touch()
            with server.accept()[0] as stream:
                assert stream.recv(1024).startswith(b"GET /api/events")
                stream.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                ping(stream, 6)
                cable.unlink()
                with pytest.raises(ConnectionError):
                    ping(stream, 200)
