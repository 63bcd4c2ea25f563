"""The table in play: seats round the Game Zone, and the cards that travel between them."""

import math

from appliance.games.just_chillin.display import pool, seats
from appliance.games.just_chillin.rules.cards import PILE
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.display import GAP, Area, Beat, Canvas, Motion, Pose, Poses, Showing, edges, over
from appliance.kit.rules import PlayerId


def draw(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    """Lying flat, the seats stay put whoever is up."""
    reader = edges.FAR if canvas.upside_down else edges.NEAR
    with edges.facing(canvas, area, edges.NEAR):
        _draw(canvas, showing, game, area, reader)


def edge_of(game: Public, id: PlayerId) -> int:
    """Where this seat is, on a screen that lies flat."""
    ring = _ring(game)
    return edges.FAR if 1 <= ring.index(id) <= math.ceil(len(ring) / 2) else edges.NEAR


def _ring(game: Public) -> tuple[PlayerId, ...]:
    return (*game.seats, PILE) if PILE in game.taken else game.seats


def _draw(canvas: Canvas, showing: Showing, game: Public, area: Area, reader: int) -> None:
    beat = showing.beat
    table = beat.after if beat else game
    ring = _ring(game)
    places, middle = _places(canvas, len(ring), area)
    chairs = dict(zip(ring, places, strict=True))
    wanted = (
        (PILE,) if beat and beat.note.player == PILE else () if game.phase == "dare" else game.waiting_for
    )
    for id, chair in chairs.items():
        player = showing.player(id)
        # Nobody sits behind a bot.
        with edges.facing(canvas, chair, edge_of(game, id) if player and not player.bot else reader):
            seats.draw(canvas, showing, game, id, table.taken, id in wanted, chair)
    spots = pool.lay_out(table, middle, canvas.flat)
    pool.draw(canvas, table, game, spots, showing.name(table.waiting_for[0]) if table.passing else "")
    before = pool.lay_out(beat.before, middle, canvas.flat) if beat else spots
    _cards(canvas, table, spots, chairs, beat)
    if beat and beat.note.kind in ("take", "trash"):
        goal = spots.trash if beat.note.kind == "trash" else chairs[beat.note.player or ""]
        _departures(canvas, beat, before, spots, goal)
    if table.passing:
        canvas.raise_layer()
        _fork(canvas, chairs, table.waiting_for[0], middle, beat)


def _places(canvas: Canvas, count: int, area: Area) -> tuple[list[Area], Area]:
    """The seats, clockwise from the top left or, lying flat, from the bottom left, and the middle."""
    near, far = math.ceil(count / 2), count // 2
    if canvas.tall:
        height = min(214, area.h * 0.24)
        top, area = area.top(height, GAP)
        bottom, area = area.bottom(height, GAP)
        return top.columns(near, 8) + bottom.columns(far, 8)[::-1], area
    left, area = area.left(262, GAP)
    right, area = area.right(262, GAP)
    rising = [seat.at_most(seat.w, 380) for seat in left.rows(near, 8)][::-1]
    falling = [seat.at_most(seat.w, 380) for seat in right.rows(far, 8)]
    if canvas.flat:
        return [*rising, *falling], area
    return [rising[-1], *falling, *rising[:-1]], area


def _cards(
    canvas: Canvas, table: Public, spots: pool.Spots, chairs: dict[PlayerId, Area], beat: Beat | None
) -> None:
    arriving = beat.note.cards[0] if beat and beat.note.kind in ("play", "defend") else None
    # The card in flight is drawn last, over the rest.
    for (card, copy), place in sorted(spots.cards.items(), key=lambda item: item[0][0] == arriving):
        poses: Poses = ()
        if beat and card == arriving and beat.note.player == PILE:
            _turn_over(canvas, beat, spots.pile, place)
            poses = (Pose(0.45, turned=0, opacity=0), Pose(0.46, turned=0), Pose(0.62))
        elif beat and card == arriving:
            start = chairs[beat.note.player or ""].middle(60, 84)
            poses = (over(0, start, place), Pose(0.3, scale=1.12, hop=40), Pose(0.4))
        with canvas.moving(Motion(("card", card, copy), place, poses, glides=True)):
            pool.draw_card(canvas, table, card, place)


def _turn_over(canvas: Canvas, beat: Beat, pile: Area, place: Area) -> None:
    poses = (over(0, pile, place), Pose(0.3, hop=30), Pose(0.45, turned=0))
    with canvas.moving(Motion(("back", beat.note.number), place, poses, fleeting=True)):
        canvas.art("card-back", place)


def _departures(canvas: Canvas, beat: Beat, before: pool.Spots, after: pool.Spots, goal: Area) -> None:
    """A set gathers in the middle and slides to its taker; trash drops straight into the can."""
    leaving = [(key, place) for key, place in before.cards.items() if key not in after.cards]
    for at, ((card, copy), place) in enumerate(leaving):
        end = goal.middle(44, 62)
        if beat.note.kind == "trash":
            poses: Poses = (Pose(at * 0.03), over(0.5 + at * 0.03, end, place, hop=90))
        else:
            heap = before.zone.middle(place.w, place.h).moved((at - len(leaving) / 2) * 22, 0)
            poses = (
                Pose(0),
                over(0.25, heap, place),
                over(0.35, heap, place),
                over(0.7 + at * 0.02, end, place),
            )
        with canvas.moving(Motion(("gone", beat.note.number, card, copy), place, poses, fleeting=True)):
            canvas.art(f"card-{card}", place)


def _fork(
    canvas: Canvas, chairs: dict[PlayerId, Area], to: PlayerId, middle: Area, beat: Beat | None
) -> None:
    """The Fork perches on the pool's rim beside whoever must answer it."""

    def perch(id: PlayerId) -> Area:
        x, y = chairs[id].centre
        rim = middle.inset(4)
        return Area(min(max(x, rim.x), rim.x + rim.w), min(max(y, rim.y), rim.y + rim.h), 0, 0).middle(92, 92)

    place = perch(to)
    poses = (over(0, perch(beat.note.player or to), place), Pose(0.5, hop=110)) if beat else ()
    with canvas.moving(Motion(("fork", to), place, poses)):
        canvas.art("fork", place)
