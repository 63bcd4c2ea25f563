"""The one move path: expire what is due, check the prompt, apply, commit, publish."""

import dataclasses
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from appliance.kit.rules import Move, Note, NotNow, PlayerId, Refusal, Supplies
from appliance.table import actions, confirmations, moves, offers, playing, seating
from appliance.table.database import CannotStore
from appliance.table.draft import Context, Draft
from appliance.table.moment import Moment
from appliance.table.phone_view import PhoneView, game_prompt, phone_view_of
from appliance.table.presence import Presence
from appliance.table.results import History
from appliance.table.ring_timing import RingTiming
from appliance.table.state import Hint, TableState
from appliance.table.store import Store
from appliance.table.view import BoxView

_VERSIONS_RESERVED = 1000
NEW_NIGHT_AFTER_S = 8 * 3600

_log = logging.getLogger(__name__)


class NoSeat(Refusal):
    def __init__(self) -> None:
        super().__init__("This phone has no seat. Join the table first.")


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
        self._errand: Callable[[], None] | None = None
        self.ring_timing = RingTiming(clock())
        random = Random(seed)
        self._context = Context(
            random,
            lambda: Supplies(random, store.packs, store.seen("hot-words")),
            self.presence.is_connected,
            lambda: self.can_ring(),
        )
        found = store.found
        self._ceiling = found.version
        state = _after_restart(found.state, found.idle_s)
        origin = clock() - state.match.time / 1000 if state.match and state.clock_runs else None
        self.moment = Moment(state, found.version, found.memory.on_night(state.night), origin=origin)
        self._announce()

    def watch(self, watcher: Callable[[Moment], None]) -> None:
        """`watcher` is called under the lock after each change, so it must only signal."""
        self._watchers.append(watcher)

    def join(self, key: str, name: str) -> Moment:
        with self._drafting() as draft:
            phone = phone_view_of(draft.before, key)
            if phone is None or not phone.you:
                seating.add_person(draft, (phone.phone if phone else seating.add_phone(draft, key)).id, name)
        return self.moment

    def claim(self, key: str, player: PlayerId) -> Moment:
        """A phone with no seat asks for one that is taken."""
        with self._drafting() as draft:
            if phone_view_of(draft.before, key) is None:
                if player not in seating.takeable(draft.before):
                    raise NotNow("There is no such seat at the table.")
                confirmations.propose(draft, seating.add_phone(draft, key), None, moves.TakeSeat(player))
        return self.moment

    def move(self, key: str | None, body: object) -> Moment:
        self._phone_view(key)
        move, prompt = moves.read(body)
        with self._lock:
            with self._drafting() as draft:
                phone = self._phone_view(key)
                listed = phone.find(move, prompt)
                if listed is None:
                    raise NotNow(offers.why_not(move, draft.before))
                actions.perform(draft, phone, listed.by, move)
            moment, errand = self.moment, self._errand if draft.errand_granted else None
        return self._run(errand) or moment

    def ask(self, key: str | None, wish: str, errand: Callable[[], None]) -> None:
        """Put `wish` to the table, and run `errand` if it rings."""
        with self._lock:
            with self._drafting() as draft:
                phone = self._phone_view(key)
                if not phone.you:
                    raise NoSeat
                draft.ask(phone.phone, "ring", f"{draft.name(phone.you)} asks: {wish}?", None)
                # A restart drops it anyway, and a full disk must not stop the box from being shut down.
                draft.unsaved = True
            self._errand = errand

    def ring(self, at: float) -> None:
        """The bell on the table rang at this monotonic time."""
        errand = None
        with self._lock, self._unattended():
            with self._drafting(at) as draft:
                match = draft.state.playing
                if draft.state.awaits_ring:
                    if self.ring_timing.takes_as_yes(at):
                        confirmations.grant(draft)
                elif match and not match.paused and self.ring_timing.is_for_the_game(at):
                    playing.advance(draft, match.game.ring(match.state, draft.now))
            errand = self._errand if draft.errand_granted else None
        self._run(errand)

    def play_bot(self, player: PlayerId, prompt: str, move: Move) -> None:
        """A bot's move, or its hint if the seat is a person's. Dropped if the question has gone."""
        with self._unattended(), self._drafting() as draft:
            match, moment = draft.state.playing, draft.before
            asked = match.game.offers(match.state, player) if match and not moment.state.paused else []
            if not match or not asked or game_prompt(moment, player, asked[0].question) != prompt:
                return
            if player in match.hints and moment.is_person(player):
                draft.change_match(hints={**match.hints, player: Hint(msgspec.to_builtins(move))})
            elif not moment.is_person(player):
                playing.play(draft, player, move)

    def catch_up(self) -> None:
        """Let time have its effect: on the game, and on who counts as away."""
        with self._lock, self._unattended():
            self._expire(self.clock())
            away = self.presence.away(self.moment.state.phones)
            if away != self.moment.away:
                self._announce(away=away)

    def drop_question(self, number: int) -> None:
        with self._unattended(), self._drafting() as draft:
            if draft.state.question and draft.state.question.number == number:
                confirmations.decline(draft, None)

    def begin_night(self) -> None:
        with self._unattended(), self._drafting() as draft:
            draft.change(night=draft.state.night + 1)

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
            if box != self.moment.box:
                self._announce(box=box)

    def wipe_results(self) -> None:
        with self._lock:
            self.store.wipe_results()
            self._announce(memory=History(self.moment.state.night))

    def answers(self, within_s: float) -> bool:
        """Whether a move could get its turn: false if the table has frozen."""
        if free := self._lock.acquire(timeout=within_s):
            self._lock.release()
        return free

    def _phone_view(self, key: str | None) -> PhoneView:
        if phone := phone_view_of(self.moment, key):
            return phone
        raise NoSeat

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
            playing.advance(draft, match.game.expire(match.state))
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
            seen = ("hot-words", draft.seen) if draft.seen else None
            self.store.save(state, version + _VERSIONS_RESERVED, draft.result, seen)
            self._ceiling = version + _VERSIONS_RESERVED
        memory = before.memory.after(draft.result) if draft.result else before.memory
        origin = None
        if state.clock_runs:
            origin = before.origin if before.origin is not None else at - draft.now / 1000
        if state.question != before.state.question:
            self.ring_timing.question_changed(before, at)
        away = before.away.intersection(state.phones)
        self._publish(Moment(state, version, memory.on_night(state.night), before.box, away, origin))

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
                    self._announce(
                        trouble="The table cannot save: the disk may be full. Free some space to play on."
                    )

    def _run(self, errand: Callable[[], None] | None) -> Moment | None:
        if errand is None:
            return None
        try:
            errand()
        except (OSError, CannotStore, Refusal) as fault:
            with self._unattended(), self._drafting() as draft:
                draft.say(Note("declined", "{word}", word=str(fault)))
        return self.moment


def _after_restart(state: TableState, idle_s: float) -> TableState:
    if state.playing and state.playing.game.racing(state.playing.state):
        state = replace(state, match=replace(state.playing, paused=True))
    if state.question and state.question.deed is None:
        state = replace(state, question=None)
    if idle_s > NEW_NIGHT_AFTER_S and not state.playing:
        state = replace(state, night=state.night + 1)
    return state
