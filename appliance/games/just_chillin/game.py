"""Just Chillin as the table sees it."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from appliance.games.just_chillin import bots
from appliance.games.just_chillin.rules import flow, view
from appliance.games.just_chillin.rules.moves import MOVES
from appliance.games.just_chillin.rules.state import MOST_PLAYERS, PILE, Options, State
from appliance.kit.game import Game
from appliance.kit.messages import Message, _, verbatim
from appliance.kit.options import number, switch
from appliance.kit.rules import (
    Decision,
    Finish,
    Millis,
    Move,
    Offer,
    Outcome,
    PlayerId,
    Seat,
    Step,
    Supplies,
)

if TYPE_CHECKING:
    from appliance.kit.display import Scenes


class JustChillin(Game[State]):
    name = "just-chillin"
    title = "Just Chillin"
    pitch = _("Cards: take as few as you can")
    for_whom = _("1 to {most} players", most=MOST_PLAYERS)
    place = 1
    state_type, public_type, private_type = State, view.Public, view.Private
    moves = MOVES
    other_names = {PILE: _("The Draw Pile")}
    cues = {
        "play": "card",
        "take": "take",
        "fork": "fork",
        "defend": "fork",
        "trash": "trash",
        "last_round": "go",
        "over": "victory",
    }
    bots_fill = MOST_PLAYERS
    feat = _("Carolina Reaper: a solo game with no card taken")
    has_hands = True
    lowest_wins = True

    def why_not(self, seats: Sequence[Seat], options: Mapping[str, Any]) -> str | None:
        if all(seat.bot for seat in seats):
            return "Just Chillin needs at least 1 person who is not sitting out."
        if len(seats) > MOST_PLAYERS:
            extra = len(seats) - MOST_PLAYERS
            way = "remove a bot under People" if any(seat.bot for seat in seats) else f"{extra} must sit out"
            return f"Just Chillin seats at most {MOST_PLAYERS}, bots included: {way}."
        return None

    def start(self, seats: Sequence[Seat], options: Mapping[str, Any], supplies: Supplies) -> Step[State]:
        chosen = Options(
            simple=switch(options, "simple"),
            games=number(options, "games", 1, 1, 20),
            solo_fewest_bonus=switch(options, "solo_fewest_bonus"),
            bot_delay_ms=number(options, "bot_delay_ms", Options().bot_delay_ms, 0, 60_000),
        )
        bots = tuple(seat.id for seat in seats if seat.bot)
        return flow.new_game(
            tuple(seat.id for seat in seats), chosen, supplies.random.randbytes(16).hex(), bots
        )

    def offers(self, state: State, player: PlayerId) -> list[Offer]:
        return flow.offers(state, player)

    def play(self, state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
        return flow.play(state, player, move)

    def reseat(self, state: State, seats: Sequence[Seat]) -> Step[State]:
        # A dealt hand has to be played out, so a bot plays for whoever has gone.
        people = {seat.id for seat in seats if not seat.bot}
        return flow.seat_bots(state, tuple(seat for seat in state.seats if seat not in people))

    def players(self, state: State) -> tuple[PlayerId, ...]:
        return state.seats

    def holders(self, state: State) -> tuple[PlayerId, ...]:
        return flow.waiting_for(state) if state.phase in ("play", "defend", "assign") else ()

    def public(self, state: State, now: Millis) -> view.Public:
        return view.public(state)

    def private(self, state: State, player: PlayerId) -> view.Private:
        return view.private(state, player)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        end, options = view.public(state), state.options
        mode = [{1: "solo", 2: "2-player"}.get(len(state.seats), "")]
        mode += ["simple"] * options.simple + ["fewest-cards bonus"] * (state.solo and state.fewest_bonus)
        mode += [f"{options.games} games"] * (options.games > 1)
        name = ", ".join(filter(None, mode))
        finishes = tuple(Finish((seat,), end.totals[seat], seat in end.winners) for seat in state.seats)
        return Outcome(
            finishes,
            verbatim(name),
            end.rank and verbatim(end.rank),
            name if state.solo else None,
            end.rank == "Carolina Reaper",
        )

    def options(self, state: State) -> dict[str, Any]:
        return msgspec.structs.asdict(state.options)

    def can_take_back(self, before: State) -> bool:
        return before.phase in ("play", "defend")

    def take_back(self, before: State, now: State, random: Random) -> State:
        # The move may have shown the top of the pile.
        return replace(before, pile=tuple(random.sample(before.pile, len(before.pile))))

    def choose(self, decision: Decision) -> Move:
        level, me, table, private, moves, random, out_of_time = decision
        return bots.choose(level, me, table, private.hand, moves, random, out_of_time)

    def bot_delay_ms(self, state: State) -> Millis:
        return state.options.bot_delay_ms

    def pitch_for(self, seats: Sequence[Seat]) -> Message:
        return _("Solo, against the Draw Pile") if len(seats) == 1 else self.pitch

    def art(self) -> Mapping[str, Callable[[], bytes]]:
        from appliance.games.just_chillin.art.pieces import PIECES

        return PIECES

    def scenes(self) -> "Scenes":
        from appliance.games.just_chillin.display.scene import JustChillinScenes

        return JustChillinScenes()

    def template_helpers(self) -> Mapping[str, Any]:
        from appliance.games.just_chillin.phone.helpers import HELPERS

        return HELPERS
