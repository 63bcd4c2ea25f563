"""A real display whose microphone and speaker are files, through SDL's disk audio driver."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.live import until

RUN = """
import sys
from pathlib import Path
from appliance.display import app
{before}
app.run(sys.argv[1], (800, 480), Path(sys.argv[2]), appliance=False, child=True)
"""


@contextmanager
def listening_display(party, folder, room, before=""):
    """It hears the samples `room`, if there are any, and plays into speaker.raw."""
    if room:
        (folder / "room.raw").write_bytes(room)
    env = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "disk",
        "SDL_DISKAUDIOFILEIN": str(folder / "room.raw"),
        "SDL_DISKAUDIOFILE": str(folder / "speaker.raw"),
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    command = [
        sys.executable,
        "-c",
        RUN.format(before=before),
        f"http://127.0.0.1:{party.port}",
        party.folder / "bell.key",
    ]
    with (
        (folder / "display.log").open("wb") as log,
        subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=log, stderr=log) as display,
    ):
        try:
            until((folder / "speaker.raw").exists, 60)
            yield display
        finally:
            display.kill()


def start_a_turn(party):
    party.seat(4)[0].do("start", game="hot-words")
    party.choose_heats()
    party.anyone("speak")
