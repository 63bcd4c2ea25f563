"""How long frames take on this computer. The games' own rules supply the moves, so no table is needed."""

import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

import pygame
from msgspec.structs import replace

from appliance.display.projector import Projector
from appliance.kit import catalog
from appliance.kit.display.pictures import Size
from appliance.kit.game import Game
from appliance.kit.history import History
from appliance.kit.messages import Text
from appliance.kit.playthrough import Playthrough
from appliance.kit.rules import Note, PlayerId, Seat
from appliance.kit.testing import supplies
from appliance.kit.view import BoxView, LessonView, PlayerView, View
from appliance.table.state import Match
from appliance.table.views.ending_view import ending_view

_FRAME_SECONDS = 1 / 60
_NAMES = {f"p{n}": name for n, name in enumerate(("Zenta", "Mateo", "Heidi", "Omar", "Priya", "Lou"), 1)}
_LAST_MOVES = 10
_SLIDES = 2
_LOBBY = View(
    version=0,
    players=tuple(PlayerView(id, name) for id, name in _NAMES.items()),
    names=_NAMES,
    away=(),
    line_up={},
    paused=False,
    question=None,
    game=None,
    notes=(),
    memory=History(),
    box=BoxView(url="http://192.168.1.20"),
)


class Timings(NamedTuple):
    """In milliseconds."""

    start_up: float
    # Each frame that paints or prepares anything.
    frames: list[float]
    # For each view, all the work from its arrival until it is on the screen.
    scenes: list[float]


def frame_times(size: Size) -> list[float]:
    return timings(size).frames


def timings(size: Size, clock: Callable[[], float] = time.perf_counter) -> Timings:
    """A live display goes from the lobby through each game's lesson, every phase, last moves and ending."""
    script = [shot for game in catalog.games().values() for shot in _script(game)]
    screen, now, start = pygame.Surface(size), 0.0, clock()
    projector = Projector(live=True, clock=clock)
    projector.frame(screen, now)
    timed = Timings((clock() - start) * 1000, [], [])
    for at, (view, seconds) in enumerate(script):
        waited, shown = 0.0, False
        for frame in range(round(seconds / _FRAME_SECONDS)):
            start, behind = clock(), projector.behind
            if frame == 0:
                projector.see(view, now)
                if at % 4 == 3:
                    projector.director.hear_bell(now)
            patches, _cues = projector.frame(screen, now)
            took = clock() - start
            if patches or behind or projector.behind or frame == 0:
                timed.frames.append(took * 1000)
            if not shown:
                waited, shown = waited + took * 1000, not projector.behind
            # As in the app, which does not rest while a scene is on its way.
            now += took if projector.behind else _FRAME_SECONDS
        timed.scenes.append(waited)
    if projector.faults:
        raise RuntimeError("A scene could not be drawn, so its frames were not timed.")
    return timed


def _script(game: Game[Any]) -> Iterator[tuple[View, float]]:
    """Views, and for how many seconds each is shown."""
    yield _LOBBY, 1
    slides = lesson.slides if (lesson := game.lesson()) else ()
    for at, slide in list(enumerate(slides))[-_SLIDES:]:
        yield replace(_LOBBY, lesson=LessonView(game.name, at, len(slides), slide.text)), slide.seconds
    tables = ([Seat(id) for id in list(_NAMES)[:count]] for count in range(len(_NAMES), 0, -1))
    if not (seats := next((seats for seats in tables if game.why_not(seats, {}) is None), None)):
        return
    played = Playthrough(game, seats, {}, supplies(Random(4)))
    names: dict[PlayerId, Text] = {**_NAMES, **game.other_names}
    views = list(_views(played, names))
    changes = {(old.game.phase, new.game.phase): at for at, (old, new) in enumerate(pairwise(views), 1)}
    last = range(len(views))[-_LAST_MOVES:]
    *moves, end = (views[at] for at in sorted({0, *changes.values(), *last}))
    yield from ((view, 1) for view in moves)
    if outcome := game.outcome(played.state):
        match = Match(game.name, game.version, played.state)
        for stage, revealed, seconds in (
            ("reveal", 0, 2),
            ("reveal", 1, 1),
            ("awards", 0, 5),
            ("score", 0, 5),
        ):
            ending = ending_view(replace(match, ending=stage, revealed=revealed), outcome, names)
            yield replace(end, ending=ending), seconds


def _views(played: Playthrough, names: dict[PlayerId, Text]) -> Iterator[View]:
    notes: list[Note] = []
    for version, (step, now) in enumerate(zip(played.steps, played.times, strict=True), 1):
        for note in step.notes:
            text = note.text.filled(
                player=names.get(note.player or ""), to=names.get(note.to or ""), word=note.word
            )
            notes.append(replace(note, text=text, number=len(notes) + 1, cue=played.game.cue(note)))
        public = played.game.public(step.state, now)
        yield replace(_LOBBY, version=version, names=names, game=public, notes=tuple(notes[-12:]))
