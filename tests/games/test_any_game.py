"""Both games played at random through the one interface, with what must hold after every step."""

from collections import Counter
from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from appliance import catalog, codec
from appliance.games.just_chillin.rules.cards import deck
from appliance.kit.rules import Seat
from appliance.kit.testing import supplies

GAMES = catalog.games()
_MOST_STEPS = 2000
# Small, so that it runs out, and with no first course.
_PACK = [(f"word{number}", number % 3 + 2) for number in range(40)]


class Evening:
    """One random game. Odd seeds have people coming and going."""

    def __init__(self, name, seed):
        self.game, self.random, self.now = GAMES[name], Random(seed), 0
        self.seats, options = getattr(self, f"_lay_{name.replace('-', '_')}")()
        self.ids = [*(seat.id for seat in self.seats), "late"]
        assert self.game.why_not(self.seats, options) is None
        given = supplies(self.random)
        given.shelf("packs").put("Ours", len(_PACK), _PACK)
        self.steps = [self.game.start(self.seats, options, given)]
        while self.game.players(self.state) and not self.game.outcome(self.state):
            assert len(self.steps) < _MOST_STEPS, "the game never ends"
            self.steps.append(
                self._come_or_go() if seed % 2 and self.random.random() < 0.06 else self._step()
            )
        self.states = [step.state for step in self.steps]

    @property
    def state(self):
        return self.steps[-1].state

    def sample(self, count):
        """A few states, with every phase that the game met among them."""
        phases = {state.phase: state for state in self.states}
        return [*phases.values(), *Random(0).sample(self.states, min(count, len(self.states)))]

    def _lay_just_chillin(self):
        seats = [Seat(f"p{at}") for at in range(self.random.randint(1, 6))]
        return seats, {"simple": self.random.random() < 0.2, "games": self.random.choice([1, 1, 2])}

    def _lay_hot_words(self):
        random = self.random
        coop = random.random() < 0.15
        teams = [0] * 3 if coop else random.sample(range(4), random.randint(2, 4)) * random.randint(2, 3)
        options = {"coop": coop, "turn_seconds": random.choice([2, 2, 12]), "passes": random.randint(0, 1)}
        options |= {"strict": random.random() < 0.3, "packs": ["1"]}
        return [Seat(f"p{at}", team=team) for at, team in enumerate(teams)], options

    def _step(self):
        game, state, random = self.game, self.state, self.random
        if (due := game.due(state)) is not None and due <= self.now:
            return game.expire(state)
        self.now += random.choice([0, 400, 1600]) * game.clock_runs(state)
        if due is not None and due <= self.now:
            return game.expire(state)
        if random.random() < 0.1:
            return game.ring(state, self.now)
        moves = self.moves(state)
        if not moves:
            assert not any(seat.id in game.players(state) for seat in self.seats), "nobody can move"
            self.seats = [Seat(game.players(state)[0])]
            return game.reseat(state, self.seats)
        # Each kind is as likely as any other, however many are listed.
        kind = random.choice(list(dict.fromkeys(type(move) for _, move in moves)))
        player, move = random.choice([(player, move) for player, move in moves if type(move) is kind])
        return game.play(state, player, move, self.now)

    def moves(self, state):
        players = self.game.players(state)
        offers = ((id, offer.move) for id in players for offer in self.game.offers(state, id))
        return [(id, self._filled(move)) for id, move in offers]

    def _filled(self, move):
        return (
            replace(move, text=self.random.choice(["the red one", "word7"]))
            if hasattr(move, "text")
            else move
        )

    def _come_or_go(self):
        id = self.random.choice(self.ids)
        seats = [Seat(s.id, team=self.game.team_of(self.state, s.id)) for s in self.seats if s.id != id]
        if len(seats) == len(self.seats) or self.random.random() < 0.5:
            teams = self.game.open_teams(self.state, id) or [self.game.team_of(self.state, id)]
            seats.append(Seat(id, team=self.random.choice(teams)))
        self.seats = seats
        return self.game.reseat(self.state, seats)


@cache
def evenings(name):
    return [Evening(name, seed) for seed in range(40)]


def _redeal_cards(state, viewer, random):
    hidden = [*state.pile, *(card for id, hand in state.hands.items() if id != viewer for card in hand)]
    random.shuffle(hidden)
    hands = {
        id: hand if id == viewer else tuple(hidden.pop() for _ in hand) for id, hand in state.hands.items()
    }
    secret = state.phase == "assign"
    choices = {id: ("black",) * len(colors) if secret else colors for id, colors in state.choices.items()}
    return replace(state, hands=hands, pile=tuple(hidden), choices=choices, seed="another")


def _redeal_words(state, viewer, random):
    def is_hidden(team, card):
        if card.fate == "in_hand":
            return viewer != team.speaker
        return card.fate != "scored" and not (state.phase == "review" and team.number == state.to_play[0])

    teams = tuple(
        replace(
            t,
            cards=tuple(replace(c, word=("other",), slips=("x",)) if is_hidden(t, c) else c for c in t.cards),
        )
        for t in state.teams
    )
    own = {team.number for team in state.teams if team.speaker == viewer}
    lines = tuple(line if line.team in own else replace(line, close=not line.close) for line in state.lines)
    words, jalapenos = ((("other",),),) * 4, state.jalapenos[::-1]
    return replace(state, teams=teams, lines=lines, words=words, jalapenos=jalapenos, seed="another")


_REDEAL = {"just-chillin": _redeal_cards, "hot-words": _redeal_words}
_PHASES = {
    "just-chillin": "dare play defend assign between over",
    "hot-words": "heat ready speaking review tie_ready tie_break blame over",
}
each_game = pytest.mark.parametrize("name", GAMES)


@each_game
def test_the_random_games_meet_every_phase(name):
    assert {state.phase for evening in evenings(name) for state in evening.states} == set(
        _PHASES[name].split()
    )


@each_game
def test_every_game_ends_with_a_winner_and_no_more_moves(name):
    for evening in evenings(name):
        game, end = evening.game, evening.state
        assert any(finish.won for finish in game.outcome(end).finishes)
        assert (evening.moves(end), game.due(end), game.holders(end)) == ([], None, ())


@each_game
def test_every_listed_move_is_accepted_and_leaves_the_state_it_came_from_untouched(name):
    for evening in evenings(name):
        for state in evening.sample(4):
            saved = msgspec.json.encode(state)
            for player, move in evening.moves(state):
                evening.game.public(evening.game.play(state, player, move, evening.now).state, evening.now)
            assert msgspec.json.encode(state) == saved


@each_game
def test_saves_and_views_round_trip_and_play_on_alike(name):
    for evening in evenings(name):
        game = evening.game
        for state in evening.sample(4):
            loaded = codec.decode(codec.encode(state), GAMES[name].state_type)
            public = game.public(state, 0)
            assert (loaded, codec.decode(codec.encode(public), GAMES[name].public_type)) == (
                state,
                public,
            )
            for player, move in evening.moves(state)[:1]:
                assert game.play(loaded, player, move, 0) == game.play(state, player, move, 0)


@each_game
def test_changing_what_a_player_cannot_see_changes_nothing_that_they_get(name):
    def gets(game, state, viewer):
        return (
            game.public(state, 0),
            game.private(state, viewer),
            game.offers(state, viewer),
            game.holders(state),
        )

    random = Random(0)
    for evening in evenings(name):
        for state in evening.sample(8):
            for viewer in (*evening.game.holders(state)[:1], *random.sample(evening.ids, 2)):
                other = _REDEAL[name](state, viewer, random)
                assert gets(evening.game, other, viewer) == gets(evening.game, state, viewer)


@each_game
def test_every_note_has_what_its_sentence_needs(name):
    for note in (note for evening in evenings(name) for step in evening.steps for note in step.notes):
        assert "None" not in note.text.format(player=note.player, to=note.to, word=note.word)


def test_no_playing_card_is_lost_or_doubled():
    for evening in evenings("just-chillin"):
        for state in evening.states:
            piles = (*state.hands.values(), *state.taken.values(), state.zone, state.passing, state.trashed)
            assert sorted(sum(piles, state.pile)) == sorted(deck(without=state.removed))


def test_no_jalapeno_or_word_is_doubled_and_each_speaker_holds_one_card():
    for evening in evenings("hot-words"):
        for state in evening.states:
            held = [card for team in state.teams for card in team.jalapenos if card.heat != "ghost"]
            assert max(Counter(card.title for card in (*held, *state.jalapenos)).values()) == 1
            assert sorted(word for pile in state.words for [word] in pile) == sorted(
                word for word, _ in _PACK
            )
            for team in state.speaking:
                assert [card for card in team.cards if card.fate == "in_hand"] == [team.cards[-1]]
                assert team.speaker in team.players
