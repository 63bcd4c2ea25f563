"""The one object that describes a game. Name its class in the entry-point group `dinnerbell.games`."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from appliance.kit.lesson import Lesson
from appliance.kit.lines import Line, News
from appliance.kit.messages import Message, listed
from appliance.kit.rules import (
    Decision,
    Millis,
    Move,
    Note,
    Offer,
    Outcome,
    PlayerId,
    PublicView,
    QuickStart,
    Seat,
    State,
    Step,
    Supplies,
)
from appliance.kit.shelf import ShelfItem

if TYPE_CHECKING:
    from click import Command
    from flask import Blueprint

    from appliance.kit.display import Scenes
    from appliance.kit.phone import Host


class Game(ABC, Generic[State]):
    """Its templates, style and scripts are in `phone/` beside its module, and its catalogues in `locale/`."""

    # ---- What every game needs: seven names and nine methods. ----

    name: ClassVar[str]
    title: ClassVar[str]
    # For the lobby: what it is in a few words, and for how many.
    pitch: ClassVar[Message]
    for_whom: ClassVar[Message]
    # msgspec structs: all of the game, what anyone sees of it, and its moves.
    state_type: ClassVar[type]
    public_type: ClassVar[type[PublicView]]
    moves: ClassVar[tuple[type[Move], ...]]

    @abstractmethod
    def why_not(self, seats: Sequence[Seat], options: Mapping[str, Any]) -> Message | None:
        """Why these players cannot start, or None if they can."""

    @abstractmethod
    def start(self, seats: Sequence[Seat], options: Mapping[str, Any], supplies: Supplies) -> Step[State]:
        """Shuffle and deal. Raises Malformed for a bad option."""

    @abstractmethod
    def offers(self, state: State, player: PlayerId) -> list[Offer]:
        """What this person, who may only be watching, can do now."""

    @abstractmethod
    def play(self, state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
        """Play a move that is on offer."""

    @abstractmethod
    def players(self, state: State) -> tuple[PlayerId, ...]:
        """Who is in the game. With no person among them, the table puts it away."""

    @abstractmethod
    def public(self, state: State, now: Millis) -> PublicView: ...

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None until the game is over."""

    @abstractmethod
    def art(self) -> Mapping[str, Callable[[], bytes]]:
        """Names to functions that draw SVG. The picture with the game's `name` is its emblem."""

    @abstractmethod
    def scenes(self) -> "Scenes": ...

    # ---- All the rest is optional. Each group stands alone. ----

    # Secrets.

    # The msgspec struct of what one player sees besides the public view.
    private_type: ClassVar[Any] = None
    # Each seat holds cards, which a shared phone hides between turns.
    has_hands: ClassVar[bool] = False

    def private(self, state: State, player: PlayerId) -> Any:
        """What only this player sees. An id that is in no seat must get no secret."""
        return None

    def holders(self, state: State) -> tuple[PlayerId, ...]:
        """The players who need to see their private view now, so a shared phone must be in their hands."""
        return ()

    # The bell and the clock.

    def ring(self, state: State, now: Millis, by_team: int | None = None) -> Step[State]:
        """A bell on the table rang: everyone's, or a team's own."""
        return Step(state)

    def bell_is_live(self, state: State, at_the_box: Collection[PlayerId]) -> bool:
        """A ring means something now, so the bell's lamp is lit. `at_the_box` play on the display."""
        has_a_use_for_it = type(self).ring is not Game.ring
        return has_a_use_for_it and self.racing(state)

    def due(self, state: State) -> Millis | None:
        """The game time at which `expire` must be called."""
        return None

    def expire(self, state: State) -> Step[State]:
        return Step(state)

    def clock_runs(self, state: State) -> bool:
        """Game time passes only while this is true, and never in a pause."""
        return self.due(state) is not None

    def racing(self, state: State) -> bool:
        """Players are against the clock, so the bell is the game's and a restart pauses."""
        return self.due(state) is not None

    # Sound.

    # Each kind of note to its sound.
    cues: ClassVar[Mapping[str, str]] = {}

    def cue(self, note: Note) -> str | None:
        return self.cues.get(note.kind)

    def host_lines(self, news: News[Any]) -> Iterable[Line]:
        """What the host says about this change. The lesson, the reveal and the awards are said without it."""
        return ()

    def listening(self, state: State) -> bool:
        """The display's microphone, if it is on, should keep the last few seconds."""
        return False

    def clips(self, state: State) -> tuple[str, ...]:
        """Names for the sounds worth keeping. The display keeps what it heard just before a name appeared."""
        return ()

    # Teams, and people who come and go.

    # The lobby shows the teams as they would start.
    has_teams: ClassVar[bool] = False

    def team_of(self, state: State, player: PlayerId) -> int | None:
        return None

    def open_teams(self, state: State, player: PlayerId) -> tuple[int, ...]:
        """The teams that this player may join now."""
        return ()

    def reseat(self, state: State, seats: Sequence[Seat]) -> Step[State]:
        """People came, went or changed sides: `seats` is everyone at the table who is not sitting out."""
        return Step(state)

    # Bots, hints and undo.

    # How many seats bots may fill the game up to. With any, `choose` also gives hints and stands in.
    bots_fill: ClassVar[int] = 0
    # What to call ids that are no player's, such as a dummy opponent's.
    other_names: ClassVar[Mapping[PlayerId, Message]] = {}

    def choose(self, decision: Decision) -> Move:
        """A bot's move. The hot level is asked in a process of its own, so it may search."""
        return decision.random.choice(decision.moves)

    def hint(self, decision: Decision) -> tuple[Move, Message | None]:
        """The move to suggest to a person, and a sentence that says why. Asked as the hot bot is."""
        return self.choose(decision), None

    def bot_delay_ms(self, state: State) -> Millis:
        return 1100

    def can_take_back(self, before: State) -> bool:
        """Whether a move made from this state may be undone."""
        return False

    def take_back(self, before: State, now: State, random: Random) -> State:
        """The state to return to when the move made from `before` is undone."""
        return before

    # The lobby and the lesson.

    # Lower numbers come first in the lobby.
    place: ClassVar[int] = 100
    quick_starts: ClassVar[tuple[type[QuickStart], ...]] = ()

    def pitch_for(self, seats: Sequence[Seat]) -> Message:
        """The line on the lobby's button, for players who could start."""
        return self.pitch

    def fallback_start(self, seats: Sequence[Seat]) -> type[QuickStart] | None:
        """What that button starts for players who cannot start the usual game. With None, it says why not."""
        return next(iter(self.quick_starts), None)

    def options(self, state: State) -> dict[str, Any]:
        """The options that would start the same game again."""
        return {}

    def lesson(self) -> Lesson | None:
        return None

    # Results, and what outlasts a match.

    lowest_wins: ClassVar[bool] = False
    # What the records call the rare thing that `Outcome.feat` counts.
    feat: ClassVar[Message | None] = None
    # Raise it when old states no longer fit `state_type`, and mend them in `upgrade`.
    version: ClassVar[int] = 1

    def upgrade(self, version: int, stored: Any) -> Any:
        """Turn a state that an earlier `version` stored, as plain JSON values, into today's."""
        return stored

    # Big fields of the state that few moves change, such as a deck. They are saved only when they do.
    rarely_changed: ClassVar[tuple[str, ...]] = ()

    def name_kept(self, kind: str, items: Sequence[ShelfItem]) -> Message | None:
        """What one of its shelves holds, such as "3 packs", for a question that would remove it."""
        return listed([item.name for item in items])

    def seen(self, state: State) -> list[str]:
        """The words or questions met so far, which later games can avoid."""
        return []

    # Its `carry_over` lasts from one night to the next, also for those who miss a match.
    carries_over_nights: ClassVar[bool] = False

    def carry_over(self, state: State) -> dict[PlayerId, int]:
        """A number for each person, such as their turns, for tonight's next match."""
        return {}

    # Pages, routes and commands of its own. Import inside these, so that a process loads only what it uses.

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    def template_helpers(self) -> Mapping[str, Any]:
        """Names for its templates to use, as values or as filters."""
        return {}

    def routes(self, host: "Host") -> "Blueprint | None":
        return None

    def commands(self) -> "Sequence[Command]":
        """Subcommands of `dinnerbell`."""
        return ()

    # Speed.

    def role(self, state: State, player: PlayerId) -> Hashable | None:
        """Players with one role have the very same phone screen now, so it is drawn once for them all."""
        return None

    def warm_up(self, state: State) -> None:
        """Load what a later move will need. Called off the move path."""
