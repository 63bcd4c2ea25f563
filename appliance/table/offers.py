"""When each of the table's own moves is on offer, and why not."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple, get_args

from appliance.catalog import GAMES
from appliance.games.hot_words.rules.teams import NUMBERS
from appliance.games.just_chillin.rules.state import MOST_PLAYERS
from appliance.kit.rules import Move, PlayerId
from appliance.table import moves, seating
from appliance.table.moment import Moment
from appliance.table.state import MOST_PEOPLE, Player

if TYPE_CHECKING:
    from appliance.table.phone_view import PhoneView

_ANSWERS = (moves.Agree, moves.Decline, moves.ToLobby)


class _Offer(NamedTuple):
    move: Move
    question: str = ""
    by: PlayerId | None = None


_Offers = Iterable[_Offer]


def of(kind: type[Move], phone: "PhoneView") -> _Offers:
    if kind not in _ANSWERS and (phone.moment.state.awaits_ring or not phone.you):
        return ()
    return _RULES[kind](phone)


def why_not(move: Move, moment: Moment) -> str:
    """A sentence for a move that is not listed."""
    state = moment.state
    reason = None
    if state.awaits_ring:
        reason = "The table is waiting for a ring."
    elif isinstance(move, moves.Start | moves.StartCoop):
        reason = "A game is already under way." if state.playing else moment.cannot_start(move)
    elif isinstance(move, moves.AddBot):
        reason = _no_bots(moment)
    elif isinstance(move, moves.AddPlayer) and len(state.people) >= MOST_PEOPLE:
        reason = seating.TABLE_FULL
    elif state.paused and type(move) not in moves.TABLE_MOVES:
        reason = "The game is paused."
    return reason or "That move is not open to you now."


def _no_bots(moment: Moment) -> str | None:
    if moment.state.match:
        return "Bots are added in the lobby."
    players = moment.state.players
    if max(len(moment.willing), sum(bool(player.bot) for player in players) + 1) >= MOST_PLAYERS:
        return f"Just Chillin seats at most {MOST_PLAYERS}, bots included."
    return None


def _when(condition: object, move: Move) -> _Offers:
    return [_Offer(move)] if condition else []


def _own(phone: "PhoneView") -> list[Player]:
    return [phone.moment.players[id] for id in sorted(phone.phone.players, key=lambda id: id != phone.you)]


def _each_own(phone: "PhoneView", move: Move, test: Callable[[Player], bool]) -> _Offers:
    return [_Offer(move, player.id, player.id) for player in _own(phone) if test(player)]


def _starts(phone: "PhoneView", *starts: moves.Start | moves.StartCoop) -> _Offers:
    moment = phone.moment
    return [_Offer(move) for move in starts if not moment.state.playing and not moment.cannot_start(move)]


def _join_team(phone: "PhoneView") -> _Offers:
    match = phone.moment.state.match
    for player in _own(phone):
        teams = match.game.open_teams(match.state, player.id) if match else NUMBERS
        yield from (_Offer(moves.JoinTeam(team), player.id, player.id) for team in NUMBERS if team in teams)


def _to_lobby(phone: "PhoneView") -> _Offers:
    state = phone.moment.state
    if state.question and state.question.deed == moves.ToLobby():
        # Asking for it too is agreeing to it.
        asker = state.question.asker == phone.phone.id
        return _when(
            not asker and (phone.phone.id in state.question.seconds or not state.awaits_ring), moves.ToLobby()
        )
    return _when(state.match and not state.awaits_ring, moves.ToLobby())


def _take_back(phone: "PhoneView") -> _Offers:
    state = phone.moment.state
    undo = state.playing.undo if state.playing and not state.paused and not state.question else None
    return _when(undo and undo.player in phone.phone.players, moves.TakeBack())


def _hint(phone: "PhoneView") -> _Offers:
    state = phone.moment.state
    choosing = state.playing and state.playing.game.has_hands and len(list(phone.game_moves())) > 1
    return _when(choosing and phone.you in phone.wanted and not phone.hint(), moves.AskHint())


def _stand_in(phone: "PhoneView") -> _Offers:
    moment, match = phone.moment, phone.moment.state.playing
    seats = match.game.players(match.state) if match and match.game.has_hands else ()
    return [_Offer(moves.StandIn(id)) for id in seats if moment.is_person(id)]


def _hand_to(phone: "PhoneView") -> _Offers:
    if not phone.shares_hands:
        return []
    if not phone.curtain:
        return [_Offer(moves.HandTo(None))]
    dealt = [id for id in phone.phone.players if id in phone.moment.in_game]
    return [_Offer(moves.HandTo(id)) for id in phone.wanted or dealt]


def _remove_away(phone: "PhoneView") -> _Offers:
    moment = phone.moment
    return _when(not moment.state.playing and moment.away - {phone.phone.id}, moves.RemoveAway())


def _move_up(phone: "PhoneView") -> _Offers:
    state = phone.moment.state
    return [] if state.playing else [_Offer(moves.MoveUp(player.id)) for player in state.players[1:]]


def _answer(phone: "PhoneView", move: Move) -> _Offers:
    question = phone.moment.state.question
    if question is None or (move == moves.Agree() and phone.phone.id not in question.seconds):
        return []
    return [_Offer(move, str(question.number))]


_RULES: dict[type[Move], Callable[["PhoneView"], _Offers]] = {
    moves.Start: lambda phone: _starts(phone, *map(moves.Start, GAMES)),
    moves.StartCoop: lambda phone: _starts(phone, moves.StartCoop()),
    moves.Pause: lambda phone: _when(
        phone.moment.state.playing and not phone.moment.state.paused, moves.Pause()
    ),
    moves.Resume: lambda phone: _when(phone.moment.state.paused, moves.Resume()),
    moves.ToLobby: _to_lobby,
    moves.TakeBack: _take_back,
    moves.AskHint: _hint,
    moves.NewNight: lambda phone: _when(
        not phone.moment.state.playing and phone.moment.memory.standings, moves.NewNight()
    ),
    moves.JoinTeam: _join_team,
    moves.SitOut: lambda phone: _each_own(phone, moves.SitOut(), lambda player: not player.sitting_out),
    moves.SitIn: lambda phone: _each_own(phone, moves.SitIn(), lambda p: p.sitting_out or p.stand_in),
    moves.Leave: lambda phone: _each_own(phone, moves.Leave(), lambda player: True),
    moves.AddBot: lambda phone: (
        [] if _no_bots(phone.moment) else [_Offer(moves.AddBot(level)) for level in get_args(moves.Level)]
    ),
    moves.AddPlayer: lambda phone: _when(len(phone.moment.state.people) < MOST_PEOPLE, moves.AddPlayer("")),
    moves.RemovePlayer: lambda phone: [
        _Offer(moves.RemovePlayer(id)) for id in phone.moment.players if id != phone.you
    ],
    moves.RemoveAway: _remove_away,
    moves.MoveUp: _move_up,
    moves.StandIn: _stand_in,
    moves.TakeSeat: lambda phone: [
        _Offer(moves.TakeSeat(id)) for id in seating.takeable(phone.moment) if id not in phone.phone.players
    ],
    moves.HandTo: _hand_to,
    moves.Agree: lambda phone: _answer(phone, moves.Agree()),
    moves.Decline: lambda phone: _answer(phone, moves.Decline()),
}
