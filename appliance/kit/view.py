"""What may be seen of the table: the JSON of /api/view and /api/events."""

from typing import Any, Literal

from msgspec import Struct

from appliance.kit.history import History
from appliance.kit.lines import Timing
from appliance.kit.messages import Message
from appliance.kit.rules import Award, Level, Note, PlayerId

_MOST_RUNNERS = 6


class HotspotView(Struct, frozen=True):
    name: str
    password: str


class BoxView(Struct, frozen=True):
    """The appliance around the table: where phones find it, how it is set, and what is wrong."""

    # None while the box has no address that a phone could reach.
    url: str | None = None
    hotspot: HotspotView | None = None
    # It has no address yet, but is on its way to one.
    joining: bool = False
    notices: tuple[Message, ...] = ()
    mute: bool = False
    calm: bool = False
    rotation: int = 0
    size: str = "auto"
    touch_bell: bool = True
    language: str = "en"
    microphone: bool = False
    sound_output: str = "auto"
    voice: bool = True
    # From 0 to 10.
    volume: int = 10
    layout: Literal["upright", "flat"] = "upright"
    # A display is following the table.
    display: bool = False
    # It wants to make sounds, and has no device to make them with.
    no_speaker: bool = False


class PlayerView(Struct, frozen=True, omit_defaults=True):
    id: PlayerId
    name: str
    bot: Level | None = None
    # The team that they chose.
    team: int | None = None
    sitting_out: bool = False
    stand_in: bool = False
    # They play on someone else's phone.
    guest: bool = False
    # Their seat is left from last time: they are not dealt in until their phone is heard from.
    absent: bool = False
    # They gave no name and have a pepper's.
    unnamed: bool = False


class QuestionView(Struct, frozen=True):
    number: int
    needs: Literal["ring", "second"]
    text: Message
    # Another phone may agree.
    by_phone: bool
    # There is a bell's pin or a display to ring with.
    by_bell: bool = True


class LessonView(Struct, frozen=True):
    game: str
    # From 0. The practice, if there is one, is the last.
    slide: int
    slides: int
    text: Message
    practice: bool = False
    volunteer: PlayerId | None = None


class PlaceView(Struct, frozen=True):
    name: Message
    players: tuple[PlayerId, ...]
    score: int
    won: bool
    bottle: int | None
    # Its score as the game went on.
    race: tuple[int, ...]


class EndingView(Struct, frozen=True):
    stage: Literal["reveal", "awards", "score"]
    # Those revealed so far, best first, and how many are still to come.
    places: tuple[PlaceView, ...]
    hidden: int
    lowest_wins: bool
    headline: Message | None = None
    awards: tuple[Award, ...] = ()

    @property
    def runners(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """The best places' marks and scores, for the chart. A team's mark has the colour of its bottle."""
        best = self.places[:_MOST_RUNNERS] if self.stage != "reveal" else ()
        if not all(len(place.race) > 1 for place in best):
            return ()
        return tuple((at if it.bottle is None else it.bottle, it.race) for at, it in enumerate(best))


class HostView(Struct, frozen=True):
    """All that the host said about one change."""

    number: int
    text: Message


class Sentence(Struct, frozen=True, omit_defaults=True):
    """A part of a line of the host's, which the display says and captions in one piece."""

    number: int
    text: Message
    timing: Timing
    # What the voice says, which may be nothing, if it cannot pronounce a name in `text`.
    spoken: Message | None = None


class View(Struct, frozen=True, kw_only=True):
    version: int
    players: tuple[PlayerView, ...]
    # What to call each id on a screen: two Sams differ, and those who left mid-game are here too.
    # Each is `Text`.
    names: dict[PlayerId, Any]
    # The players whose phones have gone quiet.
    away: tuple[PlayerId, ...]
    # In the lobby: the teams as they would start.
    line_up: dict[int, tuple[PlayerId, ...]]
    # The names that teams gave themselves.
    team_names: dict[int, str] = {}
    paused: bool
    # A ring means something in the game just now.
    bell_is_live: bool = False
    question: QuestionView | None
    # The game's `PublicView`, or None in the lobby.
    game: Any
    # Those in the game, while it is under way.
    playing: tuple[PlayerId, ...] = ()
    lesson: LessonView | None = None
    ending: EndingView | None = None
    # The latest notes, oldest first.
    notes: tuple[Note, ...]
    memory: History
    # The host's latest line, and its latest sentences that have not gone stale, oldest first.
    host: HostView | None = None
    speech: tuple[Sentence, ...] = ()
    # In the lobby and after a game: one or two true things about the regulars who are here.
    talking_points: tuple[Message, ...] = ()
    # The seats, game or standings may be last time's, and nobody has said whether to carry on.
    last_time: bool = False
    box: BoxView
    # The display's microphone is keeping the last few seconds, and these are the rings worth keeping.
    listening: bool = False
    clips_wanted: tuple[str, ...] = ()

    # The rest is one phone's own.
    you: PlayerId | None = None
    private: Any = None
    moves: tuple[dict[str, Any], ...] = ()
    # Everyone who plays on this phone.
    sharing: tuple[PlayerId, ...] = ()
    # The private views of others on this phone who need theirs at the same time.
    beside: dict[PlayerId, Any] = {}
    # Others can see this phone, and it shows no secret until `hand_to`.
    curtain: bool = False
    hint: dict[str, Any] | None = None
    hint_reason: Message | None = None
    # The volunteer's, in a lesson's practice.
    practice_word: Message | None = None
