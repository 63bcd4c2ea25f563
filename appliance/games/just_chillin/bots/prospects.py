"""How well a position is likely to end for the bot.

While cards remain, a lead for a majority or for the fewest cards counts in part, and the more surely
the fewer are left. The constants are fitted to who went on to win 4-player games.
"""

from collections.abc import Sequence
from math import exp, hypot, sqrt
from operator import add

from appliance.games.just_chillin.bots import bits
from appliance.games.just_chillin.bots.bits import Heap
from appliance.games.just_chillin.bots.simulator import Position, ring
from appliance.games.just_chillin.rules.scoring import FEWEST_BONUS
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.rules import PlayerId

_CARDS_A_TURN = 1.5
# Doubts grow with the square root of the cards still to be played.
_MAJORITY_DOUBT = 0.8
_FEWEST_DOUBT = 0.72
_SCORE_DOUBT = 0.45
# Even a finished game is judged by its margin: a bare win or loss is too noisy a signal.
_LEAST_SCORE_DOUBT = 2.2
_DOUBT_OF_A_WHOLE_GAME = 6.0
# Points saved by a card in hand, while there is time to use it.
_FORK_WORTH, _TRASH_CAN_WORTH, _TIME_TO_USE = 2.0, 0.7, 10
# Points that the bot expects to gain on the others, for each card still to be played.
_EDGE = 0.07
# Keeps it trying when the result is beyond doubt.
_PRIDE = 0.0005


class Prospects:
    def __init__(self, me: PlayerId, table: Public) -> None:
        self._solo = len(table.seats) == 1
        self._majorities = not table.options.simple
        self._fewest_bonus = table.fewest_bonus
        self._carried = [sum(scores.get(player, 0) for scores in table.history) for player in ring(me, table)]
        self._later_games = _DOUBT_OF_A_WHOLE_GAME * sqrt(table.options.games - table.number)
        self._columns: dict[Heap, tuple[list[int], list[int]]] = {}

    def of(self, position: Position) -> float:
        """Higher is better."""
        turns = position.last_turns or len(position.hands)
        left = 0 if position.over else len(position.pile) + _CARDS_A_TURN * turns
        scores = self.scores(position.taken, left)
        hand = sum([bits.BIT[card] for card in position.hands[0]])
        forks, cans = (hand & bits.FORKS).bit_count(), (hand & bits.TRASH_CANS).bit_count()
        scores[0] -= (_FORK_WORTH * forks + _TRASH_CAN_WORTH * cans) * min(1, left / _TIME_TO_USE)
        scores[0] -= _EDGE * left
        return self.of_scores(scores, left)

    def of_scores(self, scores: Sequence[float], left: float = 0) -> float:
        """Roughly the chance of the lowest total. In solo, where there is nobody to beat, the score."""
        if self._solo:
            return -scores[0]
        doubt = hypot(_LEAST_SCORE_DOUBT + _SCORE_DOUBT * sqrt(left), self._later_games)
        return _shares(list(map(add, scores, self._carried)), doubt)[0] - _PRIDE * scores[0]

    def scores(self, taken: Sequence[Heap], left: float) -> list[float]:
        """Each seat's likely score with `left` cards to be played; with none left, its score."""
        scores: list[float] = list(map(bits.points, taken))
        if self._majorities:
            for seat, worth in enumerate(self._majority_points(taken, _MAJORITY_DOUBT * sqrt(left))):
                scores[seat] -= 2 * worth
        if self._fewest_bonus:
            sizes = [heap.bit_count() for heap in taken]
            shares = _shares(sizes, _FEWEST_DOUBT * sqrt(left)) if left else [n == min(sizes) for n in sizes]
            for seat, share in enumerate(shares):
                scores[seat] += FEWEST_BONUS * share
        return scores

    def _majority_points(self, taken: Sequence[Heap], doubt: float) -> list[float]:
        lengths, points = zip(*map(self._laid_out, taken), strict=True)
        best = [0.0] * len(taken)
        for color, column in enumerate(zip(*lengths, strict=True)):
            second, first = sorted(column)[-2:]
            for seat, length in enumerate(column):
                worth = points[seat][color]
                if worth > best[seat]:
                    lead = length - (second if length == first else first)
                    worth *= 1 / (1 + exp((0.5 - lead) / doubt)) if doubt else lead > 0
                    best[seat] = max(best[seat], worth)
        return best

    def _laid_out(self, heap: Heap) -> tuple[list[int], list[int]]:
        """Each column's length and points, with any Pickled Chilies in the longest."""
        if heap not in self._columns:
            lengths = [(heap & column).bit_count() for column in bits.COLUMNS]
            points = [bits.points(heap & column) for column in bits.COLUMNS]
            if pickles := (heap & bits.PICKLES).bit_count():
                longest = lengths.index(max(lengths))
                lengths[longest] += pickles
                points[longest] += pickles
            self._columns[heap] = lengths, points
        return self._columns[heap]


def _shares(amounts: Sequence[float], doubt: float) -> list[float]:
    """Each one's chance of ending lowest."""
    least = min(amounts)
    weights = [exp((least - amount) / doubt) for amount in amounts]
    total = sum(weights)
    return [weight / total for weight in weights]
