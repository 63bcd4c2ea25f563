"""Build the wheel, install it in a new environment, and play from another folder.

python -m tests.tools.from_a_wheel. It asks the package index, so CI runs it apart from the tests.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.live import Client, Process
from tests.party import NAMES

_CHECKOUT = Path(__file__).parents[2]


def _install(folder):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, _CHECKOUT], check=True)
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([folder / "venv/bin/python", *pip[1:], "install", *folder.glob("*.whl")], check=True)
    return str(folder / "venv/bin/dinnerbell")


def _play(folder, dinnerbell):
    with Process(folder / "table", command=[dinnerbell], env={"PYTHONPATH": ""}) as table:
        zenta, mateo, heidi, _ = (Client(table.port).join(name) for name in NAMES[:4])
        page = zenta.get("/").body.decode()
        for path in (*re.findall(r'(?:src|href)="(/[^"]+)"', page), "/static/0/title.ttf", "/sheet/help"):
            assert zenta.get(path).status == 200, path
        zenta.do("start", game="hot-words")
        zenta.do("choose_heat")
        mateo.do("choose_heat")
        word = zenta.do("speak")["private"]["word"]
        assert heidi.do("guess", word.upper())["game"]["teams"][0]["scored"] == [word]
        picture, url = folder / "display.png", f"http://127.0.0.1:{table.port}"
        subprocess.run([dinnerbell, "display", "--url", url, "--screenshot", picture], check=True, cwd=folder)
        assert picture.stat().st_size > 20_000
    assert "Traceback" not in table.log.read_text()
    assert (folder / "table/settings.toml").exists()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        _play(Path(scratch), _install(Path(scratch)))
    print("The wheel has its templates, decks, art and fonts.")
