"""What the host says in Just Chillin. It passes over a card that takes nothing, which all can see."""

from collections.abc import Iterator

from appliance.games.just_chillin.rules.cards import PILE, points
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.lines import Line, News, your_turn
from appliance.kit.messages import Message, _, ngettext
from appliance.kit.rules import Note, PlayerId

_SAID_AS_WRITTEN = ("dare", "between", "assign")
_A_BIG_HAUL = 7
_FEW_CARDS_LEFT = 10


def lines(news: News[Public]) -> Iterator[Line]:
    before, game = news.before, news.game
    for note in news.notes:
        yield from _event(news, note)
    # After the last card, the standings are the reveal's to tell.
    if before and game.phase in ("play", "defend", "between"):
        yield from _standing(news, before)
    yield from _prompt(news)


def _cards(count: int) -> Message:
    return ngettext("one card", "{count} cards", count)


def _event(news: News[Public], note: Note) -> Iterator[Line]:
    player, to, cards = news.name(note.player), news.name(note.to), _cards(len(note.cards))
    match note.kind:
        case kind if kind in _SAID_AS_WRITTEN:
            yield Line(note.text, timing="lasting")
        case "deal":
            yield Line(_("The lowest score wins."), _("Take as little as you can."), timing="lasting")
        case "take":
            yield from _take(note, player=player, cards=cards)
        case "fork" | "defend" if PILE in (note.player, note.to):
            # Alone, there is only one way for it to go.
            yield Line(_("Out comes a Fork."), _("Here is a Fork."))
        case "fork":
            yield Line(
                _("A Fork! {player} sends {cards} to {to}."),
                _("{player} serves {to} {cards}, on a Fork."),
                _("Out comes a Fork: {cards} from {player} to {to}."),
                player=player,
                to=to,
                cards=cards,
            )
        case "defend":
            yield _defence(news, note)
        case "trash" if len(note.cards) > 1:
            yield Line(
                _("{player} throws out {cards}."),
                _("{player} cleans up: {cards} in the trash."),
                player=player,
                cards=_cards(len(note.cards) - 1),
            )
        case "last_round":
            yield Line(
                _("Last round! One more turn each."),
                _("The kitchen is closing. One last turn each."),
                timing="lasting",
            )


def _take(note: Note, **places: object) -> Iterator[Line]:
    if note.player == PILE:
        yield Line(
            _("The Draw Pile takes {cards}."), _("Good: {cards} for the Draw Pile."), cards=places["cards"]
        )
        return
    wordings = [
        _("{player} takes {cards}, worth {points}."),
        _("That’s {cards} for {player}: {points}."),
        _("{player} picks up {cards}, for {points}."),
        _("{player} is served {cards}: {points}."),
    ]
    worth = ngettext("one point", "{count} points", points(note.cards))
    yield Line(*(wording.filled(points=worth, **places) for wording in wordings))
    if len(note.cards) >= _A_BIG_HAUL:
        yield Line(_("That is a generous helping."), _("Nobody leaves hungry here."))


def _defence(news: News[Public], note: Note) -> Line:
    player, to = news.name(note.player), news.name(note.to)
    if note.to == news.game.active and len(news.game.seats) > 2:
        return Line(_("That Fork went all the way round, back to {to}!", to=to))
    return Line(
        _("{player} has a Fork too! On to {to}."),
        _("No thank you, says {player}. Over to {to}."),
        _("Another Fork! {player} passes it all to {to}."),
        player=player,
        to=to,
    )


def _leader(game: Public) -> PlayerId | None:
    totals = game.running_totals
    lowest = [seat for seat in totals if totals[seat] == min(totals.values())]
    return lowest[0] if len(lowest) == 1 < len(totals) else None


def _standing(news: News[Public], before: Public) -> Iterator[Line]:
    game, leader = news.game, _leader(news.game)
    if leader and game.phase == "between" != before.phase:
        text = _("{player} leads overall, on {score}.")
        yield Line(text, timing="lasting", player=news.name(leader), score=game.running_totals[leader])
    elif leader and leader != _leader(before):
        yield Line(
            _("{player} takes the lead."),
            _("That puts {player} in front."),
            _("The leader is now {player}."),
            player=news.name(leader),
        )
    if before.pile > _FEW_CARDS_LEFT >= game.pile > 1:
        yield Line(_("Only {cards} left to draw.", cards=_cards(game.pile)))


def _prompt(news: News[Public]) -> Iterator[Line]:
    before, game = news.before, news.game
    if game.phase == "dare" and (before is None or before.phase != "dare"):
        yield Line(_("Who dares to start?"), _("Who is brave enough to go first?"), timing="prompt")
    if game.phase not in ("play", "defend") or (player := game.waiting_for[0]) not in news.people:
        return
    kinds = {note.kind for note in news.notes}
    asked_already = before and (before.phase, before.waiting_for) == (game.phase, game.waiting_for)
    if "dare" in kinds or (asked_already and "take_back" not in kinds):
        return
    if game.phase == "defend":
        yield Line(
            _("{player}, defend or take the cards."),
            _("Do you have a Fork, {player}?"),
            timing="prompt",
            nameless=_("Defend, or take the cards."),
            player=news.name(player),
        )
    else:
        yield your_turn(news.name(player))
