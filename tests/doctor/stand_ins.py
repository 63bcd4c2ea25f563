"""A Pi's files in a folder, a table's health on loopback, and a person at a terminal."""

import contextlib
import json
import os
import pty
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from appliance.doctor.machine import Account, Machine
from appliance.kit.art import fonts

LIBRARIES = "libdrm.so.2 libgbm.so.1 libEGL.so.1 libGLESv2.so.2 libGL.so.1 libudev.so.1 dri/vc4_dri.so"
STRANGER = Account("dinnerbell", os.geteuid() + 1, frozenset())
HEALTH = {"ok": True, "version": "1.0.0", "bell": True, "buzzer": True, "display": True, "pin_rings": 4}


def laptop(root):
    me = Account("me", os.geteuid(), frozenset())
    return Machine(root, False, me, me)


def appliance(root):
    """A Pi in good order. Its services run as users other than ours."""
    files = {f"usr/lib/aarch64-linux-gnu/{name}": "" for name in LIBRARIES.split()} | {
        "etc/systemd/system/dinnerbell.service": "",
        "dev/gpiochip0": "",
        "dev/dri/card0": "",
        "sys/class/drm/card0-HDMI-A-1/status": "connected\n",
        "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
        "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "0\n",
    }
    files |= {font.files[0][1:]: "" for font in (*fonts.GENERAL, *fonts.BY_SCRIPT.values(), fonts.EMOJI)}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
        (root / name).chmod(0o666)
    return Machine(root, True, STRANGER, Account("dinnerbell-display", STRANGER.uid + 1, frozenset()))


@contextlib.contextmanager
def answering(*answers):
    """A server that gives each answer in turn, and then the last for ever."""
    left = list(answers)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(left.pop(0) if len(left) > 1 else left[0]).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return f"http://127.0.0.1:{free.getsockname()[1]}"


@contextlib.contextmanager
def typing(text):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, text.encode())
    before = sys.stdin
    with os.fdopen(terminal) as sys.stdin:
        try:
            yield
        finally:
            sys.stdin = before
            os.close(keyboard)
