"""A lesson: one slide of a game's film, its sentence, and how far it has got."""

from appliance.kit import catalog
from appliance.kit.display import edges
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.frame import GAP, Heading, draw_news, surround
from appliance.kit.display.motion import Motion, Pose, Poses, pop, slide
from appliance.kit.display.showing import Showing
from appliance.kit.lesson import HEIGHT, WIDTH, Piece
from appliance.kit.messages import _
from appliance.kit.palette import CREAM, FLAME, GOLD, INK, MUTED, PANEL, blend
from appliance.kit.view import LessonView

_FLIGHT_SECONDS = 0.7
_TO_COME = blend(PANEL, MUTED, 0.3)


def draw(canvas: Canvas, showing: Showing, lesson: LessonView, area: Area) -> None:
    game = catalog.games().get(lesson.game)
    heading = _heading(showing, lesson, game.title if game else lesson.game)
    area = surround(
        canvas, showing, heading._replace(picture=lesson.game) if game else heading, area, news=False
    )
    # A question for a second person may come from the game that is going on behind the lesson.
    if (lesson.practice or showing.view.question) and not canvas.flat:
        foot, area = area.bottom(76 if canvas.tall else 46, 4)
        draw_news(canvas, showing, foot)
    else:
        foot, area = area.bottom(16, 6)
        _progress(canvas, lesson, foot)
    # The practice word is for one pair of eyes.
    for half in [area] if showing.view.practice_word else edges.both_ways(canvas, area, GAP, beside=True):
        _slide(canvas, showing, lesson, half)


def _slide(canvas: Canvas, showing: Showing, lesson: LessonView, area: Area) -> None:
    game = catalog.games().get(lesson.game)
    lines = 330 if canvas.tall else 116
    sentence, area = area.at_most(area.w, area.w * HEIGHT / WIDTH + lines + 90).bottom(lines, GAP / 2)
    canvas.panel(area, radius=26)
    stage = area.inset(10).fitted(WIDTH / HEIGHT)
    film = game.lesson() if game else None
    if word := showing.view.practice_word:
        canvas.panel(area.inset(14), CREAM, 22)
        canvas.title(word, area.inset(34, 20), 190, INK)
    for at, piece in enumerate(film.slide(lesson.slide).pieces if film and not word else ()):
        place = _place(piece, (piece.x, piece.y), stage)
        with canvas.moving(Motion((lesson.game, lesson.slide, at), place, _entrance(piece, stage))):
            _piece(canvas, piece, place)
    for half in edges.both_ways(canvas, sentence, beside=True) if word else [sentence]:
        with canvas.moving(Motion(("sentence", lesson.game, lesson.slide), half, slide())):
            canvas.text(lesson.text, half.inset(10, 2), 56 if canvas.tall else 48, face="bold")


def _heading(showing: Showing, lesson: LessonView, title: str) -> Heading:
    if not lesson.practice:
        step = _("Step {number} of {steps}", number=lesson.slide + 1, steps=lesson.slides)
        skip = "" if showing.seated else _("Skip it on any phone")
        return Heading("bell", _("How to play {game}", game=title), [step, skip])
    if lesson.volunteer:
        headline = _("{player} has a practice word", player=showing.name(lesson.volunteer))
    else:
        headline = _("Who wants a practice word?")
    if showing.seated:
        return Heading("bell", headline, [_("Everyone else, look away")], GOLD)
    return Heading("bell", headline, [_("Try one on your phone, or finish the lesson there")], GOLD)


def _progress(canvas: Canvas, lesson: LessonView, area: Area) -> None:
    for at, step in enumerate(area.at_most(64 * lesson.slides, area.h).columns(lesson.slides, 8)):
        done = at <= lesson.slide
        canvas.panel(step if done else step.inset(0, 4), FLAME if done else _TO_COME, 8)


def _place(piece: Piece, centre: tuple[float, float], stage: Area) -> Area:
    scale = stage.w / WIDTH
    point = Area(stage.x + centre[0] * scale, stage.y + centre[1] * scale, 0, 0)
    return point.middle(piece.width * scale, piece.height * scale)


def _entrance(piece: Piece, stage: Area) -> Poses:
    if piece.start is None:
        return pop(piece.at)
    x, y = (
        (start - end) * stage.w / WIDTH for start, end in zip(piece.start, (piece.x, piece.y), strict=True)
    )
    return (
        Pose(piece.at, x, y, opacity=0),
        Pose(piece.at + 0.12, x, y),
        Pose(piece.at + _FLIGHT_SECONDS, hop=24),
    )


def _piece(canvas: Canvas, piece: Piece, place: Area) -> None:
    if piece.picture:
        # As ground, since a lesson lays one piece on another.
        canvas.art(piece.picture, place, "ground")
    elif piece.card:
        canvas.panel(place, CREAM, place.h / 5)
    if piece.words:
        room = place.inset(place.h / 8, 0) if piece.card else place
        canvas.title(piece.words, room, place.h * 0.66, piece.colour or (INK if piece.card else CREAM))
