"""Laying the table for Hot Words: options, teams, and the shuffle."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.rules import dealing
from appliance.games.hot_words.rules.state import (
    COURSES,
    HEAT_BONUS,
    HOUSE_PACK,
    MOST_IN_COOP,
    TEAM_NAMES,
    Options,
    State,
    Team,
)
from appliance.kit.options import number, switch
from appliance.kit.rules import Malformed, Note, Seat, Step, Supplies
from appliance.kit.teams import line_up
from appliance.kit.text import listed

# They are all shuffled while the table waits.
_MOST_OWN_WORDS = 40_000


def why_not(seats: Sequence[Seat], options: Mapping[str, Any]) -> str | None:
    people = sum(not seat.bot for seat in seats)
    if switch(options, "coop"):
        fits = 2 <= people <= MOST_IN_COOP
        return None if fits else f"The co-operative meal is for 2 or {MOST_IN_COOP} people."
    if people < 4:
        return "Hot Words needs 4 people for two teams, or 2 for a co-operative meal."
    short = [TEAM_NAMES[team] for team, players in line_up(seats).items() if len(players) < 2]
    return f"Every team needs 2 people: {listed(short)} would have fewer." if short else None


def start(seats: Sequence[Seat], options: Mapping[str, Any], supplies: Supplies) -> Step[State]:
    coop = switch(options, "coop")
    if coop:
        teams = [Team(0, tuple(seat.id for seat in seats if not seat.bot))]
    else:
        teams = [Team(team, players) for team, players in line_up(seats).items()]
    chosen = Options(
        turn_seconds=number(options, "turn_seconds", Options().turn_seconds, 2, 600),
        first_team=_first_team(options, [team.number for team in teams]),
        passes=number(options, "passes", 0, 0, 10),
        strict=switch(options, "strict"),
        coop=coop,
        packs=_packs(options, supplies),
    )
    random = supplies.random
    words = dealing.shuffle(chosen.packs, supplies)
    if not any(words):
        raise Malformed("Pick a pack that has at least 1 word.")
    decks = ([card for card in deck.jalapenos() if card.heat == heat] for heat in HEAT_BONUS)
    state = State(
        options=chosen,
        seed=random.randbytes(16).hex(),
        words=words,
        jalapenos=tuple(card for cards in decks for card in random.sample(cards, COURSES * len(teams))),
        teams=tuple(teams),
    )
    return Step(state, [Note("course", "Course 1: choose your heat.", count=1)])


def _first_team(options: Mapping[str, Any], in_play: list[int]) -> int:
    first = number(options, "first_team", in_play[0], 0, 3)
    if first not in in_play:
        raise Malformed(
            f"The first team must be one that is playing: {listed(list(map(str, in_play)), 'or')}."
        )
    return first


def _packs(options: Mapping[str, Any], supplies: Supplies) -> tuple[str, ...]:
    packs = options.get("packs", [HOUSE_PACK])
    if not isinstance(packs, list) or not packs or not all(isinstance(pack, str) for pack in packs):
        raise Malformed("Pick at least 1 word pack.")
    own = {pack.id: pack.size for pack in supplies.shelf("packs").items()}
    if not all(pack == HOUSE_PACK or pack in own for pack in packs):
        raise Malformed("One of those word packs is not on this table.")
    chosen = tuple(dict.fromkeys(packs))
    sizes = (own[pack] for pack in chosen if pack != HOUSE_PACK)
    if any(total > _MOST_OWN_WORDS for total in accumulate(sizes)):
        raise Malformed(f"One game can mix {_MOST_OWN_WORDS:,} of your own words. Untick a pack.")
    return chosen
