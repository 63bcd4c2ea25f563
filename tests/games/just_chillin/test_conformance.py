from msgspec.structs import replace

from appliance.games.just_chillin.game import JustChillin
from appliance.games.just_chillin.rules.cards import deck
from appliance.kit.conformance import Conformance
from appliance.kit.rules import Seat


class TestJustChillin(Conformance):
    game = JustChillin()
    phases = ("dare", "play", "defend", "assign", "between", "over")

    def lay(self, random, given):
        seats = [Seat(f"p{at}") for at in range(random.randint(1, 8))]
        return seats, {"simple": random.random() < 0.2, "games": random.choice([1, 1, 2])}

    def redeal(self, state, viewer, random):
        # A partner may see the hand of the seat that agreed.
        partnership = state.partnerships.get(viewer)
        known = (viewer, partnership.seat if partnership and partnership.agreed else None)
        hidden = [
            *state.pile,
            *(card for id, hand in state.hands.items() if id not in known for card in hand),
        ]
        random.shuffle(hidden)
        hands = {
            id: hand if id in known else tuple(hidden.pop() for _ in hand) for id, hand in state.hands.items()
        }
        secret = state.phase == "assign"
        choices = {
            id: ("black",) * len(colors) if secret and id != viewer else colors
            for id, colors in state.choices.items()
        }
        costliest = {
            id: move for id, move in state.costliest.items() if id == viewer and state.phase == "over"
        }
        return replace(
            state, hands=hands, pile=tuple(hidden), choices=choices, costliest=costliest, seed="another"
        )

    def test_no_card_is_lost_or_doubled(self):
        for state in (state for played in self.played() for state in played.states):
            piles = (*state.hands.values(), *state.taken.values(), state.zone, state.passing, state.trashed)
            assert sorted(sum(piles, state.pile)) == sorted(deck(without=state.removed))
