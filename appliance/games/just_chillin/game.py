"""Just Chillin as the table sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec

from appliance.games.just_chillin import bots
from appliance.games.just_chillin.lesson import LESSON
from appliance.games.just_chillin.lines import lines
from appliance.games.just_chillin.rules import flow, reasons, rotation, view
from appliance.games.just_chillin.rules.cards import PILE
from appliance.games.just_chillin.rules.moves import MOVES
from appliance.games.just_chillin.rules.outcome import outcome
from appliance.games.just_chillin.rules.state import MOST_GAMES, MOST_PLAYERS, Options, State
from appliance.games.just_chillin.rules.wording import RANKS
from appliance.kit.game import Game
from appliance.kit.lesson import Lesson
from appliance.kit.lines import Line, News
from appliance.kit.messages import Message, _
from appliance.kit.options import number, switch
from appliance.kit.rules import (
    Decision,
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
    for_whom = _("1 to {most} at a time", most=MOST_PLAYERS)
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
    }
    bots_fill = MOST_PLAYERS
    feat = RANKS["Carolina Reaper"][0]
    has_hands = True
    carries_over_nights = True
    lowest_wins = True

    def why_not(self, seats: Sequence[Seat], options: Mapping[str, Any]) -> Message | None:
        if all(seat.bot for seat in seats):
            return _("Just Chillin needs at least 1 person who is not sitting out.")
        return None

    def start(self, seats: Sequence[Seat], options: Mapping[str, Any], supplies: Supplies) -> Step[State]:
        chosen = Options(
            simple=switch(options, "simple"),
            games=number(options, "games", 1, 1, MOST_GAMES),
            solo_fewest_bonus=switch(options, "solo_fewest_bonus"),
            bot_delay_ms=number(options, "bot_delay_ms", Options().bot_delay_ms, 0, 60_000),
        )
        return flow.new_game(seats, supplies.carried, chosen, supplies.random.randbytes(16).hex())

    def offers(self, state: State, player: PlayerId) -> list[Offer]:
        return flow.offers(state, player)

    def play(self, state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
        return flow.play(state, player, move)

    def reseat(self, state: State, seats: Sequence[Seat]) -> Step[State]:
        return flow.reseat(state, [seat.id for seat in seats if not seat.bot])

    def players(self, state: State) -> tuple[PlayerId, ...]:
        return state.seats

    def holders(self, state: State) -> tuple[PlayerId, ...]:
        return flow.waiting_for(state) if state.phase in ("play", "defend", "assign") else ()

    def bell_is_live(self, state: State, at_the_box: Collection[PlayerId]) -> bool:
        # The display sends "I dare" for its player when it hears the bell.
        return state.phase == "dare" and any(player in at_the_box for player in flow.waiting_for(state))

    def public(self, state: State, now: Millis) -> view.Public:
        return view.public(state)

    def private(self, state: State, player: PlayerId) -> view.Private:
        return view.private(state, player)

    def outcome(self, state: State) -> Outcome | None:
        return outcome(state) if state.phase == "over" else None

    def options(self, state: State) -> dict[str, Any]:
        return msgspec.structs.asdict(state.options)

    def can_take_back(self, before: State) -> bool:
        return before.phase in ("play", "defend")

    def take_back(self, before: State, now: State, random: Random) -> State:
        return flow.take_back(before, now, random)

    def carry_over(self, state: State) -> dict[PlayerId, int]:
        return rotation.claims(state)

    def choose(self, decision: Decision) -> Move:
        level, me, table, private, moves, random, out_of_time = decision
        return bots.choose(level, me, table, private.hand, moves, random, out_of_time)

    def hint(self, decision: Decision) -> tuple[Move, Message]:
        me, table, hand = decision.me, decision.public, decision.private.hand
        move = bots.hint(me, table, hand, decision.moves)
        return move, reasons.reason(table, me, hand, move)

    def bot_delay_ms(self, state: State) -> Millis:
        return state.options.bot_delay_ms

    def host_lines(self, news: News[view.Public]) -> Iterable[Line]:
        return lines(news)

    def pitch_for(self, seats: Sequence[Seat]) -> Message:
        if sum(not seat.bot for seat in seats) > MOST_PLAYERS:
            return _("Six play at a time, and the rest can partner them")
        return _("Solo, against the Draw Pile") if len(seats) == 1 else self.pitch

    def art(self) -> Mapping[str, Callable[[], bytes]]:
        from appliance.games.just_chillin.art.pieces import PIECES

        return PIECES

    def scenes(self) -> "Scenes":
        from appliance.games.just_chillin.display.scene import JustChillinScenes

        return JustChillinScenes()

    def lesson(self) -> Lesson:
        return LESSON

    def template_helpers(self) -> Mapping[str, Any]:
        from appliance.games.just_chillin.phone.helpers import HELPERS

        return HELPERS
