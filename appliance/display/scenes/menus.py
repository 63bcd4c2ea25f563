"""The box's menus: how many you are, the people and bots, the pause, and the rest."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from appliance.display.client.seating import first_unnamed
from appliance.display.scenes import guests
from appliance.kit import catalog, languages
from appliance.kit.display import buttons, people
from appliance.kit.display.area import Area
from appliance.kit.display.buttons import SPACING, Button
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Headcount, Listed, Pick, Setting, Typing
from appliance.kit.display.game_scenes import scenes_named
from appliance.kit.display.showing import Showing
from appliance.kit.messages import Text, _, ngettext, pgettext
from appliance.kit.palette import CREAM, FLAME, GOLD, GROUND, INK, MUTED, PANEL, TEAMS
from appliance.kit.rules import PlayerId
from appliance.kit.teams import team_name, team_title

HEADCOUNT, PEOPLE, REGULARS, LESSONS, MORE = "headcount", "people", "regulars", "lessons", "more"
BOTS, SETTINGS, END = "bots", "settings", "end"

_DIM = f"{GROUND}DC"
_HEADCOUNTS = range(1, 9)
_USUAL_HEADCOUNT = 4
_BOT_NAMES = {"mild": _("Mild Bot"), "medium": _("Medium Bot"), "hot": _("Hot Bot")}


class Person(NamedTuple):
    id: PlayerId


class _Menu(NamedTuple):
    title: Text
    buttons: Iterable[Button]
    # The menu that Back opens.
    parent: str | None = None
    aside: Text = ""


def draw(canvas: Canvas, showing: Showing) -> bool:
    """Over the scene. Returns whether one is open."""
    picked, paused = showing.local.picked, showing.view.paused and showing.seated
    if isinstance(picked, Typing):
        _typing(canvas, showing, picked)
        return True
    menu = _picked(showing)
    if menu is None and not paused:
        return False
    back = Button(_("Back"), Pick(menu.parent)) if menu else None
    menu = menu or _pause(showing)
    listed = [button for button in menu.buttons if button.does is not None]
    across = (2 if canvas.tall or len(listed) <= 4 else 3) + (picked == HEADCOUNT or len(listed) > 12)
    rows = math.ceil(len(listed) / across)
    head, body = _card(canvas, rows * (124 + SPACING) - SPACING)
    if back:
        corner, head = head.right(170, SPACING)
        buttons.draw(canvas, back._replace(forward=not any(it.forward for it in listed)), corner)
    if menu.aside:
        foot, head = head.bottom(50 if canvas.tall else 30)
        canvas.text(menu.aside, foot, 27, MUTED, "left", "bold")
    canvas.title(menu.title, head, 60, GOLD, "left")
    buttons.grid(canvas, showing, listed, body, across)
    return True


def _card(canvas: Canvas, height: float) -> tuple[Area, Area]:
    """The head, and a body of this height if there is room."""
    canvas.cover()
    canvas.panel(canvas.area, _DIM, 0)
    size = buttons.fingertip(canvas)
    card = canvas.area.inset(18, 14).at_most(1100, size + height + 62)
    canvas.panel(card, PANEL, 34, FLAME, 6)
    return card.inset(26, 22).top(size, 18)


def _picked(showing: Showing) -> _Menu | None:
    picked = showing.local.picked
    if picked == HEADCOUNT:
        counts = (Button(str(n), Headcount(n), n == _USUAL_HEADCOUNT) for n in _HEADCOUNTS)
        return _Menu(_("How many are you?"), counts, aside=_("Count only those who will play with no phone."))
    if not showing.seated:
        return None
    if isinstance(picked, Person) and showing.player(picked.id):
        return _Menu(showing.name(picked.id), _person(showing, picked.id), PEOPLE)
    if picked == PEOPLE or isinstance(picked, Person):
        return _Menu(_("People and bots"), _people(showing))
    if picked == REGULARS:
        return _regulars(showing)
    if picked == BOTS:
        bots = (Button(_BOT_NAMES[it["level"]], it, picture="bot") for it in showing.moves("add_bot"))
        return _Menu(_("Add a bot"), bots, PEOPLE)
    if picked == LESSONS:
        return _Menu(_("How to play"), _lessons(showing))
    if picked == MORE:
        aside = _("Those with a picture start a game.")
        return _Menu(pgettext("a menu", "More"), _more(showing), aside=aside)
    if picked == SETTINGS:
        return _Menu(_("Settings"), _settings(showing), MORE)
    if picked == END:
        return _Menu(_("End this game?"), [Button(_("End this game"), showing.move("to_lobby"))])
    return None


def _pause(showing: Showing) -> _Menu:
    choices = (
        Button(_("Carry on"), showing.move("resume"), forward=True),
        Button(_("People and bots"), Pick(PEOPLE)),
        _sound(showing),
        Button(_("End this game"), Pick(END)),
    )
    return _Menu(_("Paused"), choices, aside=_("Nothing is lost."))


def _more(showing: Showing) -> Iterator[Button]:
    for name in catalog.games():
        yield from (it._replace(picture=name) for it in scenes_named(name).other_starts(showing, name))
    yield Button(_("New night"), showing.move("new_night"), aside=_("Fresh standings"))
    yield Button(_("Settings"), Pick(SETTINGS))
    yield Button(_("Stop playing here"), Headcount(0))


def _settings(showing: Showing) -> Iterator[Button]:
    """Those that a table with no phone cannot do without."""
    yield _sound(showing)
    layouts = {"upright": _("Standing up"), "flat": _("Lying flat")}
    for name, choices in (("layout", layouts), ("language", languages.available())):
        for value, label in choices.items():
            chosen = getattr(showing.view.box, name) == value
            yield Button(label, Setting(name, value), colour=GOLD if chosen else None)


def _sound(showing: Showing) -> Button:
    muted = showing.view.box.mute
    return Button(_("Turn the sound on") if muted else _("Turn the sound off"), Setting("mute", not muted))


def _lessons(showing: Showing) -> Iterator[Button]:
    for at, move in enumerate(showing.moves("teach")):
        yield Button(catalog.games()[move["game"]].title, move, at == 0, move["game"])


def _people(showing: Showing) -> Iterator[Button]:
    view = showing.view
    if adding := showing.move("add_player"):
        yield Button(_("Add a person"), adding)
        yield Button(_("Pick a regular"), Pick(REGULARS))
    if showing.move("add_bot"):
        yield Button(_("Add a bot"), Pick(BOTS))
    for move in showing.moves("shuffle_teams"):
        teams = ngettext("{count} team", "{count} teams", move["teams"])
        yield Button(_("Shuffle"), move, aside=teams)
    lined_up = guests.line_up(showing)
    for player in sorted(view.players, key=lambda player: player.id not in view.sharing):
        team = lined_up.get(player.id)
        picture = people.portrait(showing, player.id) if team is None else f"bottle-{team}"
        aside = _("sitting out") if player.sitting_out else ""
        yield Button(showing.name(player.id), Pick(Person(player.id)), picture=picture, aside=aside)


def _regulars(showing: Showing) -> _Menu:
    absent = [regular for regular in showing.local.regulars if not showing.player(regular.id)]
    player = first_unnamed(showing.view)
    aside: Text
    if not absent:
        aside = _("Nobody else has played here under a name of their own.")
    else:
        aside = (
            _("They take {player}’s place.", player=showing.name(player)) if player else _head_count(showing)
        )
    return _Menu(_("Pick a regular"), (Button(it.name, it) for it in absent), PEOPLE, aside)


def _person(showing: Showing, id: PlayerId) -> Iterator[Button]:
    view = showing.view
    for move in showing.moves("join_team", by=id):
        team = move["team"]
        name = team_title(team_name(team, view.team_names.get(team)))
        here = id in view.line_up.get(team, ())
        yield Button(name, move, picture=f"bottle-{team}", colour=TEAMS[team] if here else None)
    if showing.local.keyboard and (rename := showing.move("rename", player=id)):
        yield Button(_("Rename"), Pick(Typing(rename, str(_("Rename")))))
    yield Button(_("Sit out"), showing.move("sit_out", by=id))
    yield Button(_("I’m back"), showing.move("sit_in", by=id))
    yield Button(_("Let a bot play"), showing.move("stand_in", player=id))
    if id in view.sharing:
        yield Button(_("Leave"), showing.move("leave", by=id))
    else:
        yield Button(_("Play here"), showing.move("take_seat", player=id))
        yield Button(_("Remove from the table"), showing.move("remove_player", player=id))


def _head_count(showing: Showing) -> Text:
    return ngettext("{count} player", "{count} players", len(guests.present(showing)))


def _typing(canvas: Canvas, showing: Showing, typing: Typing) -> None:
    """Along the foot, so that the game can still be seen."""
    canvas.cover()
    size = buttons.fingertip(canvas)
    card = canvas.area.inset(6).bottom((2 * size + SPACING if canvas.tall else size) + 20)[0]
    canvas.panel(card, PANEL, 28, FLAME)
    ends, field = (
        card.inset(12, 10).bottom(size, SPACING) if canvas.tall else card.inset(12, 10).right(380, SPACING)
    )
    canvas.panel(field, CREAM, 20)
    typed = showing.local.typed
    canvas.text(f"{typed}|" if typed else f"{typing.title}…", field.inset(16, 4), 48, INK, "left", "bold")
    send = Button(_("Send"), _as_listed_now(showing, typing.move), forward=True)
    buttons.row(canvas, showing, [Button(_("Back"), Pick(None)), send], ends)


def _as_listed_now(showing: Showing, move: Listed) -> Listed | None:
    """Its prompt may have changed while the text was typed."""
    return showing.move(move["type"], **{name: move[name] for name in ("by", "player") if name in move})
