"""Whole games as the host tells them: python -m tests.transcript [LANGUAGE]"""

import sys
import tempfile
from pathlib import Path
from random import Random

from msgspec.structs import replace

from appliance.kit.languages import reading_in
from appliance.table.workers.historian import Historian
from tests.party import Party


class Transcript:
    """Every sentence of the host's from now on, and each line as the view's `host` gives it."""

    def __init__(self, party):
        self.sentences, self.lines = [], []
        self._last = party.public.host.number if party.public.host else 0
        party.table.watch(self._note)

    def _note(self, moment):
        view, last = moment.public, self._last
        if view.host and view.host.number != last:
            self._last = view.host.number
            self.lines.append(view.host)
            self.sentences += [sentence for sentence in view.speech if sentence.number > last]

    def text(self, language="en"):
        with reading_in(language):
            return [str(sentence.text) for sentence in self.sentences]


def watch_the_ending(party):
    Historian(party.table).tick()
    party.wait(40)


def just_chillin(party, random, **options):
    party.anyone("start", game="just-chillin", options=options)
    while party.game["phase"] != "over":
        phone = party.who_can("play")
        phone.send(random.choice(phone.moves("play"))) if phone else party.step_just_chillin()
    watch_the_ending(party)


def _asked_to_speak(party):
    asked = {team["suggested"] for team in party.game["teams"]}
    return next(phone for phone in party.phones if phone.id in asked and phone.moves("speak"))


def hot_words(party, random, cards=None, **options):
    party.anyone("start", game="hot-words", options=options)
    while (phase := party.game["phase"]) != "over":
        if phase == "heat":
            party.anyone("choose_heat", heat="mild" if cards else random.choice(["mild", "medium", "hot"]))
            continue
        if phase == "review":
            party.anyone("confirm")
            continue
        speakers = []
        while not party.game["count_in"]:
            speakers.append(_asked_to_speak(party))
            speakers[-1].send({**speakers[-1].moves("speak")[0], "count_in": True})
        party.wait(3)
        for _ in range(3 if phase == "tie_ready" else cards or random.randrange(8)):
            speakers[0].do("got_it")
        party.wait((party.game["remaining_ms"] or 5000) / 1000)
    watch_the_ending(party)


def an_evening(party, language="en", seed=0):
    """Both lessons and both games, with a tie-breaker, as a transcript."""
    random, transcript = Random(seed), Transcript(party)
    party.table.set_box(replace(party.public.box, language=language))
    for name in ("Ana", "Paul", "Maria", "David"):
        party.join(name)
    for game, play in (("just-chillin", just_chillin), ("hot-words", hot_words)):
        party.anyone("teach", game=game)
        party.wait(150)
        play(party, random)
        party.anyone("to_lobby")
    hot_words(party, random, cards=2)
    party.anyone("to_lobby")
    Historian(party.table).tick()
    return transcript


if __name__ == "__main__":
    language = sys.argv[1] if len(sys.argv) > 1 else "en"
    with tempfile.TemporaryDirectory() as folder, reading_in(language):
        for line in an_evening(Party(Path(folder)), language).lines:
            print(line.text)
