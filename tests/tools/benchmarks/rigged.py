"""The real table or display in a process that a benchmark can reach into. Orders come on standard input."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path


def _report(*fields):
    os.write(1, (" ".join(map(str, fields)) + "\n").encode())


def _table(data, port, fsync_s):
    from gpiozero import Device

    from appliance.wiring import interpreter
    from appliance.wiring.running import running, until_stopped
    from tests.served import SkippingClock

    stop, clock = until_stopped(), SkippingClock()
    with running(Path(data), "127.0.0.1", int(port), clock=clock) as on:
        interpreter.after_loading()
        save = on.table.store.save

        def save_to_a_slow_card(*arguments):
            save(*arguments)
            time.sleep(float(fsync_s))

        on.table.store.save = save_to_a_slow_card
        bell, buzzer = Device.pin_factory.pin(17), Device.pin_factory.pin(18)
        sounded, set_pin = [], buzzer._set_state

        def set_and_note(level):
            set_pin(level)
            if level:
                sounded.append(time.monotonic())

        buzzer._set_state = set_and_note

        def obey():
            # Like lgpio's thread, this one sleeps in the kernel and must win the interpreter for each edge.
            while order := os.read(0, 1):
                if order == b"s":
                    clock.skipped += 30
                    on.table.catch_up()
                    _report("skipped")
                    continue
                sounded.clear()
                bell.drive_low()
                # The buzzer must answer while the bell is down, once the glitch filter has passed it.
                time.sleep(0.02)
                bell.drive_high()
                _report(sounded[0] if sounded else "silent")
            stop.set()

        threading.Thread(target=obey, daemon=True).start()
        _report("ready")
        stop.wait()


def _display(url, key_file):
    from appliance.display import app, director
    from appliance.display.client import window

    hear, present, rung = director.Director.hear_bell, window.Window.present, []

    def hear_and_note(*arguments):
        rung.append(True)
        hear(*arguments)

    def present_and_report(*arguments):
        present(*arguments)
        while rung and rung.pop():
            _report(time.monotonic())

    director.Director.hear_bell, window.Window.present = hear_and_note, present_and_report
    app.run(url, (1280, 720), Path(key_file), appliance=False, child=True)


def start(*arguments):
    env = {"GPIOZERO_PIN_FACTORY": "mock", "SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-m", "tests.tools.benchmarks.rigged", *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0, env={**os.environ, **env})


if __name__ == "__main__":
    {"table": _table, "display": _display}[sys.argv[1]](*sys.argv[2:])
