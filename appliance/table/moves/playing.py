"""Starting a game, playing in it, and the help that the table gives."""

from typing import Any

from appliance.kit import catalog
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, Move, Note, PlayerId, QuickStart, Step
from appliance.table import moves
from appliance.table.draft import Draft
from appliance.table.moment import game_started_by
from appliance.table.moves import lessons
from appliance.table.moves.table_move import Offered, Offers, Sender, TableMove, TableMoves, when
from appliance.table.people import curtain
from appliance.table.state import Hint, Undo
from appliance.table.views.phone_view import PhoneView


def play(draft: Draft, player: PlayerId, move: Move) -> None:
    before, game = draft.match, draft.match.game
    last_note = draft.state.notes[-1].number if draft.state.notes else 0
    step = game.play(before.state, player, move, draft.now)
    advance(draft, step)
    draft.unsaved = step.chatter
    if move.aside or not draft.state.playing:
        return
    lessons.go_ahead(draft, player)
    undo = before.undo
    if draft.before.is_person(player):
        # Only a person's move can be undone. The bots' replies to it are undone with it.
        undo = Undo(player, before.state, last_note) if game.can_take_back(before.state) else None
    holders = game.holders(step.state)
    if undo or before.undo or before.hints:
        hints = {id: hint for id, hint in before.hints.items() if id != player and id in holders}
        draft.change_match(undo=undo if holders else None, hints=hints)
    if draft.state.question and draft.state.question.move == moves.TakeBack():
        draft.overtake_question()


def advance(draft: Draft, step: Step[Any]) -> None:
    if step.state is not draft.match.state or step.notes:
        draft.take_step(step)


def take_back(draft: Draft) -> None:
    match, undo = draft.match, draft.match.undo
    assert undo is not None
    earlier = match.game.take_back(undo.state, match.state, draft.context.random)
    draft.change_match(state=earlier, undo=None, hints={}, helped=True)
    draft.say(Note("take_back", _("{player} takes back their last move."), undo.player))
    # Drop the notes of the moves that were undone.
    *notes, told = draft.state.notes
    kept = [note for note in notes if undo.note is None or note.number <= undo.note]
    draft.change(generation=draft.state.generation + 1, notes=(*kept, told))
    draft.reseat()


def quick_start(kind: type[QuickStart]) -> TableMove:
    return TableMove(lambda phone: _starts(phone, kind()), _start)


def _starts(phone: PhoneView, *starts: moves.Start | QuickStart) -> Offers:
    moment = phone.moment
    return [Offered(move) for move in starts if not moment.state.playing and not moment.cannot_start(move)]


def _start(draft: Draft, sender: Sender, move: moves.Start | QuickStart) -> None:
    game, seats = game_started_by(move), draft.before.willing
    options = move.options if isinstance(move, moves.Start) else {**move.options, **move.preset}
    if reason := game.why_not(seats, options):
        raise Malformed(reason)
    lesson = draft.state.lesson
    draft.settle()
    draft.begin_match(game, game.start(seats, options, draft.context.supplies(game)))
    draft.change(
        last_options={**draft.state.last_options, game.name: game.options(draft.match.state)},
        # Those who know the game may start it while the others are still watching its lesson.
        lesson=lesson if lesson and lesson.game == game.name else None,
    )


def _pause(draft: Draft, sender: Sender, move: moves.Pause) -> None:
    draft.change_match(paused=True)
    draft.say(Note("pause", _("{player} pauses the game."), sender.player))


def _resume(draft: Draft, sender: Sender, move: moves.Resume) -> None:
    draft.settle()
    draft.change_match(paused=False)
    draft.say(Note("resume", _("Play on!")))


def _hints(phone: PhoneView) -> Offers:
    match = phone.moment.state.playing
    if not (match and match.game.bots_fill and phone.you in phone.wanted) or phone.hint():
        return []
    return when(sum(not listed.move.aside for listed in phone.game_moves()) > 1, moves.AskHint())


def _ask_for_hint(draft: Draft, sender: Sender, move: moves.AskHint) -> None:
    # No note: that a hint was on offer would tell the others that this player has a choice.
    draft.change_match(hints={**draft.match.hints, sender.player: Hint()}, helped=True)


def _hand_overs(phone: PhoneView) -> Offers:
    if phone.curtain:
        return [Offered(moves.HandTo(id)) for id in phone.to_tap]
    return when(phone.guarded, moves.HandTo(None))


def _hand_to(draft: Draft, sender: Sender, move: moves.HandTo) -> None:
    if move.player:
        curtain.lift(draft, sender.phone, move.player)
    else:
        draft.change_phone(sender.phone.id, showing=())


MOVES: TableMoves = {
    moves.Start: TableMove(lambda phone: _starts(phone, *map(moves.Start, catalog.games())), _start),
    moves.Pause: TableMove(
        lambda phone: when(phone.moment.state.playing and not phone.moment.state.paused, moves.Pause()),
        _pause,
    ),
    moves.Resume: TableMove(lambda phone: when(phone.moment.state.paused, moves.Resume()), _resume),
    moves.AskHint: TableMove(_hints, _ask_for_hint),
    moves.HandTo: TableMove(_hand_overs, _hand_to),
}
