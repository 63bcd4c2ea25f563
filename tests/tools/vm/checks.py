"""What the installed appliance must do. The checks run in this order, each from where the last left off."""

import json
import re
import shlex
import struct
import subprocess
import time
from pathlib import Path

from tests.box.tour import HOME, HOME_PASSWORD, comparable
from tests.tools.vm.machine import wait_for
from tests.tools.vm.phones import Phone, over_wifi, play

_SOURCE = "/home/pi/dinnerbell"
_RADIOS = f"{_SOURCE}/tests/tools/vm/radios.sh"
_UNITS = "dinnerbell dinnerbell-display"
_CHILLIN = {"dare", "play", "end_turn", "defend", "take", "assign"}
_FIRMWARE = "/etc/alternatives/cyfmac43455-sdio.bin"
_HOTSPOT = "http://10.42.42.1"
_DUD = """
project = {name = "dud", version = "1"}
build-system = {requires = ["hatchling"], build-backend = "hatchling.build"}
"""
# Asks the hotspot for a name's A, AAAA and HTTPS records, and prints each answer's status and length.
_ASK_DNS = r"""
import socket, sys
asker = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
asker.settimeout(20)
name = b"".join(bytes([len(part)]) + part for part in sys.argv[1].encode().split(b"."))
for kind in (1, 28, 65):
    asker.sendto(b"\0\1\1\0\0\1\0\0\0\0\0\0" + name + bytes([0, 0, kind, 0, 1]), ("10.42.42.1", 53))
    answer = asker.recv(512)
    print(answer[3] & 15, answer[7])
"""
# Asks for dinnerbell.local as a phone does, and prints the address in the answer.
_ASK_MDNS = r"""
import socket
asker = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
asker.settimeout(5)
asker.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton("192.168.2.1"))
asker.sendto(b"\0\1\0\0\0\1\0\0\0\0\0\0\x0adinnerbell\5local\0\0\1\0\1", ("224.0.0.251", 5353))
print(socket.inet_ntoa(asker.recv(512)[-4:]))
"""


class Checks:
    def __init__(self, machine):
        self.machine = machine
        self.public = Phone(machine)
        self.phones = []
        self.players = None

    def it_boots_to_the_lobby(self):
        self._wait_for_table()
        url = wait_for("an address", lambda: self.public.get()["box"]["url"])
        wait_for("the lobby's code on the screen", lambda: self._codes("lobby") == [url], 600)
        assert "SDL_VIDEODRIVER=kmsdrm" in self._show("dinnerbell-display", "Environment")

    def both_services_are_confined(self):
        for unit in _UNITS.split():
            assert self.machine.must(f"ps -o uid= -p {self._show(unit, 'MainPID')}") != "0"
            print(self.machine.must(f"systemd-analyze security --threshold=55 {unit}").splitlines()[-1])
        assert not self.machine.can("runuser -u dinnerbell-display -- ls /var/lib/dinnerbell")
        assert not self.machine.can("runuser -u pi -- cat /run/dinnerbell/bell.key")

    def pi_os_cannot_start_a_login_prompt_over_the_display(self):
        process = self._show("dinnerbell-display", "MainPID")
        self.machine.must("systemctl start getty@tty1")
        assert not self.machine.can("systemctl is-active getty@tty1")
        assert self._show("dinnerbell-display", "MainPID") == process

    def the_radio_is_on_with_the_firmware_that_was_asked_for(self):
        assert self.machine.must("nmcli radio wifi") == "enabled"
        assert self.machine.must(f"readlink {_FIRMWARE}").endswith("-minimal.bin")

    def the_display_reaches_the_speaker(self):
        try:
            self._wait_for_sound("p")
        finally:
            # The emulator cannot keep up with sound, and would spend all its time on it.
            self.machine.must("sed -i 's/^mute = false/mute = true/' /var/lib/dinnerbell/settings.toml")
            self.machine.must("systemctl restart dinnerbell")
            self._wait_for_table()

    def a_4k_tv_is_held_to_1080p_and_a_small_screen_is_let_go(self):
        for screen, shown in [((3840, 2160), (1920, 1080)), ((800, 480), (800, 480))]:
            self.machine.must("sync")
            self.machine.pull_the_plug()
            self.machine.power_on(screen)
            wait_for("one restart", self.machine.is_off, 900)
            self.machine.boot(screen=screen)
            self._wait_for_table()
            wait_for("the lobby", lambda name=f"screen-{screen[1]}": self._codes(name))
            picture = self.machine.screen(f"screen-{screen[1]}").read_bytes()
            assert struct.unpack(">II", picture[16:24]) == shown

    def an_idle_box_writes_nothing_to_the_card(self):
        # It is the last of the boot to finish, and deletes its private /var/tmp as it goes.
        wait_for("hostnamed to exit", lambda: not self.machine.can("systemctl is-active systemd-hostnamed"))
        sectors = "sync; sleep 2; awk '{print $7}' /sys/block/vda/stat"
        before = self.machine.must(sectors)
        time.sleep(45)
        assert self.machine.must(sectors) == before
        # Boots from before the install may have left theirs.
        assert self.machine.must("find /var/log -name '*.journal' -newer /run/systemd/journal/socket") == ""

    def the_display_waits_for_a_monitor(self):
        monitor = "/sys/class/drm/card*-Virtual-1/status"
        self.machine.must(f"echo off | tee {monitor}; systemctl restart dinnerbell-display")
        process = self._show("dinnerbell-display", "MainPID")
        time.sleep(45)
        assert self.public.get("/api/health")["ok"] and self._codes("no-monitor") == []
        assert self._show("dinnerbell-display", "MainPID") == process
        self.machine.must(f"echo detect | tee {monitor}")
        wait_for("the lobby", lambda: self._codes("monitor-back"))

    def a_finger_rings_the_drawn_bell_and_presses_play_here_in_each_rotation(self):
        panel = f"systemd-run --unit touch-panel python3 {_SOURCE}/tests/tools/vm/touch_screen.py"
        self.machine.must(f"modprobe uinput; {panel}")
        try:
            for rotation in (0, 90, 180, 270):
                self._empty_the_table(rotation)
                self._touch_the_lobby(rotation)
        finally:
            self.machine.must("systemctl stop touch-panel; rm /run/finger")
            self._empty_the_table(0)

    def a_game_is_played_through_port_80(self):
        self.phones = [Phone(self.machine, name) for name in ("Zenta", "Mateo", "小明", "Ana 🌶")]
        self.phones[0].move("start", game="just-chillin")
        assert play(self.phones, _CHILLIN, most=12) == 12
        self._look("just-chillin")
        play(self.phones, _CHILLIN)
        game = self.public.get()["game"]
        assert game["phase"] == "over" and game["winners"]
        self._look("winner")
        for unit in _UNITS.split():
            memory = self.machine.must(
                f"grep -E 'VmHWM|VmRSS|RssAnon' /proc/{self._show(unit, 'MainPID')}/status"
            )
            print(f"{unit}: {' '.join(memory.split())}")

    def the_space_bar_rings(self):
        self._to_lobby()
        self.phones[0].move("start", game="hot-words", options={"turn_seconds": 600})
        play(self.phones, {"choose_heat", "speak"})
        self._look("hot-words")
        words = self._secrets()
        assert self.public.get()["game"]["phase"] == "speaking"
        self.machine.press_space()
        wait_for("the ring to cost the speaker a card", lambda: self._secrets() != words, 60)
        self.phones[0].move("pause")

    def the_display_reaches_the_microphone(self):
        locked = f"grep -E '^VmLck:\\s+[1-9]' /proc/{self._show('dinnerbell-display', 'MainPID')}/status"
        assert not self.machine.can(locked)
        self.phones[0].post("/api/box/settings", {"microphone": True})
        self.machine.press_space()
        wait_for("the ring to confirm it", lambda: self._box()["microphone"], 60)
        self.phones[0].move("resume")
        try:
            self._wait_for_sound("c")
            assert self.machine.can(locked)
        finally:
            self.phones[0].move("pause")
            self.phones[0].post("/api/box/settings", {"microphone": False})
        wait_for("its memory to be let go", lambda: not self.machine.can(locked), 60)

    def a_frozen_table_and_display_are_restarted(self):
        before = self._seen()
        frozen = {unit: self._show(unit, "MainPID") for unit in _UNITS.split()}
        self.machine.must(f"kill -STOP {' '.join(frozen.values())}")
        wait_for(
            "new processes", lambda: all(self._show(u, "MainPID") not in ("0", frozen[u]) for u in frozen)
        )
        self._wait_for_table()
        assert self.machine.must("journalctl -b _PID=1 | grep -c 'dinnerbell.*Watchdog timeout'") == "2"
        assert self._seen() == before

    def the_game_is_back_after_the_plug_is_pulled(self):
        self.phones[0].move("resume")
        wait_for("a word to score", lambda: play(self.phones, {"got_it"}, most=1))
        self.phones[0].move("pause")
        before = self._seen()
        self.machine.pull_the_plug()
        self.machine.boot()
        self._wait_for_table()
        assert self._seen() == before
        self._look("after-power-cut")

    def words_are_added_from_a_private_home_folder(self):
        self.machine.must(
            "cd /home/pi; printf 'lantern\\npickle\\n' >ours.txt; chown pi: ours.txt; chmod 600 ours.txt"
        )
        assert "2 words" in self.machine.must("cd /home/pi; sudo dinnerbell words add ours.txt")
        assert self.machine.must("find /var/lib/dinnerbell ! -user dinnerbell") == ""
        _, report = self.machine.run("sudo dinnerbell doctor </dev/null")
        (self.machine.folder / "doctor.txt").write_text(report)
        assert "Traceback" not in report and "10.0.2.15" in report, report

    def a_game_is_added_and_a_package_that_is_none_is_refused(self):
        games = self._games()
        self.machine.must(f"{_SOURCE}/setup.sh add-game {_SOURCE}/docs/example-game")
        assert len(self._games() - games) == 1
        self.machine.must(f"mkdir /var/tmp/dud; cd /var/tmp/dud; touch dud.py; echo '{_DUD}' >pyproject.toml")
        status, output = self.machine.run(f"{_SOURCE}/setup.sh add-game /var/tmp/dud")
        assert status == 1 and "no entry point" in output and "not added" in output, output
        assert self.machine.must("ls /var/lib/dinnerbell-games | wc -l") == "1"

    def an_upgrade_keeps_game_packs_settings_and_added_games(self):
        self.phones[0].post("/api/box/settings", {"calm": True})
        before, version, games = self._seen(), self._version(), self._games()
        broken = "/var/lib/dinnerbell-games/broken/broken-1-py3-none-any.whl"
        self.machine.must(f"install -D /etc/hostname {broken}")
        assert "broken is left out" in self.machine.must(f"{_SOURCE}/setup.sh install", 3000)
        assert self._games() == games
        assert self._version() != version
        assert self.machine.must("ls -d /opt/dinnerbell/version-*") == self._version()
        assert not self.machine.can("test -e /var/lib/dinnerbell.before-upgrade")
        assert self._seen() == before and self.public.get()["box"]["calm"]
        self.machine.must("grep -rq lantern /var/lib/dinnerbell")

    def added_games_are_taken_away(self):
        games = self._games()
        for name in self.machine.must("ls /var/lib/dinnerbell-games").split():
            self.machine.must(f"{_SOURCE}/setup.sh remove-game {name}")
        assert len(games - self._games()) == 1

    def an_upgrade_that_cannot_download_changes_nothing(self):
        before = self._show("dinnerbell", "MainPID"), self._version()
        status, output = self.machine.run(f"PIP_FIND_LINKS=/nowhere {_SOURCE}/setup.sh install", 1200)
        assert status == 1 and "Could not download" in output and "old version stays" in output, output
        assert (self._show("dinnerbell", "MainPID"), self._version()) == before

    def an_upgrade_that_ruins_the_data_and_dies_is_undone(self):
        before, version = self._seen(), self._version()
        output = self._install_with(
            "if 'NOTIFY_SOCKET' in os.environ: os.system('rm -r /var/lib/dinnerbell/*'); os._exit(1)"
        )
        assert "did not come up" in output and "old version stays" in output, output
        assert (self._seen(), self._version()) == (before, version)

    def an_upgrade_that_loses_power_during_its_check_is_undone(self):
        before, version = self._seen(), self._version()
        self._copy_with(
            "if 'NOTIFY_SOCKET' in os.environ: "
            "os.system('cd /var/lib/dinnerbell && rm -r * && touch ruined && sync; sleep 100')"
        )
        self.machine.must("systemd-run /var/tmp/bad/setup.sh install")
        wait_for("the check", lambda: self.machine.can("test -e /var/lib/dinnerbell/ruined"), 3000)
        self.machine.must("sync")
        assert self._version() != version
        self.machine.pull_the_plug()
        self.machine.boot()
        self._wait_for_table()
        assert (self._seen(), self._version()) == (before, version)
        assert self.machine.must("ls -d /opt/dinnerbell/version-*") == version

    def a_network_that_is_only_under_run_survives_the_plug(self):
        """Debian's NetworkManager has no netplan. A profile in memory is what an erased file would leave."""
        self.machine.must(
            "nmcli connection add save no type wifi con-name erased ssid Erased"
            " wifi-sec.key-mgmt wpa-psk wifi-sec.psk 'kept secret'"
        )
        as_the_table = "runuser -u dinnerbell -- systemctl --no-ask-password"
        assert not self.machine.can(f"{as_the_table} start dinnerbell-screen.service")
        self.machine.must(f"{as_the_table} start dinnerbell-wifi.service")
        self.machine.pull_the_plug()
        self.machine.boot()
        self._wait_for_table()
        assert (
            self.machine.must("nmcli -s -g 802-11-wireless-security.psk connection show erased")
            == "kept secret"
        )
        self.machine.must("nmcli connection delete erased")
        assert not self.machine.can("grep -r Erased /etc/NetworkManager/system-connections")

    def the_hotspot_waits_for_the_game_to_end(self):
        self.machine.must(f"{_RADIOS} fit; {_RADIOS} router home {shlex.join([HOME, HOME_PASSWORD])}")
        self.machine.cable(plugged=False)
        wait_for("the cable's address to go", lambda: self._box()["url"] is None)
        time.sleep(30)
        assert self._box()["hotspot"] is None and self._box()["notices"]
        self._look("network-gone")
        self.machine.cable(plugged=True)
        wait_for("the cable", lambda: self._box()["url"])
        self._to_lobby()

    def with_no_network_a_phone_plays_on_the_hotspot(self):
        self.machine.cable(plugged=False)
        hotspot = wait_for("the hotspot", lambda: self._box()["hotspot"], 400)
        wait_for("two codes on the screen", lambda: len(self._codes("hotspot")) == 2)
        url, wifi = sorted(self._codes("hotspot"), key=str.lower)
        assert url == _HOTSPOT and f"S:{hotspot['name']};P:{hotspot['password']};" in wifi
        self._join_hotspot()
        assert "<html" in over_wifi(self.machine, url)
        over_wifi(self.machine, f"{url}/api/join", {"name": "Guest"})
        for name in ("captive.apple.com", "dinnerbell.local"):
            answer = self.machine.must(f"ip netns exec phone busybox nslookup -type=a {name} 10.42.42.1")
            assert re.search(rf"Name:\s+{name}\s+Address: 10.42.42.1", answer), answer
            kinds = self.machine.must(f"ip netns exec phone python3 -c {shlex.quote(_ASK_DNS)} {name}")
            assert kinds.splitlines() == ["0 1", "0 0", "0 0"], kinds
        probe = over_wifi(self.machine, f"{url}/hotspot-detect.html", options="-H 'Host: captive.apple.com'")
        assert "Success" in probe

    def a_wrong_password_falls_back_to_the_hotspot(self):
        self._ask(_HOTSPOT, "wifi", {"name": HOME, "password": "a wrong secret"})
        wait_for("the hotspot to go", lambda: self._notice("Joining"))
        self._look("joining")
        wait_for("the way back", lambda: self._notice("Check the password") and self._box()["hotspot"], 400)
        self._look("join-failed")
        self._join_hotspot()

    def a_phone_moves_the_box_to_the_home_wifi(self):
        self._ask(_HOTSPOT, "wifi", {"name": HOME, "password": HOME_PASSWORD})
        url = self._wait_for_home()
        assert "<html" in over_wifi(self.machine, url, place="home")
        assert self.machine.must("iw dev wlan0 get power_save") == "Power save: off"
        ask = f"ip netns exec home python3 -c {shlex.quote(_ASK_MDNS)}"
        wait_for("dinnerbell.local", lambda: f"http://{self.machine.run(ask)[1].strip()}" == url, 120)
        # The guest's shell logs what these checks type, so its own lines are left out.
        journal = self.machine.must("journalctl -b | grep -v -e qemu-ga -e '^ '")
        assert "may not survive" not in journal
        assert "wrong secret" not in journal and "slash" not in journal
        assert "$(reboot)" not in self.machine.must("journalctl -b -u dinnerbell -u dinnerbell-display")

    def a_phone_forces_the_hotspot_and_releases_it(self):
        home = self._box()["url"]
        over_wifi(self.machine, f"{home}/api/join", {"name": "Host"}, place="home")
        self._ask(home, "hotspot", {"on": True}, place="home")
        self._join_hotspot()
        self._ask(_HOTSPOT, "hotspot", {"on": False})
        self._wait_for_home()

    def a_phone_shuts_the_box_down(self):
        self._ask(self._box()["url"], "shutdown", {}, place="home")
        wait_for("the power to go off", self.machine.is_off)
        self.machine.boot()
        self._wait_for_table()

    def network_manager_answers_as_the_fake_does(self):
        self.machine.must(f"systemctl stop {_UNITS}; nmcli connection delete dinnerbell-wifi; {_RADIOS} fit")
        self.machine.cable(plugged=False)
        answers = self.machine.must(
            f"cd {_SOURCE}; /opt/dinnerbell/current/bin/python -B -m tests.tools.vm.record", 900
        )
        recorded = Path(__file__).parents[2] / f"box/recorded/{self.machine.folder.name}.json"
        fresh = self.machine.folder / recorded.name
        fresh.write_text(answers + "\n", encoding="utf-8")
        self.machine.cable(plugged=True)
        self.machine.must(f"systemctl start {_UNITS}")
        assert recorded.exists() and comparable(answers) == comparable(
            recorded.read_text(encoding="utf-8")
        ), f"If {fresh} is right, copy it to {recorded}."

    def uninstall_keeps_the_data(self):
        self._wait_for_table()
        self.players = self.public.get()["players"]
        self._uninstall("")
        assert set(self._traces()) - {"/var/lib/dinnerbell-games"} == {"/var/lib/dinnerbell"}
        assert self.machine.must(f"readlink {_FIRMWARE}").endswith("-standard.bin")
        wait_for("the login prompt", lambda: self.machine.can("systemctl is-active getty@tty1"))
        self._look("uninstalled")

    def a_failed_first_install_is_tried_afresh_and_finds_the_data(self):
        output = self._install_with("if 'NOTIFY_SOCKET' in os.environ: os._exit(1)")
        assert "did not come up" in output and "old version" not in output, output
        output = self.machine.must(f"{_SOURCE}/setup.sh install", 3000)
        assert "This makes" in output and "upgrades" not in output, output
        assert [player["name"] for player in self.public.get()["players"]] == [
            p["name"] for p in self.players
        ]
        wait_for("the lobby", lambda: self._codes("reinstalled"))

    def purge_leaves_nothing(self):
        self._uninstall("--purge")
        assert self._traces() == []
        self._uninstall("--purge")

    def _empty_the_table(self, rotation):
        self.machine.must(
            f"systemctl stop {_UNITS}; cd /var/lib/dinnerbell;"
            "find . -mindepth 1 ! -name settings.toml -delete;"
            f"sed -i 's/^rotation = .*/rotation = {rotation}/' settings.toml; systemctl start {_UNITS}"
        )
        self._wait_for_table()
        wait_for("the lobby", lambda: self._codes(f"lobby-{rotation}"))
        self._look(f"lobby-{rotation}")

    def _touch_the_lobby(self, rotation):
        # Imported here, so that the other checks need no pygame.
        from appliance.kit.display.controls import Headcount
        from tests.tools.vm import fingers

        lobby = fingers.controls(self.public.get())
        bell = next(one for one in lobby if one.is_bell)
        play_here = next(one for one in lobby if one.label == "Play here")
        for point in (fingers.bare_spot(lobby), bell.rect.center):
            assert self.public.get("/api/health")["rings"] == 0
            fingers.touch(self.machine, point, rotation)
            self._look(f"touched-{rotation}")
        wait_for("a ring", lambda: self.public.get("/api/health")["rings"], 60)
        fingers.touch(self.machine, play_here.rect.center, rotation)
        self._look(f"play-here-{rotation}")
        how_many = fingers.controls(self.public.get(), play_here.does.what)
        two = next(one for one in how_many if isinstance(one.does, Headcount) and one.does.people == 2)
        fingers.touch(self.machine, two.rect.center, rotation)
        wait_for("two seats", lambda: len(self.public.get()["players"]) == 2, 60)
        assert self.public.get("/api/health")["rings"] == 1

    def _copy_with(self, fault):
        line = shlex.quote(f"import os\n{fault}")
        self.machine.must(f"cp -aT {_SOURCE} /var/tmp/bad; echo {line} >>/var/tmp/bad/appliance/__init__.py")

    def _install_with(self, fault):
        """Install a copy that begins with this line of Python, which must fail. Returns what it says."""
        self._copy_with(fault)
        status, output = self.machine.run("/var/tmp/bad/setup.sh install", 3000)
        assert status == 1, output
        return output

    def _games(self):
        """As the table's user finds them."""
        names = "from appliance.kit import catalog; print(*catalog.games())"
        return set(
            self.machine.must(
                f"cd /; runuser -u dinnerbell -- /opt/dinnerbell/current/bin/python -Ic '{names}'"
            ).split()
        )

    def _wait_for_sound(self, way):
        """Until the display is playing ("p") or capturing ("c")."""
        status = f"/proc/asound/card0/pcm0{way}/sub0/status"
        wait_for("the sound card to run", lambda: self.machine.can(f"grep RUNNING {status}"), 120)
        owner = self.machine.must(f"awk '/owner_pid/ {{print $3}}' {status}")
        assert self.machine.must(f"stat -c %U /proc/{owner}") == "dinnerbell-display"

    def _uninstall(self, option):
        self.machine.must(f"{_SOURCE}/setup.sh uninstall {option}")
        assert not self.machine.can("grep dinnerbell /etc/passwd /etc/group")
        assert self.machine.must("ss -Hltn 'sport = :80'") == ""

    def _traces(self):
        # The networks that a phone joined are meant to stay.
        places = "/etc /opt /usr/local /var/lib /var/log /run"
        return self.machine.must(
            f"find {places} -name '*dinnerbell*' ! -name '*.nmconnection' ! -name '*.lock' -prune"
        ).split()

    def _wait_for_table(self):
        wait_for("the table and its display", lambda: self.public.get("/api/health")["display"], 900)

    def _wait_for_home(self):
        return wait_for("home", lambda: "192.168.2." in (url := self._box()["url"] or "") and url, 400)

    def _join_hotspot(self):
        hotspot = wait_for("the hotspot", lambda: self._box()["hotspot"])
        self.machine.must(f"{_RADIOS} phone {shlex.join([hotspot['name'], hotspot['password']])}")

    def _ask(self, url, wish, body, place="phone"):
        """Ask from a phone on Wi-Fi, and ring to confirm."""
        over_wifi(self.machine, f"{url}/api/box/{wish}", body, place)
        self.machine.press_space()

    def _box(self):
        return json.loads(self.machine.must("curl -sS http://127.0.0.1/api/view"))["box"]

    def _notice(self, words):
        return any(words in notice for notice in self._box()["notices"])

    def _to_lobby(self):
        self._secrets()  # Wakes the phones, so that a second one can agree.
        for phone in self.phones[:2]:
            if self.public.get()["game"]:
                phone.move("to_lobby")
        assert self.public.get()["game"] is None

    def _secrets(self):
        return [phone.get()["private"] for phone in self.phones]

    def _seen(self):
        """Every phone's seat, game and secrets."""
        views = [phone.get() for phone in self.phones]
        assert all(view["you"] and view["game"] for view in views)
        return [(view["you"], view["game"], view["private"]) for view in views]

    def _version(self):
        return self.machine.must("readlink /opt/dinnerbell/current")

    def _show(self, unit, name):
        return self.machine.must(f"systemctl show --value -p {name} {unit}")

    def _look(self, name):
        """Keep a picture of the screen for a person to look at, once it has settled."""
        time.sleep(10)
        self.machine.screen(name)

    def _codes(self, name):
        """The QR codes that can be read off the screen."""
        picture = self.machine.screen(name)
        return subprocess.run(
            ["zbarimg", "-q", "--raw", picture], capture_output=True, text=True
        ).stdout.splitlines()
