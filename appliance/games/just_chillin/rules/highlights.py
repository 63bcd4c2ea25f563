"""What is worth retelling: kept as the game goes, and turned into awards and a race at the end."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from msgspec.structs import replace

from appliance.games.just_chillin.rules.cards import PILE, Cards
from appliance.games.just_chillin.rules.state import Best, State
from appliance.kit.messages import _, ngettext
from appliance.kit.rules import Award, PlayerId

_AWARDS = 3
_LEAST_COMEBACK = 5


def after_defence(state: State) -> State:
    if (kept := state.highlights) is None:
        return state
    return replace(state, highlights=replace(kept, defences=kept.defences + 1))


def after_take(state: State, player: PlayerId, cards: Cards) -> State:
    if (kept := state.highlights) is None:
        return state
    scores = state.standing().scores
    kept = replace(
        kept,
        race=(*kept.race, tuple(scores[seat] for seat in state.seats)),
        haul=_better(kept.haul, player, len(cards)) if player != PILE else kept.haul,
        chain=_better(kept.chain, player, kept.defences),
        defences=0,
    )
    return replace(state, highlights=kept)


def after_trash(state: State, player: PlayerId, lost: int) -> State:
    if (kept := state.highlights) is None or player == PILE:
        return state
    return replace(state, highlights=replace(kept, sweep=_better(kept.sweep, player, lost)))


def race(state: State) -> dict[PlayerId, tuple[int, ...]]:
    """Each seat's score after every take, and at the end. In a tournament, its total after every game."""
    if state.options.games > 1:
        return {seat: (0, *accumulate(scores[seat] for scores in state.history)) for seat in state.seats}
    takes = state.highlights.race if state.highlights else ()
    return {
        seat: (0, *(scores[at] for scores in takes), state.history[-1][seat])
        for at, seat in enumerate(state.seats)
    }


def awards(state: State) -> tuple[Award, ...]:
    return tuple(islice(_awards(state), _AWARDS))


def _better(best: Best | None, player: PlayerId, count: int) -> Best | None:
    if best and count == best.count and player not in (PILE, best.player, *best.tied):
        return replace(best, tied=(*best.tied, player))
    return Best(player, count) if count > (best.count if best else 0) else best


def _lowest(scores: Sequence[tuple[int, PlayerId]]) -> tuple[int, PlayerId, tuple[PlayerId, ...]]:
    """The lowest score, the first who has it, and any others."""
    low = min(score for score, _player in scores)
    first, *tied = dict.fromkeys(player for score, player in scores if score == low)
    return low, first, tuple(tied)


def _awards(state: State) -> Iterator[Award]:
    """The rarest first."""
    yield from _comeback(state)
    kept = state.highlights
    if kept and kept.chain:
        text = ngettext(
            "{player} got the cards after {count} defence.",
            "{player} got the cards after {count} defences.",
            kept.chain.count,
        )
        yield Award("fork", _("Longest Fork chain"), text, kept.chain.player, kept.chain.tied)
    if kept and kept.haul:
        text = ngettext(
            "{player} took {count} card at once.", "{player} took {count} cards at once.", kept.haul.count
        )
        yield Award("card-back", _("Biggest haul"), text, kept.haul.player, kept.haul.tied)
    if kept and kept.sweep:
        text = ngettext(
            "{player} threw out {count} card with one Trash Can.",
            "{player} threw out {count} cards with one Trash Can.",
            kept.sweep.count,
        )
        yield Award("trash", _("Cleanest sweep"), text, kept.sweep.player, kept.sweep.tied)
    yield from _best_game(state) if state.options.games > 1 else _from_the_score_sheet(state)


def _comeback(state: State) -> Iterator[Award]:
    winner, *others = state.winners()
    lines = race(state)
    steps = zip(lines[winner], zip(*lines.values(), strict=True), strict=True)
    behind = max(own - min(everyone) for own, everyone in steps)
    if behind >= _LEAST_COMEBACK and not others:
        text = ngettext(
            "{player} won from {count} point behind.", "{player} won from {count} points behind.", behind
        )
        yield Award("flame", _("The comeback"), text, winner)


def _best_game(state: State) -> Iterator[Award]:
    score, player, tied = _lowest([(scores[seat], seat) for scores in state.history for seat in scores])
    text = _("{player} scored {score} in one game.", score=score)
    yield Award("crown", _("Best game"), text, player, tied)


def _from_the_score_sheet(state: State) -> Iterator[Award]:
    workings = state.workings()
    columns = [
        (column.points, seat, column.color) for seat in state.seats for column in workings[seat].columns
    ]
    if columns and min(columns)[0] < 0:
        minus, player, tied = _lowest([(points, seat) for points, seat, _color in columns])
        color = next(color for points, seat, color in columns if (points, seat) == (minus, player))
        text = _("{player} scored {score} with one colour.", score=minus)
        yield Award(f"mark-{color}", _("Best collection"), text, player, tied)
    cards, lightest, tied = _lowest([(workings[seat].cards, seat) for seat in state.seats])
    if not cards:
        yield Award(
            "just-chillin", _("Clean plate"), _("{player} got by without taking a card."), lightest, tied
        )
    elif not state.solo:
        text = ngettext("{player} took {count} card in all.", "{player} took {count} cards in all.", cards)
        yield Award("just-chillin", _("Lightest eater"), text, lightest, tied)
    if state.solo and (fed := workings[PILE].cards):
        text = ngettext(
            "{player} left {count} card to the Draw Pile.",
            "{player} left {count} cards to the Draw Pile.",
            fed,
        )
        yield Award("card-back", _("Generous host"), text, lightest)
