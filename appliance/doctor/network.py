"""Whether the table is there, and whether phones can find it."""

import ipaddress

import ifaddr

from appliance import config
from appliance.box.addresses import lan_address
from appliance.doctor.findings import Finding, Verdict
from appliance.doctor.machine import Machine
from appliance.doctor.table import NobodyHome, TableClient, TableTrouble

_BACK_TO_AUTO = 'Start the table without --bind, and with address = "auto" in the settings.'


def check_port(machine: Machine, table: TableClient, expected: bool) -> Finding:
    revive = "Start it with `dinnerbell run`, or correct --url."
    if machine.appliance:
        revive = f"Read `journalctl -u dinnerbell -n 30`, then {machine.restart}."
    try:
        health = table.health_or_trouble()
    except NobodyHome as trouble:
        if expected or machine.appliance:
            return Finding("Port", Verdict.FAIL, f"{trouble} The table is not running.", revive)
        return Finding("Port", Verdict.OK, f"No table is running, and port {table.port} is free for one.")
    except TableTrouble as trouble:
        other = machine.restart if machine.appliance else "use `dinnerbell run --port N`"
        cure = f"See what holds the port with `sudo lsof -i :{table.port}` and stop it, or {other}."
        return Finding("Port", Verdict.FAIL, str(trouble), cure)
    if not health.ok:
        cure = f"Mend any storage failure above, then {machine.restart}."
        return Finding("Port", Verdict.FAIL, f"The table at {table.url} says that it is unwell.", cure)
    return Finding("Port", Verdict.OK, f"Dinner Bell {health.version} is running at {table.url}.")


def check_address(address: str, port: int) -> Finding:
    found = lan_address()
    if found is None:
        cure = "Plug in a cable or join a Wi-Fi network (`sudo nmtui` on a Pi)."
        return Finding(
            "Address", Verdict.FAIL, "This computer is on no network that phones could join.", cure
        )
    host, named_port = config.parse_address(address) or (found, None)
    url = f"http://{host}:{named_port or port}".removesuffix(":80")
    if host == "localhost" or host == "[::1]" or host.startswith("127."):
        text = f"The QR code holds {url}, which on a phone means the phone itself."
        return Finding("Address", Verdict.WARN, text, _BACK_TO_AUTO)
    if host != found and _is_anothers_number(host):
        text = f"The QR code holds {url}, but this computer is at {found}."
        return Finding("Address", Verdict.WARN, text, _BACK_TO_AUTO)
    return Finding("Address", Verdict.OK, f"Phones on the same network join at {url}")


def _is_anothers_number(host: str) -> bool:
    try:
        ipaddress.IPv4Address(host)
    except ValueError:
        return False
    return all(address.ip != host for adapter in ifaddr.get_adapters() for address in adapter.ips)
