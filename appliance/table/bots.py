"""Bots at the table: whose turn is theirs, and a pace that people can follow."""

from typing import Any

from appliance.games.just_chillin.rules.view import Public
from appliance.kit.rules import PlayerId
from appliance.table.moment import Moment
from appliance.table.moves import Level, TakeBack
from appliance.table.phone_view import game_prompt
from appliance.table.table import Table
from appliance.table.thinker import Sight, Thinker

_IDLE_S = 60.0
_RETRY_S = 1.0


class Bots:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._thinker = Thinker()
        self._prompt = ""
        self._asked_at = 0.0

    def tick(self) -> float:
        """Give a hint or play a move, if one is due. Returns the seconds until the next tick."""
        moment = self._table.moment
        state, match, game = moment.state, moment.state.playing, moment.public.game
        if match is None or not isinstance(game, Public):
            self.rest()
            return _IDLE_S
        if state.paused or (state.question and state.question.deed == TakeBack()):
            self._prompt = ""
            return _IDLE_S
        for player, hint in match.hints.items():
            if hint.move is None and moment.is_person(player) and player in moment.holders:
                return self._answer(moment, player, "hot")
        for player in moment.holders:
            if not moment.is_person(player):
                wait = self._wait(moment, player, game.options.bot_delay_ms / 1000)
                return (
                    wait if wait > 0 else self._answer(moment, player, match.roster[player].bot or "medium")
                )
        return _IDLE_S

    def is_wanted(self) -> bool:
        match = self._table.moment.state.match
        return self._thinker.is_up or (match is not None and match.game.has_hands)

    def rest(self) -> None:
        self._thinker.rest()

    def _wait(self, moment: Moment, player: PlayerId, pace_s: float) -> float:
        prompt, now = _question(moment, player)[0], self._table.clock()
        if prompt != self._prompt:
            self._prompt, self._asked_at = prompt, now
        # The same wait with or without a Fork in hand, so that it gives nothing away.
        return self._asked_at + pace_s - now

    def _answer(self, moment: Moment, player: PlayerId, level: Level) -> float:
        prompt, sight = _question(moment, player)
        self._table.play_bot(player, prompt, sight.moves[self._thinker.choose(level, sight)])
        return _RETRY_S if self._table.moment.trouble else 0


def _question(moment: Moment, player: PlayerId) -> tuple[str, Sight]:
    match, game = moment.state.playing, moment.public.game
    assert match is not None and isinstance(game, Public)
    offers = match.game.offers(match.state, player)
    moves: Any = tuple(offer.move for offer in offers)
    sight = Sight(player, game, match.game.private(match.state, player).hand, moves)
    return game_prompt(moment, player, offers[0].question), sight
