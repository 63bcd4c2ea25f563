from msgspec.structs import replace
from what_am_i.game import WhatAmI

from appliance.kit.conformance import Conformance


class TestWhatAmI(Conformance):
    game = WhatAmI()
    phases = ("ready", "clues", "who", "answer", "over")

    def redeal(self, state, viewer, random):
        def changed(riddle, known):
            choices = riddle.choices if known and viewer == state.answering else ("other",)
            return replace(riddle, clues=(*riddle.clues[:known], "other"), answer="other", choices=choices)

        return replace(
            state, riddles=tuple(changed(it, 0 if at else state.shown) for at, it in enumerate(state.riddles))
        )
