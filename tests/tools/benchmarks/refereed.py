"""Thousands of random games under the independent referee: python -m tests.tools.benchmarks.refereed [GAMES]

One game in twenty is played at a real table with its store; the rest, for speed, against the rules alone.
"""

import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from appliance.kit import catalog
from appliance.kit.rules import NotNow, Seat
from appliance.kit.testing import supplies
from appliance.table import moves
from tests.party import Party, as_json
from tests.referee.hot_words import HotWordsReferee
from tests.referee.just_chillin import JustChillinReferee


class _RulesAlone:
    def __init__(self, name, teams, options, seed):
        self.ids = [f"p{number}" for number in range(1, len(teams) + 1)]
        self._game, self._now, self._version = catalog.games()[name], 0, 0
        seats = [Seat(id, team=team) for id, team in zip(self.ids, teams, strict=True)]
        self._take(self._game.start(seats, options, supplies(Random(seed))))

    def look(self, id):
        offers = self._game.offers(self._state, id) if id else []
        return {
            "version": self._version,
            "players": [{"id": id} for id in self.ids],
            "you": id,
            "paused": False,
            "game": self._public,
            "private": id and as_json(self._game.private(self._state, id)),
            "moves": as_json(
                [{**msgspec.to_builtins(move), "prompt": question} for move, question, _clip in offers]
            ),
        }

    def post(self, id, body):
        move, prompt, _by = moves.read(body, self._game)
        offered = [(it.move.as_listed(), it.question) for it in self._game.offers(self._state, id)]
        if (move.as_listed(), prompt) not in offered:
            return 409
        self._take(self._game.play(self._state, id, move, self._now))
        return 200

    def wait(self, ms):
        self._now += ms * self._game.clock_runs(self._state)
        while (due := self._game.due(self._state)) is not None and due <= self._now:
            self._take(self._game.expire(self._state))
        self._public = as_json(self._game.public(self._state, self._now))

    def bell(self):
        self._take(self._game.ring(self._state, self._now))

    def _take(self, step):
        self._state, self._version = step.state, self._version + 1
        self._public = as_json(self._game.public(self._state, self._now))


class _AtTable:
    def __init__(self, party, name, teams, options):
        self._party = party
        self._phones = {phone.id: phone for phone in party.seat(len(teams))}
        self.ids = list(self._phones)
        for phone, team in zip(party.phones, teams, strict=True):
            phone.do("join_team", team=team)
        phone.do("start", options=options, game=name)
        self.bell = party.ring

    def look(self, id):
        return self._phones.get(id, self._party).view

    def post(self, id, body):
        try:
            self._party.table.move(self._phones[id].key, body)
        except NotNow:
            return 409
        return 200

    def wait(self, ms):
        self._party.clock.now += ms / 1000
        self._party.table.catch_up()


def _just_chillin(random, lay):
    options = {name: random.random() < 0.3 for name in ("simple", "solo_fewest_bonus")}
    options["games"] = random.choice([1, 1, 1, 2])
    room = lay("just-chillin", [0] * random.randint(1, 6), options)
    return JustChillinReferee(room, random).run(**options)


def _hot_words(random, lay):
    numbers = random.sample(range(4), random.randint(2, 4))
    teams = [*numbers, *numbers, *random.choices(numbers, k=random.randint(0, 1))]
    options = {"turn_seconds": random.randint(2, 6), "first_team": random.choice(numbers)}
    room = lay("hot-words", teams, options)
    line_up = {n: [id for id, team in zip(room.ids, teams, strict=True) if team == n] for n in numbers}
    return HotWordsReferee(room, random).run(
        line_up, **options, level=random.random() < 0.3, as_a_page=random.random() < 0.5
    )


def _one_game(play, seed):
    if seed % 20:
        return play(Random(seed), lambda *setting: _RulesAlone(*setting, seed))
    with TemporaryDirectory() as folder, closing(Party(Path(folder), seed)) as party:
        return play(Random(seed), lambda *setting: _AtTable(party, *setting))


def main(games):
    for title, play in (("Just Chillin", _just_chillin), ("Hot Words", _hot_words)):
        met = Counter()
        for seed in range(games):
            try:
                met.update(_one_game(play, seed))
            except AssertionError as fault:
                fault.add_note(f"{title}, seed {seed}")
                raise
        print(
            f"{title}: {games} games, no disagreement.",
            *(f"  {n:>8,} {what}" for what, n in met.most_common()),
            sep="\n",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1500)
