"""A tour of every command that the box gives its radio, to hold the fake NetworkManager to the real one.

tests/tools/vm takes it in a virtual machine and keeps the answers in recorded/. test_radio.py takes it again.
"""

import itertools
import json
import subprocess
import time
import uuid
from contextlib import suppress
from unittest import mock

from appliance.box import radio
from appliance.box.addresses import home_addresses
from appliance.box.reach import Hotspot

HOME = " Café: $(reboot) \\ 'x' "
HOME_PASSWORD = ' back\\slash "é" $HOME '
CAFE = "--ask"
HOTSPOT = Hotspot("Dinner Bell 234", "ghjkmnpq2345")


def take_tour(run, world):
    """`run` stands for subprocess.run. Returns, as JSON, the commands, answers and conclusions."""
    log = []

    def recording(command, **options):
        done = run(command, **options)
        log.append(
            {"command": command, "input": options["input"], "status": done.returncode, "output": done.stdout}
        )
        return done

    def note(what, result):
        log.append({what: result})

    numbers = (uuid.UUID(int=number, version=4) for number in itertools.count(1))
    with mock.patch.object(subprocess, "run", recording), mock.patch.object(uuid, "uuid4", numbers.__next__):
        _tour(note, world)
    return "[\n" + ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in log) + "\n]"


def comparable(tour):
    """A tour without success messages, statistics, the order of rows, or rows about other interfaces."""
    entries = json.loads(tour)
    for entry in entries:
        if "command" in entry:
            names = {"802-11-wireless.ssid", "SECURITY,SSID-HEX"} & set(entry["command"])
            about_wifi = ("wifi", "802-11-wireless:", "Station ")
            entry["output"] = sorted(
                row for row in entry["output"].split("\n") if names or row.startswith(about_wifi)
            )
    return entries


def _tour(note, world):
    def look():
        time.sleep(3)  # A profile that was just deleted is still "deactivating".
        note("device", list(radio.device()))
        note("saved", sorted(map(list, radio.saved())))
        note("subnets", sorted(address.rpartition(".")[0] for address in home_addresses()))

    look()
    wifi = radio.device()
    note("scan", sorted(map(list, radio.scan(wifi).items())))
    for name, password, security in [(HOME, "not the password", "WPA2"), ("Nowhere", "whatever", None)]:
        with suppress(radio.RadioError):
            radio.join(wifi, name, password, security)
        look()
    for name, password, security in [
        (CAFE, "", ""),
        (HOME, HOME_PASSWORD, "WPA2"),
        (HOME, HOME_PASSWORD, "WPA2"),
    ]:
        radio.join(wifi, name, password, security)
        look()
    home = radio.device().profile
    radio.start_hotspot(wifi, HOTSPOT)
    look()
    note("phones", radio.count_phones(wifi))
    world.phone_joins(HOTSPOT)
    note("phones", radio.count_phones(wifi))
    radio.stop_hotspot()
    radio.connect(home)
    look()
    world.switch_wifi_off()
    look()
