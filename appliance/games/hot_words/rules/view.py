"""What may be seen of Hot Words."""

from typing import Literal

from msgspec import Struct

from appliance.games.hot_words.rules import coop, house_rules, ringing, tie_break
from appliance.games.hot_words.rules.cards import Heat, Jalapeno
from appliance.games.hot_words.rules.offers import passes_left
from appliance.games.hot_words.rules.state import Fate, Options, Phase, State, Team, TurnSum
from appliance.kit.history import History
from appliance.kit.messages import Message
from appliance.kit.rules import Millis, PlayerId, PublicView
from appliance.kit.teams import team_title


class JalapenoView(Struct, frozen=True):
    heat: Heat
    title: Message
    text: Message
    examples: tuple[str, ...]


class PickView(Struct, frozen=True):
    heat: Heat
    player: PlayerId


class TeamView(Struct, frozen=True, kw_only=True):
    team: int
    name: Message
    players: tuple[PlayerId, ...]
    speaker: PlayerId | None
    # Whoever has spoken least in this game, and of those, least tonight.
    suggested: PlayerId
    # The guesser lent to a team of one.
    borrowed: PlayerId | None
    position: int
    jalapenos: tuple[JalapenoView, ...]
    # In the team's latest turn: the words scored, how many cards lie face down, and the bonus earned.
    scored: tuple[str, ...]
    discarded: int
    bonus: int
    # It has yet to draw this course's Jalapeño.
    choosing: bool = False
    # The heat that it is about to draw, unless it chooses again.
    pick: PickView | None = None
    # In a tie-breaker that is played in turns: it has had its run, and its time if it set one.
    raced: bool = False
    took_ms: Millis | None = None
    # The scored word that a ring would take back just now (H7).
    takes_back: str | None = None
    # Once the game is over: how much of its distance came from cards.
    guessed: int | None = None

    @property
    def title(self) -> Message:
        return team_title(self.name)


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
    house_rules: tuple[Message, ...]
    course: int
    active_team: int | None
    teams: tuple[TeamView, ...]
    tied: tuple[int, ...]
    # Typed clues and wrong guesses for the card in hand and the one before, oldest first.
    lines: tuple[LineView, ...]
    review: tuple[ReviewCard, ...]
    last_turn: TurnSum | None
    winners: tuple[int, ...]
    by_forfeit: bool = False
    # 3, 2 or 1: the seconds until the first word.
    count_in: int | None = None
    # The tied teams race one at a time, and this is the best time so far.
    in_turns: bool = False
    to_beat_ms: Millis | None = None
    # For a co-operative meal: the `book` of the record that it is up against.
    record_book: str | None = None

    def team(self, number: int | None) -> TeamView | None:
        return next((team for team in self.teams if team.team == number), None)

    @property
    def all_at_once(self) -> bool:
        return bool(self.tied) and not self.in_turns

    def ghost(self, memory: History) -> coop.Ghost | None:
        return None if self.phase == "over" else coop.ghost(memory, self.record_book, self.course)

    @property
    def ranked(self) -> list[TeamView]:
        return sorted(self.teams, key=lambda team: (team.team not in self.winners, -team.position))


class Private(Struct, frozen=True, omit_defaults=True):
    word: str | None
    # The guesses at this word that were close.
    close: tuple[str, ...] = ()
    passes: int = 0


def public(state: State, now: Millis) -> Public:
    phase = state.phase
    cards = state.active.cards if phase == "review" else ()
    in_hand = {team.number: len(team.cards) - 1 for team in state.speaking}
    ends_at = state.ends_at if phase == "speaking" else tie_break.too_slow_at(state)
    return Public(
        phase=phase,
        options=state.options,
        house_rules=house_rules.labels(state.options),
        course=state.course,
        active_team=next(iter(state.to_play), None),
        teams=tuple(_team(state, team, now) for team in state.teams),
        tied=state.tied,
        remaining_ms=None if ends_at is None else max(0, ends_at - now),
        lines=tuple(
            LineView(line.kind, line.player, line.team, line.text, (line.team, line.card) in in_hand.items())
            for line in state.lines
            if line.team not in in_hand or line.card >= in_hand[line.team] - 1
        ),
        review=tuple(ReviewCard(card.word[0], card.fate == "scored", card.fate) for card in cards),
        last_turn=state.last_turn,
        winners=() if state.winner is None else (state.winner,),
        by_forfeit=state.by_forfeit,
        count_in=state.count_in or None,
        in_turns=state.in_turns,
        to_beat_ms=state.to_beat_ms,
        record_book=house_rules.record_book(state),
    )


def private(state: State, player: PlayerId) -> Private:
    for team in state.speaking:
        if team.speaker == player:
            here = (team.number, len(team.cards) - 1)
            close = tuple(line.text for line in state.lines if line.close and (line.team, line.card) == here)
            return Private(team.cards[-1].word[0], close, passes_left(state, team))
    return Private(None)


def _team(state: State, team: Team, now: Millis) -> TeamView:
    unsafe = ringing.open_to_challenge(team, now) if team.speaker else None
    return TeamView(
        team=team.number,
        name=team.name,
        players=team.players,
        speaker=team.speaker,
        suggested=min(
            team.players, key=lambda id: (state.spoken.get(id, 0), state.spoken_earlier.get(id, 0))
        ),
        borrowed=team.borrowed if team.speaker else state.guesser_to_borrow(team),
        position=team.position,
        jalapenos=tuple(map(_jalapeno, team.jalapenos)),
        scored=tuple(card.word[0] for card in team.scored),
        discarded=sum(card.fate not in ("scored", "in_hand") for card in team.cards),
        bonus=team.bonus,
        guessed=_guessed(state, team) if state.phase == "over" else None,
        choosing=bool(state.heats_open_to(team)),
        pick=PickView(team.pick.heat, team.pick.player) if team.pick else None,
        raced=state.in_turns and team.number in state.tied and team.number not in state.to_play,
        took_ms=team.took_ms,
        takes_back=None if unsafe is None else team.cards[unsafe].word[0],
    )


def _guessed(state: State, team: Team) -> int:
    return sum(turn.cards for turn in state.played if turn.team == team.number)


def _jalapeno(card: Jalapeno) -> JalapenoView:
    telling = tuple(example for example in card.examples if f"“{example}”" not in card.text)
    return JalapenoView(card.heat, card.shown_title, card.shown_text, telling)
