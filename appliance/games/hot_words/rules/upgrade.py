"""Mends a game that an earlier release stored, once, as it is opened."""

from typing import Any

import msgspec
from msgspec.structs import replace

from appliance.games.hot_words.rules import heats
from appliance.games.hot_words.rules.state import CARDS_FOR_BONUS, HEAT_BONUS, PlayedTurn, State, Team


def from_version_1(stored: Any) -> Any:
    state = msgspec.convert(stored, State)
    teams = tuple(replace(team, drew_in=max(team.drew_in, len(team.jalapenos))) for team in state.teams)
    lost = (turn for team in (*teams, *state.withdrawn) for turn in _unlogged_turns(state, team))
    state = replace(state, teams=teams, played=(*lost, *state.played))
    if state.phase == "heat":
        state = heats.begin_course(state, state.course, [])
    return msgspec.to_builtins(state)


def _unlogged_turns(state: State, team: Team) -> list[PlayedTurn]:
    """The first release kept only each bottle's distance, which is shared out over the turns that made it.

    That is exact for one turn and an estimate for more, so they name no speaker and earn nobody an award.
    """
    logged = [turn for turn in state.played if turn.team == team.number]
    left = team.position - sum(turn.spaces for turn in logged)
    is_due = state.phase == "heat" or team.number in state.to_play
    courses = range(1, min((turn.course for turn in logged), default=state.course + (not is_due)))
    turns = []
    for course in reversed(courses):
        held = team.jalapenos[:course]
        bonus = sum(HEAT_BONUS.get(card.heat, 0) for card in held)
        bonus = bonus if left >= bonus + CARDS_FOR_BONUS else 0
        cards = left - bonus if course == 1 else min(left - bonus, CARDS_FOR_BONUS if bonus else 1)
        left -= cards + bonus
        turns.append(
            PlayedTurn(
                team=team.number,
                course=course,
                speaker=None,
                cards=cards,
                spaces=cards + bonus,
                hot_cards=sum(card.heat == "hot" for card in held),
                quickest=None,
                catchers=(),
            )
        )
    return turns[::-1]
