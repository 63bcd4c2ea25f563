"""What a game's template may know, as `p`: the public view, one phone's own view, and its moves."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any

from appliance.kit import catalog
from appliance.kit.messages import Message
from appliance.kit.rules import Note, PlayerId
from appliance.kit.teams import team_name, team_title
from appliance.table import moves
from appliance.table.moment import Moment
from appliance.table.moves import listing
from appliance.table.state import Hint
from appliance.table.views.phone_view import Listed, PhoneView
from web.pages.audiences import is_for_everyone

Macro = Callable[..., str]
# These are said elsewhere on the screen.
_NOT_NEWS = ("join", "lobby", "question", "declined", "granted", "start")


def newsworthy(notes: tuple[Note, ...]) -> list[Note]:
    return [note for note in notes if note.kind not in _NOT_NEWS and note.text]


class Shared:
    """What is the same for every phone at one moment, worked out once."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self._rendered: dict[object, str] = {}
        # The regions of each audience.
        self.pages: dict[Hashable, dict[str, str]] = {}

    @cached_property
    def pitches(self) -> dict[str, Message]:
        return {name: game.pitch_for(self.moment.willing) for name, game in catalog.games().items()}

    @cached_property
    def has_teams(self) -> bool:
        """There is a game for teams, and people enough for two."""
        people = sum(map(len, self.moment.public.line_up.values()))
        return people >= 4 and any(game.has_teams for game in catalog.games().values())

    def once(self, macro: Macro, *arguments: object) -> str:
        """Render a macro that is given the public view and these arguments."""
        key = (macro, arguments)
        if key not in self._rendered:
            self._rendered[key] = macro(self.moment.public, *arguments)
        return self._rendered[key]


class GameScreen:
    def __init__(self, shared: Shared, phone: PhoneView | None) -> None:
        self._moment = moment = shared.moment
        self._phone = phone
        self.shared, self.once = shared, shared.once
        # What has been drawn holds something that its audience does not share.
        self.is_personal = False
        self.view = moment.public
        self.game = self.view.game
        self.names = self.view.names
        self.in_game = moment.in_game
        self.you = phone.you if phone else None
        self.sharing = phone.phone.players if phone else ()
        self.curtain = phone is not None and phone.curtain
        # Those on this phone who need their cards or their word now.
        self.wanted = phone.wanted if phone else []

    def private(self, player: PlayerId | None = None) -> Any:
        return self._phone.private(player or self.you) if self._phone else None

    @property
    def hint(self) -> Hint | None:
        return self._phone.hint() if self._phone else None

    def moves(self, kind: str, **fields: object) -> list[Listed]:
        """The listed moves of this type whose fields, or `by`, have these values."""
        found = self._game_moves.get(kind)
        if found is None:
            wanted = moves.kind_named(kind, None) if self._phone else None
            found = listing.of_kind(self._phone, wanted) if self._phone and wanted else []
            self.is_personal |= bool(wanted) and not is_for_everyone(wanted)
        for name, value in fields.items():
            found = [it for it in found if (it.by if name == "by" else getattr(it.move, name)) == value]
        return found

    def move(self, kind: str, **fields: object) -> Listed | None:
        found = self.moves(kind, **fields)
        return found[0] if found else None

    @property
    def news(self) -> list[Note]:
        """What has happened in this game, as far back as the table remembers. Oldest first."""
        return newsworthy(self._moment.state.notes)

    @property
    def willing(self) -> list[Any]:
        """The seats that the next game would start with."""
        return self._moment.willing

    @property
    def night(self) -> int:
        return self._moment.state.nights_begun

    def why_not_start(self, game: str) -> Message | None:
        return self._moment.cannot_start(moves.Start(game))

    def fallback_start(self, game: str) -> Listed | None:
        """The way to start, if any, that the game gives players who cannot start the usual one."""
        kind = catalog.games()[game].fallback_start(self.willing)
        return self.move(moves.type_of(kind)) if kind else None

    def last_options(self, game: str) -> dict[str, Any]:
        return self._moment.state.last_options.get(game, {})

    def team_name(self, team: int) -> Message:
        return team_title(team_name(team, self.view.team_names.get(team)))

    @property
    def teamless(self) -> PlayerId | None:
        """Someone on this phone who would like to play, but is not in the game."""
        return next(
            (id for id in self.sharing if id not in self.in_game and self._moment.is_person(id)), None
        )

    @property
    def helped(self) -> bool:
        """A hint, an undo or a bot's help has cost this game its chance of a record."""
        match = self._moment.state.match
        return match is not None and match.helped

    @cached_property
    def _game_moves(self) -> dict[str, list[Listed]]:
        by_type: dict[str, list[Listed]] = {}
        for listed in self._phone.game_moves() if self._phone else ():
            by_type.setdefault(moves.type_of(type(listed.move)), []).append(listed)
        return by_type
