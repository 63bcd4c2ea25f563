"""A Debian guest under QEMU: screen, sound, keyboard, a cable to a mirror alone, and a root shell."""

import base64
import json
import random
import socket
import subprocess
import time
from contextlib import suppress
from functools import cached_property
from http.client import HTTPException


def wait_for(what, condition, seconds=400):
    """Poll until `condition` gives something true, and return that."""
    began = time.monotonic()
    while time.monotonic() < began + seconds:
        with suppress(OSError, HTTPException):
            if found := condition():
                return found
        # Asking costs the guest time, so a long wait asks less often.
        time.sleep(min(1 + (time.monotonic() - began) / 20, 10))
    raise AssertionError(f"Waited {seconds} s in vain for {what}.")


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.port = None
        self._qemu = None

    def boot(self, **how):
        self.power_on(**how)
        wait_for("the guest to boot", lambda: self._ask_guest("guest-ping", patience=5) == {}, 900)

    def power_on(self, screen=(800, 480), plugged=True):
        """Like a Pi, it boots with the card's cmdline.txt. So a restart only switches it off."""
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        boot = self.folder / "base/boot"
        mirror = "guestfwd=tcp:10.0.2.100:80-cmd:busybox httpd -i -h mirror"
        self._qemu = subprocess.Popen(
            [
                *("qemu-system-x86_64", *self._processor, "-smp", "1", "-m", "512"),
                *("-display", "none", "-vga", "none", "-device", "virtio-tablet-pci"),
                *("-device", f"virtio-vga,xres={screen[0]},yres={screen[1]}", "-no-reboot"),
                *("-audiodev", "none,id=room", "-device", "intel-hda", "-device", "hda-duplex,audiodev=room"),
                *("-kernel", next(boot.glob("vmlinuz-*")), "-initrd", next(boot.glob("initrd.img-*"))),
                *("-append", self.card_file("cmdline.txt").strip()),
                *("-drive", "file=disk.img,format=raw,if=virtio", "-serial", "file:serial.log"),
                *("-qmp", "unix:qmp.sock,server,nowait"),
                *(
                    "-chardev",
                    "socket,id=shell,path=shell.sock,server=on,wait=off",
                    "-device",
                    "virtio-serial",
                ),
                *("-device", "virtserialport,chardev=shell,name=org.qemu.guest_agent.0"),
                *("-netdev", f"user,id=cable,restrict=on,hostfwd=tcp:127.0.0.1:{self.port}-:80,{mirror}"),
                *("-device", "virtio-net-pci,netdev=cable"),
            ],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
        )
        wait_for("QEMU", lambda: self.cable(plugged) is None)

    @cached_property
    def _processor(self):
        """KVM where it works. Inside another virtual machine /dev/kvm may open, and then run no kernel."""
        kvm, kernel = ("-accel", "kvm", "-cpu", "host"), next(self.folder.glob("base/boot/vmlinuz-*"))
        # With no disk the kernel starts, panics and so ends QEMU.
        bare = ("-m", "512", "-display", "none", "-nic", "none", "-no-reboot", "-append", "panic=-1")
        with suppress(subprocess.SubprocessError):
            command = ["qemu-system-x86_64", *kvm, *bare, "-kernel", kernel]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=10, check=True)
            return kvm
        print("KVM does not work here, so the processor is emulated.", flush=True)
        return ("-accel", "tcg", "-cpu", "Nehalem")

    def card_file(self, name):
        """A file of the boot partition, as a laptop would read it."""
        return subprocess.check_output(
            ["mtype", "-i", "disk.img@@1M", f"::{name}"], cwd=self.folder, text=True
        )

    def pull_the_plug(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    def is_off(self):
        return self._qemu.poll() is not None

    def run(self, script, seconds=900):
        """Run a bash script as root, and return its status and all that it printed."""
        arguments = ["-c", f"exec 2>&1; set -e; export LC_ALL=C.UTF-8; {script}"]
        started = self._ask_guest(
            "guest-exec", {"path": "/bin/bash", "arg": arguments, "capture-output": True}
        )
        deadline, pause = time.monotonic() + seconds, 0.2
        while not (state := self._ask_guest("guest-exec-status", started))["exited"]:
            assert time.monotonic() < deadline, f"Still running after {seconds} s: {script}"
            time.sleep(pause := min(pause * 1.3, 5))
        return state.get("exitcode", -1), base64.b64decode(state.get("out-data", "")).decode(errors="replace")

    def must(self, script, seconds=900):
        status, output = self.run(script, seconds)
        assert status == 0, f"{script}\nended with {status}:\n{output}"
        return output.strip()

    def can(self, script):
        return self.run(script)[0] == 0

    def cable(self, plugged):
        self._ask_qemu("set_link", {"name": "cable", "up": plugged})

    def press_space(self):
        self._ask_qemu("send-key", {"keys": [{"type": "qcode", "data": "spc"}]})

    def screen(self, name):
        """Save the screen in the guest's folder as NAME.png, and return that path."""
        path = self.folder / f"{name}.png"
        self._ask_qemu("screendump", {"filename": str(path), "format": "png"})
        return path

    def _ask_qemu(self, command, arguments):
        return self._ask("qmp.sock", {"execute": "qmp_capabilities"}, command, arguments, 30)

    def _ask_guest(self, command, arguments=None, patience=300):
        return self._ask("shell.sock", {"execute": "guest-ping"}, command, arguments or {}, patience)

    def _ask(self, name, greeting, command, arguments, patience):
        # Both speak JSON lines. The id tells our answer from events and from answers that came too late.
        request = {"execute": command, "arguments": arguments, "id": random.getrandbits(30)}
        with socket.socket(socket.AF_UNIX) as channel:
            channel.settimeout(patience)
            channel.connect(str(self.folder / name))
            channel.sendall(f"{json.dumps(greeting)}\n{json.dumps(request)}\n".encode())
            with channel.makefile("rb") as lines:
                for answer in map(json.loads, lines):
                    if answer.get("id") == request["id"]:
                        assert "error" not in answer, answer
                        return answer["return"]
        raise ConnectionError(f"{name} closed")
