"""Running a game's lesson. Every other move stays open meanwhile."""

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.messages import _
from appliance.kit.rules import Move, Note, PlayerId
from appliance.table import moves
from appliance.table.draft import Draft
from appliance.table.moves.table_move import Offered, Offers, Sender, TableMove, TableMoves, when
from appliance.table.state import RunningLesson
from appliance.table.views.phone_view import PhoneView


def next_slide(draft: Draft) -> None:
    running, showing = draft.state.lesson, draft.before.public.lesson
    assert running is not None and showing is not None
    if showing.slide + 1 == showing.slides:
        return _end(draft, running)
    # A restart may lose the slide, which saves a write to the disk.
    draft.unsaved = True
    return draft.change(lesson=replace(running, slide=running.slide + 1))


def practice_ring(draft: Draft, player: PlayerId | None) -> bool:
    """Whether there was a practice for the ring to be part of."""
    running, lesson, showing = draft.state.lesson, draft.before.lesson, draft.before.public.lesson
    if not (running and lesson and lesson.practice and showing and showing.practice):
        return False
    # As in the game, a ring costs the word. The bell on the table has sounded already.
    draft.change(lesson=replace(running, secret=running.secret + 1))
    draft.say(Note("practice_ring" if player else "practice", lesson.practice.rung, player))
    return True


def go_ahead(draft: Draft, player: PlayerId) -> None:
    """Whoever plays on has left the lesson. It ends when nobody is left to watch it."""
    running = draft.state.lesson
    if running is None or draft.match.first_phase or player in running.gone_ahead:
        return
    gone = (*running.gone_ahead, player)
    watching = any(not (it.bot or it.absent or it.id in gone) for it in draft.before.public.players)
    draft.change(lesson=replace(running, gone_ahead=gone) if watching else None)


def _lessons(phone: PhoneView) -> Offers:
    state = phone.moment.state
    if state.lesson or (state.match and not state.match.first_phase):
        return []
    games = [state.match.game] if state.match else catalog.games().values()
    return [Offered(moves.Teach(game.name)) for game in games if game.lesson()]


def _teach(draft: Draft, sender: Sender, move: moves.Teach) -> None:
    number = draft.state.lessons_given + 1
    draft.change(lesson=RunningLesson(move.game, number=number), lessons_given=number)
    title = catalog.games()[move.game].title
    draft.say(Note("lesson", _("{player} starts the lesson for {game}.", game=title), sender.player))


def _end(draft: Draft, running: RunningLesson) -> None:
    draft.change(lesson=None)
    for person in draft.state.people:
        draft.change_player(person.id, new_to=tuple(game for game in person.new_to if game != running.game))


def _skip(draft: Draft, sender: Sender, move: moves.SkipLesson) -> None:
    assert draft.state.lesson is not None
    _end(draft, draft.state.lesson)


def _practise(draft: Draft, sender: Sender, move: moves.Practise) -> None:
    running = draft.state.lesson
    assert running is not None
    draft.change(lesson=replace(running, volunteer=sender.player, secret=running.secret + 1))
    draft.say(Note("practice", _("{player} has a practice word. Guess it!"), sender.player))


def _ring(draft: Draft, sender: Sender, move: moves.PracticeRing) -> None:
    practice_ring(draft, sender.player)


def _while_running(phone: PhoneView, move: Move, *, practice: bool | None = None) -> Offers:
    running, showing = phone.moment.state.lesson, phone.moment.public.lesson
    if running is None or showing is None:
        return []
    # Two who tap Next together turn one slide.
    question = f"{running.number}.{running.slide}" if move == moves.NextSlide() else str(running.number)
    return when(practice in (None, showing.practice), move, question)


MOVES: TableMoves = {
    moves.Teach: TableMove(_lessons, _teach),
    moves.NextSlide: TableMove(
        lambda phone: _while_running(phone, moves.NextSlide(), practice=False),
        lambda draft, sender, move: next_slide(draft),
    ),
    moves.SkipLesson: TableMove(lambda phone: _while_running(phone, moves.SkipLesson()), _skip),
    moves.Practise: TableMove(
        lambda phone: _while_running(phone, moves.Practise(), practice=True), _practise
    ),
    moves.PracticeRing: TableMove(
        lambda phone: _while_running(phone, moves.PracticeRing(), practice=True), _ring
    ),
}
