"""Starting a game, playing in it, and the help that the table gives."""

from typing import Any

import msgspec

from appliance.catalog import GAMES
from appliance.kit.rules import Malformed, Move, Note, PlayerId, Step
from appliance.table.draft import Draft
from appliance.table.moves import TakeBack
from appliance.table.state import Hint, Undo


def start(draft: Draft, name: str, options: dict[str, Any]) -> None:
    game, seats = GAMES[name], draft.before.willing
    if reason := game.why_not(seats, options):
        raise Malformed(reason)
    draft.begin_match(game.start(seats, options, draft.context.supplies()))
    chosen = msgspec.to_builtins(draft.match.state.options)
    draft.change(last_options={**draft.state.last_options, name: chosen})


def play(draft: Draft, player: PlayerId, move: Move) -> None:
    before = draft.match
    step = before.game.play(before.state, player, move, draft.now)
    advance(draft, step)
    draft.unsaved = step.chatter
    if not before.game.has_hands or not draft.state.playing:
        return
    undo = before.undo
    if draft.before.is_person(player):
        # Only a person's move is a slip; the bots' replies to it are taken back with it.
        earlier = before.game.take_back(before.state, draft.context.random)
        undo = Undo(player, earlier) if earlier else None
    holders = before.game.holders(step.state)
    hints = {id: hint for id, hint in before.hints.items() if id != player and id in holders}
    draft.change_match(undo=undo if holders else None, hints=hints)
    if draft.state.question and draft.state.question.deed == TakeBack():
        draft.change(question=None)


def advance(draft: Draft, step: Step[Any]) -> None:
    if step.state is not draft.match.state:
        draft.take_step(step)
        draft.lower_curtains()


def take_back(draft: Draft) -> None:
    undo = draft.match.undo
    assert undo is not None
    draft.change(era=draft.state.era + 1)
    draft.change_match(state=undo.state, undo=None, hints={}, helped=True)
    draft.say(Note("take_back", "{player} takes back their last move.", undo.player))
    draft.reseat()
    draft.lower_curtains()


def ask_for_hint(draft: Draft, player: PlayerId) -> None:
    # No note: that a hint was on offer would tell the others that a defender holds a Fork.
    draft.change_match(hints={**draft.match.hints, player: Hint()}, helped=True)


def pause(draft: Draft, player: PlayerId, paused: bool) -> None:
    draft.change_match(paused=paused)
    draft.say(Note("pause", "{player} pauses the game.", player) if paused else Note("resume", "Play on!"))
