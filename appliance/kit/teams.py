"""The table's teams: each has a bottle, a colour and a sauce's name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from appliance.kit.messages import Message, _, verbatim
from appliance.kit.rules import PlayerId, Seat

TeamNumber = Literal[0, 1, 2, 3]
NUMBERS: tuple[TeamNumber, ...] = (0, 1, 2, 3)
_SAUCES = (_("Harissa"), _("Salsa Verde"), _("Mango Fire"), _("Blue Blaze"))


def team_name(number: int, own: str | None = None) -> Message:
    """The name that the team gave itself, or else its sauce."""
    return verbatim(own) if own else _SAUCES[number]


def team_title(name: Message) -> Message:
    """For a screen or a sentence: a sauce's name alone is taken for a person's."""
    return _("Team {name}", name=name) if name in _SAUCES else name


def line_up(seats: Sequence[Seat]) -> dict[TeamNumber, tuple[PlayerId, ...]]:
    """The teams as they would start: at least two, evened out by whoever chose none.

    Choosing the team that one is shown in moves nobody else.
    """
    return dict(_line_up(tuple(seats)))


# The lobby asks several times at each move: for its view, and for each way to start a game.
@lru_cache(maxsize=2)
def _line_up(seats: tuple[Seat, ...]) -> dict[TeamNumber, tuple[PlayerId, ...]]:
    people = [seat for seat in seats if not seat.bot]
    chosen = [number for number in NUMBERS if any(seat.team == number for seat in people)]
    unused = [number for number in NUMBERS if number not in chosen]
    numbers = sorted(chosen + unused[: max(0, 2 - len(chosen))])
    room = dict.fromkeys(numbers, 0)
    sizes = {number: sum(seat.team == number for seat in people) for number in numbers}
    for _undecided in range(len(people) - sum(sizes.values())):
        room[min(numbers, key=lambda number: sizes[number] + room[number])] += 1
    teams: dict[int, list[PlayerId]] = {number: [] for number in numbers}
    for at, seat in enumerate(people):
        team = seat.team
        if team is None:
            # By seat, so that neighbours are rivals.
            team = next(number for number in (numbers[at % len(numbers)], *numbers) if room[number])
            room[team] -= 1
        teams[team].append(seat.id)
    return {number: tuple(teams[number]) for number in numbers}
