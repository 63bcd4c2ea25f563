"""The table's own moves, and reading any move from a request."""

from collections.abc import Iterable
from typing import Any, Self

import msgspec

from appliance.kit import catalog
from appliance.kit.game import Game
from appliance.kit.messages import _, either, listed
from appliance.kit.rules import Level, Malformed, Move, PlayerId
from appliance.kit.teams import TeamNumber


class _OfGame(Move, frozen=True):
    game: str

    def __post_init__(self) -> None:
        if self.game not in catalog.games():
            raise Malformed(_("The game must be {games}.", games=either(list(catalog.games()))))


class Start(_OfGame, frozen=True, tag="start"):
    options: dict[str, Any] = {}

    def as_listed(self) -> Self:
        return type(self)(self.game)


class Pause(Move, frozen=True, tag="pause"):
    pass


class Resume(Move, frozen=True, tag="resume"):
    pass


class ToLobby(Move, frozen=True, tag="to_lobby"):
    pass


class TakeBack(Move, frozen=True, tag="take_back"):
    pass


class AskHint(Move, frozen=True, tag="hint"):
    pass


class HandTo(Move, frozen=True, tag="hand_to"):
    player: PlayerId | None


class Teach(_OfGame, frozen=True, tag="teach"):
    pass


class NextSlide(Move, frozen=True, tag="next_slide"):
    pass


class SkipLesson(Move, frozen=True, tag="skip_lesson"):
    pass


class Practise(Move, frozen=True, tag="practise"):
    pass


class PracticeRing(Move, frozen=True, tag="practice_ring"):
    pass


class SkipReveal(Move, frozen=True, tag="skip_reveal"):
    pass


class NewNight(Move, frozen=True, tag="new_night"):
    pass


class StartFresh(Move, frozen=True, tag="start_fresh"):
    pass


class CarryOn(Move, frozen=True, tag="carry_on"):
    pass


class JoinTeam(Move, frozen=True, tag="join_team"):
    personal = True
    team: TeamNumber


class ShuffleTeams(Move, frozen=True, tag="shuffle_teams"):
    teams: int


class NameTeam(Move, frozen=True, tag="name_team"):
    team: TeamNumber
    text: str

    def as_listed(self) -> Self:
        return type(self)(self.team, "")


class SitOut(Move, frozen=True, tag="sit_out"):
    personal = True


class SitIn(Move, frozen=True, tag="sit_in"):
    personal = True


class Leave(Move, frozen=True, tag="leave"):
    personal = True


class Rename(Move, frozen=True, tag="rename"):
    player: PlayerId
    text: str

    def as_listed(self) -> Self:
        return type(self)(self.player, "")


class AddBot(Move, frozen=True, tag="add_bot"):
    level: Level


class AddPlayer(Move, frozen=True, tag="add_player"):
    text: str = ""
    # A regular's id, in place of a name.
    seat: PlayerId | msgspec.UnsetType | None = msgspec.UNSET

    def as_listed(self) -> Self:
        return type(self)()


class RemovePlayer(Move, frozen=True, tag="remove_player"):
    player: PlayerId


class RemoveAway(Move, frozen=True, tag="remove_away"):
    pass


class MoveUp(Move, frozen=True, tag="move_up"):
    player: PlayerId


class MoveTo(Move, frozen=True, tag="move_to"):
    """To the first seat or the last."""

    player: PlayerId
    last: bool


class StandIn(Move, frozen=True, tag="stand_in"):
    player: PlayerId


class TakeSeat(Move, frozen=True, tag="take_seat"):
    player: PlayerId


class Agree(Move, frozen=True, tag="agree"):
    pass


class Decline(Move, frozen=True, tag="decline"):
    pass


# The moves that may have to wait for a ring or a second person.
Confirmable = ToLobby | TakeBack | TakeSeat | RemovePlayer | StandIn | SitOut | Leave | StartFresh


def type_of(kind: type[Move]) -> str:
    return str(kind.__struct_config__.tag)


def _by_type(kinds: Iterable[type[Move]]) -> dict[str, type[Move]]:
    return {type_of(kind): kind for kind in kinds}


TABLE_MOVES = _by_type(
    kind
    for kind in (*Move.__subclasses__(), *_OfGame.__subclasses__())
    if kind.__module__ == __name__ and kind is not _OfGame
)


def kind_named(name: str, playing: Game[Any] | None) -> type[Move] | None:
    """The game in play is asked first, so two games may each have a move of one name."""
    if name in TABLE_MOVES:
        return TABLE_MOVES[name]
    games = catalog.games().values()
    kinds = (
        *(playing.moves if playing else ()),
        *(kind for game in games for kind in game.quick_starts),
    )
    return next((kind for kind in kinds if kind.__struct_config__.tag == name), None)


def read(body: object, playing: Game[Any] | None) -> tuple[Move, str, object]:
    """The move in a request's body, its prompt, and whom it says that it was listed for."""
    if not isinstance(body, dict):
        raise Malformed(_("A move must be a JSON object."))
    name, prompt = body.get("type"), body.get("prompt")
    # A move of a game that is not in play is still read, to tell a late one from nonsense.
    games = (playing, *catalog.games().values()) if isinstance(name, str) else ()
    kind = next(filter(None, (kind_named(str(name), game) for game in games)), None)
    if kind is None:
        raise Malformed(_("There is no such type of move."))
    if not isinstance(prompt, str) or not prompt:
        raise Malformed(_("A move needs the prompt that it was listed with."))
    try:
        return msgspec.convert(body, kind), prompt, body.get("by")
    except msgspec.ValidationError:
        fields = listed(kind.__struct_fields__)
        raise Malformed(
            _(
                "The move “{name}” needs its {fields} in the form that it was listed with.",
                name=name,
                fields=fields,
            )
        ) from None
