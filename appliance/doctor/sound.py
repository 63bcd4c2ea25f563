"""The display's speaker and microphone. They are tried in a child, since a broken SDL crashes or hangs."""

import math
import os
import subprocess
import sys
from collections.abc import Iterator

from appliance.config import Settings
from appliance.display.sound import sound_cards
from appliance.doctor.findings import Finding, Verdict, ask, invite, someone_is_there
from appliance.doctor.machine import Machine, text_of

_LISTEN_SECONDS = 4.0
# In decibels below full scale. Replay can raise a voice by 24.
_TOO_QUIET = -42
_TOO_LOUD = -0.1
_SOCKETS = {"hdmi0": "the first HDMI port", "hdmi1": "the second HDMI port", "jack": "the jack", "usb": "USB"}


class _Failed(Exception):
    pass


def check(machine: Machine, settings: Settings) -> Iterator[Finding]:
    user, devices = machine.display_user, machine.files("dev/snd/pcm*")
    if machine.appliance and devices and not any(map(user.may_use, devices)):
        cure = f"`sudo usermod -aG audio {user.name}`, then reboot."
        yield Finding("Speaker", Verdict.FAIL, f"The user {user.name} may not open the sound cards.", cure)
        return
    yield _check_speaker(machine, settings)
    yield _check_microphone(settings)


def _check_speaker(machine: Machine, settings: Settings) -> Finding:
    if settings.mute:
        return Finding("Speaker", Verdict.SKIP, "Not tried: the settings say mute = true.")
    output = settings.sound_output
    card = sound_cards.speaker(output, machine.root)
    where = _SOCKETS.get(card.socket, f"the card {card.id}") if card else "the system's usual speaker"
    if output != "auto" and not (card and card.socket.startswith(output)):
        text = f'sound_output is "{output}", but nothing is there, so sound goes to {where}.'
        return Finding("Speaker", Verdict.WARN, text, 'Plug it in, or set sound_output = "auto".')
    # HDMI takes one player at a time, and on the appliance that is nearly always the display.
    if machine.appliance and card and _is_playing(machine, card):
        heard = ask("Ring the bell, or press the box's space bar. Did the speaker ding?")
        return _heard_finding(f"The display sends its sound to {where}", heard)
    if someone_is_there():
        invite("Listen to the display's speaker.")
    try:
        _try("speaker", card.id if card else "")
    except _Failed as failure:
        if not machine.pi and str(failure) == "no sound card":
            return Finding("Speaker", Verdict.SKIP, "Does not apply: this computer has no sound card.")
        cure = "Some monitors take no sound: set sound_output to the jack or USB. Play goes on without it."
        return Finding("Speaker", Verdict.WARN, f"Sound cannot be sent to {where} ({failure}).", cure)
    return _heard_finding(f"A fanfare was sent to {where}", ask("Did the speaker play a fanfare?"))


def _is_playing(machine: Machine, card: sound_cards.Card) -> bool:
    return any("RUNNING" in text_of(one) for one in machine.files(f"proc/asound/{card.id}/pcm*p/sub*/status"))


def _heard_finding(sent: str, heard: bool | None) -> Finding:
    if heard is False:
        cure = 'Turn its volume up, or set sound_output to "hdmi0", "hdmi1", "jack" or "usb".'
        return Finding("Speaker", Verdict.FAIL, f"{sent}, but it was not heard.", cure)
    told = ", and you heard it" if heard else "; nobody said whether it was heard"
    return Finding("Speaker", Verdict.OK, f"{sent}{told}.")


def _check_microphone(settings: Settings) -> Finding:
    if not settings.microphone:
        return Finding("Microphone", Verdict.SKIP, "Does not apply: the settings say microphone = false.")
    invite(f"Talk from the furthest seat (listening for {_LISTEN_SECONDS:.0f} seconds).")
    try:
        peak = int(_try("microphone", str(_LISTEN_SECONDS)))
    except _Failed as failure:
        cure = "Plug in a USB microphone, or set microphone = false. During a turn the display holds it."
        return Finding("Microphone", Verdict.FAIL, f"No microphone can be opened ({failure}).", cure)
    if not peak:
        cure = "Unmute it (`alsamixer`, then F6 and F4). On a Mac, let the terminal use the microphone."
        return Finding("Microphone", Verdict.FAIL, "It gives only silence.", cure)
    level = 20 * math.log10(peak / 32768)
    text = f"The loudest sound was {round(level)} dB"
    if level < _TOO_QUIET:
        cure = "Move it to the middle of the table, or raise its gain (`alsamixer`, then F6 and F4)."
        return Finding("Microphone", Verdict.WARN, f"{text}, too quiet to hear again.", cure)
    if level > _TOO_LOUD:
        return Finding(
            "Microphone", Verdict.WARN, f"{text}, so it distorts.", "Lower its gain, or move it away."
        )
    return Finding("Microphone", Verdict.OK, f"{text}, which is a good level.")


def _try(*arguments: str) -> str:
    command = [sys.executable, "-P", "-m", "appliance.doctor.sound_probe", *arguments]
    env = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    try:
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    except subprocess.TimeoutExpired:
        raise _Failed("it hangs") from None
    if done.returncode:
        raise _Failed(done.stderr.strip().rpartition("\n")[2] or "it crashed")
    return done.stdout
