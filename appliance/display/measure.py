"""How long frames take on this computer. The games' own rules supply the moves, so no table is needed."""

import time
from collections.abc import Iterator
from random import Random
from typing import Any

import pygame
from msgspec.structs import replace

from appliance import catalog
from appliance.display.pictures import Size
from appliance.display.projector import Projector
from appliance.kit.messages import Message
from appliance.kit.rules import Note, Seat
from appliance.kit.testing import supplies
from appliance.table.results import History
from appliance.table.view import BoxView, PlayerView, View

_FRAME_SECONDS = 1 / 60
_NAMES = {f"p{n}": name for n, name in enumerate(("Zenta", "Mateo", "Heidi", "Omar", "Priya", "Lou"), 1)}
_MOVES_SHOWN = 14
_HOT_WORDS_MOVES = ("ChooseHeat", "Speak", "GotIt", "Confirm")


def frame_times(size: Size) -> list[float]:
    """Milliseconds for each frame that paints, layout included, through the ends of two games."""
    times = []
    for name, pace in (("just-chillin", 1.1), ("hot-words", 0.8)):
        screen, projector, now = pygame.Surface(size), Projector(), 0.0
        views = list(_game(name))[-_MOVES_SHOWN:]
        projector.see(views[0], now)
        projector.frame(screen, now)
        for at, view in enumerate(views[1:], 2):
            projector.see(view, now)
            if at % 4 == 0:
                projector.director.hear_bell(now)
            for _ in range(round((5 if at == len(views) else pace) / _FRAME_SECONDS)):
                start = time.perf_counter()
                if projector.frame(screen, now)[0]:
                    times.append((time.perf_counter() - start) * 1000)
                now += _FRAME_SECONDS
    return times


def _game(name: str) -> Iterator[View]:
    """Each view of a six-player game played at random."""
    game, random = catalog.games()[name], Random(4)
    step = game.start([Seat(id) for id in _NAMES], {}, supplies(random))
    notes: list[Note] = []
    clock = 0
    for version in range(10_000):
        for note in step.notes:
            names = {"player": _NAMES.get(note.player or ""), "to": _NAMES.get(note.to or "")}
            notes.append(
                replace(
                    note,
                    text=Message(str(note.text), {}).filled(word=note.word, **names),
                    number=len(notes) + 1,
                )
            )
        yield _view(version, game.public(step.state, clock), tuple(notes[-12:]))
        if game.outcome(step.state):
            return
        clock += 12_000
        if (due := game.due(step.state)) is not None and due <= clock:
            step = game.expire(step.state)
            continue
        offers = [(id, offer.move) for id in _NAMES for offer in game.offers(step.state, id)]
        onward = [offer for offer in offers if type(offer[1]).__name__ in _HOT_WORDS_MOVES]
        step = game.play(step.state, *random.choice(onward or offers), clock)


def _view(version: int, game: Any, notes: tuple[Note, ...]) -> View:
    return View(
        version=version,
        players=tuple(PlayerView(id, name) for id, name in _NAMES.items()),
        names=_NAMES,
        away=(),
        line_up={},
        paused=False,
        question=None,
        game=game,
        notes=notes,
        memory=History(),
        box=BoxView(url="http://192.168.1.20"),
    )
