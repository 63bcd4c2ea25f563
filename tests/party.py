"""A real table with a clock that tests turn by hand, and phones that know only the JSON view."""

import msgspec

from appliance.games.hot_words.packs.shelf import Packs
from appliance.kit import codec
from appliance.table.moves import listing, type_of
from appliance.table.storage import Store
from appliance.table.table import Table
from appliance.table.views.phone_view import phone_view_of
from appliance.table.workers.bots import Bots
from appliance.table.workers.timekeeper import Timekeeper
from web.pages.page import Pages
from web.routes.caller import key_of, new_token

NAMES = ("Zenta", "Mateo", "Heidi", "Omar", "Priya", "Lou", "Kenji", "Ada")


class Clock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


def as_json(view):
    return msgspec.json.decode(codec.encode_in_words(view))


def matching(moves, kind, **fields):
    return [m for m in moves if m["type"] == kind and all(m.get(k) == v for k, v in fields.items())]


class Phone:
    def __init__(self, party, token=None):
        self.party = party
        self.token = token or new_token()
        self.key = key_of(self.token)
        self._listed = None, []

    @property
    def phone_view(self):
        return phone_view_of(self.party.table.moment, self.key)

    @property
    def view(self):
        phone = self.phone_view
        return as_json(listing.view_for(phone, self.party.clock())) if phone else self.party.view

    @property
    def id(self):
        return self.view["you"]

    @property
    def listed(self):
        moment = self.party.table.moment
        if self._listed[0] is not moment:
            # The rest of a view takes longer to put into words than the moves do.
            listed = listing.all_moves(phone) if (phone := phone_view_of(moment, self.key)) else ()
            self._listed = moment, as_json([it.body() for it in listed])
        return self._listed[1]

    def moves(self, kind, **fields):
        return matching(self.listed, kind, **fields)

    def send(self, body):
        self.party.table.move(self.key, body)
        return self.view

    def do(self, kind, text=None, options=None, **fields):
        return self.send(self.body(kind, text, options, **fields))

    def body(self, kind, text=None, options=None, **fields):
        listed = self.moves(kind, **fields)
        assert listed, f"{kind} {fields} is not listed"
        filled = {"text": text, "options": options}
        return {**listed[0], **{name: value for name, value in filled.items() if value is not None}}

    def leave(self):
        """With the table's yes, if that takes one."""
        if question := self.do("leave")["question"]:
            self.party.anyone("agree") if question["by_phone"] else self.party.ring()


class Party:
    def __init__(self, folder, seed=1):
        self.folder = folder
        self.seed = seed
        self.clock = Clock()
        self.phones = []
        self.reopen()

    def reopen(self):
        self.table = Table(Store(self.folder), self.clock, self.seed)
        self.timekeeper = Timekeeper(self.table)
        self.bots = Bots(self.table)

    def close(self):
        self.bots.rest()
        self.table.store.close()

    def restart(self, returning=None):
        """As after a pulled plug: nothing is saved on the way down. Every phone comes back, or these do."""
        self.close()
        self.clock.now += 500
        self.reopen()
        self.come_back(self.phones if returning is None else returning)

    def come_back(self, phones):
        for phone in phones:
            if phone.phone_view:
                self.table.hear(phone.phone_view.phone.id)

    def page(self, phone):
        """The HTML that this phone would load."""
        return self.pages.whole(phone.key, self.table.moment)

    @property
    def pages(self):
        return Pages(self.table)

    @property
    def packs(self):
        return Packs(self.table.store.shelves.of("hot-words", "packs"))

    def join(self, name):
        phone = Phone(self)
        self.table.join(phone.key, name)
        self.phones.append(phone)
        return phone

    def seat(self, count):
        return [self.join(NAMES[at % len(NAMES)]) for at in range(count)]

    def wait(self, seconds):
        """Let time pass, with the timekeeper waking when it asks to."""
        end = self.clock.now + seconds
        while self.clock.now < end:
            self.clock.now = min(end, self.clock.now + self.timekeeper.tick())
        self.timekeeper.tick()

    def ring(self):
        self.table.ring(self.clock())

    @property
    def public(self):
        """The typed public view, as the display decodes it."""
        return self.table.moment.public_at(self.clock())

    @property
    def view(self):
        return as_json(self.public)

    @property
    def game(self):
        return as_json(self.public.game)

    def is_in_the_middle(self):
        """The part of a game that shows nothing new, which browser tests play without a browser."""
        game = self.game
        return game["course"] in (2, 3) if game["name"] == "hot-words" else 6 < game["pile"] < 46

    def who_can(self, kind, **fields):
        return next((phone for phone in self.phones if phone.moves(kind, **fields)), None)

    def anyone(self, kind, text=None, options=None, **fields):
        phone = self.who_can(kind, **fields)
        assert phone, f"nobody may {kind} {fields}"
        self.table.move(phone.key, phone.body(kind, text, options, **fields))
        return phone

    def step_just_chillin(self):
        """Make the first listed move, or let a bot play."""
        offered = [
            (phone, {type_of(type(it.move)) for it in view.game_moves()})
            for phone in self.phones
            if (view := phone.phone_view) and not view.moment.state.awaits_ring
        ]
        for kind in ("dare", "play", "defend", "take", "assign", "next_game"):
            if phone := next((phone for phone, kinds in offered if kind in kinds), None):
                self.table.move(phone.key, phone.body(kind))
                return phone
        for phone in self.phones:
            if phone.view["curtain"] and set(phone.view["sharing"]) & set(self.game["waiting_for"]):
                return phone.do("hand_to")
        return self.let_bots_play()

    def let_bots_play(self):
        self.clock.now += self.bots.tick()

    def play_just_chillin(self, until="over"):
        """Up to this phase, or until `until()` holds."""
        for _ in range(5000):
            if until() if callable(until) else self.public.game.phase == until:
                return
            self.step_just_chillin()
        raise AssertionError(f"never reached {until}")

    def choose_heats(self, heat="mild"):
        while self.game["phase"] == "heat":
            self.anyone("choose_heat", heat=heat)

    def hot_words_turn(self, cards):
        """One whole turn that scores this many cards."""
        self.choose_heats()
        speaker = self.anyone("speak")
        for _ in range(cards):
            speaker.do("got_it")
        self.wait(self.game["remaining_ms"] / 1000)
        self.anyone("confirm")
