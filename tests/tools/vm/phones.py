"""Phones that reach the guest's port 80: from outside by its cable, or from inside on its Wi-Fi."""

import http.client
import json
import random
import shlex


class Phone:
    def __init__(self, machine, name=None):
        self._machine = machine
        self._cookie = ""
        if name:
            self.post("/api/join", {"name": name})

    def get(self, path="/api/view"):
        return self._ask("GET", path, None)

    def post(self, path, body):
        return self._ask("POST", path, json.dumps(body))

    def move(self, kind, **fields):
        listed = [move for move in self.get()["moves"] if move["type"] == kind]
        move = next(move for move in listed if move.get("game") == fields.get("game"))
        return self.post("/api/move", {**move, **fields})

    def _ask(self, method, path, body):
        table = http.client.HTTPConnection("127.0.0.1", self._machine.port, timeout=30)
        try:
            table.request(method, path, body, {"Content-Type": "application/json", "Cookie": self._cookie})
            answer = table.getresponse()
            text = answer.read()
        finally:
            table.close()
        assert answer.status == 200, f"{path} answered {answer.status}: {text}"
        self._cookie = answer.getheader("Set-Cookie", self._cookie).partition(";")[0]
        return json.loads(text)


def play(phones, kinds, most=1000):
    """Make listed moves of these kinds until there are none, or `most` have been made. Returns how many."""
    dice = random.Random(1)
    for made in range(most):
        for phone in phones:
            if moves := [move for move in phone.get()["moves"] if move["type"] in kinds]:
                phone.post("/api/move", dice.choice(moves))
                break
        else:
            return made
    return most


def over_wifi(machine, url, body=None, place="phone", options=""):
    """What a client on one of the guest's other radios gets."""
    post = f"--json {shlex.quote(json.dumps(body))}" if body is not None else ""
    jar = "--cookie /run/cookies --cookie-jar /run/cookies"
    return machine.must(f"ip netns exec {place} curl -sS --fail-with-body -m 30 {jar} {options} {post} {url}")
