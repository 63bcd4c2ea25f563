import os
import socket
import subprocess
import tempfile
import threading
import time

import pytest

from appliance.box import power, watchdog
from appliance.kit.rules import NotNow


@pytest.fixture
def systemd(monkeypatch):
    # Not tmp_path: a socket's path must be short.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        monkeypatch.setenv("WATCHDOG_USEC", "20000000")
        monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))
        yield listener


def _heard(listener):
    messages = []
    while True:
        try:
            messages.append(listener.recv(100))
        except BlockingIOError:
            return messages


def test_systemd_hears_that_we_are_ready(systemd):
    watchdog.ready()
    assert _heard(systemd) == [b"READY=1"]


def test_a_loop_at_sixty_frames_a_second_beats_five_times_a_period(systemd, monkeypatch):
    heart = watchdog.Heartbeat()
    for frame in range(20 * 60):
        monkeypatch.setattr(time, "monotonic", lambda frame=frame: frame / 60)
        heart.beat()
    assert _heard(systemd) == [b"WATCHDOG=1"] * 5


def test_a_child_process_does_not_beat_for_its_parent(systemd, monkeypatch):
    monkeypatch.setenv("WATCHDOG_PID", str(os.getppid()))
    watchdog.Heartbeat().beat()
    assert _heard(systemd) == []


def test_beats_come_only_while_healthy_and_stop_at_a_hang(systemd, monkeypatch):
    monkeypatch.setenv("WATCHDOG_USEC", "5000")
    answers, hung = [True, False, False, True], threading.Event()

    def healthy():
        if not answers:
            hung.set()
            threading.Event().wait()
        return answers.pop()

    watchdog.watch(healthy)
    assert hung.wait(5)
    assert _heard(systemd) == [b"WATCHDOG=1"] * 2


def test_outside_systemd_there_is_no_thread(monkeypatch):
    monkeypatch.delenv("WATCHDOG_USEC", raising=False)
    before = set(threading.enumerate())
    watchdog.watch(lambda: True)
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("fault", [subprocess.CalledProcessError(1, "busctl"), FileNotFoundError()])
def test_a_refused_shutdown_is_a_sentence(monkeypatch, fault):
    def run(*_, **__):
        raise fault

    monkeypatch.setattr(subprocess, "run", run)
    with pytest.raises(NotNow, match="could not shut itself down"):
        power.shut_down()
