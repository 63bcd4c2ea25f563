"""One night and the next: fresh standings, and the seats and game that last time left behind."""

from msgspec.structs import replace

from appliance.kit.messages import _
from appliance.kit.rules import Note
from appliance.table import asking, moves
from appliance.table.draft import Draft
from appliance.table.moves.table_move import Offers, Sender, TableMove, TableMoves, when
from appliance.table.people import arrivals, seating
from appliance.table.state import TableState
from appliance.table.views.phone_view import PhoneView


def next_night(state: TableState) -> TableState:
    phones = {id: replace(phone, left_over=phone.players[1:]) for id, phone in state.phones.items()}
    return replace(state, night=state.night + 1, phones=phones, carried={}, team_names={})


def start_fresh(draft: Draft) -> None:
    before = draft.before
    here = (it for it in before.state.people if it.id not in before.missing)
    returned = {id: it for it in here if (id := arrivals.former_self(before, it)) in before.missing}
    draft.put_away()
    seating.unseat(draft, [it.id for it in draft.state.players if it.bot or it.id in before.missing])
    for id, newcomer in returned.items():
        # They typed their name on a new phone, and have not said that they are somebody else.
        arrivals.become(draft, newcomer.id, before.players[id])
    players = tuple(replace(it, team=None, sitting_out=False) for it in draft.state.players)
    draft.state = next_night(replace(draft.state, players=players))
    draft.settle()
    draft.say_afresh(Note("new_night", _("A fresh table, and a new night.")))


def _fresh_starts(phone: PhoneView) -> Offers:
    return when(phone.moment.last_time or phone.moment.absent, moves.StartFresh())


def _ask_to_start_fresh(draft: Draft, sender: Sender, move: moves.StartFresh) -> None:
    if not draft.state.playing:
        return start_fresh(draft)
    proposal = _("Throw away the unfinished game, and start fresh?")
    return asking.ask(draft, sender.phone, sender.player, proposal, move)


def _new_nights(phone: PhoneView) -> Offers:
    return when(not phone.moment.state.playing and phone.moment.history.standings, moves.NewNight())


def _new_night(draft: Draft, sender: Sender, move: moves.NewNight) -> None:
    draft.state = next_night(draft.state)
    draft.settle()
    draft.say(Note("new_night", _("{player} starts a new night: the standings are fresh."), sender.player))


def _carry_on(draft: Draft, sender: Sender, move: moves.CarryOn) -> None:
    draft.settle()
    draft.say(Note("carry_on", _("{player} carries on from last time."), sender.player))


MOVES: TableMoves = {
    moves.NewNight: TableMove(_new_nights, _new_night),
    moves.StartFresh: TableMove(_fresh_starts, _ask_to_start_fresh),
    moves.CarryOn: TableMove(lambda phone: when(phone.moment.last_time, moves.CarryOn()), _carry_on),
}
