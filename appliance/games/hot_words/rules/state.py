"""A game of Hot Words, secrets and all. This is stored: new fields need defaults."""

from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from appliance.games.hot_words.rules.cards import GHOST_PEPPER, Heat, Jalapeno, Word
from appliance.kit.messages import Message
from appliance.kit.rules import Millis, PlayerId
from appliance.kit.teams import TeamNumber, team_name, team_title

Phase = Literal["heat", "ready", "speaking", "review", "tie_ready", "tie_break", "blame", "over"]
Fate = Literal["in_hand", "scored", "rung", "passed", "given_up", "time_up", "overruled"]

COURSES = 4
BOARD_SPACES = 40
HEAT_BONUS: dict[Heat, int] = {"mild": 3, "medium": 4, "hot": 5}
CARDS_FOR_BONUS = 2
CARDS_TO_BREAK_A_TIE = 3
HOUSE_PACK = "house"
FAMILY_PACK = "family"
# The packs that come in the box.
DECKS = (HOUSE_PACK, FAMILY_PACK, "party")


class Options(Struct, frozen=True):
    turn_seconds: int = 90
    first_team: int = 0
    passes: int = 0
    strict: bool = False
    coop: bool = False
    packs: tuple[str, ...] = (HOUSE_PACK,)
    language: str = "en"
    family: bool = False
    # Speakers whom no Jalapeño binds (H16).
    excused: tuple[PlayerId, ...] = ()


class WordCard(Struct, frozen=True, omit_defaults=True):
    word: Word
    fate: Fate = "in_hand"
    # Rises with each score, whoever made it: two can fall in one millisecond.
    order: int = 0
    # Until then a ring takes this card back (H7).
    safe_at: Millis = 0
    # That time has passed, and the screens have been told.
    safe: bool = False
    overrules: int = 0
    # Hot Words in the clues that were typed for it.
    slips: tuple[str, ...] = ()
    clued: bool = False
    dealt_at: Millis = 0
    gone_at: Millis = 0
    # Someone rang for it, whatever the review then decided; and the player or the team's bell, if known.
    heard: bool = False
    ringer: PlayerId | int | None = None


class Pick(Struct, frozen=True):
    """A heat that a team can still change."""

    heat: Heat
    player: PlayerId
    draws_at: Millis


class Team(Struct, frozen=True):
    number: TeamNumber
    players: tuple[PlayerId, ...]
    position: int = 0
    jalapenos: tuple[Jalapeno, ...] = ()
    # The rest describes the team's latest turn.
    speaker: PlayerId | None = None
    borrowed: PlayerId | None = None
    cards: tuple[WordCard, ...] = ()
    rung_at: Millis | None = None

    own_name: str | None = None
    # Members who have left or are sitting out. If the team withdraws, its result is theirs too.
    departed: tuple[PlayerId, ...] = ()
    # The course of its latest draw, and the heats that have no card for it in this course.
    drew_in: int = 0
    out_of: tuple[Heat, ...] = ()
    pick: Pick | None = None
    # In a tie-breaker that is played in turns: how long its three words took, if that was the best so far.
    took_ms: Millis | None = None

    @property
    def name(self) -> Message:
        return team_name(self.number, self.own_name)

    @property
    def title(self) -> Message:
        return team_title(self.name)

    @property
    def scored(self) -> list[WordCard]:
        return [card for card in self.cards if card.fate == "scored"]

    @property
    def bonus(self) -> int:
        if len(self.scored) < CARDS_FOR_BONUS:
            return 0
        return sum(HEAT_BONUS.get(jalapeno.heat, 0) for jalapeno in self.jalapenos)

    def with_card(self, at: int, **changes: Any) -> Self:
        cards = list(self.cards)
        cards[at] = replace(cards[at], **changes)
        return replace(self, cards=tuple(cards))


class Line(Struct, frozen=True):
    """A typed clue or a wrong guess."""

    kind: Literal["clue", "guess"]
    player: PlayerId
    team: int
    text: str
    # Which of the team's cards it was for.
    card: int
    close: bool = False


class TurnSum(Struct, frozen=True):
    """How far a confirmed turn moved a bottle."""

    team: int
    cards: int
    bonus: int
    got_away: tuple[str, ...]


class PlayedTurn(Struct, frozen=True, kw_only=True):
    """A confirmed turn, for the awards and the chart of the race."""

    team: int
    course: int
    speaker: PlayerId | None
    cards: int
    spaces: int
    hot_cards: int
    # The shortest time to a score, and its word.
    quickest: tuple[Millis, str] | None
    # For each ring that stood, the rival or the rival team that rang.
    catchers: tuple[PlayerId | int, ...]


class State(Struct, frozen=True, kw_only=True, tag="hot-words", tag_field="name"):
    options: Options
    # Reshuffles a course that runs out.
    seed: str
    # The dealt words themselves, so that editing a pack cannot disturb the game.
    words: tuple[tuple[Word, ...], ...]
    dealt: tuple[int, ...] = (0,) * COURSES
    spare: tuple[Word, ...] = ()
    # Answers that were banned during this game, casefolded.
    banned: tuple[str, ...] = ()
    jalapenos: tuple[Jalapeno, ...]
    ghost_pepper: Jalapeno = GHOST_PEPPER

    phase: Phase = "heat"
    course: int = 1
    teams: tuple[Team, ...]
    # As they stood when they went.
    withdrawn: tuple[Team, ...] = ()
    # The teams yet to finish this course, the active one first.
    to_play: tuple[int, ...] = ()
    # Counts turns, for prompts.
    turn: int = 0
    # Turns as the speaker: in this game, and in tonight's earlier ones.
    spoken: dict[PlayerId, int] = {}
    spoken_earlier: dict[PlayerId, int] = {}
    excused_spoke: bool = False
    # The seconds until the first word. The phase stays as it was until then.
    count_in: int = 0
    # When the count-in or the turn ends.
    ends_at: Millis = 0
    hurried: bool = False
    lines: tuple[Line, ...] = ()
    last_turn: TurnSum | None = None
    played: tuple[PlayedTurn, ...] = ()
    tied: tuple[int, ...] = ()
    # A speaker of the tie-breaker has asked for a count-in.
    wants_count_in: bool = False
    # The tied teams race one at a time, in the order of `to_play`.
    in_turns: bool = False
    # When the tie-breaker's latest speaker tapped, and then when their first word came.
    set_off_at: Millis = 0
    # For the tie-breaker: the last counted ring against any team, and how many came from the bell.
    rung_at: Millis | None = None
    blames: int = 0
    # The team whose own bell is holding play.
    held_by: int | None = None
    winner: int | None = None
    by_forfeit: bool = False

    def team(self, number: int) -> Team:
        return next(team for team in self.teams if team.number == number)

    def team_of(self, player: PlayerId) -> Team | None:
        return next((team for team in self.teams if player in team.players), None)

    def title_of(self, number: int | None) -> Message | None:
        """None for a team that has had no part in this game."""
        return next((team.title for team in (*self.teams, *self.withdrawn) if team.number == number), None)

    def heats_open_to(self, team: Team) -> list[Heat]:
        if self.phase != "heat" or team.drew_in >= self.course:
            return []
        return [heat for heat in HEAT_BONUS if heat not in team.out_of]

    def with_turn_for(self, speaker: PlayerId) -> Self:
        return replace(
            self,
            spoken={**self.spoken, speaker: self.spoken.get(speaker, 0) + 1},
            excused_spoke=self.excused_spoke or speaker in self.options.excused,
        )

    def with_team(self, changed: Team) -> Self:
        return replace(self, teams=tuple(changed if t.number == changed.number else t for t in self.teams))

    def guesser_to_borrow(self, team: Team) -> PlayerId | None:
        """A team of one gets a guesser from the biggest other team (H15)."""
        if len(team.players) > 1:
            return None
        rivals = [other for other in self.teams if other.number != team.number]
        # In the tie-breaker the other teams are playing too.
        busy = {player for other in rivals for player in (other.speaker, other.borrowed)}
        if team.borrowed and team.borrowed not in busy and self.team_of(team.borrowed):
            return team.borrowed
        for lender in sorted(rivals, key=lambda other: (other.number in self.tied, -len(other.players))):
            if spare := [player for player in lender.players if player not in busy]:
                return spare[self.course % len(spare)]
        return None

    def with_guessers_lent(self) -> Self:
        """Every speaker who is alone has a guesser, and nobody else has one on loan."""
        state = self
        for team in self.teams:
            borrowed = state.guesser_to_borrow(team) if team.speaker else None
            state = state.with_team(replace(team, borrowed=borrowed))
        return state

    @property
    def active(self) -> Team:
        return self.team(self.to_play[0])

    @property
    def speaking(self) -> list[Team]:
        """The teams that have a word in hand."""
        return self.with_speakers if self.phase in ("speaking", "tie_break", "blame") else []

    @property
    def with_speakers(self) -> list[Team]:
        return [team for team in self.teams if team.speaker]

    @property
    def to_beat_ms(self) -> Millis | None:
        return min((team.took_ms for team in self.teams if team.took_ms is not None), default=None)
