"""One night and the next: fresh standings, and the seats and game that last time left behind."""

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.messages import _
from appliance.kit.rules import Note
from appliance.table import moves
from appliance.table.draft import Draft
from appliance.table.moment import Moment
from appliance.table.moves.table_move import Sender, TableMove, TableMoves, when
from appliance.table.people import seating
from appliance.table.state import TableState


def renumbered(state: TableState, last_night: int) -> TableState:
    """The same table on the next night. `last_night` is the latest that has a result."""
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
    """Between games, and a new night would change something."""
    state, latest = moment.state, moment.history.recent[:1]
    return not state.playing and bool(
        any(result.night == state.night for result in latest)
        or state.team_names
        or any(it.bot or it.sitting_out or it.team is not None for it in state.players)
    )


def begin_night(draft: Draft) -> None:
    draft.state = next_night(draft.state, draft.context.store.seasons.last_night())


def start_fresh(draft: Draft) -> None:
    draft.put_away()
    seating.unseat(draft, [player.id for player in draft.before.public.players if player.absent])
    begin_night(draft)
    draft.settle()
    draft.say_afresh(Note("new_night", _("A fresh table, and a new night.")))


def _new_night(draft: Draft, sender: Sender, move: moves.NewNight) -> None:
    begin_night(draft)
    draft.settle()
    draft.say(Note("new_night", _("{player} starts a new night: the standings are fresh."), sender.player))


def _carry_on(draft: Draft, sender: Sender, move: moves.CarryOn) -> None:
    draft.settle()
    draft.say(Note("carry_on", _("{player} carries on from last time."), sender.player))


MOVES: TableMoves = {
    moves.NewNight: TableMove(
        lambda phone: when(has_things_to_clear(phone.moment), moves.NewNight()), _new_night
    ),
    moves.CarryOn: TableMove(lambda phone: when(phone.moment.last_time, moves.CarryOn()), _carry_on),
}
