"""People join, rename, lend, share, leave and come back at random, and answer the page truthfully."""

import html
import json
import re
from contextlib import suppress
from random import Random

import pytest

from appliance.kit.rules import NotNow
from tests.party import Party, Phone

_STEPS = 220
_NAMES = ("Robin", "Robin", "robin", "Mia", "Mia", "Omar")
_COMINGS = ("take_seat", "leave", "sit_out", "sit_in", "pause", "to_lobby")
_NIGHTS = ("new_night", "start_fresh")
_PLAY = (
    *("hand_to", "resume", "start", "start_coop", "dare", "play", "end_turn", "take"),
    *("choose_heat", "speak", "got_it", "confirm"),
)


class Person:
    def __init__(self, name):
        self.name, self.id, self.phone = name, None, None


class Evening:
    def __init__(self, folder, game, seed):
        self.game = game
        self.random, self.party = Random(seed), Party(folder, seed)
        self.pages = self.party.pages
        self.people = [Person(name) for name in _NAMES]
        # For each phone: who was on it, whether someone else may be holding it, and who has tapped since.
        self.sharing, self.passed_on, self.tapped = {}, set(), {}
        self.was_paused, self.holders = False, set()
        self.secrets_seen = self.questions_answered = 0

    def seated(self):
        return [phone for phone in self.party.phones if phone.phone_view and phone.phone_view.you]

    def arrive(self, person):
        """On their own phone, on a new one, or as someone's guest."""
        hosts = self.seated()
        if hosts and self.random.random() < 0.5:
            phone = self.random.choice(hosts)
            if not (listed := phone.moves("add_player")):
                return
            typed = {**listed[0], "text": person.name}
        else:
            if not person.phone or person.phone.phone_view or self.random.random() < 0.4:
                person.phone = Phone(self.party)
                self.party.phones.append(person.phone)
            phone, typed = person.phone, {"name": person.name}
        body, before = self.answer(phone, person, typed), self.party.table.moment.state.players_seated
        if body and "type" in body:
            phone.send(body)
        elif body:
            table = self.party.table
            table.claim(phone.key, body["seat"]) if "seat" in body else table.join(phone.key, body["name"])
        if self.party.table.moment.state.players_seated > before:
            assert person.id is None, "one person became two"
            person.id = phone.view["sharing"][-1]
        else:
            assert person.id, "a newcomer was taken for someone else"

    def answer(self, phone, person, typed):
        """What the button that is true for this person sends, or what they typed if nothing is asked."""
        sheet = self.pages.sheet("namesakes", phone.key, self.party.table.moment, {"name": person.name})
        if not sheet.strip():
            return typed
        self.questions_answered += 1
        bodies = [
            json.loads(html.unescape(it[1])) for it in re.findall("data-(?:move|body)=(.)(.*?)\\1", sheet)
        ]
        if person.id in phone.view["sharing"]:
            return None
        [body] = [it for it in bodies if it.get("seat") == person.id]
        return body

    def rename(self, person):
        if phone := self.party.who_can("rename", player=person.id):
            person.name = self.random.choice(_NAMES)
            phone.do("rename", person.name, player=person.id)

    def move(self, kinds):
        listed = [(phone, it) for phone in self.seated() for it in phone.view["moves"] if it["type"] in kinds]
        listed = [(phone, it) for phone, it in listed if self.is_worth_making(it)]
        if not listed:
            return
        kind = self.random.choice(sorted({move["type"] for _phone, move in listed}))
        phone, move = self.random.choice([it for it in listed if it[1]["type"] == kind])
        self.party.come_back([phone])
        phone.send(move)
        if kind in ("hand_to", "speak"):
            self.tapped[phone].add(move.get("player") or move.get("by"))

    def is_worth_making(self, move):
        """It starts no other game than this evening's, and does not lower a curtain."""
        game = "hot-words" if move["type"] == "start_coop" else move.get("game", self.game)
        return game == self.game and move.get("player", True)

    def step(self):
        party, roll, person = self.party, self.random.random(), self.random.choice(self.people)
        if party.view["question"]:
            party.wait(1)
            party.anyone("agree") if party.who_can("agree") else party.ring()
        elif roll < 0.14 or len(party.view["players"]) < 3:
            self.arrive(person)
        elif roll < 0.17 and person.id:
            self.rename(person)
        elif roll < 0.21:
            party.restart(returning=[phone for phone in party.phones if self.random.random() < 0.6])
            self.pages, self.tapped = party.pages, {}
            self.move(_NIGHTS if self.random.random() < 0.7 else ())
        elif roll < 0.24:
            party.wait(45)
        else:
            self.move(_COMINGS + _NIGHTS if roll < 0.38 else _PLAY)

    def check(self):
        table = self.party.view
        if table["paused"] != self.was_paused:
            self.was_paused, self.tapped = table["paused"], {}
        holders = set(self.party.table.moment.holders)
        turns_ended, self.holders = self.holders - holders, holders
        for phone in self.party.phones:
            view, had = phone.view, self.sharing.get(phone, [])
            self.sharing[phone] = view["sharing"]
            if had != view["sharing"] or not table["playing"] or phone not in self.tapped:
                self.tapped[phone] = set()
            if not table["playing"] or not view["sharing"]:
                self.passed_on.discard(phone)
            elif set(had) - set(view["sharing"]):
                self.passed_on.add(phone)
            if self.tapped[phone]:
                self.passed_on.discard(phone)
            self.tapped[phone] -= turns_ended
            for owner, private in {view["you"]: view["private"], **view["beside"]}.items():
                is_secret = private and (private.get("hand") or private.get("word"))
                if is_secret and (len(view["sharing"]) > 1 or phone in self.passed_on):
                    assert owner in self.tapped[phone], "a secret showed before its owner's tap"
                    self.secrets_seen += 1
        names = self.party.table.store.regulars.names()
        assert names == {person.id: person.name for person in self.people if person.id}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["just-chillin", "hot-words"])
def test_no_secret_shows_before_its_owners_tap_and_one_person_stays_one(tmp_path, game, seed):
    evening = Evening(tmp_path, game, seed)
    for _ in range(_STEPS):
        # The bell may be the game's just now.
        with suppress(NotNow):
            evening.step()
        evening.check()
    evening.party.close()
    assert evening.secrets_seen and evening.questions_answered
