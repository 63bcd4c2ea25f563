"""Whole games over HTTP, by clients that know only the public names, under an independent referee."""

from pathlib import Path
from random import Random

import pytest

from appliance.wiring.running import running
from tests.live import Client
from tests.party import NAMES, Clock
from tests.referee.hot_words import HotWordsReferee
from tests.referee.just_chillin import JustChillinReferee


class Room:
    def __init__(self, on, clock):
        self._on, self._clock = on, clock
        self.phones = {None: Client(on.port)}
        self.ids = []
        # Outside Hot Words nothing else turns the clock, and the rate limit follows it.
        self.creep = 0.125

    def seat(self, count):
        for name in NAMES[:count]:
            phone = Client(self._on.port).join(name)
            self.phones[phone.id] = phone
            self.ids.append(phone.id)
        return phone

    def look(self, id):
        return self.phones[id].view

    def post(self, id, body):
        self._clock.now += self.creep
        reply = self.phones[id].post("/api/move", body)
        assert reply.json["you"] == id if reply.status == 200 else reply.json["error"].endswith(".")
        return reply.status

    def wait(self, ms):
        self._clock.now += ms / 1000
        self._on.table.catch_up()

    def bell(self):
        self._on.table.ring(self._clock())


@pytest.fixture
def room(tmp_path):
    clock = Clock()
    with running(tmp_path, "127.0.0.1", 0, clock=clock) as on:
        room = Room(on, clock)
        yield room
        for phone in room.phones.values():
            phone.hang_up()


@pytest.mark.parametrize(
    ("players", "options"), [(1, {"games": 2, "solo_fewest_bonus": True}), (2, {"simple": True}), (3, {})]
)
def test_a_whole_game_of_just_chillin(room, players, options):
    room.seat(players).do("start", options=options, game="just-chillin")
    met = JustChillinReferee(room, Random(players)).run(**options)
    assert met["deals"] == options.get("games", 1)
    assert room.phones[room.ids[0]].do("to_lobby")["game"] is None


@pytest.mark.parametrize("level", [False, True], ids=["as it falls", "to the tie-breaker"])
def test_a_whole_game_of_hot_words(room, level):
    last = room.seat(4)
    line_up = {1: room.ids[:2], 3: room.ids[2:]}
    for team, ids in line_up.items():
        for id in ids:
            room.phones[id].do("join_team", team=team)
    options = {"turn_seconds": 2 if level else 4, "first_team": 3}
    last.do("start", options=options, game="hot-words")
    room.creep = 0
    met = HotWordsReferee(room, Random(4)).run(line_up, **options, level=level, as_a_page=not level)
    assert met["cards taken back"] and met["cards discarded"] and met["same rings"]
    assert (met["ties of 2"] and met["blames"]) or not level


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"prompt": None}, 400),
        ({"type": "juggle"}, 400),
        ({"card": "blue-9"}, 400),
        ({"prompt": "stale"}, 409),
        ({"type": "end_turn"}, 409),
        ({"sender": 1}, 409),
        ({"sender": None}, 403),
    ],
)
def test_a_refused_move_gets_its_status_and_a_sentence_and_changes_nothing(room, change, status):
    room.seat(2).do("start", game="just-chillin")
    first = room.ids[0]
    room.phones[first].do("dare")
    body = {**room.phones[first].moves("play")[0], "sender": 0, **change}
    sender = body.pop("sender")
    room.creep = 0
    before = room.look(first)
    assert room.post(None if sender is None else room.ids[sender], body) == status
    after = room.look(first)
    assert [after[key] for key in ("game", "private", "moves")] == [
        before[key] for key in ("game", "private", "moves")
    ]


def test_the_referee_imports_nothing_of_the_product():
    sources = [path.read_text() for path in Path(__file__).with_name("referee").glob("*.py")]
    assert sources and not any("appliance" in source for source in sources)
