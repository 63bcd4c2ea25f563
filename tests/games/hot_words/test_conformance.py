from collections import Counter

from msgspec.structs import replace

from appliance.games.hot_words.game import HotWords
from appliance.games.hot_words.packs.shelf import Packs
from appliance.kit.conformance import Conformance
from appliance.kit.rules import Seat

# Small, so that it runs out, and with no first course.
_PACK = [(f"word{number}", number % 3 + 2) for number in range(40)]


class TestHotWords(Conformance):
    game = HotWords()
    phases = ("heat", "ready", "speaking", "review", "tie_ready", "tie_break", "blame", "over")
    playthroughs = 40

    def lay(self, random, given):
        coop = random.random() < 0.15
        teams = [0] * 3 if coop else random.sample(range(4), random.randint(2, 4)) * random.randint(2, 3)
        options = {"coop": coop, "turn_seconds": random.choice([2, 2, 12]), "passes": random.randint(0, 1)}
        options |= {
            "strict": random.random() < 0.3,
            "packs": [Packs(given.shelf("packs")).add("Ours", _PACK).id],
        }
        return [Seat(f"p{at}", team=team) for at, team in enumerate(teams)], options

    def redeal(self, state, viewer, random):
        def is_hidden(team, card):
            if card.fate == "in_hand":
                return viewer != team.speaker
            return card.fate != "scored" and not (state.phase == "review" and team.number == state.to_play[0])

        def changed(team):
            cards = (
                replace(it, word=("other",), slips=("x",)) if is_hidden(team, it) else it for it in team.cards
            )
            return replace(team, cards=tuple(cards))

        own = {team.number for team in state.teams if team.speaker == viewer}
        lines = tuple(
            line if line.team in own else replace(line, close=not line.close) for line in state.lines
        )
        teams, words = tuple(map(changed, state.teams)), ((("other",),),) * 4
        return replace(
            state, teams=teams, lines=lines, words=words, jalapenos=state.jalapenos[::-1], seed="another"
        )

    def test_no_jalapeno_or_word_is_doubled_and_each_speaker_holds_one_card(self):
        for state in (state for played in self.played() for state in played.states):
            held = [card for team in state.teams for card in team.jalapenos if card.heat != "ghost"]
            assert max(Counter(card.title for card in (*held, *state.jalapenos)).values()) == 1
            assert sorted(word for pile in state.words for [word] in pile) == sorted(
                word for word, _ in _PACK
            )
            for team in state.speaking:
                assert [card for card in team.cards if card.fate == "in_hand"] == [team.cards[-1]]
                assert team.speaker in team.players
