"""Just Chillin from the rulebook, top to bottom, with its own copy of every card's whereabouts."""

from collections import Counter
from itertools import combinations_with_replacement

from tests.referee.umpire import Umpire

_COLORS = ["yellow", "red", "green", "black"]
_FACES = [*"1234" * 3, *(f"{number}-spicy" for number in "1234"), "fork", "fork", "trash"]
_DECK = Counter(f"{color}-{face}" for color in _COLORS for face in _FACES)
_DECK.update(["pickled", "pickled", "hot-sauce", "multi-trash"])


def _color(card):
    return card.split("-")[0]


def _worth(cards):
    return len(cards) + sum(card.endswith("spicy") for card in cards)


def _columns(cards):
    return {color: column for color in _COLORS if (column := [c for c in cards if _color(c) == color])}


class _LastCard(Exception):
    """Solo ends at once."""


class JustChillinReferee(Umpire):
    MOVES = dict.fromkeys(["dare", "end_turn", "take", "next_game"], ())
    MOVES |= {"play": ["card"], "defend": ["card"], "assign": ["colors"], "reassign": ["colors"]}

    def run(self, simple=False, games=1, solo_fewest_bonus=False):
        self.solo = len(self.ids) == 1
        self.simple = simple
        self.fewest_bonus = not simple and (solo_fewest_bonus if self.solo else len(self.ids) > 2)
        totals = dict.fromkeys(self.ids, 0)
        for left in reversed(range(games)):
            self._deal()
            try:
                self._play()
            except _LastCard:
                self.met["solo endings"] += 1
            scores = self._scores(self._assign())
            totals = {id: totals[id] + scores[id] for id in self.ids}
            self.met["deals"] += 1
            if left:
                self.expect(
                    {id: [("next_game",)] for id in self.ids}, phase="between", scores=scores, totals=totals
                )
                self.anything(self.random.choice(self.ids))
        self.expect({}, phase="over", scores=scores, totals=totals, rank=self._rank(scores), waiting_for=[])
        assert set(self.game["winners"]) == {id for id in self.ids if totals[id] == min(totals.values())}
        return self.met

    def _deal(self):
        self.seats = [*self.ids, "pile"] if self.solo else self.ids
        self.pile = 80 if len(self.ids) > 2 else 61
        self.dealt = Counter()
        self.zone, self.passing, self.played = [], [], []
        self.hands = {id: [] for id in self.ids}
        self.taken = {id: [] for id in self.seats}
        for id in self.ids:
            self._refill(id)

    def _play(self):
        player = self.ids[0]
        if not self.solo:
            self._check("dare", {id: [("dare",)] for id in self.ids})
            self.anything(player := self.random.choice(self.ids))
        while self.pile:
            plays = self._turn(player)
            for _ in range(plays * self.solo):
                self._turn_over()
            player = player if self.solo else self._left(player)
        for _ in self.ids:
            self._turn(player)
            player = self._left(player)

    def _turn(self, player):
        hand, plays = self.hands[player], 0
        self.met["empty hands"] += not hand
        while hand and plays < 2:
            self._check("play", {player: [("play", card) for card in set(hand)] + [("end_turn",)] * plays})
            move = self.anything(player)
            if move["type"] == "end_turn":
                break
            plays += 1
            hand.remove(move["card"])
            self._resolve(player, move["card"])
        self._refill(player)
        return plays

    def _refill(self, player):
        hand = self.hands[player]
        drawn = list((Counter(self.views[player]["private"]["hand"]) - Counter(hand)).elements())
        assert len(drawn) == min(3 - len(hand), self.pile)
        hand += drawn
        self._draw(drawn)

    def _turn_over(self):
        if self.pile == 1:
            self._draw([None])
        card = self.game["played"][len(self.played)]
        self._draw([card])
        self._resolve("pile", card)

    def _draw(self, cards):
        self.pile -= len(cards)
        self.dealt.update(filter(None, cards))
        assert self.dealt <= _DECK
        assert len(self.ids) > 2 or len(_columns(self.dealt)) <= 3
        if self.solo and not self.pile:
            raise _LastCard

    def _resolve(self, player, card):
        self.played.append(card)
        if card.endswith("trash"):
            hit = [*(_COLORS if card == "multi-trash" else [_color(card)]), "pickled"]
            self.zone = [other for other in self.zone if _color(other) not in hit]
            return
        zone = [*self.zone, card]
        by_color = [[c for c in zone if _color(c) in (color, "pickled")] for color in _COLORS]
        by_number = [[c for c in zone if number in c or c == "hot-sauce"] for number in "1234"]
        sets = [cards for cards in by_color + by_number if len(cards) >= 4]
        self.met["several sets at once"] += len(sets) > 1
        self.zone = [c for c in zone if not any(c in cards for cards in sets)]
        won = [c for c in zone if c not in self.zone]
        if any(c.endswith("fork") for cards in by_color if len(cards) >= 4 for c in cards):
            self._chain(player, won)
        else:
            self.taken[player] += won

    def _chain(self, active, cards):
        self.passing = cards
        receiver = self._left(active)
        self.met["fork effects"] += 1
        while receiver != "pile":
            self.met["chains back to the active player"] += receiver == active
            forks = {card for card in self.hands[receiver] if card.endswith("fork")}
            self._check("defend", {receiver: [("take",), *(("defend", fork) for fork in forks)]})
            move = self.anything(receiver)
            if move["type"] == "take":
                break
            self.hands[receiver].remove(move["card"])
            cards.append(move["card"])
            receiver = self._left(receiver)
        self.taken[receiver] += cards
        self.passing = []

    def _assign(self):
        chosen, asked = {}, {}
        for id, cards in self.taken.items():
            columns, pickles = _columns(cards), cards.count("pickled")
            if self.simple or not pickles:
                continue
            if id == "pile" or len(columns) == 1:
                chosen[id] = [sorted(columns.items(), key=lambda column: -len(column[1]))[0][0]] * pickles
            else:
                asked[id] = [
                    ("assign", way) for way in combinations_with_replacement(sorted(columns), pickles)
                ]
        may_change = {}
        while asked:
            self._check("assign", asked, may_change)
            assert not self.game["assigned"]
            id = self.random.choice([*asked, *may_change])
            chosen[id] = self.anything(id)["colors"]
            if id in asked:
                may_change[id] = [("reassign", way) for _, way in asked.pop(id)]
        assert _unordered(self.game["assigned"]) == _unordered(chosen)
        self._check_cards()
        return chosen

    def _scores(self, chosen):
        columns = {id: _columns(cards) for id, cards in self.taken.items()}
        for id, colors in chosen.items():
            for color in colors:
                columns[id][color].append("pickled")
        scores = {id: _worth(self.taken[id]) for id in self.ids}
        for id in self.ids:
            rivals = [columns[rival] for rival in self.seats if rival != id]
            majorities = [
                _worth(column)
                for color, column in columns[id].items()
                if not self.simple and all(len(column) > len(rival.get(color, ())) for rival in rivals)
            ]
            fewest = all(len(self.taken[id]) <= len(cards) for cards in self.taken.values())
            scores[id] -= 2 * max(majorities, default=0) + 10 * (fewest and self.fewest_bonus)
        return scores

    def _rank(self, scores):
        if not self.solo:
            return None
        [(id, score)] = scores.items()
        ranks = {"Chili": range(1, 16), "Salsa": range(-14, 1), "Habanero": range(-200, -14)}
        return (
            next((rank for rank in ranks if score in ranks[rank]), None)
            if self.taken[id]
            else "Carolina Reaper"
        )

    def _left(self, player):
        return self.seats[self.seats.index(player) + 1 - len(self.seats)]

    def _check(self, phase, allowed, unawaited=None):
        self.expect(allowed | (unawaited or {}), phase=phase)
        assert set(self.game["waiting_for"]) == set(allowed)
        assert sorted(self.game["zone"]) == sorted(self.zone)
        assert _unordered({id: view["private"]["hand"] for id, view in self.views.items()}) == _unordered(
            self.hands
        )
        self._check_cards()

    def _check_cards(self):
        assert (self.game["pile"], self.game["played"]) == (self.pile, self.played)
        assert sorted(self.game["passing"]) == sorted(self.passing)
        assert _unordered(self.game["taken"]) == _unordered(self.taken)


def _unordered(piles):
    return {id: sorted(cards) for id, cards in piles.items()}
