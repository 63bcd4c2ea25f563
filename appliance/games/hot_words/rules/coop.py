"""What a co-operative meal plays against: the kitchen's ranks, and the table's best run."""

from typing import NamedTuple

from appliance.kit.history import History
from appliance.kit.messages import Message, _


class Rank(NamedTuple):
    spaces: int
    name: Message


# Four mild Jalapeños pay 30 spaces at most, and four hot ones 50: the top rank takes heat as well as words.
RANKS = (
    Rank(0, _("Taste Tester")),
    Rank(20, _("Kitchen Hand")),
    Rank(40, _("Line Cook")),
    Rank(55, _("Sous Chef")),
    Rank(70, _("Head Chef")),
    Rank(85, _("Fire Breather")),
)


class Ghost(NamedTuple):
    # Where the best run stood at the end of the course that is being played, and at its own end.
    position: int
    score: int


def rank(spaces: int) -> Rank:
    return [rank for rank in RANKS if rank.spaces <= spaces][-1]


def next_rank(spaces: int) -> Rank | None:
    return next((rank for rank in RANKS if rank.spaces > spaces), None)


def ghost(memory: History, book: str | None, course: int) -> Ghost | None:
    """The best run under the same house rules. One whose courses are not known waits at its finish."""
    best = next((it for it in memory.records if (it.game, it.book) == ("hot-words", book)), None)
    if best is None:
        return None
    return Ghost(best.race[course] if course < len(best.race) else best.score, best.score)
