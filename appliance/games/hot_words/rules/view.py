"""What may be seen of Hot Words."""

from typing import Literal

from msgspec import Struct

from appliance.games.hot_words.rules.cards import Heat, Jalapeno
from appliance.games.hot_words.rules.offers import passes_left
from appliance.games.hot_words.rules.state import HOUSE_PACK, Fate, Options, Phase, State, Team, TurnSum
from appliance.kit.rules import Millis, PlayerId, PublicView
from appliance.kit.text import counted


class JalapenoView(Struct, frozen=True):
    heat: Heat
    title: str
    text: str
    examples: tuple[str, ...]


class TeamView(Struct, frozen=True, kw_only=True):
    team: int
    name: str
    players: tuple[PlayerId, ...]
    speaker: PlayerId | None
    # Whoever has spoken least.
    suggested: PlayerId
    # The guesser lent to a team of one.
    borrowed: PlayerId | None
    position: int
    jalapenos: tuple[JalapenoView, ...]
    # In the team's latest turn: the words scored, how many cards lie face down, and the bonus earned.
    scored: tuple[str, ...]
    discarded: int
    bonus: int


class ReviewCard(Struct, frozen=True):
    word: str
    scored: bool
    fate: Fate


class LineView(Struct, frozen=True):
    kind: Literal["clue", "guess"]
    player: PlayerId
    team: int
    text: str
    # False once the card that it was for has gone.
    current: bool


class Public(PublicView, frozen=True, kw_only=True, tag="hot-words"):
    phase: Phase
    options: Options
    house_rules: tuple[str, ...]
    course: int
    active_team: int | None
    teams: tuple[TeamView, ...]
    tied: tuple[int, ...]
    # Typed clues and wrong guesses for the card in hand and the one before, oldest first.
    lines: tuple[LineView, ...]
    review: tuple[ReviewCard, ...]
    last_turn: TurnSum | None
    winners: tuple[int, ...]


class Private(Struct, frozen=True, omit_defaults=True):
    word: str | None
    # The guesses at this word that were close.
    close: tuple[str, ...] = ()
    passes: int = 0


def public(state: State, now: Millis) -> Public:
    phase = state.phase
    cards = state.active.cards if phase == "review" else ()
    in_hand = {team.number: len(team.cards) - 1 for team in state.speaking}
    return Public(
        phase=phase,
        options=state.options,
        house_rules=house_rules(state.options),
        course=state.course,
        active_team=state.to_play[0] if phase in ("ready", "speaking", "review") else None,
        teams=tuple(_team(state, team) for team in state.teams),
        tied=state.tied,
        remaining_ms=max(0, state.ends_at - now) if phase == "speaking" else None,
        lines=tuple(
            LineView(line.kind, line.player, line.team, line.text, (line.team, line.card) in in_hand.items())
            for line in state.lines
            if line.team not in in_hand or line.card >= in_hand[line.team] - 1
        ),
        review=tuple(ReviewCard(card.word[0], card.fate == "scored", card.fate) for card in cards),
        last_turn=state.last_turn,
        winners=() if state.winner is None else (state.winner,),
    )


def private(state: State, player: PlayerId) -> Private:
    for team in state.speaking:
        if team.speaker == player:
            here = (team.number, len(team.cards) - 1)
            close = tuple(line.text for line in state.lines if line.close and (line.team, line.card) == here)
            return Private(team.cards[-1].word[0], close, passes_left(state, team))
    return Private(None)


def house_rules(options: Options) -> tuple[str, ...]:
    rules = {
        "Co-operative meal": options.coop,
        f"{options.turn_seconds}-second turns": options.turn_seconds != Options().turn_seconds,
        "1 pass a turn" if options.passes == 1 else f"{options.passes} passes a turn": options.passes > 0,
        "Strict referee": options.strict,
        counted(len(set(options.packs) - {HOUSE_PACK}), "pack") + " of your own": options.packs
        != (HOUSE_PACK,),
    }
    return tuple(rule for rule, on in rules.items() if on)


def _team(state: State, team: Team) -> TeamView:
    return TeamView(
        team=team.number,
        name=team.name,
        players=team.players,
        speaker=team.speaker,
        suggested=min(team.players, key=lambda player: state.spoken.get(player, 0)),
        borrowed=team.borrowed if team.speaker else state.guesser_to_borrow(team),
        position=team.position,
        jalapenos=tuple(map(_jalapeno, team.jalapenos)),
        scored=tuple(card.word[0] for card in team.scored),
        discarded=sum(card.fate not in ("scored", "in_hand") for card in team.cards),
        bonus=team.bonus,
    )


def _jalapeno(card: Jalapeno) -> JalapenoView:
    telling = tuple(example for example in card.examples if f"“{example}”" not in card.text)
    return JalapenoView(card.heat, card.title, card.text, telling)
