"""All that phones, bells, bots and the clock can do to the table. Each goes by the move path."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from typing import Any

import msgspec

from appliance.kit.messages import Message, _
from appliance.kit.rules import Move, Note, NotNow, PlayerId, Refusal
from appliance.kit.view import BoxView
from appliance.store.database import CannotStore
from appliance.table import asking, moves
from appliance.table.draft import Draft
from appliance.table.host.points import TalkingPoints
from appliance.table.moment import Moment
from appliance.table.move_path import MovePath
from appliance.table.moves import endings, lessons, listing, nights, playing, questions
from appliance.table.people import arrivals, merging, seating
from appliance.table.people.presence import Presence
from appliance.table.state import Hint, PhoneId
from appliance.table.storage import Store
from appliance.table.views.phone_view import PhoneView, game_prompt, phone_view_of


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
        self._path = MovePath(store, clock, Random(seed), self.presence, lambda: self.can_ring())
        self._lock, self.ring_timing = self._path.lock, self._path.ring_timing
        # What the open question will do, if it is a request from outside the game.
        self._request: Callable[[], None] | None = None
        # The store may have come back from a recovery or an upgrade with a night missing.
        if store.corrections.has_gaps(self.moment.state.night):
            with suppress(CannotStore):
                self.change_results(lambda: None)

    @property
    def moment(self) -> Moment:
        return self._path.moment

    def watch(self, watcher: Callable[[Moment], None]) -> None:
        """`watcher` is called under the lock after each change, so it must only signal."""
        self._path.watchers.append(watcher)

    def hear(self, phone: PhoneId) -> None:
        """A request came from this phone."""
        self.presence.hear(phone)
        self._is_back(phone, was_used=False)

    def join(self, key: str, name: str, screen: bool = False) -> Moment:
        """A screen may give no name."""
        with self._path.drafting() as draft:
            phone = phone_view_of(draft.before, key)
            if phone is None or not phone.you:
                arrivals.join(draft, phone.phone if phone else seating.add_phone(draft, key, screen), name)
        return self._after_use(key)

    def claim(self, key: str, player: PlayerId, screen: bool = False) -> Moment:
        """A phone with no seat says who it belongs to."""
        with self._path.drafting() as draft:
            if phone_view_of(draft.before, key) is None:
                arrivals.claim(draft, seating.add_phone(draft, key, screen), player)
        return self._after_use(key)

    def move(self, key: str | None, body: object) -> Moment:
        with self._lock:
            with self._path.drafting() as draft:
                phone, match = self._phone_view(key), draft.state.match
                move, prompt, by = moves.read(body, match.game if match else None)
                if listed := listing.find(phone, move, prompt, by):
                    listing.perform(draft, phone, listed, move)
                elif not questions.is_second_yes(phone, move, prompt):
                    raise NotNow(listing.why_not(move, draft.before))
            moment, request = self._after_use(key), self._request if draft.request_granted else None
        return self._run(request) or moment

    def ask(self, key: str | None, proposal: Message, request: Callable[[], None]) -> None:
        """Put `proposal` to the table as a question, and run `request` if it rings."""
        with self._lock:
            # A restart drops it anyway, and a full disk must not stop the box from being shut down.
            with self._path.drafting(unsaved=True) as draft:
                phone = self._phone_view(key)
                if not phone.you:
                    raise NoSeat
                asking.ask(draft, phone.phone, phone.you, proposal)
            self._request = request

    def change_game(self, name: str, change: Callable[[Any], Any]) -> None:
        with self._path.drafting() as draft:
            if (match := draft.state.playing) and match.name == name:
                draft.change_match(state=change(match.state))

    def tell(self, note: Note) -> None:
        with self._path.unattended(), self._path.drafting(unsaved=True) as draft:
            draft.say(note)

    def ring(self, at: float, by_team: int | None = None) -> None:
        """A bell on the table, or a team's own, rang at this monotonic time."""
        request = None
        self.presence.bell_has_rung = True
        with self._lock, self._path.unattended():
            with self._path.drafting(at) as draft:
                if draft.state.awaits_ring:
                    if self.ring_timing.takes_as_yes(at):
                        questions.grant(draft)
                elif self.ring_timing.is_for_the_game(at):
                    _ring_in_play(draft, by_team)
            request = self._request if draft.request_granted else None
        self._run(request)

    def play_bot(self, player: PlayerId, prompt: str, move: Move, reason: Message | None = None) -> None:
        """A bot's move, or its hint if the seat is a person's. Dropped if the question has gone."""
        with self._path.unattended(), self._path.drafting() as draft:
            match, moment = draft.state.playing, draft.before
            offers = match.game.offers(match.state, player) if match else []
            if not match or all(game_prompt(moment, player, offer.question) != prompt for offer in offers):
                return
            if player in match.hints and moment.is_person(player):
                draft.change_match(hints={**match.hints, player: Hint(msgspec.to_builtins(move), reason)})
            elif not moment.is_person(player) and not moment.state.paused:
                playing.play(draft, player, move)

    def catch_up(self) -> None:
        """Let time have its effect: on the game, and on who counts as away or absent."""
        with self._lock, self._path.unattended():
            self._path.expire(self.clock())
            moment = self.moment
            away, absent = self.presence.quiet(moment.state.phones)
            if (away, absent) != (moment.away, moment.absent):
                self._path.announce(
                    away=away, absent=absent, settled=moment.settled and absent <= moment.absent
                )

    def drop_question(self, number: int) -> None:
        with self._path.unattended(), self._path.drafting() as draft:
            if draft.state.question and draft.state.question.number == number:
                questions.lapse(draft)

    def show_next(self, shown: object) -> None:
        """Go on with the lesson or the ending, if it is still where it was."""
        with self._path.unattended(), self._path.drafting() as draft:
            if draft.before.on_show == shown:
                (lessons.next_slide if draft.state.lesson else endings.next_step)(draft)

    def begin_night(self) -> None:
        with self._path.unattended(), self._path.drafting() as draft:
            nights.begin_night(draft)

    def save_clock(self) -> None:
        self._path.save_clock()

    def set_box(self, box: BoxView) -> None:
        with self._lock:
            if box.url != self.moment.box.url:
                self.presence.address_changed()
            if box != self.moment.box:
                self._path.announce(box=box)

    def set_clips(self, held: Iterable[str]) -> None:
        """The display says which rings it has the sound of."""
        with self._lock:
            if (clips := frozenset(held)) != self.moment.clips:
                self._path.announce(clips=clips)

    def set_talking_points(self, found: TalkingPoints) -> None:
        with self._lock:
            if found.points or self.moment.talking_points.points:
                self._path.announce(talking_points=found)

    def change_results(self, change: Callable[[], None]) -> None:
        self.rewrite(lambda draft: change())

    def rewrite(self, change: Callable[[Draft], None]) -> None:
        """What `change` does to the store and to the draft is one transaction. Nights are renumbered."""
        with self._path.drafting(unsaved=True) as draft, self.store.rewriting():
            change(draft)
            draft.change(night=self.store.corrections.close_gaps(draft.state.night))
            self.store.save(draft.state, self.store.reserved_version)

    def merge(self, player: PlayerId, into: PlayerId) -> None:
        """The seats change first: after a kill in between, the two can simply be merged again."""
        corrections = self.store.corrections
        with self._lock:
            with self._path.drafting() as draft:
                one, other, _games = corrections.mergeable(player, into)
                merging.merge_seats(draft, one, other)
            self.change_results(lambda: corrections.merge(player, into))

    def answers(self, within_s: float) -> bool:
        """Whether a move could get its turn: false if the table has frozen."""
        if free := self._lock.acquire(timeout=within_s):
            self._lock.release()
        return free

    def _after_use(self, key: str | None) -> Moment:
        if phone := self.moment.phones_by_key.get(key or ""):
            self.presence.use(phone)
            self._is_back(phone, was_used=True)
        return self.moment

    def _is_back(self, id: PhoneId, was_used: bool) -> None:
        if not self.moment.is_quiet(id):
            return
        with self._lock:
            moment, phone = self.moment, self.moment.state.phones.get(id)
            only_switched_on = phone is not None and phone.screen and not was_used
            away, absent = moment.away - {id}, moment.absent if only_switched_on else moment.absent - {id}
            if (away, absent) != (moment.away, moment.absent):
                self._path.announce(away=away, absent=absent)

    def _phone_view(self, key: str | None) -> PhoneView:
        if phone := phone_view_of(self.moment, key):
            return phone
        raise NoSeat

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
