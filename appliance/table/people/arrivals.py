"""Who has just come: a new person, a regular, or someone whose seat is on another phone."""

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.messages import _
from appliance.kit.rules import NotNow, PlayerId
from appliance.results.regulars import Regular
from appliance.store.schema import folded
from appliance.table import asking
from appliance.table.draft import Draft
from appliance.table.moves import TakeSeat
from appliance.table.people import pepper_names, seating
from appliance.table.people.whereabouts import Whereabouts
from appliance.table.state import Phone, Player


def join(draft: Draft, phone: Phone, typed: str) -> None:
    """A typed name is a new person, unless the phone has been here before as that very name."""
    _clear_last_ending(draft)
    if phone.screen and not typed:
        unnamed = seating.new_player(draft, pepper_names.next_free(draft))
        return seating.seat(draft, replace(unnamed, unnamed=True), phone.id)
    name = seating.checked_name(typed)
    own = None if phone.players else draft.context.store.regulars.by_phone(phone.key)
    if own is None or folded(own.name) != folded(name):
        return seating.seat(draft, seating.new_player(draft, name), phone.id)
    if own.id in draft.before.in_game and draft.before.where(own.id) is Whereabouts.LEFT:
        return seating.move_to_phone(draft, own.id, phone.id)
    return claim(draft, phone, own.id)


def claim(draft: Draft, phone: Phone, id: PlayerId) -> None:
    """The phone asks to be this seated person or regular."""
    _clear_last_ending(draft)
    if id not in seating.takeable(draft.before):
        if (regular := draft.context.store.regulars.get(id)) is None:
            raise NotNow(_("There is no such seat at the table."))
        return seating.seat(draft, _returning(draft, regular), phone.id)
    stranded, question = _stranded(draft), draft.state.question
    if id in stranded and draft.context.presence.seats_are_open:
        return seating.move_to_phone(draft, id, phone.id)
    draft.change_phone(phone.id, wants=id)
    if id in stranded and question and question.for_everyone:
        return None
    if id in stranded and len(stranded) > 1:
        proposal = _("The table’s network has changed. Let everyone take their seats back?")
        return asking.ask(draft, phone, None, proposal, TakeSeat(id), for_everyone=True)
    return take_seat(draft, phone, None, id)


def add_known(draft: Draft, phone: Phone, you: PlayerId, id: PlayerId) -> None:
    """A seated phone adds a seated person or a regular to those who share it."""
    if id in phone.players:
        raise NotNow(_("{player} is on this phone already.", player=draft.name(id)))
    if id in seating.takeable(draft.before):
        return take_seat(draft, phone, you, id)
    return claim(draft, phone, id)


def take_seat(draft: Draft, phone: Phone, you: PlayerId | None, id: PlayerId) -> None:
    if proposal := asking.proposal(draft.before, phone, you, TakeSeat(id)):
        return asking.ask(draft, phone, None, proposal, TakeSeat(id))
    return seating.move_to_phone(draft, id, phone.id)


def seat_all_who_wait(draft: Draft) -> None:
    draft.opens_seats = True
    moved = set()
    for phone in draft.state.phones.values():
        if phone.wants and phone.wants not in moved:
            moved.add(phone.wants)
            seating.move_to_phone(draft, phone.wants, phone.id)


def _clear_last_ending(draft: Draft) -> None:
    """Put away a finished game that is left from last time, so that a new arrival sees the lobby."""
    if draft.before.last_time and draft.state.match and not draft.state.playing:
        draft.put_away()


def _returning(draft: Draft, regular: Regular) -> Player:
    unplayed = tuple(game for game in catalog.games() if game not in draft.state.last_options)
    return Player(regular.id, regular.name, regular.name, new_to=unplayed)


def _stranded(draft: Draft) -> list[PlayerId]:
    """Those in the game whose cookies belong to an address that the table no longer has."""
    moment, match = draft.before, draft.state.playing
    if match is None or match.address in (None, moment.box.url):
        return []
    lost = (it for it in draft.state.phones.values() if not draft.context.presence.has_reached_here(it.id))
    return [id for phone in lost for id in phone.players if id in moment.in_game]
