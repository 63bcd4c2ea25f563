"""Moves that could hurt others and so are put to the table, and the answers to them."""

from collections.abc import Callable
from typing import assert_never

from appliance.kit.messages import _
from appliance.kit.rules import Move, Note, NotNow, PlayerId
from appliance.table import asking, moves
from appliance.table.draft import Draft
from appliance.table.moves import nights, playing
from appliance.table.moves.table_move import (
    Offered,
    Offers,
    Sender,
    TableMove,
    TableMoves,
    for_each_own,
    when,
)
from appliance.table.people import arrivals, seating
from appliance.table.state import PhoneId
from appliance.table.views.phone_view import PhoneView


def grant(draft: Draft, by: PhoneId | None = None) -> None:
    question = draft.state.question
    assert question is not None
    draft.change(question=None, granted=(question.number, by))
    if question.move is None:
        draft.request_granted = draft.unsaved = True
        draft.say(
            Note(
                "granted", _("“{question}” The table says yes.", question=question.proposal or question.text)
            )
        )
        return
    try:
        if question.for_everyone:
            arrivals.seat_all_who_wait(draft)
        else:
            _do(draft, Sender(draft.state.phones[question.asker], question.by or ""), question.move)
    except NotNow as refusal:
        # The table filled up while the question was open.
        draft.say(Note("declined", refusal.message))


def lapse(draft: Draft) -> None:
    draft.drop_question(_("“{question}” Nobody answered in time, so nothing has changed."))


def is_second_yes(phone: PhoneView, move: Move, prompt: str) -> bool:
    """Someone else agreed a moment sooner, which is no error."""
    granted = phone.moment.state.granted
    if granted is None or move != moves.Agree():
        return False
    return prompt.endswith(f".{granted[0]}") and granted[1] != phone.phone.id


def _do(draft: Draft, sender: Sender, move: moves.Confirmable) -> None:
    match move:
        case moves.ToLobby():
            draft.put_away()
            draft.say_afresh(Note("lobby", _("Back to the lobby.")))
        case moves.TakeBack():
            playing.take_back(draft)
        case moves.TakeSeat(player):
            seating.move_to_phone(draft, player, sender.phone.id)
        case moves.RemovePlayer(player):
            seating.remove(draft, [player])
        case moves.StandIn(player):
            draft.change_player(player, stand_in=True)
            draft.change_match(helped=True)
            draft.say(Note("stand_in", _("A bot plays for {player} until they are back."), player))
            draft.reseat()
        case moves.SitOut():
            _sit_out(draft, sender.player)
        case moves.Leave():
            if sender.player in sender.phone.players:
                seating.remove(draft, [sender.player])
        case moves.StartFresh():
            nights.start_fresh(draft)
        case _:
            assert_never(move)


def _sit_out(draft: Draft, player: PlayerId) -> None:
    if draft.state.player(player) is None:
        return
    draft.change_player(player, sitting_out=True)
    if player in draft.before.in_game:
        draft.change_match(helped=True)
    draft.say(Note("sit_out", _("{player} sits out."), player))
    draft.reseat()


def _ask_or_do(draft: Draft, sender: Sender, move: moves.Confirmable) -> None:
    if proposal := asking.proposal(draft.before, sender.phone, sender.player, move):
        return asking.ask(draft, sender.phone, sender.player, proposal, move)
    return _do(draft, sender, move)


def _to_lobby(draft: Draft, sender: Sender, move: moves.ToLobby) -> None:
    return grant(draft, sender.phone.id) if draft.state.question else _ask_or_do(draft, sender, move)


def _stand_in(draft: Draft, sender: Sender, move: moves.StandIn) -> None:
    # They stay in the game and one tap brings them back, so only someone who is following it is asked about.
    theirs = draft.state.phone_of(move.player)
    is_following = theirs and draft.context.presence.is_connected(theirs.id)
    return (_ask_or_do if is_following else _do)(draft, sender, move)


def _decline(draft: Draft, sender: Sender, move: moves.Decline) -> None:
    question = draft.state.question
    if not sender.player or (question and question.asker == sender.phone.id):
        draft.drop_question(_("“{question}” Never mind."))
    else:
        draft.drop_question(_("“{question}” {player} says no."), sender.player)


def _ways_to_the_lobby(phone: PhoneView) -> Offers:
    state = phone.moment.state
    if question := state.question:
        # Asking for it too is agreeing to it.
        return when(
            question.move == moves.ToLobby() and phone.phone.id in question.approvers, moves.ToLobby()
        )
    return when(state.match, moves.ToLobby())


def _undos(phone: PhoneView) -> Offers:
    state = phone.moment.state
    undo = state.playing.undo if state.playing and not state.paused else None
    return [Offered(moves.TakeBack(), by=undo.player)] if undo and undo.player in phone.phone.players else []


def _stand_ins(phone: PhoneView) -> Offers:
    moment, match = phone.moment, phone.moment.state.playing
    seats = match.game.players(match.state) if match and match.game.bots_fill else ()
    return [Offered(moves.StandIn(id)) for id in seats if moment.is_person(id)]


def _seats(phone: PhoneView) -> Offers:
    return [
        Offered(moves.TakeSeat(id)) for id in seating.takeable(phone.moment) if id not in phone.phone.players
    ]


def _answers(move: Move) -> Callable[[PhoneView], Offers]:
    def offers(phone: PhoneView) -> Offers:
        question = phone.moment.state.question
        if question is None or (move == moves.Agree() and phone.phone.id not in question.approvers):
            return []
        return [Offered(move, str(question.number))]

    return offers


MOVES: TableMoves = {
    moves.ToLobby: TableMove(_ways_to_the_lobby, _to_lobby),
    moves.TakeBack: TableMove(_undos, _ask_or_do),
    moves.SitOut: TableMove(
        lambda phone: for_each_own(phone, moves.SitOut(), lambda it: not it.sitting_out), _ask_or_do
    ),
    moves.Leave: TableMove(lambda phone: for_each_own(phone, moves.Leave(), lambda it: True), _ask_or_do),
    moves.RemovePlayer: TableMove(
        lambda phone: [Offered(moves.RemovePlayer(id)) for id in phone.moment.players if id != phone.you],
        _ask_or_do,
    ),
    moves.StandIn: TableMove(_stand_ins, _stand_in),
    moves.TakeSeat: TableMove(
        _seats,
        lambda draft, sender, move: arrivals.take_seat(draft, sender.phone, sender.player, move.player),
    ),
    moves.StartFresh: TableMove(
        lambda phone: when(phone.moment.last_time or phone.moment.absent, moves.StartFresh()), _ask_or_do
    ),
    moves.Agree: TableMove(
        _answers(moves.Agree()), lambda draft, sender, move: grant(draft, sender.phone.id)
    ),
    moves.Decline: TableMove(_answers(moves.Decline()), _decline),
}
