"""The moves of Hot Words."""

from typing import Literal, Self

from appliance.kit.messages import _
from appliance.kit.rules import Malformed, Move, PlayerId, QuickStart
from appliance.kit.teams import TeamNumber
from appliance.kit.text import tidy

LONGEST_TEXT = 200


class _Typed(Move, frozen=True, omit_defaults=True):
    text: str
    # Which of the turn's cards was in hand when this was listed. The prompt lasts the whole turn.
    seen: int | None = None
    # Which was in hand when the typing began. The text belongs to that card, however long it took.
    begun: int | None = None

    def as_listed(self) -> Self:
        return type(self)("")

    def said(self) -> str:
        text = tidy(self.text)
        if not text:
            raise Malformed(_("Type something first."))
        if len(text) > LONGEST_TEXT:
            raise Malformed(_("That is too long: keep it to {most} characters.", most=LONGEST_TEXT))
        return text


class StartCoop(QuickStart, frozen=True, tag="start_coop"):
    preset = {"coop": True}


class StartFamily(QuickStart, frozen=True, tag="start_family"):
    preset = {"family": True}


class Excuse(Move, frozen=True, tag="excuse"):
    player: PlayerId
    excused: bool


class ChooseHeat(Move, frozen=True, tag="choose_heat", omit_defaults=True):
    heat: Literal["mild", "medium", "hot"]
    # The team gets a moment to choose again.
    wait: bool = False

    def as_listed(self) -> Self:
        return type(self)(self.heat)


class Speak(Move, frozen=True, tag="speak", omit_defaults=True):
    personal = True
    count_in: bool = False
    # Everybody can see this speaker's screen, so a tie-breaker is played one team at a time.
    in_turns: bool = False

    def as_listed(self) -> Self:
        return type(self)()


class GotIt(Move, frozen=True, tag="got_it"):
    pass


class Pass(Move, frozen=True, tag="pass"):
    pass


class GiveUp(Move, frozen=True, tag="give_up"):
    pass


class Guess(_Typed, frozen=True, tag="guess"):
    pass


class Clue(_Typed, frozen=True, tag="clue"):
    pass


class Ring(Move, frozen=True, tag="ring", omit_defaults=True):
    team: TeamNumber | None = None
    seen: int | None = None

    def as_listed(self) -> Self:
        return type(self)(self.team)


class Blame(Move, frozen=True, tag="blame"):
    team: TeamNumber | None


class Overrule(Move, frozen=True, tag="overrule"):
    card: int


class Replay(Move, frozen=True, tag="replay"):
    aside = True
    card: int


class Confirm(Move, frozen=True, tag="confirm"):
    pass


class Withdraw(Move, frozen=True, tag="withdraw"):
    pass


MOVES = (
    ChooseHeat,
    Excuse,
    Speak,
    GotIt,
    Pass,
    GiveUp,
    Guess,
    Clue,
    Ring,
    Blame,
    Overrule,
    Replay,
    Confirm,
    Withdraw,
)
