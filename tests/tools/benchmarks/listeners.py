"""Many phones' page streams, read by one thread."""

import itertools
import json
import selectors
import socket


class Listeners:
    def __init__(self, phones, languages=("en",)):
        self._languages = itertools.cycle(languages)
        self._selector = selectors.DefaultSelector()
        self._versions = {}
        self._unread = {}
        for phone in phones:
            self.connect(phone)

    def connect(self, phone):
        stream = socket.create_connection(("127.0.0.1", phone.port))
        headers = f"Host: 127.0.0.1\r\nCookie: {phone.cookie}\r\nAccept-Language: {next(self._languages)}"
        stream.sendall(f"GET /api/events?page=1 HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        self._selector.register(stream, selectors.EVENT_READ, phone)
        self._versions[phone], self._unread[phone] = 0, b""

    def drop(self, phone):
        for key in list(self._selector.get_map().values()):
            if key.data is phone:
                self._selector.unregister(key.fileobj).fileobj.close()
                del self._versions[phone]

    def read(self, timeout):
        ready = self._selector.select(timeout)
        for key, _ in ready:
            *lines, self._unread[key.data] = (self._unread[key.data] + key.fileobj.recv(1 << 16)).split(b"\n")
            for line in lines:
                if line.startswith(b"data: "):
                    self._versions[key.data] = json.loads(line[6:]).get("version", self._versions[key.data])
        return bool(ready)

    def wait_for(self, version):
        while min(self._versions.values()) < version:
            if not self.read(10):
                raise TimeoutError(f"version {version} never reached every phone")

    def close(self):
        for phone in list(self._versions):
            self.drop(phone)
