"""The lines that every game gets: greetings, the lesson, the reveal and the awards. It adds its own."""

from collections.abc import Iterator

from appliance.kit import catalog
from appliance.kit.lines import Line, News
from appliance.kit.messages import Message, _, verbatim
from appliance.kit.rules import Note
from appliance.kit.view import EndingView, View

_SAID_AS_WRITTEN = ("take_back", "practice", "practice_ring")
_SILENCE = verbatim("")


def new_notes(before: View, view: View) -> tuple[Note, ...]:
    last = before.notes[-1].number if before.notes else 0
    return tuple(note for note in view.notes if note.number > last)


def scene_changed(before: View, view: View) -> bool:
    """A game or a lesson has begun or been put away, so what was left to say is stale."""
    return (
        (before.game is None) != (view.game is None)
        or (before.lesson is None) != (view.lesson is None)
        or (before.ending is not None and view.ending is None)
    )


def for_change(before: View, view: View, notes: tuple[Note, ...]) -> Iterator[Line]:
    if view.lesson and (before.lesson is None or before.lesson.slide != view.lesson.slide):
        yield Line(view.lesson.text, timing="now")
    for note in notes:
        if note.kind in _SAID_AS_WRITTEN:
            yield Line(note.text)
        elif note.kind == "join" and note.player and not (view.game or view.lesson):
            yield _greeting(view, note.player)
    if view.game and not view.lesson:
        yield from _game(before, view, notes)
    if view.ending and view.ending != before.ending:
        yield from _ending(before.ending, view.ending)


def talking_point(point: Message) -> Line:
    # That "someone" is the champion is not worth saying.
    return Line(point, timing="lasting", nameless=_SILENCE)


def _greeting(view: View, player: str) -> Line:
    return Line(
        _("Welcome, {player}."),
        _("Pull up a chair, {player}."),
        _("Good to see you, {player}."),
        _("{player} is here."),
        nameless=_("Welcome to the table."),
        player=view.names[player],
    )


def _game(before: View, view: View, notes: tuple[Note, ...]) -> Iterator[Line]:
    game = catalog.games()[view.game.name]
    begins = before.game is None or any(note.kind == "start" for note in notes)
    if begins:
        yield Line(
            _("Let’s play {game}."),
            _("Next on the menu: {game}."),
            _("It’s time for {game}."),
            timing="lasting",
            game=game.title,
        )
    afresh = begins or before.lesson is not None
    if afresh or notes or view.game != before.game:
        people = [player.id for player in view.players if not (player.bot or player.stand_in)]
        yield from game.host_lines(
            News(None if afresh else before.game, view.game, notes, view.names, people)
        )


def _ending(before: EndingView | None, ending: EndingView) -> Iterator[Line]:
    if ending.stage != "reveal":
        if before is None or before.stage == "reveal":
            yield from _winner(ending)
    elif before is None:
        yield Line(
            _("That’s the game. Here come the scores."),
            _("Dinner is over. Here is the bill."),
            _("All done. Let’s see the scores."),
            timing="lasting",
        )
    elif len(ending.places) > len(before.places):
        yield Line(
            _("{player} finishes on {score}."),
            _("{player} has a score of {score}."),
            _("{player} ends with {score}."),
            player=ending.places[0].name,
            score=ending.places[0].score,
        )


def _winner(ending: EndingView) -> Iterator[Line]:
    if headline := ending.headline:
        has_its_stop = headline.text.endswith((".", "!", "?"))
        yield Line(headline if has_its_stop else Message("{text}.", {"text": headline}), timing="now")
    if len(ending.places) > 1 and ending.places[0].won:
        yield Line(_("The winning score is {score}.", score=ending.places[0].score), timing="lasting")
    for award in ending.awards:
        yield Line(_("{award}: {reason}", award=award.title, reason=award.text), timing="lasting")
