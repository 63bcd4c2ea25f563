"""What the shell's own templates may know, as `p`."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from appliance.kit import catalog
from appliance.kit.lesson import Slide
from appliance.kit.messages import Message
from appliance.kit.rules import PlayerId
from appliance.kit.text import tidy
from appliance.results.regulars import Regular
from appliance.table.host import pace
from appliance.table.moves import teams
from appliance.table.people import seating
from appliance.table.storage import Store
from appliance.table.views.phone_view import Listed, PhoneView
from web.pages.game_screen import GameScreen, Macro, Shared


class Tile(NamedTuple):
    """A game's button in the lobby."""

    game: str
    start: Listed | None
    about: Message | None


class Screen(GameScreen):
    def __init__(
        self,
        shared: Shared,
        phone: PhoneView | None,
        game_macro: Callable[[str, str], Macro | None],
        regular: Regular | None,
    ) -> None:
        super().__init__(shared, phone)
        self._game_macro = game_macro
        self.awaits_ring = self._moment.state.awaits_ring
        # It has no seat yet, and has asked for one.
        self.claiming = phone is not None and self.you is None
        # It has no seat, but has been here before as this person.
        self.regular = regular
        self.has_history = self._moment.state.players_seated > 0
        # Someone who is back for an unfinished game goes straight to it, as after a power cut.
        resumes = phone is None or not (phone.phone.newcomer or self._moment.outcome)
        self.must_choose = self._moment.mostly_absent and not resumes and not self.awaits_ring
        running = self._moment.state.lesson
        watches = running and not set(running.gone_ahead).issuperset(self.sharing)
        self.in_lesson = bool(watches and self.you and not (self.view.paused or self.awaits_ring))
        # A lesson or the reveal takes the board's place.
        self.is_shown_over = self.in_lesson or bool(
            self._moment.revealing and self.you and not self.awaits_ring
        )

    def from_game(self, game: str, name: str) -> str:
        """An optional macro of a game's extras.html."""
        macro = self._game_macro(game, name)
        return macro(self) if macro else ""

    @property
    def needs_curtain(self) -> bool:
        """A game with hands draws its own for its players, who can follow the game from behind it."""
        match = self._moment.state.playing
        return self.curtain and not (match and match.game.has_hands and self.you in self.in_game)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        starts = {listed.body()["game"]: listed for listed in self.moves("start")}
        tiles = []
        for name in catalog.games():
            start = starts.get(name) or self.fallback_start(name)
            about = self.shared.pitches[name] if start else self.why_not_start(name)
            tiles.append(Tile(name, start, about))
        return tuple(tiles)

    def has_options(self, game: str) -> bool:
        return (catalog.games()[game].folder / "phone/sheets/options.html").exists()

    @property
    def teams(self) -> dict[int, tuple[PlayerId, ...]]:
        """As they are in the game, or as they would start."""
        if not (match := self._moment.state.match):
            return self.view.line_up
        team_of = {id: match.game.team_of(match.state, id) for id in match.game.players(match.state)}
        numbers = sorted({team for team in team_of.values() if team is not None})
        return {team: tuple(id for id in team_of if team_of[id] == team) for team in numbers}

    @property
    def sensible_teams(self) -> int:
        return teams.sensible_number(self._moment)

    @property
    def suggested_shuffle(self) -> Listed | None:
        """For a crowd that has not picked its teams."""
        if any(seat.team is not None for seat in self.willing) or self.sensible_teams == len(
            self.view.line_up
        ):
            return None
        return self.move("shuffle_teams", teams=self.sensible_teams) if self.shared.has_teams else None

    @property
    def slide(self) -> Slide | None:
        lesson = self._moment.lesson
        return lesson.slide(self.view.lesson.slide) if lesson and self.view.lesson else None

    def lesson_seconds(self, game: str) -> int:
        """How long that game's lesson takes, with the voice in the table's language."""
        lesson = catalog.games()[game].lesson()
        return pace.lesson_seconds(lesson, self.view.box) if lesson else 0

    @property
    def practice_word(self) -> Message | None:
        return self._phone.practice_word() if self._phone else None

    @cached_property
    def lessons_for_newcomers(self) -> tuple[Listed, ...]:
        match = self._moment.state.match
        if match and not match.first_phase:
            return ()
        unknown = {game for id in self.sharing for game in self._moment.players[id].new_to}
        return tuple(it for it in self.moves("teach") if it.body()["game"] in unknown) if unknown else ()

    @property
    def out(self) -> list[PlayerId]:
        """Those on this phone who are sitting out, or whose cards a bot is playing."""
        return [id for id in self.sharing if not self._moment.is_person(id)]

    @property
    def missed(self) -> list[PlayerId]:
        """Those whose cards or word the game is waiting for while their phones are away."""
        away = (id for id in self._moment.holders if id in self.view.away and id not in self.sharing)
        return [id for id in away if self._moment.is_person(id)]

    @property
    def racing(self) -> bool:
        """Someone on this phone is against the clock, and needs the whole screen."""
        match = self._moment.state.playing
        return bool(match and self.wanted and match.game.racing(match.state))

    def namesakes(self, store: Store, typed: str, renamed: PlayerId | None) -> list[Regular]:
        """The regulars whom a typed name may mean. `renamed` is who would take it, if they are seated."""
        found = sorted(store.regulars.named(tidy(typed)), key=lambda it: -store.played(it.id).games)
        if not renamed:
            return [] if self.regular in found else found
        if not found or renamed not in self.sharing or self._moment.players[renamed].unnamed:
            return []
        could_be = {regular for regular, _games in store.corrections.could_be(renamed)}
        return [] if any(it.id == renamed for it in found) else [it for it in found if it in could_be]

    @property
    def left_over(self) -> tuple[PlayerId, ...]:
        """Until the night's first game: the guests who came back only in that this phone did."""
        if self._phone is None or self.game or self.view.memory.standings:
            return ()
        return tuple(id for id in self._phone.phone.left_over if id in self.sharing[1:])

    @property
    def needs_banner(self) -> bool:
        view = self.view
        if self.you is None:
            return False
        return bool(view.question or view.last_time or self.out or self.missed) or bool(
            self.lessons_for_newcomers if self.game else self.left_over
        )

    @property
    def takeable(self) -> list[PlayerId]:
        return seating.takeable(self._moment)
