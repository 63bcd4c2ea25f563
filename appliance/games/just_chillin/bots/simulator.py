"""The rules of play once more, without words or copying, so that the search can afford them.

A test plays this and the real rules side by side, so a change to one must be made to both.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from appliance.games.just_chillin.bots.bits import BIT, DISCARDS, FORKS, NAMES, Heap, completed
from appliance.games.just_chillin.rules.cards import PILE, Cards, deck
from appliance.games.just_chillin.rules.state import HAND_SIZE
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.rules import PlayerId

# In place of a card: end the turn, or take what a Fork has sent.
NO_CARD = -1
_NOBODY = -1
_DRAW_PILE = 1


@dataclass(slots=True)
class Position:
    """Seats are numbered clockwise from the bot, which is 0. In solo, 1 is the Draw Pile."""

    hands: list[list[int]]
    # Drawn from the end.
    pile: list[int]
    taken: list[Heap]
    zone: Heap
    passing: Heap
    active: int
    asked: int
    plays: int
    flips: int
    # 0 until the last card is drawn.
    last_turns: int
    solo: bool
    # Turns finished since the position was read.
    turns: int = 0

    @property
    def over(self) -> bool:
        return self.asked == _NOBODY

    def copy(self) -> Self:
        return type(self)(
            [hand[:] for hand in self.hands],
            self.pile[:],
            self.taken[:],
            self.zone,
            self.passing,
            self.active,
            self.asked,
            self.plays,
            self.flips,
            self.last_turns,
            self.solo,
            self.turns,
        )

    def deal(self, unseen: Sequence[int]) -> None:
        """Lays the unseen cards out afresh: the other hands clockwise, then the pile from the bottom."""
        at = 0
        for hand in self.hands[1:]:
            hand[:] = unseen[at : at + len(hand)]
            at += len(hand)
        self.pile[:] = unseen[at:]

    def answer(self, card: int) -> None:
        """The seat that is asked plays this card, or defends with it."""
        seat = self.asked
        if card == NO_CARD:
            if self.passing:
                self._award(seat, self.passing)
                self._carry_on()
            else:
                self._end_turn()
            return
        self.hands[seat].remove(card)
        if self.passing:
            self._send_left(seat, self.passing | BIT[card])
        else:
            self.plays += 1
            self._land(seat, card)
        if not self.passing:
            self._carry_on()

    def _land(self, seat: int, card: int) -> None:
        if DISCARDS[card]:
            self.zone &= ~DISCARDS[card]
            return
        won = completed(self.zone, card)
        self.zone ^= BIT[card] ^ won
        if won & FORKS:
            self._send_left(seat, won)
        elif won:
            self._award(seat, won)

    def _send_left(self, seat: int, cards: Heap) -> None:
        if self.solo and seat != _DRAW_PILE:
            self._award(_DRAW_PILE, cards)
        else:
            self.asked = (seat + 1) % len(self.taken)
            self.passing = cards

    def _award(self, seat: int, cards: Heap) -> None:
        self.taken[seat] |= cards
        self.passing = 0

    def _carry_on(self) -> None:
        if self.solo and self.active == _DRAW_PILE:
            self._flip()
        elif self.plays == 2 or not self.hands[self.active]:
            self._end_turn()
        else:
            self.asked = self.active

    def _end_turn(self) -> None:
        self.turns += 1
        hand, pile = self.hands[self.active], self.pile
        while pile and len(hand) < HAND_SIZE:
            hand.append(pile.pop())
        if self.solo:
            self.active, self.flips = _DRAW_PILE, self.plays
            self._flip()
            return
        if self.last_turns == 1:
            self.asked = _NOBODY
            return
        if not pile:
            self.last_turns = self.last_turns - 1 if self.last_turns else len(self.hands)
        self._begin((self.active + 1) % len(self.hands))

    def _begin(self, seat: int) -> None:
        self.active = self.asked = seat
        self.plays = 0
        if not self.hands[seat]:
            self._end_turn()

    def _flip(self) -> None:
        # The last card is drawn but never played.
        while self.flips and len(self.pile) > 1:
            self.flips -= 1
            self._land(_DRAW_PILE, self.pile.pop())
            if self.passing:
                return
        if self.flips or not self.pile:
            self.pile.clear()
            self.asked = _NOBODY
        else:
            self._begin(0)


def ring(me: PlayerId, table: Public) -> tuple[PlayerId, ...]:
    """Everyone who can take cards, in the order of a position's seats."""
    at = table.seats.index(me)
    return (me, PILE) if len(table.seats) == 1 else (*table.seats[at:], *table.seats[:at])


def read(me: PlayerId, table: Public, hand: Cards) -> tuple[Position, list[int]]:
    """The position in which `me` is asked, and the cards that `me` cannot see, dealt in deck order."""
    in_play = set(deck(without=table.removed))
    copies = {name: [card for card, other in enumerate(NAMES) if other == name] for name in in_play}

    def heap(cards: Cards) -> Heap:
        return sum(BIT[copies[name].pop()] for name in cards)

    players = ring(me, table)
    rivals = [[NO_CARD] * table.hand_sizes[player] for player in players[1:] if player in table.seats]
    position = Position(
        hands=[[copies[name].pop() for name in hand], *rivals],
        pile=[],
        taken=[heap(table.taken[player]) for player in players],
        zone=heap(table.zone),
        passing=heap(table.passing),
        active=players.index(table.active),
        asked=0,
        plays=table.plays,
        flips=table.flips,
        last_turns=table.last_turns or 0,
        solo=not rivals,
    )
    heap(table.trashed)
    unseen = sorted(card for left in copies.values() for card in left)
    position.deal(unseen)
    return position, unseen
