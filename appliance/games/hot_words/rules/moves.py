"""The moves of Hot Words."""

from typing import Literal, Self

from appliance.kit.rules import Malformed, Move, QuickStart
from appliance.kit.teams import TeamNumber
from appliance.kit.text import tidy

LONGEST_TEXT = 200


class _Typed(Move, frozen=True):
    text: str

    def as_listed(self) -> Self:
        return type(self)("")

    def said(self) -> str:
        text = tidy(self.text)
        if not text:
            raise Malformed("Type something first.")
        if len(text) > LONGEST_TEXT:
            raise Malformed(f"That is too long: keep it to {LONGEST_TEXT} characters.")
        return text


class StartCoop(QuickStart, frozen=True, tag="start_coop"):
    preset = {"coop": True}


class ChooseHeat(Move, frozen=True, tag="choose_heat"):
    heat: Literal["mild", "medium", "hot"]


class Speak(Move, frozen=True, tag="speak"):
    personal = True


class GotIt(Move, frozen=True, tag="got_it"):
    pass


class Pass(Move, frozen=True, tag="pass"):
    pass


class Guess(_Typed, frozen=True, tag="guess"):
    pass


class Clue(_Typed, frozen=True, tag="clue"):
    pass


class Ring(Move, frozen=True, tag="ring", omit_defaults=True):
    team: TeamNumber | None = None


class Blame(Move, frozen=True, tag="blame"):
    team: TeamNumber | None


class Overrule(Move, frozen=True, tag="overrule"):
    card: int


class Confirm(Move, frozen=True, tag="confirm"):
    pass


class Withdraw(Move, frozen=True, tag="withdraw"):
    pass


MOVES = (ChooseHeat, Speak, GotIt, Pass, Guess, Clue, Ring, Blame, Overrule, Confirm, Withdraw)
