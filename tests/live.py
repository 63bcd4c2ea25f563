"""A table that listens on loopback, and a client that knows only the HTTP reference."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
from typing import NamedTuple

from tests.party import matching


def until(condition, seconds=15):
    """Wait for something that another thread or process is about to do."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return found


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: http.client.HTTPMessage

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    def __init__(self, port, cookie=None):
        self.port = port
        self.cookie = cookie
        self._connection = None

    def request(self, method, path, body=None, headers=None):
        sent = {"Content-Type": "application/json", **({"Cookie": self.cookie} if self.cookie else {})}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        kept, self._connection = self._connection, None
        connection = kept or http.client.HTTPConnection("127.0.0.1", self.port, timeout=15)
        try:
            connection.request(method, path, data, {**sent, **(headers or {})})
            response = connection.getresponse()
            reply = Reply(response.status, response.read(), response.headers)
        except (OSError, http.client.HTTPException):
            connection.close()
            if kept is None:
                raise
            return self.request(method, path, body, headers)
        self._connection = connection
        if cookie := reply.headers.get("Set-Cookie"):
            self.cookie = cookie.split(";")[0]
        return reply

    def hang_up(self):
        if self._connection:
            self._connection.close()
        self._connection = None

    def get(self, path, **headers):
        return self.request("GET", path, headers=headers)

    def post(self, path, body=b"{}", **headers):
        return self.request("POST", path, body, headers)

    def join(self, name):
        reply = self.post("/api/join", {"name": name})
        assert reply.status == 200, reply.body
        self.id = reply.json["you"]
        return self

    @property
    def view(self):
        return self.get("/api/view").json

    def moves(self, kind, **fields):
        return matching(self.view["moves"], kind, **fields)

    def do(self, kind, text=None, options=None, **fields):
        listed = self.moves(kind, **fields)
        assert listed, f"{kind} {fields} is not listed"
        filled = {name: value for name, value in (("text", text), ("options", options)) if value is not None}
        reply = self.post("/api/move", {**listed[0], **filled})
        assert reply.status == 200, reply.body
        return reply.json

    def listen(self, path="/api/events", **headers):
        return Events(self.port, path, {**({"Cookie": self.cookie} if self.cookie else {}), **headers})


class Events:
    def __init__(self, port, path, headers):
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=15)
        self._connection.request("GET", path, headers=headers)
        self.response = self._connection.getresponse()

    def next(self):
        """The next event's name (None for a view) and data, or None once the stream has ended."""
        name = None
        while line := self.response.readline():
            if line.startswith(b"event: "):
                name = line[7:].strip().decode()
            elif line.startswith(b"data: "):
                return name, json.loads(line[6:])
        return None

    def view(self, version=0):
        """The next view of at least this version."""
        while True:
            name, data = self.next()
            if name is None and data["version"] >= version:
                return data

    def close(self):
        self.response.close()
        self._connection.close()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Process:
    """`dinnerbell run` as an owner starts it."""

    def __init__(self, data, *options, command=(sys.executable, "-m", "appliance"), env=None):
        self.port = free_port()
        self.log = data.with_name(data.name + ".log")
        self._command = [
            *command,
            "run",
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--data",
            str(data),
        ]
        self._command += options or ["--no-display"]
        self._env = {**os.environ, **(env or {})}
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._env,
                cwd=self.log.parent,
            )
        until(self._serves, 60)

    def _serves(self):
        assert self.process.poll() is None, self.log.read_text()
        probe = Client(self.port)
        try:
            return probe.get("/").status == 200
        except OSError:
            return False
        finally:
            probe.hang_up()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.kill()
