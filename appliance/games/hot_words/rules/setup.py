"""Laying the table for Hot Words: options, teams, and the shuffle."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from appliance.games.hot_words.rules import dealing, heats
from appliance.games.hot_words.rules.state import FAMILY_PACK, HOUSE_PACK, Options, State, Team
from appliance.games.hot_words.rules.stock import Stock
from appliance.kit.messages import Message, _, either
from appliance.kit.options import number, switch
from appliance.kit.rules import Malformed, Note, PlayerId, Seat, Step, Supplies
from appliance.kit.teams import TeamNumber, line_up


def why_not(seats: Sequence[Seat], options: Mapping[str, Any]) -> Message | None:
    if not _is_coop(seats, options):
        return _why_no_teams(seats)
    return None if len(_people(seats)) >= 2 else _("Hot Words needs at least 2 people.")


def is_one_team(seats: Sequence[Seat]) -> bool:
    """There are too few people for two teams, or all have picked the same one."""
    return len(_people(seats)) < 4 or not all(line_up(seats).values())


def read_options(
    seats: Sequence[Seat], options: Mapping[str, Any], usual_language: str, languages: Collection[str]
) -> Options:
    coop, family = _is_coop(seats, options), switch(options, "family")
    in_play = list(_teams(seats, coop))
    first = number(options, "first_team", in_play[0], 0, 3)
    if coop:
        first = in_play[0]
    elif first not in in_play:
        numbers = either(list(map(str, in_play)))
        raise Malformed(_("The first team must be one that is playing: {numbers}.", numbers=numbers))
    language = options.get("language", usual_language if usual_language in languages else "en")
    if not isinstance(language, str) or language not in languages:
        raise Malformed(_("The spoken language must be {codes}.", codes=either(list(languages))))
    packs = _ids(options.get("packs", [FAMILY_PACK if family else HOUSE_PACK]))
    if not packs:
        raise Malformed(_("Pick at least 1 word pack."))
    excused = _ids(options.get("excused", []))
    if excused is None:
        raise Malformed(_("The option “excused” must be a list of players’ ids."))
    return Options(
        turn_seconds=number(options, "turn_seconds", Options().turn_seconds, 2, 600),
        first_team=first,
        passes=number(options, "passes", 0, 0, 10),
        strict=switch(options, "strict"),
        coop=coop,
        packs=packs,
        language=language,
        family=family,
        # Someone who was excused last time may have gone home.
        excused=tuple(id for id in excused if id in _people(seats)),
    )


def start(seats: Sequence[Seat], options: Options, stock: Stock, supplies: Supplies) -> Step[State]:
    # A name that a few chose for their team does not belong to the whole table.
    names = {} if options.coop else supplies.team_names
    teams = tuple(
        Team(team, players, own_name=names.get(team)) for team, players in _teams(seats, options.coop).items()
    )
    random = supplies.random
    words = dealing.shuffle(stock, supplies.seen, len(teams), random)
    if not any(words):
        raise Malformed(_("Pick a pack that has at least 1 word."))
    seed = random.randbytes(16).hex()
    state = State(
        options=options,
        seed=seed,
        words=words,
        spare=dealing.spare_words(stock, Random(seed)),
        jalapenos=heats.shuffle(stock.jalapenos, len(teams), random),
        ghost_pepper=stock.ghost_pepper,
        teams=teams,
        spoken_earlier=dict(supplies.carried),
    )
    notes: list[Note] = []
    return Step(heats.begin_course(state, 1, notes), notes)


def _is_coop(seats: Sequence[Seat], options: Mapping[str, Any]) -> bool:
    return switch(options, "coop") or (switch(options, "family") and is_one_team(seats))


def _why_no_teams(seats: Sequence[Seat]) -> Message | None:
    if len(_people(seats)) < 4:
        return _("Hot Words needs 4 people for two teams, or 2 for a co-operative meal.")
    if any(len(players) < 2 for players in line_up(seats).values()):
        return _("Every team needs 2 people. Even up the teams.")
    return None


def _teams(seats: Sequence[Seat], coop: bool) -> dict[TeamNumber, tuple[PlayerId, ...]]:
    return {0: _people(seats)} if coop else line_up(seats)


def _people(seats: Sequence[Seat]) -> tuple[PlayerId, ...]:
    return tuple(seat.id for seat in seats if not seat.bot)


def _ids(given: object) -> tuple[str, ...] | None:
    if isinstance(given, list | tuple) and all(isinstance(id, str) for id in given):
        return tuple(dict.fromkeys(given))
    return None
