"""Hot Words at a real table. Team n is `meal.teams[n]`, a list of phones."""

from tests.party import Party


class Meal(Party):
    def lay(self, sizes=(2, 2), **options):
        """Seat teams of these sizes (0 skips a team number) and start."""
        self.teams = [self.seat(size) for size in sizes]
        for number, phones in enumerate(self.teams):
            for phone in phones:
                phone.do("join_team", team=number)
        return self.again(**options)

    def again(self, **options):
        self.phones[0].do("start", options=options, game="hot-words")
        return self

    def pack(self, words, course=None):
        return self.packs.add("Ours", [(word, course) for word in words.split()]).id

    @property
    def state(self):
        return self.table.moment.state.match.state

    @property
    def phase(self):
        return self.public.game.phase

    def team(self, number=0):
        return next(team for team in self.game["teams"] if team["team"] == number)

    @property
    def positions(self):
        return [team.position for team in self.public.game.teams]

    @property
    def note(self):
        return self.view["notes"][-1]

    def choose_heats(self, heat="mild"):
        for team in self.public.game.teams:
            if self.phase == "heat" and len(team.jalapenos) < self.public.game.course:
                self._first_of(team.team).do("choose_heat", heat=heat)

    def choose_checked_heats(self):
        """Each team draws a card that the table itself can check."""
        for team in self.public.game.teams:
            tops = {card.heat: card for card in reversed(self.state.jalapenos)}
            heat = next(heat for heat, card in tops.items() if card.check)
            self._first_of(team.team).do("choose_heat", heat=heat)

    def speak(self):
        """The active team's first member starts a turn."""
        self.choose_heats()
        speaker = self._first_of(self.public.game.active_team)
        speaker.do("speak")
        return speaker

    def run_out(self, leaving=0):
        self.clock.now += self.public.game.remaining_ms / 1000 - leaving
        self.table.catch_up()

    def turn(self, cards=0):
        """A whole turn that scores this many cards. Returns every word dealt in it."""
        speaker = self.speak()
        score(speaker, cards)
        self.run_out()
        words = [card.word for card in self.public.game.review]
        speaker.do("confirm")
        return words

    def finish(self, *cards):
        """Play to the end of the fourth course; the next turns score `cards`, and the rest nothing."""
        cards = iter(cards)
        while self.phase in ("heat", "ready"):
            self.turn(next(cards, 0))
        return self

    def break_tie(self):
        """Each tied team's first member speaks."""
        speakers = [self._first_of(number) for number in self.game["tied"]]
        for speaker in speakers:
            speaker.do("speak")
        return speakers

    def _first_of(self, number):
        first = next(team for team in self.public.game.teams if team.team == number).players[0]
        return next(phone for phone in self.phones if phone.phone_view and phone.phone_view.you == first)


def speak(phone, **fields):
    return phone.send({**phone.moves("speak")[0], **fields})


def word(phone):
    return phone.view["private"]["word"]


def score(speaker, cards=1):
    """Returns the words scored."""
    words, view = [], speaker.view
    for _ in range(cards):
        words.append(view["private"]["word"])
        view = speaker.send(next(move for move in view["moves"] if move["type"] == "got_it"))
    return words


def hold_clips(party):
    """As a display with a microphone would: it has the sound of every ring so far."""
    moment = party.table.moment
    party.table.set_clips(map(moment.clip_id, moment.state.match.game.clips(moment.state.match.state)))


def hot_word(meal, team=0):
    """A word that breaks one of the team's Jalapeños, by the card's own examples."""
    cards = meal.state.team(team).jalapenos
    return next(card.examples[0] for card in cards if card.check)
