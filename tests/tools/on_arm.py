"""Plays both games and draws their scenes with a Pi's own Python and the lock's aarch64 wheels, emulated.

    python -m tests.tools.on_arm bookworm trixie

For a Debian x86-64 computer. It needs no root and changes no setting: the emulator and the ARM system are
unpacked in a temporary folder, and nothing is installed or registered.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pygame

from tests.live import Client, Process, until
from tests.party import NAMES
from tests.tools import wheels
from tests.tools.lock import CHECKOUT

_SYSTEM = ["python3", "libstdc++6", "fonts-dejavu-core", "fonts-noto-color-emoji"]
_CHILLIN = ("dare", "defend", "take", "assign", "play", "end_turn")


class _SlowTable(Process):
    def _serves(self):
        return until(super()._serves, 600)


def _output(*command, **how):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **how).stdout.strip()


def _unpack_debian(release, architecture, packages, root):
    """Download packages and all that they need, with an apt that reads and writes only under `root`."""
    mirror = min(_output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split())
    apt = root / "apt"
    for folder in ("etc/apt/apt.conf.d", "etc/apt/preferences.d", "var/lib/apt", "var/cache/apt/archives"):
        (apt / folder).mkdir(parents=True)
    keys = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (apt / "etc/apt/sources.list").write_text(f"deb [signed-by={keys}] {mirror} {release} main\n")
    (apt / "status").touch()
    (apt / "conf").write_text(
        f'Dir "{apt}"; Dir::State::status "{apt}/status"; APT::Sandbox::User "root";\n'
        f'APT::Architecture "{architecture}"; APT::Architectures "{architecture}";\n'
    )
    private = {**os.environ, "APT_CONFIG": str(apt / "conf")}
    _output("apt-get", "-qq", "update", env=private)
    _output("apt-get", "-qq", "install", "--download-only", "--no-install-recommends", *packages, env=private)
    for package in apt.rglob("*.deb"):
        _output("dpkg", "--extract", package, root)
    if not (root / "lib").exists():
        (root / "lib").symlink_to("usr/lib")


def _install(release, root):
    (root / "wheels").mkdir()
    _output(sys.executable, "-m", "pip", "-q", "wheel", "--no-deps", "--wheel-dir", root / "wheels", CHECKOUT)
    for wheel in wheels.download(release, root / "wheels"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(root / "usr/lib/python3/dist-packages")


def _finish_just_chillin(phones):
    for _ in range(2000):
        offers = [
            (phone, move) for phone in phones for move in phone.view["moves"] if move["type"] in _CHILLIN
        ]
        if not offers:
            return phones[0].view["game"]
        phone, move = min(offers, key=lambda offer: _CHILLIN.index(offer[1]["type"]))
        assert phone.post("/api/move", move).status == 200
    raise AssertionError("The game never ended.")


def _play(python, root, pictures):
    dinnerbell = [*python, "-m", "appliance"]

    def draw(scene):
        picture = pictures / f"{root.name}-{scene}.png"
        url = f"http://127.0.0.1:{table.port}"
        _output(*dinnerbell, "display", "--url", url, "--screenshot", picture, cwd=root)
        pixels = pygame.image.tobytes(pygame.image.load(picture), "RGBA")
        assert len(set(memoryview(pixels).cast("I"))) > 500, f"{picture} is all but blank."

    with _SlowTable(root / "table", command=dinnerbell) as table:
        phones = zenta, mateo, heidi, _ = [Client(table.port).join(name) for name in NAMES[:4]]
        draw("lobby")
        zenta.do("start", game="just-chillin")
        draw("just-chillin")
        game = _finish_just_chillin(phones)
        assert game["phase"] == "over" and game["winners"]
        zenta.do("to_lobby")
        zenta.do("start", game="hot-words", options={"turn_seconds": 600})
        zenta.do("choose_heat")
        mateo.do("choose_heat")
        word = zenta.do("speak")["private"]["word"]
        until(lambda: heidi.moves("guess"))
        assert heidi.do("guess", word.upper())["game"]["teams"][0]["scored"] == [word]
        draw("hot-words")
    assert "Traceback" not in table.log.read_text(), table.log.read_text()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("releases", nargs="+", choices=wheels.SYSTEMS)
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep the scenes here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir="/var/tmp") as scratch:
        folder = Path(scratch)
        pictures = (options.pictures or folder).absolute()
        pictures.mkdir(parents=True, exist_ok=True)
        _unpack_debian("bookworm", "amd64", ["qemu-user-static"], folder / "qemu")
        for release in options.releases:
            root = folder / release
            _unpack_debian(release, "arm64", _SYSTEM, root)
            _install(release, root)
            # A Zero 2 W's processor. -E keeps this computer's Python paths out.
            emulator = [folder / "qemu/usr/bin/qemu-aarch64-static", "-cpu", "cortex-a53", "-L", root]
            site = root / "usr/lib/python3/dist-packages"
            python = [*emulator, "-E", f"PYTHONPATH={site}", root / "usr/bin/python3", "-s"]
            what = _output(*python, "-c", "import platform as p; print(p.machine(), p.python_version())")
            assert what.startswith(f"aarch64 {wheels.SYSTEMS[release][0]}."), what
            # Compiles the modules, as an install would have.
            _output(*python, "-c", "import appliance.wiring.running, appliance.display.app", cwd=root)
            _play(python, root, pictures)
            print(
                f"{release}: ok, {what}: a game of Just Chillin, a word of Hot Words and three scenes",
                flush=True,
            )


if __name__ == "__main__":
    main()
