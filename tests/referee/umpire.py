"""What both referees share. They know the rules and the public names, and import nothing of the product.

A referee runs a game in a room, making random moves and checking every phone's view before each.
A room has `ids` in seat order, `look(id or None)`, `post(id, body)` giving a status, `wait(ms)` and `bell()`.
"""

import json
from collections import Counter


def _plain(move, fields):
    values = (sorted(move[field]) if field == "colors" else move[field] for field in fields if field in move)
    return json.dumps([move["type"], *values])


class Umpire:
    # Each move of the game, and the fields that tell two of them apart.
    MOVES = {}
    # The moves whose prompt outlasts them.
    REPEATABLE = ()

    def __init__(self, room, random):
        self.room = room
        self.random = random
        self.ids = room.ids
        # How often each rule came up.
        self.met = Counter()
        self.version = -1
        self.look()

    def look(self):
        public = self.room.look(None)
        self.game = public["game"]
        self.views = {id: self.room.look(id) for id in self.ids}
        assert (public["you"], public["private"], public["moves"]) == (None, None, [])
        assert [player["id"] for player in public["players"]] == self.ids
        assert public["version"] >= self.version
        self.version = public["version"]
        for id, view in self.views.items():
            assert (view["you"], view["paused"], view["game"]) == (id, False, self.game)

    def listed(self, id):
        return [move for move in self.views[id]["moves"] if move["type"] in self.MOVES]

    def expect(self, allowed, **fields):
        """`allowed` maps ids to every move that they may make, each as a tuple."""
        assert {name: self.game[name] for name in fields} == fields, (self.game, fields)
        for id in self.ids:
            found = sorted(_plain(move, self.MOVES[move["type"]]) for move in self.listed(id))
            assert found == sorted(map(json.dumps, allowed.get(id, ()))), (id, found, allowed, self.game)

    def find(self, id, kind, **fields):
        return next(m for m in self.listed(id) if m["type"] == kind and fields.items() <= m.items())

    def send(self, id, move):
        before = self.version
        assert self.room.post(id, move) == 200, move
        self.met["moves"] += 1
        if move["type"] not in self.REPEATABLE and self.random.random() < 0.2:
            assert self.room.post(id, move) == 409, f"a double tap played {move} twice"
        self.look()
        assert self.version > before or move["type"] in self.REPEATABLE

    def anything(self, id):
        move = self.random.choice(self.listed(id))
        self.send(id, move)
        return move
