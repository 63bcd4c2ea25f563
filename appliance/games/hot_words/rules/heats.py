"""Drawing Jalapeños (H1), and excusing a speaker from them (H16)."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from appliance.games.hot_words.rules.cards import Heat, Jalapeno, is_covered
from appliance.games.hot_words.rules.state import COURSES, HEAT_BONUS, Pick, State, Team
from appliance.kit.messages import _
from appliance.kit.rules import Millis, Note, PlayerId, Step

# For the cards that are passed over because a team's others cover them.
_SPARES_A_HEAT = 4
# A host who wrote a card hopes to see it tonight.
_OWN_CARDS_LIE_IN_THE_TOP = 0.2
_TIME_TO_OBJECT_MS = 3000

_PICKS = {
    "mild": _("{player} picks mild for {team}."),
    "medium": _("{player} picks medium for {team}."),
    "hot": _("{player} picks hot for {team}."),
}
_DRAWS = {
    "mild": _("{team} draws a mild Jalapeño: {rule}"),
    "medium": _("{team} draws a medium Jalapeño: {rule}"),
    "hot": _("{team} draws a hot Jalapeño: {rule}"),
}


def shuffle(cards: Sequence[Jalapeno], teams: int, random: Random) -> tuple[Jalapeno, ...]:
    """As many of each heat as one game can need."""
    mixed = sorted(cards, key=lambda card: random.uniform(0, _OWN_CARDS_LIE_IN_THE_TOP if card.own else 1))
    piles = ([card for card in mixed if card.heat == heat] for heat in HEAT_BONUS)
    return tuple(card for pile in piles for card in pile[: COURSES * teams + _SPARES_A_HEAT])


def begin_course(state: State, course: int, notes: list[Note]) -> State:
    teams = tuple(
        replace(team, out_of=tuple(heat for heat in HEAT_BONUS if not _next_card(state, team, heat)))
        for team in state.teams
    )
    state = serve_once_chosen(replace(state, phase="heat", course=course, teams=teams))
    if state.phase == "heat":
        text = _("Course {number}: choose your heat.", number=course)
    else:
        text = _("Course {number}: there are no Jalapeños left to draw.", number=course)
    notes.append(Note("course", text, count=course))
    return state


def pick(state: State, team: Team, player: PlayerId, heat: Heat, now: Millis) -> Step[State]:
    if team.pick and team.pick.heat == heat:
        return Step(state)
    state = state.with_team(replace(team, pick=Pick(heat, player, now + _TIME_TO_OBJECT_MS)))
    text = _PICKS[heat].filled(team=team.title)
    return Step(state, [Note("heat_pick", text, player, team=team.number, word=heat)])


def due(state: State) -> Millis | None:
    return min((team.pick.draws_at for team in state.teams if team.pick), default=None)


def expire(state: State) -> Step[State]:
    picks = ((team, team.pick) for team in state.teams if team.pick)
    team, first = min(picks, key=lambda picked: picked[1].draws_at)
    return draw(state, team, first.player, first.heat)


def draw(state: State, team: Team, player: PlayerId, heat: Heat) -> Step[State]:
    drawn = _next_card(state, team, heat)
    assert drawn is not None
    state = replace(state, jalapenos=tuple(card for card in state.jalapenos if card is not drawn))
    state = state.with_team(
        replace(team, jalapenos=(*team.jalapenos, drawn), drew_in=state.course, pick=None)
    )
    text = _DRAWS[heat].filled(team=team.title, rule=drawn.shown_text)
    return Step(serve_once_chosen(state), [Note("heat", text, player, team=team.number, word=drawn.text)])


def serve_once_chosen(state: State) -> State:
    if any(map(state.heats_open_to, state.teams)):
        return state
    first = state.options.first_team
    order = sorted((team.number for team in state.teams), key=lambda number: (number < first, number))
    return replace(state, phase="ready", to_play=tuple(order))


def excuse(state: State, player: PlayerId, excused: bool) -> Step[State]:
    others = tuple(other for other in state.options.excused if other != player)
    if excused:
        text = _("{player} is excused from the Jalapeños.")
    else:
        text = _("{player} plays with the Jalapeños again.")
    options = replace(state.options, excused=(*others, player) if excused else others)
    return Step(replace(state, options=options), [Note("excuse", text, player)])


def _next_card(state: State, team: Team, heat: Heat) -> Jalapeno | None:
    """Once the pile has nothing for this team, it gets a copy of a rival's card."""
    rivals = (card for other in (*state.teams, *state.withdrawn) for card in other.jalapenos)
    cards = (card for card in (*state.jalapenos, *rivals) if card.heat == heat)
    return next((card for card in cards if not is_covered(card, team.jalapenos)), None)
