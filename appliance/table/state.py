"""Everything about the table that outlasts a restart. This is stored: new fields need defaults."""

from typing import Any, Literal

from msgspec import Struct, field

from appliance.kit import catalog
from appliance.kit.game import Game
from appliance.kit.messages import Message
from appliance.kit.rules import Level, Millis, Note, PlayerId
from appliance.table.moves import Confirmable

PhoneId = str
MOST_PEOPLE = 32


class Player(Struct, frozen=True, omit_defaults=True):
    # One person's for good: through renames, new phones and other nights.
    id: PlayerId
    name: str
    # The name, with a number if someone else had it first.
    label: str
    bot: Level | None = None
    team: int | None = None
    sitting_out: bool = False
    # A bot plays this person's cards until they sit in again or the game ends.
    stand_in: bool = False
    # They gave no name and have a pepper's. The table does not remember them.
    unnamed: bool = False
    # The games whose lesson they may want.
    new_to: tuple[str, ...] = ()


class Phone(Struct, frozen=True, omit_defaults=True):
    id: PhoneId
    # The hash of its cookie, so that a copy of the database opens no seat.
    key: str
    players: tuple[PlayerId, ...] = ()
    # It is a display, which everybody can see.
    screen: bool = False
    # Those who have tapped their name to see their secret.
    showing: tuple[PlayerId, ...] = ()
    # A seat has left it in mid-game, so it counts as shared until someone taps their name.
    changed_hands: bool = False
    # The seat that it has asked for, while it has none.
    wants: PlayerId | None = None
    # It joined a table that was left over from last time.
    newcomer: bool = False
    # The guests that it had when this night began, who may not have come again.
    left_over: tuple[PlayerId, ...] = ()
    # How often it has made each table move. The count is in the prompt, so a resent move is refused.
    taps: dict[str, int] = {}


class Undo(Struct, frozen=True):
    player: PlayerId
    state: Any
    # The last note from before the move.
    note: int | None = None


class Hint(Struct, frozen=True):
    """What the hot bot would play. `move` is None while it thinks."""

    move: dict[str, Any] | None = None
    reason: Message | None = None


class Match(Struct, frozen=True):
    name: str = field(name="game")
    # The game's own version, which `state` is in.
    version: int
    state: Any
    # Everyone who has been in it, as they were, since they may leave before it ends.
    roster: dict[PlayerId, Player] = {}
    time: Millis = 0
    paused: bool = False
    undo: Undo | None = None
    hints: dict[PlayerId, Hint] = {}
    # A hint, a take-back or a bot's help: the game sets no record.
    helped: bool = False
    # Its result has been written down.
    over: bool = False
    # How far the showing of that result has got, and in the reveal, how many places are known.
    ending: Literal["reveal", "awards", "score"] = "score"
    revealed: int = 0
    # The phase that it began in, until it leaves that.
    first_phase: str | None = None
    # Where phones found the table when it began.
    address: str | None = None

    @property
    def game(self) -> Game[Any]:
        return catalog.games()[self.name]


class Question(Struct, frozen=True):
    number: int
    # A ring holds up play until it comes; a second person is asked while play goes on.
    needs: Literal["ring", "second"]
    text: Message
    asker: PhoneId
    # The phones that may agree to it.
    approvers: tuple[PhoneId, ...]
    # None for a request outside the game, such as a shutdown, which is not kept over a restart.
    move: Confirmable | None
    # There was a bell or a display when it was asked.
    can_ring: bool = False
    # Whose move it is, and the question without who asks it.
    by: PlayerId | None = None
    proposal: Message | None = None
    # A yes lets everyone who lost their seat to a change of network take it back.
    for_everyone: bool = False


class RunningLesson(Struct, frozen=True):
    game: str
    slide: int = 0
    # Counts lessons, for prompts.
    number: int = 0
    # In the practice: who is describing, and which of the secrets.
    volunteer: PlayerId | None = None
    secret: int = 0
    # Those who have gone ahead and played. Their phones show the game, while the others watch on.
    gone_ahead: tuple[PlayerId, ...] = ()


class TableState(Struct, frozen=True):
    players: tuple[Player, ...] = ()
    phones: dict[PhoneId, Phone] = {}
    match: Match | None = None
    # A match whose game is not installed, as it was stored. It comes back with its game.
    set_aside: Match | None = None
    question: Question | None = None
    # The number of the last question to get a yes, and the phone that gave it.
    granted: tuple[int, PhoneId | None] | None = None
    # Until a bell of any kind has rung here, a second phone may answer in its place.
    bell_has_rung: bool = False
    lesson: RunningLesson | None = None
    # What has happened since this game, or the lobby, began.
    notes: tuple[Note, ...] = ()
    # Tonight's number in the results. A night with no result passes its number on.
    night: int = 1
    # Rises with every new night, played or not, which ends whatever was only for the night.
    nights_begun: int = 1
    team_names: dict[int, str] = {}
    # Each game's options as last played, for the options sheet to start from.
    last_options: dict[str, dict[str, Any]] = {}
    # Each game's `carry_over`.
    carried: dict[str, dict[PlayerId, int]] = {}
    # Rises with each game, return to the lobby and take-back. Older prompts are then refused.
    generation: int = 1
    # How many of each have been numbered so far.
    players_seated: int = 0
    phones_seen: int = 0
    questions_asked: int = 0
    lessons_given: int = 0

    def player(self, id: PlayerId) -> Player | None:
        return next((player for player in self.players if player.id == id), None)

    def phone_of(self, player: PlayerId) -> Phone | None:
        return next((phone for phone in self.phones.values() if player in phone.players), None)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def playing(self) -> Match | None:
        """The game under way, unless it is over."""
        return self.match if self.match and not self.match.over else None

    @property
    def awaits_ring(self) -> bool:
        return self.question is not None and self.question.needs == "ring"

    @property
    def paused(self) -> bool:
        return self.playing is not None and (self.playing.paused or self.awaits_ring)

    @property
    def clock_runs(self) -> bool:
        return (
            self.playing is not None and not self.paused and self.playing.game.clock_runs(self.playing.state)
        )
