"""Why a hint is what it is: the most telling thing that is true of the move, from one seat's view."""

from appliance.games.just_chillin.rules import scoring
from appliance.games.just_chillin.rules.cards import COLOR, FORKS, Card, Cards, Color
from appliance.games.just_chillin.rules.foresight import after_taking, scores_with, taken_by
from appliance.games.just_chillin.rules.moves import Assign, Defend, Play, Take
from appliance.games.just_chillin.rules.state import HAND_SIZE
from appliance.games.just_chillin.rules.view import Public
from appliance.games.just_chillin.rules.wording import card_count, haul, near_sets, one_of, title
from appliance.games.just_chillin.rules.zone import SET_SIZE, belongs, land, standing_at
from appliance.kit.messages import Message, _
from appliance.kit.rules import Move, PlayerId


def reason(table: Public, me: PlayerId, hand: Cards, move: Move) -> Message:
    match move:
        case Play(card):
            return _to_play(table, me, hand, card)
        case Defend():
            return _to_defend(table, me)
        case Take():
            return _to_take(table, me, table.passing)
        case Assign(colors):
            return _to_assign(table, me, colors)
    return _to_stop(table, hand)


def _to_play(table: Public, me: PlayerId, hand: Cards, card: Card) -> Message:
    landing = land(table.zone, card)
    if landing.forked:
        return _("A Fork sends the set away from you: {haul}.", haul=haul(landing.won))
    scores = {held: _score(table, me, taken_by(table.zone, held)) for held in sorted(hand)}
    now = table.standing[me]
    if landing.won:
        if not table.plays and now < scores[card] == min(scores.values()):
            return _("You must play a card, and none costs less than this one.")
        return _to_take(table, me, landing.won)
    if scores[worst := max(scores, key=scores.__getitem__)] > now:
        cost = haul(taken_by(table.zone, worst))
        return _("It takes nothing, while the {card} would take {haul}.", card=title(worst), haul=cost)
    if lost := len(landing.trashed[1:]):
        return _("It takes nothing, and throws out {cards}.", cards=card_count(lost))
    near_colors, near_numbers = standing_at(landing.zone, SET_SIZE - 1)
    colors = [color for color in near_colors if belongs(card, (color,), ())]
    numbers = [number for number in near_numbers if belongs(card, (), (number,))]
    if (colors or numbers) and not landing.trashed:
        return _("It takes nothing, and leaves {sets}: one short of a set.", sets=near_sets(colors, numbers))
    if card not in FORKS and _has_a_fork_to_keep(table, hand):
        return _("It takes nothing, and you keep your Fork to defend with.")
    return _("It takes nothing, so your score stays as it is.")


def _to_stop(table: Public, hand: Cards) -> Message:
    if all(taken_by(table.zone, card) for card in hand):
        return _("Any card in your hand would make you take a set.")
    if _has_a_fork_to_keep(table, hand):
        return _("It takes nothing, and you keep your Fork to defend with.")
    if len(table.seats) == 1 and table.pile > HAND_SIZE - len(hand) + 1:
        return _("If you stop at one card, the Draw Pile turns over only one.")
    return _("It takes nothing, so your score stays as it is.")


def _to_defend(table: Public, me: PlayerId) -> Message:
    now, then = table.standing[me], _score(table, me, table.passing)
    if then > now:
        return _("Taking them would raise your score from {now} to {then}.", now=now, then=then)
    return _("A Fork sends the set away from you: {haul}.", haul=haul(table.passing))


def _to_take(table: Public, me: PlayerId, cards: Cards) -> Message:
    now, then = table.standing[me], _score(table, me, cards)
    if then < now:
        return _("Taking these cards lowers your score from {now} to {then}.", now=now, then=then)
    if then == now:
        return _("Taking these cards leaves your score as it is.")
    longest = scoring.longest_column(table.taken[me] + cards)
    if not table.options.simple and table.pile and longest in map(COLOR.get, cards):
        return _("It costs points now, but builds your longest colour, which could count as minus.")
    return _("It costs points now, but came out best when the bot played ahead.")


def _to_assign(table: Public, me: PlayerId, colors: tuple[Color, ...]) -> Message:
    scores = scores_with(table, me, colors)
    others = [scores_with(table, me, way) for way in scoring.ways_to_assign(table.taken[me]) if way != colors]
    if all(scores[-1] <= theirs[0] for theirs in others):
        return _("You would score {score}, and no other choice scores less.", score=one_of(scores))
    return _("You would score {score}, and it looks best against the others’ scores.", score=one_of(scores))


def _has_a_fork_to_keep(table: Public, hand: Cards) -> bool:
    return table.last_turns != 1 and not FORKS.isdisjoint(hand)


def _score(table: Public, me: PlayerId, cards: Cards) -> int:
    return after_taking(table, me, cards).scores[me]
