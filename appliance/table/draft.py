"""A change to the table in the making. It counts for nothing until it is stored."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from appliance.kit.rules import Millis, Note, NotNow, PlayerId, Seat, Step, Supplies
from appliance.table.moment import Moment, names
from appliance.table.moves import Deed, TakeBack, ToLobby
from appliance.table.results import Result, write_down
from appliance.table.state import Match, Phone, PhoneId, Player, Question

_NOTES_KEPT = 12


class Context(NamedTuple):
    """What a change may need to know that is not part of the table's state."""

    random: Random
    supplies: Callable[[], Supplies]
    is_connected: Callable[[PhoneId], bool]
    # There is a bell, or a display whose space bar is one.
    can_ring: Callable[[], bool]


class Draft:
    def __init__(self, moment: Moment, now: Millis, context: Context) -> None:
        self.before = moment
        self.state = moment.state
        self.now = now
        self.context = context
        # Published at once, and stored with the next move.
        self.unsaved = False
        self.result: Result | None = None
        self.seen: list[str] = []
        # The open question was an errand, and has been granted.
        self.errand_granted = False

    @property
    def match(self) -> Match:
        assert self.state.match is not None
        return self.state.match

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def change_match(self, **fields: Any) -> None:
        self.change(match=replace(self.match, **fields))

    def change_player(self, id: PlayerId, **fields: Any) -> None:
        self.change(players=tuple(replace(p, **fields) if p.id == id else p for p in self.state.players))

    def change_phone(self, id: PhoneId, **fields: Any) -> None:
        self.change(phones={**self.state.phones, id: replace(self.state.phones[id], **fields)})

    def name(self, id: PlayerId) -> str:
        return names(self.state)[id]

    def say(self, *notes: Note) -> None:
        """Number the notes and fill in their names."""
        if not notes:
            return
        known = names(self.state)
        last = self.state.notes[-1].number if self.state.notes else 0
        said = [
            replace(
                note,
                number=number,
                text=note.text.format(
                    player=known.get(note.player or ""), to=known.get(note.to or ""), word=note.word
                ),
            )
            for number, note in enumerate(notes, last + 1)
        ]
        self.change(notes=(*self.state.notes, *said)[-_NOTES_KEPT:])

    def take_step(self, step: Step[Any]) -> None:
        """Go on from a game's step, and write down its result if that was the last."""
        if step.state is self.match.state:
            return
        self.change_match(state=step.state)
        self._update_roster()
        self.say(*step.notes)
        match = self.match
        if not match.over and (outcome := match.game.outcome(match.state)):
            self.result = write_down(match, outcome, self.state.night)
            self._close_match()
            self.change_match(over=True, paused=False, undo=None, hints={})

    def begin_match(self, step: Step[Any]) -> None:
        self.put_away()
        self.now = 0
        self.change(match=Match(step.state))
        self._update_roster()
        self.say(*step.notes)

    def put_away(self) -> None:
        if self.state.playing:
            self._close_match()
        self.change(match=None, era=self.state.era + 1)

    def reseat(self, joining: Mapping[PlayerId, int] | None = None) -> None:
        """Tell the game who is in now. `joining` names those who change teams."""
        if not (match := self.state.playing):
            return
        game, joining = match.game, joining or {}
        seats = [
            Seat(p.id, bool(p.bot or p.stand_in), joining.get(p.id, game.team_of(match.state, p.id)))
            for p in self.state.players
            if not p.sitting_out
        ]
        self.take_step(game.reseat(match.state, seats))
        dealt_in = set(game.players(self.match.state))
        if self.state.playing and not any(person.id in dealt_in for person in self.state.people):
            self.put_away()
            self.say(Note("lobby", "Everyone in the game has left."))

    def ask(self, phone: Phone, needs: Literal["ring", "second"], text: str, deed: Deed | None) -> None:
        if self.state.awaits_ring:
            raise NotNow("The table is already waiting for a ring. Try again in a moment.")
        can_ring = self.context.can_ring()
        # What a second person could have agreed to, they still can if they come back.
        seconded = isinstance(deed, ToLobby | TakeBack) or not can_ring
        seconds = tuple(other.id for other in self.others(phone)) if seconded else ()
        number = self.state.questions_asked + 1
        self.change(
            question=Question(number, needs, text, phone.id, seconds, deed, can_ring), questions_asked=number
        )
        self.say(Note("question", "{word}", word=text))

    def others(self, phone: Phone) -> list[Phone]:
        """The phones that could second this one. Two onlookers cannot decide for those who are playing."""
        others = [other for other in self.state.phones.values() if other.players and other.id != phone.id]
        in_game = self.before.in_game
        if not in_game or in_game.intersection(phone.players) or not phone.players:
            return others
        return [other for other in others if in_game.intersection(other.players)]

    def lower_curtains(self) -> None:
        """A shared phone forgets whose hand it showed as soon as it has to change hands."""
        match = self.state.match
        holders = match.game.holders(match.state) if match else ()
        for phone in self.state.phones.values():
            if phone.holder and phone.holder not in holders:
                wanted = [id for id in phone.players if id in holders and self.before.is_person(id)]
                if wanted or not holders:
                    self.change_phone(phone.id, holder=None)

    def _update_roster(self) -> None:
        match = self.match
        new: Iterable[Player] = (
            player
            for id in match.game.players(match.state)
            if id not in match.roster and (player := self.state.player(id))
        )
        if added := {player.id: player for player in new}:
            self.change_match(roster={**match.roster, **added})

    def _close_match(self) -> None:
        self.seen = self.match.game.seen(self.match.state)
        self.change(players=tuple(replace(player, stand_in=False) for player in self.state.players))
        question = self.state.question
        if question and question.needs == "second":
            self.change(question=None)
