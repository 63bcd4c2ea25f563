"""A card's first boot, with real cloud-init. It begins with the cable out, and meets each mishap in turn."""

from pathlib import Path

from tests.tools.vm.checks import Checks
from tests.tools.vm.machine import wait_for

_IMAGER = Path(__file__).parents[2] / "install/imager"
_LOG = "/var/log/dinnerbell-install.log"


class CardChecks(Checks):
    def a_new_card_says_that_it_has_no_network(self):
        self._wait_for_words("is setting itself up")
        self._wait_for_words("not on a network")
        self.machine.screen("card-no-network")

    def lost_internet_is_explained_and_tried_again(self):
        mirror = self.machine.folder / "mirror"
        away = mirror.rename(mirror.with_name("mirror-away"))
        try:
            self.machine.cable(plugged=True)
            self._wait_for_words("Is the internet there? Trying again in")
            self.machine.screen("card-no-internet")
        finally:
            away.rename(mirror)
        assert "Is the internet there?" in self.machine.card_file("dinnerbell-log.txt")
        wait_for("packages to unpack", lambda: self.machine.can(f"grep -q ^Unpacking.*avahi {_LOG}"), 1200)
        self.machine.screen("card-progress")

    def the_install_goes_on_after_a_power_cut(self):
        self.machine.pull_the_plug()
        self.machine.boot()
        self._wait_for_words("done Fetch system packages", 3000)
        self.machine.screen("card-program")
        # It restarts once, for the Wi-Fi firmware that the card asked for.
        wait_for("the install to end", self.machine.is_off, 3000)
        self.machine.boot()
        self._wait_for_table()
        assert self.machine.must("dpkg --audit") == ""

    def imagers_settings_hold_and_the_card_is_tidy(self):
        assert self.machine.must("uname -n; id -un zenta; ls /root/imager-ran").split() == [
            "gamenight",
            "zenta",
            "/root/imager-ran",
        ]
        theirs = {file.name: file.read_text() for file in _IMAGER.iterdir()}
        assert set(self.machine.must("ls /boot/firmware").split()) == {*theirs, "cmdline.txt", "config.txt"}
        assert {name: self.machine.card_file(name) for name in theirs} == theirs
        assert not self.machine.can("systemctl is-active dinnerbell-setup")

    def a_user_writes_the_card_again_and_it_upgrades(self):
        version = self._version()
        write = "runuser -u pi -- /home/pi/dinnerbell/setup.sh card /boot/firmware"
        self.machine.must(
            f"umount /boot/firmware; mount -o uid=pi /boot/firmware; {write}; {write}; umount /boot/firmware"
        )
        self.machine.pull_the_plug()
        self.machine.boot()
        self._wait_for_words("is setting itself up")
        wait_for("the end", lambda: not self.machine.can("systemctl is-active dinnerbell-setup"), 3000)
        assert self._version() != version
        assert not self.machine.can("ls /boot/firmware/dinnerbell*")

    def _wait_for_words(self, words, seconds=900):
        wait_for(f"“{words}”", lambda: words in " ".join(self.machine.must("cat /dev/vcs1").split()), seconds)
