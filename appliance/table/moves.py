"""The table's own moves, and reading any move from a request."""

from typing import Any, Literal, Self

import msgspec

from appliance.catalog import GAMES
from appliance.games.hot_words.rules.moves import TeamNumber
from appliance.kit.rules import Malformed, Move, PlayerId

Level = Literal["mild", "medium", "hot"]


class Start(Move, frozen=True, tag="start"):
    game: str
    options: dict[str, Any] = {}

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise Malformed(f"The game must be {' or '.join(GAMES)}.")

    def as_listed(self) -> Self:
        return type(self)(self.game)


class StartCoop(Move, frozen=True, tag="start_coop"):
    options: dict[str, Any] = {}

    def as_listed(self) -> Self:
        return type(self)()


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


class NewNight(Move, frozen=True, tag="new_night"):
    pass


class JoinTeam(Move, frozen=True, tag="join_team"):
    personal = True
    team: TeamNumber


class SitOut(Move, frozen=True, tag="sit_out"):
    personal = True


class SitIn(Move, frozen=True, tag="sit_in"):
    personal = True


class Leave(Move, frozen=True, tag="leave"):
    personal = True


class AddBot(Move, frozen=True, tag="add_bot"):
    level: Level


class AddPlayer(Move, frozen=True, tag="add_player"):
    text: str

    def as_listed(self) -> Self:
        return type(self)("")


class RemovePlayer(Move, frozen=True, tag="remove_player"):
    player: PlayerId


class RemoveAway(Move, frozen=True, tag="remove_away"):
    pass


class MoveUp(Move, frozen=True, tag="move_up"):
    player: PlayerId


class StandIn(Move, frozen=True, tag="stand_in"):
    player: PlayerId


class TakeSeat(Move, frozen=True, tag="take_seat"):
    player: PlayerId


class HandTo(Move, frozen=True, tag="hand_to"):
    player: PlayerId | None


class Agree(Move, frozen=True, tag="agree"):
    pass


class Decline(Move, frozen=True, tag="decline"):
    pass


# The moves that may have to wait for a ring or a second person.
Deed = ToLobby | TakeBack | TakeSeat | RemovePlayer | StandIn


def type_of(kind: type[Move]) -> str:
    return str(kind.__struct_config__.tag)


TABLE_MOVES = tuple(kind for kind in Move.__subclasses__() if kind.__module__ == __name__)
KINDS = {type_of(kind): kind for kind in (*TABLE_MOVES, *(kind for g in GAMES.values() for kind in g.moves))}


def read(body: object) -> tuple[Move, str]:
    """The move in a request's body, and its prompt."""
    if not isinstance(body, dict):
        raise Malformed("A move must be a JSON object.")
    name, prompt = body.get("type"), body.get("prompt")
    if not isinstance(name, str) or name not in KINDS:
        raise Malformed("There is no such type of move.")
    if not isinstance(prompt, str) or not prompt:
        raise Malformed("A move needs the prompt that it was listed with.")
    try:
        return msgspec.convert(body, KINDS[name]), prompt
    except msgspec.ValidationError:
        fields = " and ".join(KINDS[name].__struct_fields__)
        raise Malformed(
            f"The move “{name}” needs its {fields} in the form that it was listed with."
        ) from None
