"""The loop of 40 spaces, with the bottles on it."""

from collections.abc import Sequence

from appliance.games.hot_words.art import board
from appliance.games.hot_words.rules.coop import Ghost
from appliance.games.hot_words.rules.state import BOARD_SPACES
from appliance.games.hot_words.rules.view import TeamView
from appliance.kit.display import Area, Canvas, Motion, Pose, Poses, over
from appliance.kit.messages import Text, _
from appliance.kit.palette import MUTED, TEAMS
from appliance.kit.rules import Note

_HOP_SECONDS = 0.16
_LONGEST_WALK_SECONDS = 3.0
_SET_OFF_SECONDS = 0.3


def draw(
    canvas: Canvas,
    teams: Sequence[TeamView],
    area: Area,
    advance: Note | None = None,
    ghost: Ghost | None = None,
) -> Area:
    """The board, and the walk of the bottle that has just advanced. Returns the free middle."""
    # Bottles stand taller than the track.
    area = area.inset(12, 0).top(area.h * 0.05)[1]
    area = area.at_most(area.h * 3.9, area.w * 1.9)
    size = round(area.w), round(area.h)
    space = board.space_size(*size)
    numbered = space >= 33
    canvas.drawing(("board", numbered), area, lambda w, h: board.board(w, h, numbered))
    tall = max(space * 1.9, 40)

    def stand(position: int, nudge: float = 0) -> Area:
        x, y = board.spaces(*size)[position % BOARD_SPACES]
        return Area(area.x + x - tall / 4 + nudge, area.y + y - tall * 0.66, tall / 2, tall)

    if ghost:
        # Behind and a little aside, so that it shows on a space that it shares.
        canvas.art("bottle-ghost", stand(ghost.position, -tall * 0.18), "ground")
    for team in sorted(teams, key=lambda team: advance is not None and advance.team == team.team):
        crowd = [other for other in teams if (other.position - team.position) % BOARD_SPACES == 0]
        place = stand(team.position, (crowd.index(team) - (len(crowd) - 1) / 2) * tall * 0.26)
        steps = advance.count or 0 if advance and advance.team == team.team else 0
        route = [stand(at) for at in range(team.position - min(steps, 2 * BOARD_SPACES), team.position)]
        key = ("bottle", team.team, team.position, numbered)
        with canvas.moving(Motion(key, place, _walk(route, place))):
            canvas.art(f"bottle-{team.team}", place, "ground")
    x, y, w, h = board.middle(*size)
    return Area(area.x + x, area.y + y, w, h).inset(space * 0.12)


def draw_small(canvas: Canvas, teams: Sequence[TeamView], area: Area, ghost: Ghost | None = None) -> None:
    """Too small to number, so each team's distance is written in the middle."""
    middle = draw(canvas, teams, area, ghost=ghost)
    runners = [(f"bottle-{team.team}", team.position, TEAMS[team.team]) for team in teams]
    runners += [("bottle-ghost", ghost.position, MUTED)] if ghost else []
    for (picture, position, ink), cell in zip(runners, middle.packed(len(runners), 2.2, 4, 150), strict=True):
        bottle, distance = cell.left(cell.h / 2, 4)
        canvas.art(picture, bottle)
        canvas.title(str(position), distance, 44, ink, "left")


def lap(team: TeamView) -> Text:
    return (
        _("lap {number}", number=team.position // BOARD_SPACES + 1) if team.position >= BOARD_SPACES else ""
    )


def _walk(route: list[Area], place: Area) -> Poses:
    if not route:
        return ()
    pace = min(_HOP_SECONDS, _LONGEST_WALK_SECONDS / len(route))
    hops = (over(_SET_OFF_SECONDS + n * pace, stop, place, hop=place.h / 3) for n, stop in enumerate(route))
    return *hops, Pose(_SET_OFF_SECONDS + len(route) * pace, hop=place.h / 3)
