"""Moves on the seats: adding people and bots, names, order, and sitting in or leaving."""

from typing import get_args

from msgspec.structs import replace

from appliance.kit import catalog, languages
from appliance.kit.messages import Message, _
from appliance.kit.rules import Level, Note, NotNow
from appliance.table import moves
from appliance.table.draft import Draft
from appliance.table.moment import Moment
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
from appliance.table.views.phone_view import PhoneView

_BOT_NAMES = {"mild": _("Mild Bot"), "medium": _("Medium Bot"), "hot": _("Hot Bot")}


def why_no_bots(moment: Moment) -> Message | None:
    if moment.state.match:
        return _("Bots are added in the lobby.")
    most = max((game.bots_fill for game in catalog.games().values()), default=0)
    if max(len(moment.willing), sum(bool(player.bot) for player in moment.state.players) + 1) >= most:
        return _("A game with bots seats at most {most}, bots included.", most=most)
    return None


def _bots(phone: PhoneView) -> Offers:
    return [] if why_no_bots(phone.moment) else [Offered(moves.AddBot(level)) for level in get_args(Level)]


def _add_bot(draft: Draft, sender: Sender, move: moves.AddBot) -> None:
    # Like anyone's, a bot's name is the same on every screen.
    with languages.reading_in(draft.before.box.language):
        name = str(_BOT_NAMES[move.level])
    seating.seat(draft, seating.new_player(draft, name, move.level), None)


def _add_player(draft: Draft, sender: Sender, move: moves.AddPlayer) -> None:
    if move.seat:
        arrivals.add_known(draft, sender.phone, sender.player, move.seat)
    else:
        arrivals.join(draft, sender.phone, move.text)


def _rename(draft: Draft, sender: Sender, move: moves.Rename) -> None:
    id, name, old = move.player, seating.checked_name(move.text), draft.name(move.player)
    if draft.before.players[id].unnamed and draft.context.store.regulars.named(name):
        # A named person can be merged into the regular. An unnamed one would silently become a second.
        raise NotNow(_("{name} has played here before. Add them as a regular, or add an initial.", name=name))
    label = seating.free_label(draft.state, name, id)
    draft.change_player(id, name=name, label=label, unnamed=False)
    if draft.state.match and id in (roster := draft.match.roster):
        draft.change_match(roster={**roster, id: replace(roster[id], name=name, label=label, unnamed=False)})
    draft.arrived += (id,)
    if label != old:
        draft.say(Note("rename", _("{old} is now {player}.", old=old), id))


def _sit_in(draft: Draft, sender: Sender, move: moves.SitIn) -> None:
    draft.change_player(sender.player, sitting_out=False, stand_in=False)
    draft.say(Note("sit_in", _("{player} is back in."), sender.player))
    draft.reseat()


def _may_remove_away(phone: PhoneView) -> Offers:
    moment = phone.moment
    return when(not moment.state.playing and moment.away - {phone.phone.id}, moves.RemoveAway())


def _remove_away(draft: Draft, sender: Sender, move: moves.RemoveAway) -> None:
    seating.remove(draft, [id for id in draft.before.public.away if id not in sender.phone.players])


def _steps_up(phone: PhoneView) -> Offers:
    state = phone.moment.state
    return [] if state.playing else [Offered(moves.MoveUp(player.id)) for player in state.players[1:]]


def _ends(phone: PhoneView) -> Offers:
    state = phone.moment.state
    players = state.players if not state.playing and len(state.players) > 2 else ()
    firsts = (Offered(moves.MoveTo(player.id, last=False)) for player in players[1:])
    return [*firsts, *(Offered(moves.MoveTo(player.id, last=True)) for player in players[:-1])]


def _reorder(draft: Draft, sender: Sender, move: moves.MoveUp | moves.MoveTo) -> None:
    players = list(draft.state.players)
    at = [player.id for player in players].index(move.player)
    to = at - 1 if isinstance(move, moves.MoveUp) else len(players) if move.last else 0
    players.insert(to, players.pop(at))
    draft.change(players=tuple(players))


MOVES: TableMoves = {
    moves.AddBot: TableMove(_bots, _add_bot),
    moves.AddPlayer: TableMove(
        lambda phone: when(not seating.why_no_room(phone.moment), moves.AddPlayer()), _add_player
    ),
    moves.Rename: TableMove(lambda phone: [Offered(moves.Rename(it.id, "")) for it in phone.own], _rename),
    moves.SitIn: TableMove(
        lambda phone: for_each_own(phone, moves.SitIn(), lambda it: it.sitting_out or it.stand_in), _sit_in
    ),
    moves.RemoveAway: TableMove(_may_remove_away, _remove_away),
    moves.MoveUp: TableMove(_steps_up, _reorder),
    moves.MoveTo: TableMove(_ends, _reorder),
}
