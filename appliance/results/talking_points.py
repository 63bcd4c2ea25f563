"""True things to say about the regulars who are here. Nothing is said of anyone who is doing badly."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from appliance.kit.history import Place, Result
from appliance.kit.messages import Message, _, listed, ngettext
from appliance.kit.rules import PlayerId

_MOST_POINTS = 2
# A longer list of names is no longer news about anyone.
_MOST_NAMES = 4

Names = Mapping[PlayerId, str]


class Point(NamedTuple):
    text: Message
    # Whom it is about, by the names that it calls them.
    about: dict[PlayerId, str]


def for_the_lobby(season: Sequence[Result], ever: Sequence[Result], here: Names) -> tuple[Point, ...]:
    """Results are oldest first. `ever` includes the season's."""
    contests = [result for result in season if result.is_contest]
    return _best_of(
        _streak(contests, here, at_least=3),
        _champion(contests, here),
        _close_race(contests, here),
        _season_leader(contests, here),
        _score_to_beat(ever, here),
    )


def for_the_ending(season: Sequence[Result], ever: Sequence[Result], here: Names) -> tuple[Point, ...]:
    """About those who played the last of the results."""
    if not season:
        return ()
    players = {id: here[id] for place in season[-1].places for id in place.players if id in here}
    contests = [result for result in season if result.is_contest] if season[-1].is_contest else []
    return _best_of(
        _personal_best(ever, players),
        _streak(contests, players, at_least=2),
        _close_race(contests, players),
        _season_leader(contests, players),
        _score_to_beat([] if contests else ever, players),
    )


def _best_of(*kinds: Iterator[Point]) -> tuple[Point, ...]:
    """One of each kind, and not two about the same people: a streak and a lead would tell the same wins."""
    best: dict[frozenset[PlayerId], Point] = {}
    for point in (point for kind in kinds for point in islice(kind, 1)):
        best.setdefault(frozenset(point.about), point)
        if len(best) == _MOST_POINTS:
            break
    return tuple(best.values())


def _point(text: Message, ids: Sequence[PlayerId], here: Names) -> Iterator[Point]:
    if 0 < len(ids) <= _MOST_NAMES and all(id in here for id in ids):
        players = listed([here[id] for id in ids])
        yield Point(text.filled(players=players), {id: here[id] for id in ids})


def _winners(result: Result) -> list[PlayerId]:
    return [id for place in result.places if place.won for id in place.players]


def _place_of(id: PlayerId, result: Result) -> Place | None:
    return next((place for place in result.places if id in place.players), None)


def _champion(contests: Sequence[Result], here: Names) -> Iterator[Point]:
    """Whoever won the latest match of a game."""
    latest: dict[str, Result] = {}
    for result in reversed(contests):
        latest.setdefault(result.game, result)
    for result in latest.values():
        winners = _winners(result)
        text = ngettext(
            "{players} is the reigning champion at {game}.",
            "{players} are the reigning champions at {game}.",
            len(winners),
            game=result.title,
        )
        yield from _point(text, winners, here)


def _streak(contests: Sequence[Result], here: Names, at_least: int) -> Iterator[Point]:
    runs: Counter[PlayerId] = Counter()
    for place in (place for result in contests for place in result.places):
        for id in place.players.keys() & here.keys():
            runs[id] = runs[id] + 1 if place.won else 0
    if (longest := max(runs.values(), default=0)) >= at_least:
        ids = [id for id in here if runs[id] == longest]
        text = ngettext(
            "{players} has won {wins} games in a row.",
            "{players} have won {wins} games in a row.",
            len(ids),
            wins=longest,
        )
        yield from _point(text, ids, here)


def _season_leader(contests: Sequence[Result], here: Names) -> Iterator[Point]:
    wins = Counter(id for result in contests for id in _winners(result))
    if (most := max(wins.values(), default=0)) >= 2:
        ids = [id for id in wins if wins[id] == most]
        text = ngettext(
            "{players} leads the season, with {wins} wins.",
            "{players} lead the season, with {wins} wins each.",
            len(ids),
            wins=most,
        )
        yield from _point(text, ids, here)


def _close_race(contests: Sequence[Result], here: Names) -> Iterator[Point]:
    """Of the pairs who are within one win of each other, the one that has met most."""
    beat: Counter[tuple[PlayerId, PlayerId]] = Counter()
    for result in contests:
        won = [id for id in _winners(result) if id in here]
        lost = [id for place in result.places if not place.won for id in place.players if id in here]
        beat.update(product(won, lost))
    close = [(wins, beat[b, a], a, b) for (a, b), wins in beat.items() if wins - 1 <= beat[b, a] <= wins]
    wins, losses, one, other = max(close, key=lambda race: race[:2], default=(0, 0, "", ""))
    if not losses:
        return
    if wins == losses:
        text = _("{player} and {rival} are {wins} all this season.")
    else:
        text = _("{player} leads {rival} by {wins} to {losses} this season.")
    text = text.filled(player=here[one], rival=here[other], wins=wins, losses=losses)
    yield Point(text, {one: here[one], other: here[other]})


def _scores(id: PlayerId, like: Result, results: Sequence[Result]) -> list[int]:
    """Their scores in the same game and record book. A lone game with no book was played with help."""
    alike = (it for it in results if (it.game, it.record) == (like.game, like.record))
    counted = (it for it in alike if it.is_contest or it.record is not None)
    return [place.score for result in counted if (place := _place_of(id, result))]


def _personal_best(ever: Sequence[Result], here: Names) -> Iterator[Point]:
    last = ever[-1]
    if not last.is_contest and last.record is None:
        return
    for place in last.best_first:
        earlier = {id: _scores(id, last, ever[:-1]) for id in place.players if id in here}
        merit = last.merit(place.score)
        ids = [id for id, scores in earlier.items() if scores and merit > max(map(last.merit, scores))]
        yield from _point(_("A personal best for {players}: {score}!", score=place.score), ids, here)


def _score_to_beat(ever: Sequence[Result], here: Names) -> Iterator[Point]:
    """The record in the book that somebody here played for last, if those who hold it are here."""
    lone = [result for result in ever if result.record is not None and not result.is_contest]
    if last := next((it for it in reversed(lone) if it.places[0].players.keys() & here.keys()), None):
        book = [it.places[0] for it in lone if (it.game, it.record) == (last.game, last.record)]
        best = max(book, key=lambda place: last.merit(place.score))
        text = _("The score to beat at {game} ({mode}) is {score}, by {players}.")
        text = text.filled(game=last.title, mode=last.mode, score=best.score)
        if last.mode and best is not ever[-1].places[0]:
            yield from _point(text, list(best.players), here)
