"""Bots at the table: whose turn is theirs, and a pace that people can follow."""

from appliance.kit.rules import Level, Offer, PlayerId
from appliance.table.moment import Moment
from appliance.table.moves import TakeBack
from appliance.table.state import Match
from appliance.table.table import Table
from appliance.table.views.phone_view import game_prompt
from appliance.table.workers.thinker import BotView, Thinker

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
        state, match = moment.state, moment.state.playing
        if match is None or not match.game.bots_fill:
            self.rest()
            return _IDLE_S
        for player, hint in match.hints.items():
            if hint.move is None and moment.is_person(player) and (offers := _choices(match, player)):
                return self._answer(moment, match, player, offers, "hot")
        if state.paused or (state.question and state.question.move == TakeBack()):
            self._prompt = ""
            return _IDLE_S
        for player in match.game.players(match.state):
            if not moment.is_person(player) and (offers := _choices(match, player)):
                wait = self._wait(game_prompt(moment, player, offers[0].question), match)
                level = match.roster[player].bot or "medium"
                return wait if wait > 0 else self._answer(moment, match, player, offers, level)
        return _IDLE_S

    def is_wanted(self) -> bool:
        match = self._table.moment.state.match
        return self._thinker.is_up or (match is not None and match.game.bots_fill > 0)

    def rest(self) -> None:
        self._thinker.rest()

    def _wait(self, prompt: str, match: Match) -> float:
        now = self._table.clock()
        if prompt != self._prompt:
            self._prompt, self._asked_at = prompt, now
        # The same wait with or without a choice, so that it gives nothing away.
        return self._asked_at + match.game.bot_delay_ms(match.state) / 1000 - now

    def _answer(
        self, moment: Moment, match: Match, player: PlayerId, offers: list[Offer], level: Level
    ) -> float:
        moves = [offer.move for offer in offers]
        private = match.game.private(match.state, player)
        view = BotView(match.name, player, moment.public.game, private, moves, moment.is_person(player))
        at, reason = self._thinker.choose(level, view)
        self._table.play_bot(player, game_prompt(moment, player, offers[at].question), moves[at], reason)
        return _RETRY_S if self._table.moment.trouble else 0


def _choices(match: Match, player: PlayerId) -> list[Offer]:
    return [offer for offer in match.game.offers(match.state, player) if not offer.move.aside]
