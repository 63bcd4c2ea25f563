"""What becomes of the seats when two people in the results turn out to be one."""

from appliance.kit.messages import _
from appliance.kit.rules import NotNow
from appliance.results.regulars import Regular
from appliance.table.draft import Draft
from appliance.table.moment import Moment
from appliance.table.people import seating


def check(moment: Moment, one: Regular) -> None:
    """A game's state holds its players' ids, and only the game can read it."""
    match = moment.state.playing or moment.state.set_aside
    if match and not match.over and one.id in match.roster:
        raise NotNow(_("{player} is in this game. Merge them when it is over.", player=one.name))


def merge_seats(draft: Draft, one: Regular, into: Regular) -> None:
    """`into` takes over the seat of `one`, unless they are here on a phone of their own."""
    check(draft.before, one)
    phone, theirs = draft.state.phone_of(one.id), draft.state.phone_of(into.id)
    if phone and theirs and (into.id in draft.before.in_game or not draft.before.is_quiet(theirs.id)):
        seating.unseat(draft, [one.id])
    elif phone:
        seating.unseat(draft, [into.id])
        draft.change_player(one.id, id=into.id, name=into.name)
        players = draft.state.phones[phone.id].players
        draft.change_phone(phone.id, players=tuple(into.id if id == one.id else id for id in players))
    # They are no longer each other's namesake.
    draft.change_player(into.id, label=seating.free_label(draft.state, into.name, into.id, one.id))
    draft.reseat()
