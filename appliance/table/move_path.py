"""The one way in which the table changes: expire what is due, draft, store, publish."""

import dataclasses
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from appliance.kit.game import Game
from appliance.kit.rules import Supplies
from appliance.store.database import CannotStore
from appliance.table.draft import Context, Draft
from appliance.table.host.host import Host
from appliance.table.moment import Moment
from appliance.table.moves import nights, playing
from appliance.table.people import curtain, seating
from appliance.table.people.presence import NIGHT_ENDS_AFTER_S, Presence
from appliance.table.ring_timing import RingTiming
from appliance.table.state import TableState
from appliance.table.storage import Store

_VERSIONS_RESERVED = 1000

_log = logging.getLogger(__name__)


class MovePath:
    """Call `expire` and `announce` with the lock held."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        random: Random,
        presence: Presence,
        can_ring: Callable[[], bool],
    ) -> None:
        self.lock = threading.RLock()
        self.watchers: list[Callable[[Moment], None]] = []
        self.ring_timing = RingTiming(clock())
        self._store, self._clock = store, clock
        self._context = Context(random, self._supplies, presence, store, can_ring)
        self._host = Host()
        found = store.found
        self._reserved_version = found.version
        state = _after_restart(found.state, found.idle_s, store.seasons.last_night())
        origin = clock() - state.match.time / 1000 if state.match and state.clock_runs else None
        history, absent = store.history(state.night), frozenset(state.phones)
        settled = not (absent or history.standings)
        self.moment = Moment(state, found.version, history, absent=absent, settled=settled, origin=origin)
        self.announce()

    @contextmanager
    def drafting(self, at: float | None = None, *, unsaved: bool = False) -> Iterator[Draft]:
        """What is done to the draft is stored and published, unless the block raises.

        An `unsaved` one is only published, so a full disk cannot stop it.
        """
        with self.lock:
            at = self._clock() if at is None else at
            with self.unattended() if unsaved else nullcontext():
                self.expire(at)
            draft = Draft(self.moment, self.moment.game_time(at), self._context)
            draft.unsaved = unsaved
            yield draft
            self._commit(draft, at)
            # A move can make something due at once: a clue may put the winning card beyond challenge.
            with self.unattended():
                self.expire(at)

    def expire(self, at: float) -> None:
        while (match := self.moment.state.playing) and not self.moment.state.paused:
            due = match.game.due(match.state)
            if due is None or due > self.moment.game_time(at):
                return
            draft = Draft(self.moment, max(due, match.time), self._context)
            playing.advance(draft, step := match.game.expire(match.state))
            draft.unsaved = step.chatter
            self._commit(draft, at)

    def announce(self, **changes: Any) -> None:
        """Publish a change in what is not stored."""
        version = self.moment.version + 1
        if version > self._reserved_version:
            with suppress(CannotStore):
                self._store.save(self.moment.state, version + _VERSIONS_RESERVED)
                self._reserved_version = version + _VERSIONS_RESERVED
        self._publish(
            dataclasses.replace(self.moment, version=min(version, self._reserved_version), **changes)
        )

    @contextmanager
    def unattended(self) -> Iterator[None]:
        """No phone is waiting to be told that this failed, so the screens say it."""
        try:
            yield
        except CannotStore as fault:
            with self.lock:
                if not self.moment.trouble:
                    _log.error("%s", fault)
                    self.announce(trouble=fault.notice)

    def save_clock(self) -> None:
        with self.lock, self.unattended():
            now = self._clock()
            self.expire(now)
            state = self.moment.state
            if state.match and state.clock_runs:
                self._store.save(
                    replace(state, match=replace(state.match, time=self.moment.game_time(now))),
                    self._reserved_version,
                )

    def _commit(self, draft: Draft, at: float) -> None:
        before = self.moment
        if draft.state is before.state:
            return
        seating.drop_empty_phones(draft)
        curtain.lower_where_due(draft)
        if self._context.presence.bell_has_rung and not draft.state.bell_has_rung:
            draft.change(bell_has_rung=True)
        if draft.state.match:
            draft.change_match(time=draft.now)
        state, version = draft.state, before.version + 1
        if not draft.unsaved or draft.result or version > self._reserved_version:
            self._store.save(state, version + _VERSIONS_RESERVED, draft.result, draft.seen)
            self._reserved_version = version + _VERSIONS_RESERVED
        origin = None
        if state.clock_runs:
            origin = before.origin if before.origin is not None else at - draft.now / 1000
        if state.question != before.state.question:
            self.ring_timing.question_changed(before, at)
        if draft.opens_seats:
            self._context.presence.open_seats()
        self._welcome(draft)
        self._publish(
            dataclasses.replace(
                before,
                state=state,
                version=version,
                history=self._store.history(state.night),
                away=before.away.intersection(state.phones),
                absent=before.absent.intersection(state.phones),
                settled=before.settled or draft.settles,
                origin=origin,
                trouble=None,
            ),
            afresh=draft.is_afresh,
        )

    def _welcome(self, draft: Draft) -> None:
        state = draft.state
        for id in state.phones.keys() - draft.before.state.phones.keys():
            self._context.presence.use(id)
        for id in dict.fromkeys(draft.arrived):
            if (player := state.player(id)) and not player.unnamed and (phone := state.phone_of(id)):
                is_theirs = phone.players[0] == id and not phone.screen
                # Their seat is stored, so a full disk costs only next week's greeting.
                with suppress(CannotStore):
                    self._store.regulars.remember(id, player.name, phone.key if is_theirs else None)

    def _publish(self, moment: Moment, *, afresh: bool = False) -> None:
        match = moment.state.playing
        racing = match is not None and match.game.racing(match.state)
        if (said := self._host.react(self.moment.public, moment.public, racing, afresh)) != moment.said:
            moment = moment.saying(said)
        self.moment = moment
        for watcher in self.watchers:
            watcher(moment)

    def _supplies(self, game: Game[Any]) -> Supplies:
        state = self.moment.state
        return Supplies(
            self._context.random,
            partial(self._store.shelves.of, game.name),
            self._store.seen(game.name),
            state.carried.get(game.name, {}),
            state.team_names,
            self.moment.box.language,
            state.nights_begun,
        )


def _after_restart(state: TableState, idle_s: float, last_night: int) -> TableState:
    state = curtain.lower_all(state)
    if state.match:
        state = replace(state, match=replace(state.match, ending="score"))
    if state.playing and state.playing.game.racing(state.playing.state):
        state = replace(state, match=replace(state.playing, paused=True))
    if state.question and state.question.move is None:
        state = replace(state, question=None)
    if idle_s > NIGHT_ENDS_AFTER_S and not state.playing:
        state = nights.next_night(state, last_night)
    return state
