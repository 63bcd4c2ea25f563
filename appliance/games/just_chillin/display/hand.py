"""The foot of the screen for those who play at the box: a hand, what it would do, and the buttons."""

from typing import NamedTuple

from appliance.games.just_chillin.rules import teaching, wording
from appliance.games.just_chillin.rules.cards import Card
from appliance.games.just_chillin.rules.foresight import scores_with
from appliance.games.just_chillin.rules.view import Private, Public
from appliance.kit.display import Area, Button, Canvas, Listed, Motion, Pick, Showing, buttons, plain_play
from appliance.kit.display.buttons import SPACING
from appliance.kit.display.frame import draw_news
from appliance.kit.messages import Text, _, joined, ngettext
from appliance.kit.palette import CREAM, GOLD, GROUND

_HAND_SIZE = 3
_LIFT = 18
_ASLEEP = f"{GROUND}70"


class _Lifted(NamedTuple):
    position: int
    # Of the moment, so that the card drops once anything has been played.
    hand: tuple[Card, ...]
    turn: tuple[object, ...]


def draw(canvas: Canvas, showing: Showing, game: Public, area: Area) -> Area:
    """Returns the room above it."""
    size = buttons.fingertip(canvas)
    if canvas.tall:
        row, area = area.bottom(size, SPACING)
    foot, area = area.bottom(2 * size + SPACING, SPACING)
    side, foot = foot.left(150, SPACING)
    undo, pause = side.rows(2, SPACING)
    for button, place in ((_undo(showing), undo), (Button(_("Pause"), showing.move("pause")), pause)):
        buttons.draw(canvas, button, place)
    own: Private | None = showing.view.private
    hand = own.hand if own and game.phase != "assign" else ()
    if hand:
        cards, foot = (foot, foot) if canvas.tall else foot.left(_HAND_SIZE * (foot.h * 0.66 + SPACING), 8)
        _cards(canvas, showing, game, hand, cards)
    if canvas.tall:
        tip, area = area.bottom(84, 6)
    else:
        row, tip = foot.bottom(size, 10)
    _tip(canvas, showing, game, hand, tip)
    if hand:
        _slots(canvas, showing, game, hand, row)
    else:
        buttons.row(canvas, showing, _without_a_hand(showing, game), row)
    return area


def _lifted(showing: Showing, game: Public, hand: tuple[Card, ...]) -> int | None:
    return next((at for at in range(len(hand)) if showing.local.picked == _lift(game, hand, at)), None)


def _lift(game: Public, hand: tuple[Card, ...], position: int) -> _Lifted:
    return _Lifted(position, hand, (game.waiting_for, len(game.played)))


def _playing(showing: Showing, card: Card) -> Listed | None:
    return showing.move("play", card=card) or showing.move("defend", card=card)


def _forward_card(showing: Showing, game: Public, hand: tuple[Card, ...]) -> int | None:
    """The lifted one, else the hinted one, else the first, unless the turn can simply be ended."""
    playable = [at for at, card in enumerate(hand) if _playing(showing, card)]
    hint = showing.view.hint
    if (lifted := _lifted(showing, game, hand)) in playable:
        return lifted
    if hint:
        return next((at for at in playable if hand[at] == hint.get("card")), None)
    return None if showing.move("end_turn") else next(iter(playable), None)


def _cards(canvas: Canvas, showing: Showing, game: Public, hand: tuple[Card, ...], area: Area) -> None:
    lifted, forward = _lifted(showing, game, hand), _forward_card(showing, game, hand)
    slots = area.columns(max(len(hand), _HAND_SIZE), SPACING)
    for at, (card, slot) in enumerate(zip(hand, slots, strict=False)):
        place, move = slot.top(_LIFT)[1].fitted(5 / 7), _playing(showing, card)
        if at == lifted:
            place = place.moved(0, -_LIFT)
        does = (move or Pick(None)) if at == lifted else Pick(_lift(game, hand, at))
        canvas.control(does, place, str(wording.title(card)), at == forward, quick=True)
        with canvas.moving(Motion(("held", at, card), place, glides=True)):
            canvas.art(f"card-{card}", place)
            if not move and game.phase != "dare":
                canvas.panel(place, _ASLEEP, 0)


def _slots(canvas: Canvas, showing: Showing, game: Public, hand: tuple[Card, ...], area: Area) -> None:
    """Each button has a place of its own, so that none slides under a finger when another goes."""
    last, area = area.right(area.w * 0.42, SPACING)
    hide, hint = area.columns(2, SPACING)
    forward = _forward_card(showing, game, hand) is None
    no_record = _("no record") if len(game.seats) == 1 else ""
    for button, place in (
        (Button(_("Hide"), showing.move("hand_to", player=None)), hide),
        (Button(_("Hint"), showing.move("hint"), aside=no_record), hint),
        (Button(_("I dare!"), showing.move("dare", by=showing.view.you), True, on_bell=True), last),
        *((button, last) for button in _without_playing(showing, game, forward)),
    ):
        if button.does:
            buttons.draw(canvas, button, place)


def _without_playing(showing: Showing, game: Public, forward: bool) -> list[Button]:
    taking = ngettext("Take {count} card", "Take {count} cards", len(game.passing))
    return [
        Button(taking, showing.move("take"), forward),
        Button(_("End turn"), showing.move("end_turn"), forward),
    ]


def _undo(showing: Showing) -> Button:
    move = showing.move("take_back")
    return Button(
        _("Undo"), move, aside=showing.name(move["by"]) if move and showing.view.sharing[1:] else ""
    )


def _without_a_hand(showing: Showing, game: Public) -> list[Button]:
    if dares := showing.moves("dare"):
        return [
            Button(showing.name(move["by"]), move, at == 0, aside=_("I dare!"), on_bell=at == 0)
            for at, move in enumerate(dares)
        ]
    if names := plain_play.curtain(showing):
        return names if _awaited(showing, game) else [name._replace(forward=False) for name in names]
    hinted = (showing.view.hint or {}).get("colors")
    ways = sorted(showing.moves("assign"), key=lambda move: move["colors"] != hinted)
    found = [_way(showing, game, move, forward=at == 0) for at, move in enumerate(ways)]
    if not ways:
        found = [_way(showing, game, move) for move in showing.moves("reassign", by=showing.view.you)]
    # With no card left to defend with, taking is all that can be done.
    others = (*_without_playing(showing, game, forward=True), Button(_("Hint"), showing.move("hint")))
    return [*found, *(button for button in others if button.does)]


def _way(showing: Showing, game: Public, move: Listed, forward: bool = False) -> Button:
    colors = tuple(move["colors"])
    label = joined([wording.COLOR_NAMES[it] for it in colors])
    score = wording.one_of(scores_with(game, move["by"], colors))
    is_chosen = showing.view.private and showing.view.private.chosen == colors
    aside = _("Chosen: {score}", score=score) if is_chosen else _("Score: {score}", score=score)
    return Button(label, move, forward, f"mark-{colors[0]}", aside=aside)


def _awaited(showing: Showing, game: Public) -> str | None:
    return next((showing.name(id) for id in game.waiting_for if id in showing.view.sharing), None)


def _tip(canvas: Canvas, showing: Showing, game: Public, hand: tuple[Card, ...], area: Area) -> None:
    view, you = showing.view, showing.view.you or ""
    told: list[Text] = []
    if (lifted := _lifted(showing, game, hand)) is not None:
        told = [*teaching.foresee(game, you, hand[lifted], showing.name(game.left_of(you)))]
    elif view.hint:
        told = [_advice(view.hint), view.hint_reason or ""]
    elif showing.move("take") and not (showing.beat or showing.caption):
        told = [_("Taking them means {haul}.", haul=wording.haul(game.passing))]
        told += teaching.taking(game, you, game.passing)
    elif view.curtain and game.phase != "dare" and (name := _awaited(showing, game)):
        told = [_("Everyone but {player}, look away.", player=name)]
    elif showing.move("play") and not showing.caption and len(game.played) < 2 * len(game.taken):
        told = [_("Tap a card to lift it, and again to play it.")]
    if told:
        canvas.text(
            " ".join(map(str, told)), area.inset(6, 0), 32, CREAM if lifted is None else GOLD, face="bold"
        )
    else:
        draw_news(canvas, showing, area.inset(6, 0))


def _advice(hint: Listed) -> Text:
    if "card" in hint:
        return _("The hot bot would play the {card}.", card=wording.title(hint["card"]))
    if "colors" in hint:
        colours = joined([wording.COLOR_NAMES[it] for it in hint["colors"]])
        return _("The hot bot would pick: {colours}.", colours=colours)
    return (
        _("The hot bot would take them.") if hint["type"] == "take" else _("The hot bot would end the turn.")
    )
