"""What the routes need of the appliance around the table."""

from typing import Protocol

from appliance.config import Settings


class Box(Protocol):
    # It manages its own Wi-Fi and can be shut down.
    is_appliance: bool
    # Known only to this machine's display.
    bell_key: str
    settings: Settings

    @property
    def hotspot_forced(self) -> bool: ...

    def host_names(self) -> set[str]: ...

    def health(self) -> dict[str, object]: ...

    def press_bell(self) -> None: ...

    def change_settings(self, values: dict[str, object]) -> None: ...

    def hear_from_display(self, clips: list[str], microphone_missing: bool) -> None: ...

    def nearby_networks(self) -> list[str]: ...

    def join_network(self, name: str, password: str) -> None: ...

    def force_hotspot(self, on: bool) -> None: ...

    def shut_down(self) -> None: ...
