"""Hear it again, from a real display's microphone to its speaker, with a real table between."""

import json
import random
import sys
import time
from array import array
from pathlib import Path

import pytest

from appliance.display.sound.tunes import RATE
from tests.display.listening import listening_display, start_a_turn
from tests.live import until
from tests.served import ServedParty

# Too loud to be amplified, so it must come out sample for sample.
VOICE = array("h", random.Random(1).choices(range(-20_000, 20_000), k=RATE // 4)).tobytes()
# Notes all that Python opens to write, connects to, starts or sends.
WATCH = """
import json, os
def watch(event, args):
    if event == "http.client.send":
        print(json.dumps(["sent", args[1].decode("latin-1")]), flush=True)
    elif event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        print(json.dumps(["reached", args[1]]), flush=True)
    elif event == "subprocess.Popen" or (event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)):
        print(json.dumps(["wrote", str(args[0])]), flush=True)
sys.addaudithook(watch)
"""


@pytest.fixture
def party(tmp_path):
    (tmp_path / "table").mkdir()
    (tmp_path / "table" / "settings.toml").write_text("microphone = true\n")
    with ServedParty(tmp_path / "table") as party:
        yield party


def logged(folder, kind):
    lines = (folder / "display.log").read_text().splitlines()
    return [
        what for name, what in (json.loads(line) for line in lines if line.startswith('["')) if name == kind
    ]


def hears_the_room(display):
    return any(fd.resolve().name == "room.raw" for fd in Path(f"/proc/{display.pid}/fd").iterdir())


def bytes_written(display):
    return int(Path(f"/proc/{display.pid}/io").read_text().split("wchar:")[1].split()[0])


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_ring_is_heard_again_and_its_sound_goes_nowhere_else_and_is_gone_after_the_turn(party, tmp_path):
    speaker = tmp_path / "speaker.raw"
    with listening_display(party, tmp_path, VOICE * 400, WATCH) as display:
        until(lambda: any('"on"' in sent for sent in logged(tmp_path, "sent")))
        assert not hears_the_room(display)
        start_a_turn(party)
        until(lambda: hears_the_room(display))
        time.sleep(2.5)
        party.on.box.press_bell()
        until(lambda: party.table.moment.clips)
        party.wait(90)
        until(lambda: not hears_the_room(display))
        assert VOICE not in speaker.read_bytes()

        party.restart()
        until(lambda: party.table.moment.clips)
        if party.view["paused"]:
            party.anyone("resume")
        party.anyone("replay")
        until(lambda: VOICE in speaker.read_bytes())

        party.anyone("confirm")
        until(
            lambda: json.loads(logged(tmp_path, "sent")[-1].rpartition("\r\n")[2] or "{}").get("clips") == []
        )
        elsewhere = (
            bytes_written(display) - speaker.stat().st_size - (tmp_path / "display.log").stat().st_size
        )

    # The least clip is 8 KB. The count of bytes also covers SDL, which Python's hooks cannot see.
    assert elsewhere < 4096
    assert not logged(tmp_path, "wrote")
    assert {tuple(address) for address in logged(tmp_path, "reached")} == {("127.0.0.1", party.port)}
    assert max(map(len, logged(tmp_path, "sent"))) < 400
    bodies = [json.loads(sent) for sent in logged(tmp_path, "sent") if sent.startswith("{")]
    assert {tuple(body) for body in bodies} == {("clips", "microphone", "no_speaker")}
    assert len(bodies) < 10


def test_a_missing_microphone_gives_a_notice_and_play_goes_on_until_one_is_plugged_in(party, tmp_path):
    def told():
        return any("microphone" in notice for notice in party.view["box"]["notices"])

    with listening_display(party, tmp_path, None):
        until(told)
        start_a_turn(party)
        party.on.box.press_bell()
        assert party.game["teams"][0]["discarded"] == 1
        (tmp_path / "room.raw").write_bytes(VOICE)
        until(lambda: not told())
        assert not party.table.moment.clips
