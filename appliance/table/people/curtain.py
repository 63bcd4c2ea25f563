"""On a phone that others can see, a secret shows only after its owner taps their own name."""

from msgspec.structs import replace

from appliance.kit.rules import PlayerId
from appliance.table.draft import Draft
from appliance.table.state import Phone, TableState


def lift(draft: Draft, phone: Phone, owner: PlayerId) -> None:
    """Hands show one at a time. Words can show side by side, as in a tie-breaker."""
    others = () if draft.match.game.has_hands else tuple(id for id in phone.showing if id != owner)
    draft.change_phone(phone.id, showing=(*others, owner), changed_hands=False)


def lower_where_due(draft: Draft) -> None:
    """Called for every change to the table, so that no move can forget it."""
    before, state = draft.before.state, draft.state
    for phone in state.phones.values():
        had = before.phones.get(phone.id, phone).players
        if not state.playing:
            if phone.showing or phone.changed_hands:
                draft.change_phone(phone.id, showing=(), changed_hands=False)
        elif had != phone.players:
            # Whoever has just lost their seat here may still be holding the phone.
            lost = not set(had) <= set(phone.players)
            draft.change_phone(phone.id, showing=(), changed_hands=phone.changed_hands or lost)
        elif phone.showing and (showing := _still_showing(draft, phone)) != phone.showing:
            draft.change_phone(phone.id, showing=showing)


def lower_all(state: TableState) -> TableState:
    return replace(state, phones={id: replace(phone, showing=()) for id, phone in state.phones.items()})


def _still_showing(draft: Draft, phone: Phone) -> tuple[PlayerId, ...]:
    """A tap lasts for its owner's turn. One made ahead of it lasts until the phase or the phone moves on."""
    before, match = draft.before, draft.match
    if before.state.paused != draft.state.paused:
        return ()
    holders = match.game.holders(match.state)
    if set(phone.showing) <= set(holders) or not (old := before.state.match) or old.state is match.state:
        return phone.showing
    moved_on = before.public.game.phase != match.game.public(match.state, draft.now).phase or any(
        id in holders and before.is_person(id) for id in phone.players
    )
    return tuple(id for id in phone.showing if id in holders or not (moved_on or id in before.holders))
