"""Hot Words from the rulebook, top to bottom, with its own clock and its own board."""

from dataclasses import dataclass, field
from math import inf

from tests.referee.umpire import Umpire

_BONUS = {"mild": 3, "medium": 4, "hot": 5}
# They add up to land on both sides of each window's edge, and on it.
_GAPS_MS = [125, 125, 250, 500, 750, 1500, 2000]


@dataclass
class _Team:
    number: int
    players: list
    position: int = 0
    heats: list = field(default_factory=list)
    speaker: str | None = None
    word: str | None = None
    # Each finished card of the latest turn: [word, when it was scored or None, when it became safe].
    cards: list = field(default_factory=list)
    latest: list | None = None
    rung_at: float = -inf

    @property
    def scored(self):
        return [card for card in self.cards if card[1] is not None]


class HotWordsReferee(Umpire):
    MOVES = dict.fromkeys(["speak", "got_it", "give_up", "guess", "clue", "confirm"], ())
    MOVES |= {"choose_heat": ["heat"], "ring": ["team"], "blame": ["team"], "overrule": ["card"]}
    REPEATABLE = ("guess", "clue", "ring")

    def run(self, line_up, turn_seconds=90, first_team=None, level=False, as_a_page=False):
        """`line_up` maps team numbers to ids. With `level`, reviews leave every team tied.

        With `as_a_page`, heats wait for objections and speakers are counted in.
        """
        self.as_a_page = as_a_page
        self.teams = [_Team(number, players) for number, players in sorted(line_up.items())]
        self.now, self.words, self.racing = 0, set(), []
        first = sorted(line_up).index(min(line_up) if first_team is None else first_team)
        for self.course in (1, 2, 3, 4):
            self._choose_heats()
            for team in self.teams[first:] + self.teams[:first]:
                self._turn(team, turn_seconds * 1000)
                self._review(team, level)
        furthest = max(team.position for team in self.teams)
        leaders = [team for team in self.teams if team.position == furthest]
        winner = leaders[0] if len(leaders) == 1 else self._break_tie(leaders)
        self.racing = []
        self._check({}, phase="over", winners=[winner.number])
        return self.met

    def _choose_heats(self):
        for team in self.random.sample(self.teams, len(self.teams)):
            choosing = [id for other in self.teams if len(other.heats) < self.course for id in other.players]
            self._check({id: [("choose_heat", heat) for heat in _BONUS] for id in choosing}, phase="heat")
            if self.as_a_page:
                team.heats.append(self._argue_over_the_heat(team))
            else:
                team.heats.append(self.anything(self.random.choice(team.players))["heat"])

    def _argue_over_the_heat(self, team):
        for heat in self.random.sample(list(_BONUS), self.random.randint(1, 3)):
            id = self.random.choice(team.players)
            assert self.room.post(id, {**self.find(id, "choose_heat", heat=heat), "wait": True}) == 200
            self._wait(2875)
            [shown] = [it for it in self.game["teams"] if it["team"] == team.number]
            assert (shown["pick"], len(shown["jalapenos"])) == ({"heat": heat, "player": id}, self.course - 1)
        self._wait(125)
        return heat

    def _count_in(self, phase):
        for count in (3, 2, 1) if self.as_a_page else ():
            self.room.bell()
            self.look()
            self._check({}, phase=phase, count_in=count)
            self._wait(1000)

    def _turn(self, team, length):
        self._check({id: [("speak",)] for id in team.players}, phase="ready", active_team=team.number)
        self._pick_speaker(team)
        self._count_in("ready")
        self._next_word(team)
        self.racing, ends = [team], self.now + length
        while self._wait() < ends:
            self._check(
                self._racing_moves(), phase="speaking", active_team=team.number, remaining_ms=ends - self.now
            )
            self._act(team)
        team.cards.append([team.word, None, None])
        self.racing = []

    def _review(self, team, level):
        self._check_review(team)
        if self.random.random() < 0.5:
            self.room.bell()
            self.look()
            self._ring(team)
        for at, card in enumerate(team.cards):
            if card[1] is not None if level else self.random.random() < 0.2:
                self._check_review(team)
                id = self.random.choice(self.ids)
                self.send(id, self.find(id, "overrule", card=at))
                card[1] = self.now if card[1] is None else None
        self._check_review(team)
        id = self.random.choice(self.ids)
        self.send(id, self.find(id, "confirm"))
        count = len(team.scored)
        team.position += count + (count >= 2) * sum(_BONUS[heat] for heat in team.heats)

    def _break_tie(self, tied):
        self.met[f"ties of {len(tied)}"] += 1
        for team in tied:
            team.heats, team.cards, team.speaker = ["ghost"], [], None
        for team in self.random.sample(tied, len(tied)):
            silent = [id for other in tied if not other.speaker for id in other.players]
            self._check({id: [("speak",)] for id in silent}, phase="tie_ready")
            self._pick_speaker(team)
        self._count_in("tie_ready")
        self.racing, self.bell_at = tied, -inf
        for team in tied:
            self._next_word(team)
        while True:
            self._wait()
            thirds = [(*team.scored[2][1:], team) for team in tied if len(team.scored) >= 3]
            if thirds and (earliest := min(thirds, key=lambda third: third[0]))[1] <= self.now:
                return earliest[2]
            self._check(self._racing_moves(), phase="tie_break")
            self._act(self.random.choice(tied))

    def _pick_speaker(self, team):
        team.speaker = self.random.choice(team.players)
        team.cards, team.latest, team.rung_at = [], None, -inf
        extra = {"count_in": True} if self.as_a_page else {}
        self.send(team.speaker, {**self.random.choice(self.listed(team.speaker)), **extra})

    def _act(self, team):
        speaker = team.speaker
        guesser = self.random.choice([id for id in team.players if id != speaker])
        anyone = self.random.choice(self.ids)
        deed = self.random.choice(
            ["got_it", "got_it", "right", "right", "wrong", "clue", "phone", "bell", "stuck"]
        )
        if deed == "wrong":
            self.send(guesser, {**self.find(guesser, "guess"), "text": "qqq"})
        elif deed == "clue":
            self.send(speaker, {**self.find(speaker, "clue"), "text": f"the red one, {team.word}"})
            if team.latest:
                team.latest[2] = min(team.latest[2], self.now)
        elif deed == "phone":
            self.send(anyone, self.find(anyone, "ring", **({"team": team.number} if self._is_tie else {})))
            self._ring(team)
        elif deed == "stuck":
            quitter = self.random.choice(team.players)
            self.send(quitter, self.find(quitter, "give_up"))
            team.cards.append([team.word, None, None])
            self._next_word(team)
        elif deed == "bell":
            self._bell(team, anyone)
        else:
            tap, typed = self.find(speaker, "got_it"), {**self.find(guesser, "guess"), "text": team.word}
            self.send(*((speaker, tap) if deed == "got_it" else (guesser, typed)))
            team.latest = [team.word, self.now, self.now + 2000]
            team.cards.append(team.latest)
            self._next_word(team)

    def _bell(self, team, answerer):
        self.room.bell()
        self.look()
        if not self._is_tie:
            self._ring(team)
        elif self.now - self.bell_at > 1500:
            self.bell_at = self.now
            self.met["blames"] += 1
            # Game time stands still meanwhile.
            self.room.wait(3000)
            self.look()
            answers = [("blame", None), *(("blame", other.number) for other in self.racing)]
            self._check(dict.fromkeys(self.ids, answers), phase="blame")
            blamed = self.random.choice([team.number, None])
            self.send(answerer, self.find(answerer, "blame", team=blamed))
            if blamed is not None:
                self._ring(team)

    def _ring(self, team):
        if self.now - team.rung_at <= 1500:
            self.met["same rings"] += 1
            return
        team.rung_at = self.bell_at = self.now
        if team.latest and self.now < team.latest[2]:
            self.met["cards taken back"] += 1
            team.latest[1], team.latest = None, None
        elif self.racing:
            self.met["cards discarded"] += 1
            team.cards.append([team.word, None, None])
            self._next_word(team)

    def _next_word(self, team):
        team.word = self.views[team.speaker]["private"]["word"]
        assert team.word and team.word not in self.words
        self.words.add(team.word)

    def _wait(self, gap=None):
        gap = gap or self.random.choice(_GAPS_MS)
        self.room.wait(gap)
        self.look()
        self.now += gap
        return self.now

    @property
    def _is_tie(self):
        return any(team.heats == ["ghost"] for team in self.teams)

    def _racing_moves(self):
        rings = [("ring", team.number) for team in self.racing] if self._is_tie else [("ring",)]
        allowed = {id: list(rings) for id in self.ids}
        for team in self.racing:
            for id in team.players:
                allowed[id] += [("got_it",), ("clue",)] if id == team.speaker else [("guess",)]
                allowed[id].append(("give_up",))
        return allowed

    def _check_review(self, team):
        allowed = [("confirm",), ("ring",), *(("overrule", at) for at in range(len(team.cards)))]
        self._check(dict.fromkeys(self.ids, allowed), phase="review", active_team=team.number)
        shown = [(card["word"], card["scored"]) for card in self.game["review"]]
        assert shown == [(word, at is not None) for word, at, _ in team.cards]

    def _check(self, allowed, remaining_ms=None, **fields):
        self.expect(allowed, course=self.course, remaining_ms=remaining_ms, **fields)
        for team, shown in zip(self.teams, self.game["teams"], strict=True):
            assert (shown["team"], shown["players"], shown["position"]) == (
                team.number,
                team.players,
                team.position,
            )
            assert [card["heat"] for card in shown["jalapenos"] if card["text"]] == team.heats
            assert shown["scored"] == [card[0] for card in team.scored]
            assert shown["speaker"] == team.speaker or team not in self.racing
        words = {team.speaker: team.word for team in self.racing}
        for id, view in self.views.items():
            assert view["private"]["word"] == words.get(id)
