"""What the templates may call."""

from collections.abc import Sequence
from typing import Any

import msgspec

from appliance.games.just_chillin.rules import cards, foresight, scoring, teaching, wording
from appliance.games.just_chillin.rules.state import MOST_GAMES
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.rules import Note, PlayerId

_TURN_STARTS = ("play", "empty_hand")


class _News(tuple[Note, ...]):
    """Quick to hash, so that phones with the same news share one rendering of it."""

    def __hash__(self) -> int:
        return len(self)


def _by_color(spread: cards.Cards) -> tuple[cards.Card, ...]:
    return tuple(sorted(spread, key=lambda card: (card not in cards.COLOR, card)))


def _count_of(spread: cards.Cards, color: cards.Color) -> int:
    return sum(cards.COLOR.get(card) == color for card in spread)


def _wild(spread: cards.Cards) -> list[cards.Card]:
    return sorted(card for card in spread if card not in cards.COLOR)


def _led_by(game: Public, player: PlayerId) -> tuple[cards.Color, ...]:
    return tuple(color for color, leader in game.leaders.items() if leader == player)


def _clockwise_from(game: Public, player: PlayerId | None) -> list[PlayerId]:
    seats = list(game.taken)
    at = seats.index(player) if player in seats else 0
    return seats[at:] + seats[:at]


def _is_stood_in(view: Any, id: PlayerId) -> bool:
    """A bot is playing the cards of a person who is away, sitting out or gone."""
    player = next((player for player in view.players if player.id == id), None)
    return id != cards.PILE and (player is None or player.stand_in or player.sitting_out)


def since_last_turn(notes: Sequence[Note], player: PlayerId | None, playing: bool) -> Sequence[Note]:
    """This deal's news from the start of the player's last turn. A turn that they are `playing` is not it."""
    turns: list[int] = []
    start, latest = 0, None
    for at, note in enumerate(notes):
        if note.kind == "deal":
            start, turns, latest = at, [], None
        elif note.kind in _TURN_STARTS:
            if note.player == player != latest:
                turns.append(at)
            latest = note.player
    if playing and latest == player:
        turns = turns[:-1]
    return _News(notes[turns[-1] if turns else start :])


def headlines(notes: Sequence[Note], player: PlayerId | None) -> Sequence[Note]:
    """The latest news, after the take that matters most to this player: their own, or else the last."""
    takes = [note for note in notes if note.kind == "take"]
    take = [note for note in takes if note.player == player][-1:] or takes[-1:]
    return _News((*take, *(note for note in notes[-1:] if note not in take)))


def _scores_hang_on_a_rival(game: Public, player: PlayerId) -> bool:
    ways = scoring.ways_to_assign(game.taken[player])
    return any(len(foresight.scores_with(game, player, way)) > 1 for way in ways)


def _final_take(notes: Sequence[Note]) -> list[Note]:
    """The take that the last card led to, if it led to one."""
    events = [note for note in notes if note.kind in ("play", "take")]
    return [note for note in events[-1:] if note.kind == "take"]


HELPERS = {
    "COLORS": cards.COLORS,
    "COLOR_NAMES": wording.COLOR_NAMES,
    "LENGTHS": [(games, wording.game_count(games)) for games in range(1, MOST_GAMES + 1)],
    "PILE": cards.PILE,
    "RANKS": wording.RANKS,
    "VERDICTS": wording.VERDICTS,
    "builtins": msgspec.to_builtins,
    "by_color": _by_color,
    "card_count": wording.card_count,
    "card_title": wording.title,
    "clockwise_from": _clockwise_from,
    "count_of": _count_of,
    "final_take": _final_take,
    "foresee": teaching.foresee,
    "haul": wording.haul,
    "headlines": headlines,
    "is_stood_in": _is_stood_in,
    "led_by": _led_by,
    "one_of": wording.one_of,
    "scores_hang_on_a_rival": _scores_hang_on_a_rival,
    "scores_with": foresight.scores_with,
    "since_last_turn": since_last_turn,
    "solo_result": wording.solo_result,
    "taking": teaching.taking,
    "wild": _wild,
}
