"""A running table, as the doctor reaches it: over its public HTTP routes."""

import contextlib
import http.client
import json
from typing import Any
from urllib.parse import urlsplit

import msgspec

from appliance import config


class TableTrouble(Exception):
    """The table did not answer as it should."""


class NobodyHome(TableTrouble):
    """Nothing listens on the port."""


class Health(msgspec.Struct, frozen=True):
    ok: bool
    version: str
    bell: bool
    buzzer: bool
    display: bool
    pin_rings: int
    team_rings: tuple[int | None, ...] = ()
    lamp: bool = False
    go_presses: int | None = None

    @property
    def holds_pins(self) -> bool:
        return self.bell or self.lamp or any(n is not None for n in (self.go_presses, *self.team_rings))


class TableClient:
    """One visitor's line to the table. It keeps the cookie that joining sets."""

    def __init__(self, url: str, patience: float = 5) -> None:
        try:
            parts = urlsplit(url if "://" in url else f"http://{url}")
            self.host, self.port = parts.hostname or "", parts.port or 80
            if parts.scheme != "http" or not self.host or " " in self.host or not self.host.isprintable():
                raise ValueError
        except ValueError:
            raise TableTrouble(f"{url!r} is not a table's address.") from None
        self.url = f"http://{parts.netloc}"
        self._patience = patience
        self._headers = {"Content-Type": "application/json"}

    def health(self) -> Health | None:
        try:
            return self.health_or_trouble()
        except TableTrouble:
            return None

    def health_or_trouble(self) -> Health:
        try:
            # An ailing table answers 503, and what it says is still its health.
            return msgspec.json.decode(self._exchange("/api/health")[1], type=Health)
        except msgspec.DecodeError:
            raise TableTrouble(f"Something that is not Dinner Bell answers at {self.url}.") from None

    def advertised(self) -> str | None:
        """What a running table's QR code holds."""
        try:
            url = self.view()["box"]["url"]
            return str(url) if config.parse_address(str(url or "")) else None
        except (TableTrouble, config.SettingError, ValueError, LookupError, TypeError):
            return None

    def notices(self) -> list[str]:
        try:
            return [str(notice) for notice in self.view()["box"]["notices"]]
        except (TableTrouble, ValueError, LookupError, TypeError):
            return []

    def test_pins(self, key: str, seconds: int) -> None:
        """For this long, the table counts presses on its pins and does nothing about them."""
        self._headers["X-Bell-Key"] = key
        self.post("/api/bell/test", {"seconds": seconds})

    def get(self, path: str) -> bytes:
        return self._accepted(path)

    def view(self) -> Any:
        return json.loads(self._accepted("/api/view"))

    def post(self, path: str, body: object) -> Any:
        return json.loads(self._accepted(path, json.dumps(body).encode()))

    def stream(self, path: str) -> http.client.HTTPResponse:
        connection = http.client.HTTPConnection(self.host, self.port, timeout=self._patience)
        connection.request("GET", path, headers=self._headers)
        return connection.getresponse()

    def _accepted(self, path: str, body: bytes | None = None) -> bytes:
        status, answer = self._exchange(path, body)
        if status != 200:
            raise TableTrouble(f"The table answered {path} with {status}: {answer[:200]!r}")
        return answer

    def _exchange(self, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        connection = http.client.HTTPConnection(self.host, self.port, timeout=self._patience)
        try:
            with contextlib.closing(connection):
                connection.request("POST" if body else "GET", path, body, self._headers)
                response = connection.getresponse()
                if cookie := response.getheader("Set-Cookie"):
                    self._headers["Cookie"] = cookie.partition(";")[0]
                return response.status, response.read(1 << 20)
        except ConnectionRefusedError:
            raise NobodyHome(f"Nothing answers at {self.url}.") from None
        except (OSError, UnicodeError, http.client.HTTPException) as error:
            why = getattr(error, "strerror", None) or type(error).__name__
            raise TableTrouble(f"{self.url} does not answer as a table would ({why}).") from None
