"""People and phones: arriving, leaving, and moving from one phone to another."""

import unicodedata

from msgspec.structs import replace

from appliance.kit.rules import Malformed, Note, NotNow, PlayerId
from appliance.kit.text import length, tidy
from appliance.table.draft import Draft
from appliance.table.moment import Moment, names
from appliance.table.moves import Level
from appliance.table.state import MOST_PEOPLE, Phone, PhoneId, Player, TableState

_LONGEST_NAME = 20
TABLE_FULL = f"The table is full: it seats {MOST_PEOPLE} people."


def add_phone(draft: Draft, key: str) -> Phone:
    number = draft.state.phones_seen + 1
    phone = Phone(f"f{number}", key)
    draft.change(phones={**draft.state.phones, phone.id: phone}, phones_seen=number)
    return phone


def add_person(draft: Draft, phone: PhoneId, typed: str) -> None:
    name = tidy(typed)
    if not 1 <= length(name) <= _LONGEST_NAME:
        raise Malformed(f"A name needs 1 to {_LONGEST_NAME} characters.")
    _check_room(draft)
    _give(draft, phone, _add(draft, name, None))


def add_bot(draft: Draft, level: Level) -> None:
    _add(draft, f"{level.title()} Bot", level)


def remove(draft: Draft, ids: list[PlayerId]) -> None:
    draft.say(*(Note("leave", "{player} has left the table.", id) for id in ids))
    for id in ids:
        _take_from_phone(draft, id)
    staying = tuple(player for player in draft.state.players if player.id not in ids)
    # Bots do not keep an empty table.
    draft.change(players=staying if any(not player.bot for player in staying) else ())
    if draft.before.in_game.intersection(ids) and draft.state.playing:
        draft.change_match(helped=True)
    draft.reseat()
    if not draft.state.players and draft.state.match:
        draft.put_away()


def takeable(moment: Moment) -> list[PlayerId]:
    """Every person's seat, and the hands that bots are playing for people who left."""
    match = moment.state.playing
    left = [id for id in match.roster if id in moment.in_game and id not in moment.players] if match else []
    return [*(person.id for person in moment.state.people), *left]


def move_to_phone(draft: Draft, id: PlayerId, phone: PhoneId) -> None:
    if draft.state.player(id) is None:
        _check_room(draft)
        draft.change(players=(*draft.state.players, replace(draft.match.roster[id], bot=None)))
    _take_from_phone(draft, id)
    _give(draft, phone, id)
    draft.change_player(id, stand_in=False)
    # Whoever typed their name again on a new phone is not a second person.
    [first, *_] = on_phone = draft.state.phones[phone].players
    if len(on_phone) == 2 and first not in draft.before.in_game and first in namesakes(draft.state, id):
        remove(draft, [first])
    draft.say(Note("seat_moved", "{player} has moved to another phone.", id))
    draft.reseat()


def namesakes(state: TableState, id: PlayerId) -> list[PlayerId]:
    name = next(player.name for player in state.players if player.id == id).casefold()
    return [person.id for person in state.people if person.id != id and person.name.casefold() == name]


def move_up(draft: Draft, id: PlayerId) -> None:
    players = list(draft.state.players)
    at = [player.id for player in players].index(id)
    players[at - 1], players[at] = players[at], players[at - 1]
    draft.change(players=tuple(players))


def drop_empty_phones(draft: Draft) -> None:
    """A phone with no player is kept only while it waits for a seat."""
    question = draft.state.question
    waiting = question.asker if question and question.needs == "ring" else None
    phones = {id: phone for id, phone in draft.state.phones.items() if phone.players or id == waiting}
    if len(phones) < len(draft.state.phones):
        draft.change(phones=phones)
    if question and question.asker not in phones:
        draft.change(question=None)


def _check_room(draft: Draft) -> None:
    if len(draft.state.people) >= MOST_PEOPLE:
        raise NotNow(TABLE_FULL)


def _add(draft: Draft, name: str, bot: Level | None) -> PlayerId:
    def looks(label: str) -> str:
        return unicodedata.normalize("NFKC", label).casefold()

    taken = {looks(label) for label in names(draft.state).values()}
    labels = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    number = draft.state.players_seated + 1
    player = Player(f"p{number}", name, next(label for label in labels if looks(label) not in taken), bot)
    draft.change(players=(*draft.state.players, player), players_seated=number)
    draft.say(Note("join", "{player} joins the table.", player.id))
    return player.id


def _give(draft: Draft, phone: PhoneId, id: PlayerId) -> None:
    draft.change_phone(phone, players=(*draft.state.phones[phone].players, id))


def _take_from_phone(draft: Draft, id: PlayerId) -> None:
    if phone := draft.state.phone_of(id):
        draft.change_phone(phone.id, players=tuple(p for p in phone.players if p != id), holder=None)
