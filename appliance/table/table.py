"""The one move path: expire what is due, check the prompt, apply, commit, publish."""

import dataclasses
import logging
import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from appliance.kit.game import Game
from appliance.kit.messages import Message, _
from appliance.kit.rules import Move, Note, NotNow, PlayerId, Refusal, Supplies
from appliance.table import (
    arrivals,
    confirmations,
    endings,
    lessons,
    listing,
    moves,
    nights,
    playing,
    seating,
)
from appliance.table.database import CannotStore
from appliance.table.draft import Context, Draft
from appliance.table.moment import Moment
from appliance.table.phone_view import PhoneView, game_prompt, phone_view_of
from appliance.table.presence import NIGHT_ENDS_AFTER_S, Presence
from appliance.table.ring_timing import RingTiming
from appliance.table.state import Hint, PhoneId, TableState
from appliance.table.store import Store
from appliance.table.view import BoxView

_VERSIONS_RESERVED = 1000
# After a change of network, one ring lets everyone take their seat back for this long.
_SEATS_OPEN_S = 300

_log = logging.getLogger(__name__)


class NoSeat(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This phone has no seat. Join the table first."))


class Table:
    """Phones are named by `key`, the hash of their cookie."""

    def __init__(
        self, store: Store, clock: Callable[[], float] = time.monotonic, seed: int | None = None
    ) -> None:
        self.store = store
        self.clock = clock
        self.presence = Presence(clock)
        # Set by whoever wires up a bell or a display.
        self.can_ring: Callable[[], bool] = lambda: False
        self._lock = threading.RLock()
        self._watchers: list[Callable[[Moment], None]] = []
        # What the open question will do, if it is a request from outside the game.
        self._request: Callable[[], None] | None = None
        self._seats_open_until = -math.inf
        self.ring_timing = RingTiming(clock())
        self._context = Context(
            Random(seed), self._supplies, self.presence, store.regulars, lambda: self.can_ring()
        )
        found = store.found
        self._ceiling = found.version
        state = _after_restart(found.state, found.idle_s)
        origin = clock() - state.match.time / 1000 if state.match and state.clock_runs else None
        memory, absent = store.history(state.night), frozenset(state.phones)
        self.moment = Moment(state, found.version, memory, absent=absent, settled=not absent, origin=origin)
        self._announce()

    def watch(self, watcher: Callable[[Moment], None]) -> None:
        """`watcher` is called under the lock after each change, so it must only signal."""
        self._watchers.append(watcher)

    def hear(self, phone: PhoneId) -> None:
        """A request came from this phone."""
        self.presence.hear(phone)
        if self.moment.is_quiet(phone):
            with self._lock:
                self._announce(away=self.moment.away - {phone}, absent=self.moment.absent - {phone})

    def join(self, key: str, name: str) -> Moment:
        with self._drafting() as draft:
            phone = phone_view_of(draft.before, key)
            if phone is None or not phone.you:
                arrivals.join(draft, phone.phone if phone else seating.add_phone(draft, key), name)
        return self.moment

    def claim(self, key: str, player: PlayerId) -> Moment:
        """A phone with no seat says who it belongs to."""
        with self._drafting() as draft:
            if phone_view_of(draft.before, key) is None:
                seats_are_open = self.clock() < self._seats_open_until
                arrivals.claim(draft, seating.add_phone(draft, key), player, seats_are_open)
        return self.moment

    def move(self, key: str | None, body: object) -> Moment:
        with self._lock:
            with self._drafting() as draft:
                phone, match = self._phone_view(key), draft.state.match
                move, prompt = moves.read(body, match.game if match else None)
                if listed := listing.find(phone, move, prompt):
                    listing.perform(draft, phone, listed, move)
                elif not confirmations.is_second_yes(phone, move, prompt):
                    raise NotNow(listing.why_not(move, draft.before))
            moment, request = self.moment, self._request if draft.request_granted else None
        return self._run(request) or moment

    def ask(self, key: str | None, wish: Message, request: Callable[[], None]) -> None:
        """Put `wish` to the table as a question, and run `request` if it rings."""
        with self._lock:
            with self._drafting() as draft:
                phone = self._phone_view(key)
                if not phone.you:
                    raise NoSeat
                draft.ask(phone.phone, phone.you, "ring", wish, None)
                # A restart drops it anyway, and a full disk must not stop the box from being shut down.
                draft.unsaved = True
            self._request = request

    def tell(self, note: Note) -> None:
        with self._unattended(), self._drafting() as draft:
            draft.say(note)
            draft.unsaved = True

    def ring(self, at: float, by_team: int | None = None) -> None:
        """A bell on the table, or a team's own, rang at this monotonic time."""
        request = None
        with self._lock, self._unattended():
            with self._drafting(at) as draft:
                if draft.state.awaits_ring:
                    if self.ring_timing.takes_as_yes(at):
                        confirmations.grant(draft)
                elif self.ring_timing.is_for_the_game(at):
                    _ring_in_play(draft, by_team)
            request = self._request if draft.request_granted else None
        self._run(request)

    def play_bot(self, player: PlayerId, prompt: str, move: Move) -> None:
        """A bot's move, or its hint if the seat is a person's. Dropped if the question has gone."""
        with self._unattended(), self._drafting() as draft:
            match, moment = draft.state.playing, draft.before
            offers = match.game.offers(match.state, player) if match else []
            if not match or all(game_prompt(moment, player, offer.question) != prompt for offer in offers):
                return
            if player in match.hints and moment.is_person(player):
                draft.change_match(hints={**match.hints, player: Hint(msgspec.to_builtins(move))})
            elif not moment.is_person(player) and not moment.state.paused:
                playing.play(draft, player, move)

    def catch_up(self) -> None:
        """Let time have its effect: on the game, and on who counts as away or absent."""
        with self._lock, self._unattended():
            self._expire(self.clock())
            moment = self.moment
            away, absent = self.presence.quiet(moment.state.phones)
            if (away, absent) != (moment.away, moment.absent):
                self._announce(away=away, absent=absent, settled=moment.settled and absent <= moment.absent)

    def drop_question(self, number: int) -> None:
        with self._unattended(), self._drafting() as draft:
            if draft.state.question and draft.state.question.number == number:
                confirmations.lapse(draft)

    def show_next(self, shown: object) -> None:
        """Go on with the lesson or the ending, if it is still where it was."""
        with self._unattended(), self._drafting() as draft:
            if draft.before.on_show == shown:
                (lessons.next_slide if draft.state.lesson else endings.next_step)(draft)

    def begin_night(self) -> None:
        with self._unattended(), self._drafting() as draft:
            draft.state = nights.next_night(draft.state)

    def save_clock(self) -> None:
        with self._lock, self._unattended():
            now = self.clock()
            self._expire(now)
            state = self.moment.state
            if state.match and state.clock_runs:
                self.store.save(
                    replace(state, match=replace(state.match, time=self.moment.game_time(now))), self._ceiling
                )

    def set_box(self, box: BoxView) -> None:
        with self._lock:
            if box.url != self.moment.box.url:
                self.presence.address_changed()
            if box != self.moment.box:
                self._announce(box=box)

    def set_clips(self, held: Iterable[str]) -> None:
        """The display says which rings it has the sound of."""
        with self._lock:
            if (clips := frozenset(held)) != self.moment.clips:
                self._announce(clips=clips)

    def change_results(self, change: Callable[[], None], *, new_night: bool = False) -> None:
        """Run something that rewrites the stored results, and show what it leaves."""
        with self._lock:
            change()
            self.store.recount()
            self._announce(memory=self.store.history(self.moment.state.night))
            if new_night:
                with self._drafting() as draft:
                    night = max(draft.state.night, self.store.seasons.last_night())
                    draft.state = nights.next_night(replace(draft.state, night=night))

    def answers(self, within_s: float) -> bool:
        """Whether a move could get its turn: false if the table has frozen."""
        if free := self._lock.acquire(timeout=within_s):
            self._lock.release()
        return free

    def _phone_view(self, key: str | None) -> PhoneView:
        if phone := phone_view_of(self.moment, key):
            return phone
        raise NoSeat

    def _supplies(self, game: Game[Any]) -> Supplies:
        state = self.moment.state
        return Supplies(
            self._context.random,
            partial(self.store.shelves.of, game.name),
            self.store.seen(game.name),
            state.carried.get(game.name, {}),
            state.team_names,
            self.moment.box.language,
            state.night,
        )

    @contextmanager
    def _drafting(self, at: float | None = None) -> Iterator[Draft]:
        with self._lock:
            at = self.clock() if at is None else at
            self._expire(at)
            draft = Draft(self.moment, self.moment.game_time(at), self._context)
            yield draft
            self._commit(draft, at)
            # A move can make something due at once: a clue may put the winning card beyond challenge.
            with self._unattended():
                self._expire(at)

    def _expire(self, at: float) -> None:
        while (match := self.moment.state.playing) and not self.moment.state.paused:
            due = match.game.due(match.state)
            if due is None or due > self.moment.game_time(at):
                return
            draft = Draft(self.moment, max(due, match.time), self._context)
            playing.advance(draft, step := match.game.expire(match.state))
            draft.unsaved = step.chatter
            self._commit(draft, at)

    def _commit(self, draft: Draft, at: float) -> None:
        before = self.moment
        if draft.state is before.state:
            return
        seating.drop_empty_phones(draft)
        if draft.state.match:
            draft.change_match(time=draft.now)
        state, version = draft.state, before.version + 1
        if not draft.unsaved or version > self._ceiling:
            self.store.save(state, version + _VERSIONS_RESERVED, draft.result, draft.seen)
            self._ceiling = version + _VERSIONS_RESERVED
        origin = None
        if state.clock_runs:
            origin = before.origin if before.origin is not None else at - draft.now / 1000
        if state.question != before.state.question:
            self.ring_timing.question_changed(before, at)
        if draft.opens_seats:
            self._seats_open_until = at + _SEATS_OPEN_S
        self._welcome(draft)
        self._publish(
            dataclasses.replace(
                before,
                state=state,
                version=version,
                memory=self.store.history(state.night),
                away=before.away.intersection(state.phones),
                absent=before.absent.intersection(state.phones),
                settled=before.settled or draft.settles,
                origin=origin,
                trouble=None,
            )
        )

    def _welcome(self, draft: Draft) -> None:
        state = draft.state
        for id in state.phones.keys() - draft.before.state.phones.keys():
            self.presence.hear(id)
        for id in dict.fromkeys(draft.arrived):
            if (player := state.player(id)) and (phone := state.phone_of(id)):
                # Their seat is stored, so a full disk costs only next week's greeting.
                with suppress(CannotStore):
                    self.store.regulars.remember(
                        id, player.name, phone.key if phone.players[0] == id else None
                    )

    def _announce(self, **changes: Any) -> None:
        """Publish a change in what is not stored."""
        version = self.moment.version + 1
        if version > self._ceiling:
            with suppress(CannotStore):
                self.store.save(self.moment.state, version + _VERSIONS_RESERVED)
                self._ceiling = version + _VERSIONS_RESERVED
        self._publish(dataclasses.replace(self.moment, version=min(version, self._ceiling), **changes))

    def _publish(self, moment: Moment) -> None:
        self.moment = moment
        for watcher in self._watchers:
            watcher(moment)

    @contextmanager
    def _unattended(self) -> Iterator[None]:
        """No phone is waiting to be told that this failed, so the screens say it."""
        try:
            yield
        except CannotStore as fault:
            with self._lock:
                if not self.moment.trouble:
                    _log.error("%s", fault)
                    self._announce(trouble=fault.notice)

    def _run(self, request: Callable[[], None] | None) -> Moment | None:
        if request is None:
            return None
        try:
            request()
        except (CannotStore, Refusal) as fault:
            self.tell(Note("declined", fault.message))
        except OSError as fault:
            self.tell(Note("declined", _("That did not work: {why}", why=str(fault))))
        return self.moment


def _ring_in_play(draft: Draft, by_team: int | None) -> None:
    match = draft.state.match
    if lessons.practice_ring(draft, None) or match is None or match.paused:
        return
    if not match.over:
        playing.advance(draft, match.game.ring(match.state, draft.now, by_team))
    # A ring that was meant for the last move must not give the winner away.
    elif match.ending != "reveal" or match.revealed:
        endings.skip(draft)


def _after_restart(state: TableState, idle_s: float) -> TableState:
    if state.match:
        state = replace(state, match=replace(state.match, ending="score"))
    if state.playing and state.playing.game.racing(state.playing.state):
        state = replace(state, match=replace(state.playing, paused=True))
    if state.question and state.question.move is None:
        state = replace(state, question=None)
    if idle_s > NIGHT_ENDS_AFTER_S and not state.playing:
        state = nights.next_night(state)
    return state
