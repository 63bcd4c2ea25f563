"""Doing a move that a phone was offered."""

from appliance.kit.rules import Move, Note, PlayerId
from appliance.table import confirmations, moves, playing, seating
from appliance.table.draft import Draft
from appliance.table.phone_view import PhoneView


def perform(draft: Draft, phone: PhoneView, by: PlayerId | None, move: Move) -> None:
    if type(move) not in moves.TABLE_MOVES:
        assert by is not None
        return playing.play(draft, by, move)
    name, taps = moves.type_of(type(move)), phone.phone.taps
    draft.change_phone(phone.phone.id, taps={**taps, name: taps.get(name, 0) + 1})
    if isinstance(move, moves.Deed):
        return confirmations.propose(draft, phone.phone, phone.you, move)
    if isinstance(move, moves.Decline):
        question = draft.state.question
        return confirmations.decline(
            draft, None if question and question.asker == phone.phone.id else phone.you
        )
    player = by or phone.you
    assert player is not None
    if move.personal:
        return _for_oneself(draft, player, move)
    _on_the_game(draft, player, move)
    return _on_the_seats(draft, phone, move)


def _for_oneself(draft: Draft, player: PlayerId, move: Move) -> None:
    match move:
        case moves.JoinTeam(team):
            draft.change_player(player, team=team, sitting_out=False)
            draft.reseat({player: team})
        case moves.SitOut():
            draft.change_player(player, sitting_out=True)
            if player in draft.before.in_game:
                draft.change_match(helped=True)
            draft.say(Note("sit_out", "{player} sits out.", player))
            draft.reseat()
        case moves.SitIn():
            draft.change_player(player, sitting_out=False, stand_in=False)
            draft.say(Note("sit_in", "{player} is back in.", player))
            draft.reseat()
        case moves.Leave():
            seating.remove(draft, [player])


def _on_the_game(draft: Draft, player: PlayerId, move: Move) -> None:
    match move:
        case moves.Start(game, options):
            playing.start(draft, game, options)
        case moves.StartCoop(options):
            playing.start(draft, "hot-words", {**options, "coop": True})
        case moves.Pause() | moves.Resume():
            playing.pause(draft, player, move == moves.Pause())
        case moves.AskHint():
            playing.ask_for_hint(draft, player)
        case moves.Agree():
            confirmations.grant(draft)
        case moves.NewNight():
            draft.change(night=draft.state.night + 1)
            draft.say(Note("new_night", "{player} starts a new night: the standings are fresh.", player))


def _on_the_seats(draft: Draft, phone: PhoneView, move: Move) -> None:
    match move:
        case moves.AddBot(level):
            seating.add_bot(draft, level)
        case moves.AddPlayer(text):
            seating.add_person(draft, phone.phone.id, text)
        case moves.RemoveAway():
            seating.remove(draft, [id for id in draft.before.public.away if id not in phone.phone.players])
        case moves.MoveUp(player):
            seating.move_up(draft, player)
        case moves.HandTo(player):
            draft.change_phone(phone.phone.id, holder=player)
