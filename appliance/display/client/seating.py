"""Seating people at the box, which takes a move for each of them."""

from collections.abc import Callable

from appliance.kit.display.controls import Listed
from appliance.kit.display.showing import Showing
from appliance.kit.rules import PlayerId
from appliance.kit.view import View

# Plays a move, and gives the view that follows.
_Play = Callable[[Listed], View]


def bring_to(people: int, view: View, play: _Play) -> None:
    """Peppers are added, or the latest to come leave, until the box has this many."""
    for _missing in range(people - len(view.sharing)):
        if move := Showing(view).move("add_player"):
            view = play(move)
    for id in view.sharing[people:]:
        view = _leave(id, view, play)


def add_regular(id: PlayerId, view: View, play: _Play) -> None:
    """They were counted already, if a pepper stands for somebody."""
    pepper = first_unnamed(view)
    if move := Showing(view).move("add_player"):
        _leave(pepper, play({**move, "seat": id}), play)


def first_unnamed(view: View) -> PlayerId | None:
    peppers = (it.id for it in view.players if it.unnamed and it.id in view.sharing)
    return None if view.playing else next(peppers, None)


def _leave(id: PlayerId | None, view: View, play: _Play) -> View:
    move = Showing(view).move("leave", by=id) if id else None
    return play(move) if move else view
