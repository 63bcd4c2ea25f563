"""How a thing moves to the place where the scene has put it. The scene itself is always the truth."""

import math
from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from appliance.kit.display.area import Area


class Pose(NamedTuple):
    """Where a thing is, `at` seconds into its motion, measured from its place in the scene."""

    at: float
    x: float = 0
    y: float = 0
    scale: float = 1
    # The share of its width that shows, as when a card turns over.
    turned: float = 1
    opacity: float = 1
    # How high it arcs on the way to this pose.
    hop: float = 0


Poses = tuple[Pose, ...]


class Motion(NamedTuple):
    # A motion starts when its key first appears, so laying a scene out again does not restart it.
    key: Hashable
    place: Area
    poses: Poses = ()
    # It slides when a later scene gives it another place.
    glides: bool = False
    # It is gone once its poses end.
    fleeting: bool = False


def over(at: float, there: Area, place: Area, opacity: float = 1, hop: float = 0) -> Pose:
    """The pose in which a thing whose place is `place` lies over `there`."""
    (x, y), (home_x, home_y) = there.centre, place.centre
    return Pose(at, x - home_x, y - home_y, there.w / place.w, opacity=opacity, hop=hop)


def pop(delay: float = 0) -> Poses:
    return Pose(delay, scale=0.5, opacity=0), Pose(delay + 0.16, scale=1.08), Pose(delay + 0.28)


def drop(delay: float = 0) -> Poses:
    return Pose(delay, y=-60, opacity=0), Pose(delay + 0.22), Pose(delay + 0.42, hop=9)


def slide(delay: float = 0) -> Poses:
    return Pose(delay, x=-30, opacity=0), Pose(delay + 0.25)


def pose_at(poses: Sequence[Pose], seconds: float) -> Pose:
    if seconds <= poses[0].at:
        return poses[0]
    for start, end in pairwise(poses):
        if seconds < end.at:
            share = (seconds - start.at) / (end.at - start.at)
            eased = share * share * (3 - 2 * share)
            _, x, y, scale, turned, opacity, _ = (
                a + (b - a) * eased for a, b in zip(start, end, strict=True)
            )
            return Pose(seconds, x, y - end.hop * math.sin(share * math.pi), scale, turned, opacity)
    return poses[-1]
