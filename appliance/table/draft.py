"""A change to the table while it is being made. Nobody sees it until the move path commits it."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from appliance.kit.game import Game
from appliance.kit.history import Result
from appliance.kit.messages import Message, _
from appliance.kit.rules import Millis, Note, PlayerId, Step, Supplies
from appliance.table.moment import Moment, labels, names
from appliance.table.people.presence import Presence
from appliance.table.result import write_down
from appliance.table.state import Match, PhoneId
from appliance.table.storage import Store

# Enough for all that can happen between two turns of one player.
_NOTES_KEPT = 36
_MISSED_KEPT = 64
_CUES = {"question": "question", "join": "hello", "practice_ring": "bell", "winner": "victory"}


class Context(NamedTuple):
    """What a change may need to know that is not part of the table's state."""

    random: Random
    supplies: Callable[[Game[Any]], Supplies]
    presence: Presence
    # To read from. The move path does the writing.
    store: Store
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
        self.seen: tuple[str, list[str]] | None = None
        # Those who have arrived or changed their name or phone, for the list of regulars.
        self.arrived: tuple[PlayerId, ...] = ()
        # Set by `settle`.
        self.settles = False
        # Set by `say_afresh`.
        self.is_afresh = False
        # The open question was a request from outside the game, and has been granted.
        self.request_granted = False
        # The table has said that all who lost their seats to a change of network may take them back.
        self.opens_seats = False

    @property
    def match(self) -> Match:
        assert self.state.match is not None
        return self.state.match

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def change_match(self, **fields: Any) -> None:
        self.change(match=replace(self.match, **fields))

    def change_player(self, id: PlayerId, /, **fields: Any) -> None:
        self.change(players=tuple(replace(p, **fields) if p.id == id else p for p in self.state.players))

    def change_phone(self, id: PhoneId, **fields: Any) -> None:
        self.change(phones={**self.state.phones, id: replace(self.state.phones[id], **fields)})

    def name(self, id: PlayerId) -> str:
        return labels(self.state)[id]

    def say(self, *notes: Note) -> None:
        """Number the notes, and give them their names and their sounds."""
        if not notes:
            return
        match = self.state.match
        known = names(self.state)
        last = self.state.notes[-1].number if self.state.notes else 0
        said = [
            replace(
                note,
                number=number,
                text=note.text.filled(
                    player=known.get(note.player or "", ""), to=known.get(note.to or "", ""), word=note.word
                ),
                cue=_CUES.get(note.kind) or (match.game.cue(note) if match else None),
                clip=note.clip and self.before.clip_id(note.clip),
            )
            for number, note in enumerate(notes, last + 1)
        ]
        self.change(notes=(*self.state.notes, *said)[-_NOTES_KEPT:])

    def say_afresh(self, note: Note) -> None:
        """Say this, and drop all earlier notes and the host's lines."""
        self.is_afresh = True
        self.say(note)
        self.change(notes=self.state.notes[-1:])

    def settle(self) -> None:
        """Somebody has carried on or started fresh, so `last_time` is no longer asked about."""
        self.settles = True
        for phone in self.state.phones.values():
            if phone.newcomer:
                self.change_phone(phone.id, newcomer=False)

    def take_step(self, step: Step[Any]) -> None:
        """Go on from a game's step, and write down its result if that was the last."""
        if step.state is not self.match.state:
            self.change_match(state=step.state)
            self._update_roster()
        self.say(*step.notes)
        match = self.match
        if match.first_phase and match.first_phase != match.game.public(match.state, self.now).phase:
            self.change_match(first_phase=None)
        if self.state.lesson and match.game.racing(match.state):
            # Those who race the clock need the display and the bell.
            self.change(lesson=None)
        if not match.over and (outcome := match.game.outcome(match.state)):
            self.result = write_down(self.match, outcome, self.state.night)
            self._close_match()
            calm = self.before.box.calm
            self.change_match(
                over=True, paused=False, undo=None, hints={}, ending="awards" if calm else "reveal"
            )
            self.say(*[Note("winner")] * calm)
            for player in self.state.people:
                if player.id in match.roster:
                    self.change_player(
                        player.id, new_to=tuple(it for it in player.new_to if it != match.name)
                    )

    def begin_match(self, game: Game[Any], step: Step[Any]) -> None:
        self.put_away()
        self.now = 0
        first_phase = game.public(step.state, 0).phase
        match = Match(
            game.name, game.version, step.state, first_phase=first_phase, address=self.before.box.url
        )
        self.change(match=match, set_aside=None)
        self._update_roster()
        self.say_afresh(Note("start", _("{game} begins.", game=game.title)))
        self.say(*step.notes)

    def put_away(self) -> None:
        if self.state.playing:
            self._close_match()
        self.change(match=None, generation=self.state.generation + 1)

    def reseat(self, joining: Mapping[PlayerId, int] | None = None) -> None:
        """Tell the game who is in now. `joining` names those who change teams."""
        if not (match := self.state.playing):
            return
        game = match.game
        self.take_step(game.reseat(match.state, self.before.seats(self.state, joining or {})))
        dealt_in = set(game.players(self.match.state))
        if self.state.playing and not any(person.id in dealt_in for person in self.state.people):
            self.put_away()
            self.say_afresh(Note("lobby", _("Too few are left to play on, so the game is put away.")))

    def drop_question(self, why: Message, player: PlayerId | None = None) -> None:
        """Tell everyone that the open question came to nothing. `why` has a place for it."""
        if question := self.state.question:
            self.change(question=None)
            self.say(Note("declined", why.filled(question=question.proposal or question.text), player))

    def overtake_question(self) -> None:
        self.drop_question(_("“{question}” Too late: the table has moved on."))

    def _update_roster(self) -> None:
        match = self.match
        dealt_in = match.game.players(match.state)
        for id in dealt_in:
            if id not in match.roster and (player := self.state.player(id)):
                self.change_match(roster={**self.match.roster, id: player})

    def _close_match(self) -> None:
        match, state = self.match, self.state
        if seen := match.game.seen(match.state):
            self.seen = (match.name, seen)
        carried = match.game.carry_over(match.state)
        if match.game.carries_over_nights:
            # Those who missed this match keep what was carried over for them.
            missed = [it for it in state.carried.get(match.name, {}).items() if it[0] not in carried]
            carried = dict(missed[-_MISSED_KEPT:]) | carried
        self.change(
            players=tuple(replace(player, stand_in=False) for player in state.players),
            carried={**state.carried, match.name: carried},
            lesson=None,
        )
        if state.question and state.question.needs == "second":
            self.overtake_question()
