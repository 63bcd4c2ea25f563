"""Hot Words as the table sees it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import msgspec

from appliance.games.hot_words import wording
from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.judge import guesses, hot_check
from appliance.games.hot_words.lines import lines
from appliance.games.hot_words.packs import stock
from appliance.games.hot_words.rules import (
    count_in,
    dealing,
    heats,
    meal,
    moves,
    offers,
    result,
    ringing,
    setup,
    speaking,
    teams,
    tie_break,
    upgrade,
    view,
)
from appliance.games.hot_words.rules.ringing import Ringer
from appliance.games.hot_words.rules.state import DECKS, HOUSE_PACK, State
from appliance.kit.game import Game
from appliance.kit.lesson import Lesson
from appliance.kit.lines import Line, News
from appliance.kit.messages import Message, _
from appliance.kit.options import switch
from appliance.kit.rules import (
    Millis,
    Move,
    Note,
    Offer,
    Outcome,
    PlayerId,
    QuickStart,
    Seat,
    Step,
    Supplies,
)
from appliance.kit.shelf import ShelfItem

if TYPE_CHECKING:
    from click import Command
    from flask import Blueprint

    from appliance.kit.display import Scenes
    from appliance.kit.phone import Host


class HotWords(Game[State]):
    name = "hot-words"
    title = "Hot Words"
    pitch = _("Teams: describe, guess, ring")
    for_whom = _("2 or more players")
    place = 2
    state_type, public_type, private_type = State, view.Public, view.Private
    rarely_changed = ("words", "jalapenos")
    version = 2
    quick_starts = (moves.StartCoop, moves.StartFamily)
    moves = moves.MOVES
    cues = {
        "score": "score",
        "hurry": "hurry",
        "time_up": "time_up",
        "referee": "bell",
        "give_up": "bell",
        "speak": "go",
    }
    has_teams = True

    def why_not(self, seats: Sequence[Seat], options: Mapping[str, Any]) -> Message | None:
        return setup.why_not(seats, options)

    def start(self, seats: Sequence[Seat], options: Mapping[str, Any], supplies: Supplies) -> Step[State]:
        chosen, notes = setup.read_options(seats, options, supplies.language, deck.LANGUAGES), []
        if switch(options, "again"):
            # Play again has no form in which to untick a pack that has been deleted since.
            here = {*DECKS, *(pack.id for pack in supplies.shelf("packs").items())}
            if not here.issuperset(chosen.packs):
                packs = tuple(pack for pack in chosen.packs if pack in here) or (HOUSE_PACK,)
                chosen = msgspec.structs.replace(chosen, packs=packs)
                notes.append(
                    Note("pack_gone", _("A word pack has been deleted, so this game has other words."))
                )
        cards = stock.gather(supplies, chosen.language, chosen.packs, chosen.family)
        step = setup.start(seats, chosen, cards, supplies)
        return Step(step.state, [*step.notes, *notes])

    def offers(self, state: State, player: PlayerId) -> list[Offer]:
        return offers.offers(state, player)

    def play(self, state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
        match move:
            case moves.Ring(None, seen):
                return ringing.ring(state, state.active, Ringer(player, seen=seen), now)
            case moves.Ring(int(team), seen):
                return tie_break.ring_against(state, state.team(team), Ringer(player, seen=seen), now)
            case moves.Blame(blamed):
                return tie_break.blame(state, blamed, player, now)
            case moves.Overrule(card):
                return meal.overrule(state, player, card)
            case moves.Replay(card):
                return ringing.replay(state, player, card)
            case moves.Confirm():
                return meal.confirm(state)
        return (_with_a_word if state.speaking else _between_turns)(state, player, move, now)

    def ring(self, state: State, now: Millis, by_team: int | None = None) -> Step[State]:
        if state.phase in ("speaking", "review"):
            return ringing.ring(state, state.active, Ringer(team=by_team), now)
        return tie_break.ring_bell(state, by_team, now) if state.phase == "tie_break" else Step(state)

    def due(self, state: State) -> Millis | None:
        return min((due for due, _expire in _timers(state)), default=None)

    def expire(self, state: State) -> Step[State]:
        return min(_timers(state), key=lambda timer: timer[0])[1](state)

    def listening(self, state: State) -> bool:
        return ringing.listening(state)

    def clips(self, state: State) -> tuple[str, ...]:
        return tuple(ringing.clips(state).values())

    def clock_runs(self, state: State) -> bool:
        return self.racing(state) or state.phase == "review" or heats.due(state) is not None

    def racing(self, state: State) -> bool:
        return state.phase in ("speaking", "tie_break") or state.count_in > 0

    def reseat(self, state: State, seats: Sequence[Seat]) -> Step[State]:
        return teams.reseat(state, seats)

    def team_of(self, state: State, player: PlayerId) -> int | None:
        team = state.team_of(player)
        return team.number if team else None

    def open_teams(self, state: State, player: PlayerId) -> tuple[int, ...]:
        return teams.open_to(state, player)

    def players(self, state: State) -> tuple[PlayerId, ...]:
        return tuple(player for team in state.teams for player in team.players)

    def holders(self, state: State) -> tuple[PlayerId, ...]:
        teams = state.with_speakers if state.count_in else state.speaking
        return tuple(team.speaker for team in teams if team.speaker)

    def public(self, state: State, now: Millis) -> view.Public:
        return view.public(state, now)

    def private(self, state: State, player: PlayerId) -> view.Private:
        return view.private(state, player)

    def outcome(self, state: State) -> Outcome | None:
        return result.outcome(state) if state.phase == "over" else None

    def warm_up(self, state: State) -> None:
        guesses.warm_up(state.options.language, state.words)

    def carry_over(self, state: State) -> dict[PlayerId, int]:
        return dict(Counter(state.spoken_earlier) + Counter(state.spoken))

    def name_kept(self, kind: str, items: Sequence[ShelfItem]) -> Message | None:
        return wording.name_kept(kind, items)

    def seen(self, state: State) -> list[str]:
        return dealing.dealt_words(state)

    def options(self, state: State) -> dict[str, Any]:
        return dict(msgspec.to_builtins(state.options))

    def upgrade(self, version: int, stored: Any) -> Any:
        return upgrade.from_version_1(stored)

    def cue(self, note: Note) -> str | None:
        if note.kind == "ring":
            # A ring with no player came from a bell on the table, which has sounded already.
            return "bell" if note.player else None
        return "hops" if note.kind == "advance" and note.count else super().cue(note)

    def host_lines(self, news: News[view.Public]) -> Iterable[Line]:
        return lines(news)

    def pitch_for(self, seats: Sequence[Seat]) -> Message:
        return _("Together, for a best score") if setup.is_one_team(seats) else self.pitch

    def fallback_start(self, seats: Sequence[Seat]) -> type[QuickStart] | None:
        # People who have picked uneven teams want teams, not a co-operative meal.
        return moves.StartCoop if setup.is_one_team(seats) else None

    def role(self, state: State, player: PlayerId) -> Hashable | None:
        if state.phase != "speaking" or player == state.active.speaker:
            return None
        return offers.playing_for(state, player) is not None, state.team_of(player) is not None

    def art(self) -> Mapping[str, Callable[[], bytes]]:
        from appliance.games.hot_words.art.pieces import PIECES

        return PIECES

    def scenes(self) -> "Scenes":
        from appliance.games.hot_words.display.scene import HotWordsScenes

        return HotWordsScenes()

    def lesson(self) -> Lesson:
        from appliance.games.hot_words.lesson import LESSON

        return LESSON

    def template_helpers(self) -> Mapping[str, Any]:
        from appliance.games.hot_words.phone.helpers import HELPERS

        return HELPERS

    def routes(self, host: "Host") -> "Blueprint":
        from appliance.games.hot_words.packs.routes import routes

        return routes(host)

    def commands(self) -> "Sequence[Command]":
        from appliance.games.hot_words.packs.commands import words

        return [words]


def _timers(state: State) -> list[tuple[Millis, Callable[[State], Step[State]]]]:
    """When each running timer ends, and what happens then."""
    phase = state.phase
    timers = (
        (heats.due(state), heats.expire),
        (count_in.due(state) if state.count_in else None, _count),
        (meal.due(state) if phase == "speaking" else None, meal.expire),
        (tie_break.due(state) if phase == "tie_break" else None, tie_break.expire),
        (ringing.due(state) if phase != "blame" else None, ringing.expire),
    )
    return [(due, expire) for due, expire in timers if due is not None]


def _count(state: State) -> Step[State]:
    if state.count_in > 1:
        return count_in.count(state)
    notes: list[Note] = []
    return Step((tie_break.begin if state.tied else meal.begin)(state, notes, state.ends_at), notes)


def _judge(state: State) -> speaking.Judge:
    language = state.options.language
    return speaking.Judge(
        partial(guesses.judge, language=language, rivals=state.words),
        partial(hot_check.hot_words, language=language),
        partial(hot_check.names_the_word, language=language),
    )


def _between_turns(state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
    team = state.team_of(player)
    assert team is not None
    match move:
        case moves.ChooseHeat(heat, wait=True):
            return heats.pick(state, team, player, heat, now)
        case moves.ChooseHeat(heat):
            return heats.draw(state, team, player, heat)
        case moves.Excuse(speaker, excused):
            return heats.excuse(state, speaker, excused)
        case moves.Speak() if state.tied:
            return tie_break.speak(state, team, player, move, now)
        case moves.Speak(counted_in):
            return meal.speak(state, player, counted_in, now)
    return teams.withdraw(state, team)


def _with_a_word(state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
    team = offers.playing_for(state, player)
    assert team is not None
    match move:
        case moves.Guess():
            return speaking.guess(state, team, player, move, now, _judge(state))
        case moves.Clue():
            return speaking.clue(state, team, player, move, now, _judge(state))
        case moves.Pass():
            return speaking.pass_card(state, team, now)
        case moves.GiveUp():
            return speaking.give_up(state, team, player, now)
    return speaking.score(state, team, player, now)
