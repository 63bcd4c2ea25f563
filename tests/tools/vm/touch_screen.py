"""Runs in the guest: a multitouch panel, made with uinput. QEMU's own tablet is a mouse.

Each line "X Y" that is written to /run/finger is one touch, from 0 to 1 across the panel.
"""

import fcntl
import os
import struct
import time
from pathlib import Path

# From linux/uinput.h and linux/input-event-codes.h.
SET_EVBIT, SET_KEYBIT, SET_ABSBIT, SET_PROPBIT = 0x40045564, 0x40045565, 0x40045567, 0x4004556E
DEV_SETUP, ABS_SETUP, DEV_CREATE = 0x405C5503, 0x401C5504, 0x5501
EV_SYN, EV_KEY, EV_ABS, BTN_TOUCH, PROP_DIRECT, BUS_I2C = 0, 1, 3, 0x14A, 1, 0x18
X, Y, MT_SLOT, MT_X, MT_Y, MT_ID = 0, 1, 0x2F, 0x35, 0x36, 0x39
SIDE = 4095


def plug_in():
    panel = os.open("/dev/uinput", os.O_WRONLY)
    for request, bit in (SET_EVBIT, EV_KEY), (SET_EVBIT, EV_ABS), (SET_KEYBIT, BTN_TOUCH):
        fcntl.ioctl(panel, request, bit)
    fcntl.ioctl(panel, SET_PROPBIT, PROP_DIRECT)
    for axis, most in {X: SIDE, Y: SIDE, MT_X: SIDE, MT_Y: SIDE, MT_SLOT: 4, MT_ID: 65535}.items():
        fcntl.ioctl(panel, SET_ABSBIT, axis)
        fcntl.ioctl(panel, ABS_SETUP, struct.pack("H6i", axis, 0, 0, most, 0, 0, 0))
    fcntl.ioctl(panel, DEV_SETUP, struct.pack("4H80sI", BUS_I2C, 0, 0, 0, b"Touch panel", 0))
    fcntl.ioctl(panel, DEV_CREATE)
    return panel


def report(panel, axes, down):
    events = [*((EV_ABS, *axis) for axis in axes.items()), (EV_KEY, BTN_TOUCH, down), (EV_SYN, 0, 0)]
    os.write(panel, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))


if __name__ == "__main__":
    panel, touches = plug_in(), 0
    os.mkfifo("/run/finger")
    while True:
        for line in Path("/run/finger").read_text().splitlines():
            x, y = (round(float(share) * SIDE) for share in line.split())
            touches += 1
            report(panel, {MT_ID: touches, MT_X: x, MT_Y: y, X: x, Y: y}, down=1)
            time.sleep(0.08)
            report(panel, {MT_ID: -1}, down=0)
