"""One night and the next: fresh standings, and the seats and game that last time left behind."""

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.messages import _
from appliance.kit.rules import Note
from appliance.table import asking, moves
from appliance.table.draft import Draft
from appliance.table.moment import Moment
from appliance.table.moves.table_move import Offers, Sender, TableMove, TableMoves, when
from appliance.table.people import seating
from appliance.table.state import TableState
from appliance.table.views.phone_view import PhoneView


def renumbered(state: TableState, last_night: int) -> TableState:
    """`last_night` is the latest that has a result."""
    return replace(state, night=last_night + 1, nights_begun=state.nights_begun + 1)


def next_night(state: TableState, last_night: int) -> TableState:
    """Between games. People keep their seats, and nothing else that they chose for the night."""
    games = catalog.games()
    return replace(
        renumbered(state, last_night),
        players=tuple(replace(person, team=None, sitting_out=False) for person in state.people),
        phones={id: replace(phone, left_over=phone.players[1:]) for id, phone in state.phones.items()},
        carried={
            name: it
            for name, it in state.carried.items()
            if name in games and games[name].carries_over_nights
        },
        team_names={},
    )


def has_things_to_clear(moment: Moment) -> bool:
    chosen = any(it.bot or it.sitting_out or it.team is not None for it in moment.state.players)
    return not moment.state.playing and (chosen or bool(moment.history.standings))


def begin_night(draft: Draft) -> None:
    draft.state = next_night(draft.state, draft.context.store.seasons.last_night())


def start_fresh(draft: Draft) -> None:
    draft.put_away()
    seating.unseat(draft, [player.id for player in draft.before.public.players if player.absent])
    begin_night(draft)
    draft.settle()
    draft.say_afresh(Note("new_night", _("A fresh table, and a new night.")))


def _fresh_starts(phone: PhoneView) -> Offers:
    return when(phone.moment.last_time or phone.moment.absent, moves.StartFresh())


def _ask_to_start_fresh(draft: Draft, sender: Sender, move: moves.StartFresh) -> None:
    if not draft.state.playing:
        return start_fresh(draft)
    proposal = _(
        "Throw away the unfinished game, and start fresh? "
        "The standings, teams, bots, any secret words and the seats of those who are not back go too."
    )
    return asking.ask(draft, sender.phone, sender.player, proposal, move)


def _new_nights(phone: PhoneView) -> Offers:
    return when(not phone.moment.state.playing and phone.moment.history.standings, moves.NewNight())


def _new_night(draft: Draft, sender: Sender, move: moves.NewNight) -> None:
    begin_night(draft)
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
