"""What the host says. A game makes its lines from `News`, which is all public, so none can hold a secret."""

from collections.abc import Collection, Mapping
from typing import Generic, Literal, NamedTuple, TypeVar

from appliance.kit.messages import Message, Text, _
from appliance.kit.rules import Note, PlayerId

# now: it cuts in, and whatever was waiting is dropped. Only these are said while a game is `racing`.
# prompt: it asks for a move, so it is dropped once anything else happens.
# news: it is dropped if it cannot be said within a few seconds.
# lasting: it waits its turn, however long.
Timing = Literal["now", "prompt", "news", "lasting"]

Public = TypeVar("Public")


class News(NamedTuple, Generic[Public]):
    """One change to a game, as anyone may see it."""

    # None as the game begins, or comes out from behind its lesson.
    before: Public | None
    game: Public
    notes: tuple[Note, ...]
    names: Mapping[PlayerId, Text]
    # The seats that people play, not bots.
    people: Collection[PlayerId]

    def name(self, id: PlayerId | None) -> Text:
        return self.names.get(id or "", _("Someone"))


class Line:
    """One thing to say, in several wordings that are used in turn.

    For a name that cannot be pronounced the voice says "someone", or else says `nameless` if there is one.
    """

    __slots__ = ("nameless", "timing", "wordings")

    def __init__(
        self, *wordings: Message, timing: Timing = "news", nameless: Message | None = None, **places: object
    ) -> None:
        """`places` fill those of every wording."""
        self.wordings = tuple(wording.filled(**places) for wording in wordings)
        self.timing = timing
        self.nameless = nameless and nameless.filled(**places)


def your_turn(player: Text) -> Line:
    return Line(
        _("{player}, you’re up."),
        _("Over to you, {player}."),
        _("It’s your turn, {player}."),
        _("{player} is next."),
        _("Go ahead, {player}."),
        timing="prompt",
        nameless=_("Next player, please."),
        player=player,
    )
