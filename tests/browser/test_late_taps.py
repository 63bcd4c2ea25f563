"""A double-tapping player and a slow one, in every phase of both games.

One player taps a move, and the screens change. Then that player, and another whose finger was already on its
way, tap wherever they had seen a button, 100 to 700 ms late. Nothing that they had not seen may be sent.
"""

import json
from contextlib import closing
from typing import get_args

import pytest

from appliance.games.hot_words.rules.state import Phase as HotWordsPhase
from appliance.games.just_chillin.rules.state import Phase as JustChillinPhase
from tests.browser.phones import Handset
from tests.browser.tapping.devices import ChromiumPhone
from tests.browser.tapping.evening import Evening
from tests.browser.tapping.ledger import Ledger

_STEPS_MS = (100, 600)


class Latecomers:
    """Two browsers, which pick up whichever phones the next moment needs."""

    def __init__(self, evening):
        self.party = evening.party
        self.players = [evening.pick_up(), evening.pick_up()]
        self.holding = [None, None]
        self.phases = set()

    def tap(self, kind, slow=None, **fields):
        """Someone taps this move. `slow` is the phone of the slow player."""
        mover = self.party.who_can(kind, **fields)
        assert mover, f"nobody may {kind}"
        slow = slow or next(phone for phone in self.party.phones if phone is not mover)
        wanted = {"type": kind, **fields}
        self.after(lambda: self.players[0].do(f"move {kind}", **fields), mover, slow, tapped=wanted)

    def after(self, change, *phones, tapped=None):
        for at, phone in enumerate(phones):
            if self.holding[at] is not phone:
                self.players[at].device.open(phone)
                self.holding[at] = phone
        seen = [player.spots() for player in self.players]
        for spot in seen[0]:
            # The second tap of a double tap counts for nothing, even where the same move is still on offer.
            if tapped and spot["saw"].startswith("{") and tapped.items() <= json.loads(spot["saw"]).items():
                spot["saw"] = None
        phase = self.party.game and self.party.game["phase"]
        change()
        version = self.party.table.moment.version
        late = sum(
            p.tap_late(spots, ms) for p, spots in zip(self.players, seen, strict=True) for ms in _STEPS_MS
        )
        assert late, "no button changed, so this tried nothing"
        assert self.party.table.moment.version == version
        self.phases.add(phase)


@pytest.fixture
def late(browser, served):
    with closing(Handset(browser, served.port)) as one, closing(Handset(browser, served.port)) as other:
        phones = iter((one, other))
        yield Latecomers(Evening(served, lambda port: ChromiumPhone(next(phones)), Ledger()))


def test_in_just_chillin(late, served):
    def until(kind):
        with served.fast_forward():
            served.play_just_chillin(until=lambda: served.who_can(kind))

    served.seat(3)[0].do("start", game="just-chillin", options={"games": 3})
    late.tap("dare")
    late.tap("play")
    late.tap("end_turn")
    for kind in ("take", "assign", "next_game"):
        until(kind)
        late.tap(kind)
    until("skip_reveal")
    late.tap("skip_reveal")
    late.tap("start", game="just-chillin")
    assert late.phases == set(get_args(JustChillinPhase))


def test_in_hot_words(late, served):
    def carry_on_to(phase):
        while served.game["phase"] != phase or served.game["count_in"]:
            served.wait(1)

    zenta, mateo, heidi, _ = served.seat(4)
    late.tap("start", game="hot-words")
    late.tap("choose_heat", heat="mild")
    late.after(served.choose_heats, zenta, mateo)
    late.tap("speak")
    carry_on_to("speaking")
    late.tap("got_it", slow=heidi)
    late.after(lambda: heidi.do("guess", zenta.view["private"]["word"]), zenta, heidi)
    zenta.do("pause")
    late.tap("resume", slow=mateo)
    late.after(lambda: served.wait(90), zenta, mateo)
    for card in (0, 1):
        zenta.do("overrule", card=card)
    late.tap("confirm")
    with served.fast_forward():
        while served.game["phase"] != "tie_ready":
            served.hot_words_turn(0)
    mateo.do("speak")
    late.tap("speak", slow=heidi)
    carry_on_to("tie_break")
    late.after(served.ring, zenta, heidi)
    late.tap("blame", slow=heidi, team=None)
    for _ in range(2):
        zenta.do("got_it")
    late.tap("got_it", slow=heidi)
    served.wait(3)
    late.tap("skip_reveal")
    late.tap("to_lobby")
    assert late.phases == {None, *get_args(HotWordsPhase)}
