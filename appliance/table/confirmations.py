"""Moves that could hurt others, and the ring or the second person that they wait for."""

from typing import assert_never

from appliance.kit.rules import Note, NotNow, PlayerId
from appliance.table import playing, seating
from appliance.table.draft import Draft
from appliance.table.moves import Deed, RemovePlayer, StandIn, TakeBack, TakeSeat, ToLobby
from appliance.table.state import Phone


def propose(draft: Draft, phone: Phone, you: PlayerId | None, deed: Deed) -> None:
    """Do the deed, or put it to the table."""
    asker = draft.name(you) if you else ""
    question = draft.state.question
    match deed:
        case TakeSeat(player):
            where = f"{asker}’s phone" if you else "a new phone"
            return draft.ask(phone, "ring", f"Move {draft.name(player)}’s seat to {where}?", deed)
        case RemovePlayer(player) if _is_playing_elsewhere(draft, phone, player):
            return draft.ask(phone, "ring", f"{asker} asks: remove {draft.name(player)} from the game?", deed)
        case StandIn(player) if _is_playing_elsewhere(draft, phone, player):
            return draft.ask(phone, "ring", f"{asker} asks: let a bot play for {draft.name(player)}?", deed)
        case ToLobby() if question and question.deed == deed and phone.id in question.seconds:
            return grant(draft)
        case ToLobby() | TakeBack() if draft.state.playing and (others := draft.others(phone)):
            wish = "end this game" if deed == ToLobby() else "take back the last move"
            # With every other phone asleep there is nobody to ask, so the bell may decide.
            by_bell = draft.context.can_ring() and all(other.id in draft.before.away for other in others)
            return draft.ask(phone, "ring" if by_bell else "second", f"{asker} asks: {wish}?", deed)
    return _do(draft, phone, deed)


def grant(draft: Draft) -> None:
    question = draft.state.question
    assert question is not None
    draft.change(question=None)
    if question.deed is None:
        draft.errand_granted = draft.unsaved = True
        draft.say(Note("granted", "The table says yes."))
        return
    try:
        _do(draft, draft.state.phones[question.asker], question.deed)
    except NotNow as refusal:
        # The table filled up while the question was open.
        draft.say(Note("declined", "{word}", word=str(refusal)))


def decline(draft: Draft, player: PlayerId | None) -> None:
    draft.change(question=None)
    draft.say(Note("declined", "{player} says no." if player else "The question is dropped.", player))


def _is_playing_elsewhere(draft: Draft, phone: Phone, player: PlayerId) -> bool:
    theirs = draft.state.phone_of(player)
    if theirs is None or theirs.id == phone.id:
        return False
    return player in draft.before.in_game and draft.context.is_connected(theirs.id)


def _do(draft: Draft, phone: Phone, deed: Deed) -> None:
    match deed:
        case ToLobby():
            draft.put_away()
            draft.say(Note("lobby", "Back to the lobby."))
        case TakeBack():
            playing.take_back(draft)
        case TakeSeat(player):
            seating.move_to_phone(draft, player, phone.id)
        case RemovePlayer(player):
            seating.remove(draft, [player])
        case StandIn(player):
            draft.change_player(player, stand_in=True)
            draft.change_match(helped=True)
            draft.say(Note("stand_in", "A bot plays for {player} until they are back.", player))
            draft.reseat()
        case _:
            assert_never(deed)
