"""Inside the guest, with the table stopped: takes the tour as the table's user and prints the answers."""

import os
import pwd
import subprocess
import time
from pathlib import Path

from tests.box.tour import CAFE, HOME, HOME_PASSWORD, take_tour

_RADIOS = Path(__file__).with_name("radios.sh")


_run = subprocess.run


def _run_as_table(command, **options):
    table = pwd.getpwnam("dinnerbell").pw_uid
    os.setresuid(table, table, 0)
    try:
        return _run(command, **options)
    finally:
        os.setresuid(0, 0, 0)


def _do(*command):
    subprocess.check_call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


class _Guest:
    def phone_joins(self, hotspot):
        _do(_RADIOS, "phone", hotspot.name, hotspot.password)

    def switch_wifi_off(self):
        _do("nmcli", "radio", "wifi", "off")
        time.sleep(5)


if __name__ == "__main__":
    _do(_RADIOS, "router", "home", HOME, HOME_PASSWORD)
    _do(_RADIOS, "router", "cafe", CAFE)
    time.sleep(15)
    print(take_tour(_run_as_table, _Guest()))
