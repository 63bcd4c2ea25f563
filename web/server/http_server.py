"""waitress, set up for a party: it never runs out of connections, and streams hold none of its threads."""

import copy
import errno
import resource
import socket
import threading
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import TcpWSGIServer
from waitress.task import ErrorTask, ThreadedTaskDispatcher, WSGITask

from appliance.kit import codec, languages
from appliance.kit.messages import _
from appliance.store import backup_file
from web.routes import language

# In the WSGI environment: a function that takes the connection away from waitress and returns its socket.
HAND_OVER = "dinnerbell.hand_over"
# Also there: a function that tells whether moves are queueing for a thread.
MOVES_ARE_WAITING = "dinnerbell.moves_are_waiting"

_MOST_CONNECTIONS = 600
_OPEN_FILES = 2048
_UNACKNOWLEDGED_MS = 10_000
# The bell must not queue behind slow saves. Moves get few, since they take turns at the table's lock
# anyway, and each busy thread competes with the bell's pin for the interpreter.
_OWN_THREADS = {"/api/bell": 2, "/api/move": 2}
_SENTENCES = {413: _("That is far too much to send.")}


class PortTrouble(Exception):
    """One line on why the table cannot listen."""


class _Task(WSGITask):
    _handed_over = False

    def get_environment(self) -> Any:
        environ: Any = super().get_environment()
        environ[HAND_OVER] = self._hand_over
        server: Any = self.channel.server
        environ[MOVES_ARE_WAITING] = server.moves_are_waiting
        return environ

    def write(self, data: bytes) -> None:
        if not self._handed_over:
            super().write(data)

    def _hand_over(self) -> socket.socket:
        assert self.channel.socket is not None
        connection = self.channel.socket.dup()
        self._handed_over = self.close_on_finish = True
        return connection


class _JsonErrorTask(ErrorTask):
    def execute(self) -> None:
        request: Any = self.request
        error = request.error
        with languages.reading_in(
            language.preferred(request.headers.get("ACCEPT_LANGUAGE", "")) or languages.ENGLISH
        ):
            body = codec.encode_in_words({"error": _SENTENCES.get(error.code, f"{error.reason}.")})
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json"), ("Connection", "close")]
        self.close_on_finish, self.content_length = True, len(body)
        self.write(body)


class _Parser(HTTPRequestParser):
    path: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        # Only a backup may be this large.
        if self.path == "/api/backup/restore":
            self.adj = copy.copy(self.adj)
            self.adj.max_request_body_size += backup_file.MOST_BYTES


class _Channel(HTTPChannel):
    parser_class = _Parser
    task_class = _Task
    error_task_class = _JsonErrorTask


class _Listener(TcpWSGIServer):
    channel_class = _Channel
    active_channels: Any

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.lanes = {path: ThreadedTaskDispatcher() for path in _OWN_THREADS}
        for path, lane in self.lanes.items():
            lane.set_thread_count(_OWN_THREADS[path])

    def add_task(self, task: Any) -> None:
        self.lanes.get(getattr(task.requests[0], "path", ""), self.task_dispatcher).add_task(task)

    def moves_are_waiting(self) -> bool:
        return bool(self.lanes["/api/move"].queue)

    def handle_accept(self) -> None:
        # Stalled connections make way for new ones, oldest first.
        if len(self.active_channels) >= _MOST_CONNECTIONS:
            idle = (channel for channel in self.active_channels.values() if not channel.requests)
            if oldest := next((channel for channel in idle if not channel.will_close), None):
                oldest.will_close = True
        super().handle_accept()


class Server:
    def __init__(self, bind: str, port: int) -> None:
        """Take the port. Raises PortTrouble."""
        try:
            family = socket.AF_INET6 if ":" in bind else socket.AF_INET
            self._socket = socket.create_server((bind, port), family=family, backlog=1024)
        except (OSError, UnicodeError, TypeError) as error:
            raise PortTrouble(_explain(bind, port, error)) from error
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
        self.host: str = self._socket.getsockname()[0]
        self.port: int = self._socket.getsockname()[1]
        self._listener: _Listener | None = None
        self._stopping = False
        self._sockets: dict[int, Any] = {}
        self._thread = threading.Thread(target=self._run, name="http", daemon=True)

    def serve(self, app: Flask) -> None:
        _allow_open_files()
        settings = Adjustments(
            threads=12,
            connection_limit=_MOST_CONNECTIONS + 200,
            channel_timeout=30,
            cleanup_interval=10,
            # Bodies a little over our limits are read to the end, so that the sender hears the refusal.
            max_request_body_size=8 * 1024 * 1024,
            max_request_header_size=32 * 1024,
            # A word list stays in memory, so that on a full disk its sender still gets an answer.
            inbuf_overflow=2 * 1024 * 1024 + 1,
            log_socket_errors=False,
            ident="dinnerbell",
        )
        where = (self._socket.family, self._socket.type, self._socket.proto, self._socket.getsockname())
        arguments: dict[str, Any] = {"_sock": self._socket, "bind_socket": False, "sockinfo": where}
        self._listener = _Listener(app, self._sockets, adj=settings, **arguments)
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        listener, self._listener = self._listener, None
        if listener:
            listener.pull_trigger()
            self._thread.join(0.3)
            for dispatcher in (*listener.lanes.values(), listener.task_dispatcher):
                dispatcher.shutdown(timeout=0.4)  # type: ignore[arg-type]
            wasyncore.close_all(self._sockets, ignore_all=True)
        self._socket.close()

    def _run(self) -> None:
        while not self._stopping:
            wasyncore.loop(timeout=10, use_poll=True, map=self._sockets, count=1)


def _allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _OPEN_FILES:
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(_OPEN_FILES, hard if hard > 0 else _OPEN_FILES), hard)
            )


def _explain(bind: str, port: int, error: Exception) -> str:
    code = error.errno if isinstance(error, OSError) else None
    if code == errno.EADDRINUSE:
        return f"Port {port} is already in use. Stop what is using it, or choose another with --port N."
    if code == errno.EACCES:
        return f"This user may not listen on port {port}. Choose one above 1023 with --port N."
    return (
        f"Cannot listen on {bind}: it is not an address of this machine. Choose another with --bind ADDRESS."
    )
