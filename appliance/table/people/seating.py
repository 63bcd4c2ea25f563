"""Seats and phones: giving a seat, taking it away, and moving it from one phone to another."""

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.messages import Message, _
from appliance.kit.rules import Level, Malformed, Note, NotNow, PlayerId
from appliance.kit.text import length, tidy
from appliance.results.regulars import numbered
from appliance.store.schema import folded
from appliance.table.draft import Draft
from appliance.table.moment import Moment, labels
from appliance.table.people.whereabouts import Whereabouts
from appliance.table.state import MOST_PEOPLE, Phone, PhoneId, Player, TableState

_LONGEST_NAME = 20


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not 1 <= length(name) <= _LONGEST_NAME:
        raise Malformed(_("A name needs 1 to {most} characters.", most=_LONGEST_NAME))
    return name


def why_no_room(moment: Moment) -> Message | None:
    """The absent are not counted: `_make_room` frees their seats as they are needed."""
    full = len(moment.state.people) - len(moment.at(Whereabouts.ABSENT)) >= MOST_PEOPLE
    return _("The table is full: it seats {most} people.", most=MOST_PEOPLE) if full else None


def add_phone(draft: Draft, key: str, screen: bool = False) -> Phone:
    number = draft.state.phones_seen + 1
    phone = Phone(f"f{number}", key, screen=screen, newcomer=draft.before.last_time)
    draft.change(phones={**draft.state.phones, phone.id: phone}, phones_seen=number)
    return phone


def new_player(draft: Draft, name: str, bot: Level | None = None) -> Player:
    draft.change(players_seated=draft.state.players_seated + 1)
    id = f"p{draft.state.players_seated}"
    return Player(id, name, name, bot, new_to=() if bot else tuple(catalog.games()))


def seat(draft: Draft, player: Player, phone: PhoneId | None) -> None:
    """Give a place to someone who has none, or to a bot."""
    if phone:
        _make_room(draft)
        _give(draft, phone, player.id)
    player = replace(player, label=free_label(draft.state, player.name, player.id))
    draft.change(players=(*draft.state.players, player))
    draft.say(Note("join", _("{player} joins the table."), player.id))
    draft.reseat()


def remove(draft: Draft, ids: list[PlayerId]) -> None:
    draft.say(*(Note("leave", _("{player} has left the table."), id) for id in ids))
    unseat(draft, ids)
    if draft.before.in_game.intersection(ids) and draft.state.playing:
        draft.change_match(helped=True)
    draft.reseat()
    if not draft.state.players and draft.state.match:
        draft.put_away()


def unseat(draft: Draft, ids: list[PlayerId]) -> None:
    for id in ids:
        _take_from_phone(draft, id)
    staying = tuple(player for player in draft.state.players if player.id not in ids)
    # When the last person goes, the bots go too.
    draft.change(players=staying if any(not player.bot for player in staying) else ())


def takeable(moment: Moment) -> list[PlayerId]:
    """Every person's seat, and the hands that bots are playing for people who left."""
    match = moment.state.playing
    left = [id for id in match.roster if id in moment.in_game and id not in moment.players] if match else []
    return [*(person.id for person in moment.state.people), *left]


def move_to_phone(draft: Draft, id: PlayerId, phone: PhoneId) -> None:
    if draft.state.player(id) is None:
        _make_room(draft)
        draft.change(players=(*draft.state.players, replace(draft.match.roster[id], bot=None)))
    _take_from_phone(draft, id)
    _give(draft, phone, id)
    draft.change_player(id, stand_in=False)
    draft.say(Note("seat_moved", _("{player} has moved to another phone."), id))
    draft.reseat()


def free_label(state: TableState, name: str, *ids: PlayerId) -> str:
    """The name, with a number if it looks like that of anyone but these."""
    return numbered(name, {folded(label) for other, label in labels(state).items() if other not in ids})


def drop_empty_phones(draft: Draft) -> None:
    """A phone with no player is kept only while it waits for a seat."""
    state = draft.state
    phones = {id: it for id, it in state.phones.items() if it.players or (it.wants and state.awaits_ring)}
    if len(phones) < len(state.phones):
        draft.change(phones=phones)
    if state.question and state.question.asker not in phones:
        draft.overtake_question()


def _make_room(draft: Draft) -> None:
    before = draft.before
    if reason := why_no_room(before):
        raise NotNow(reason)
    if len(draft.state.people) >= MOST_PEOPLE:
        unseat(draft, sorted(before.at(Whereabouts.ABSENT) - before.in_game)[:1])


def _give(draft: Draft, phone: PhoneId, id: PlayerId) -> None:
    draft.change_phone(phone, players=(*draft.state.phones[phone].players, id), wants=None)
    draft.arrived += (id,)


def _take_from_phone(draft: Draft, id: PlayerId) -> None:
    if phone := draft.state.phone_of(id):
        staying = tuple(other for other in phone.players if other != id)
        left_over = tuple(guest for guest in phone.left_over if guest in staying[1:])
        draft.change_phone(phone.id, players=staying, left_over=left_over)
