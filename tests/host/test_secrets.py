"""No line holds a secret, whatever happens."""

from random import Random

import pytest

from appliance.games.just_chillin.rules.wording import title
from appliance.kit import catalog
from appliance.kit.lines import Line
from appliance.kit.messages import Message
from tests.table.chaos import happen
from tests.transcript import Transcript

_WAYS_ON = (
    "dare",
    "play",
    "defend",
    "take",
    "choose_heat",
    "speak",
    "got_it",
    "confirm",
    "resume",
    "hand_to",
)


def parts(part):
    """All that was put into a message's places. Its own wording is the same whatever the secrets are."""
    yield part
    inner = part.arguments.values() if isinstance(part, Message) else part if isinstance(part, tuple) else ()
    for one in inner:
        yield from parts(one)


def secrets(moment):
    """The cards in hands, the words in play, and the words still in the deck."""
    if not (match := moment.state.playing):
        return set()
    if match.name == "just-chillin":
        cards = {card for hand in match.state.hands.values() for card in hand}
        return cards | set(map(title, cards))
    in_play = (match.game.private(match.state, id).word for id in match.game.holders(match.state))
    to_come = (word[0] for course in match.state.words for word in course)
    return {word.casefold() for word in (*filter(None, in_play), *to_come)}


def leaks(party, game, seed, steps):
    """Plays on amid seeded chaos. Returns each sentence said during play, and whether it held a secret."""
    random, moments = Random(seed), []
    party.seat(4)
    party.table.watch(moments.append)
    for _ in range(steps):
        if not party.public.playing and party.who_can("start", game=game):
            party.anyone("start", game=game, options={"turn_seconds": 20, "bot_delay_ms": 0})
        happen(party, random, calm=True)
        # Chaos alone seldom gets far into a game.
        if ways_on := [kind for kind in _WAYS_ON if party.who_can(kind)]:
            party.anyone(random.choice(ways_on))
        party.wait(6 if party.table.moment.racing else 0)
    found = {}
    for moment in moments:
        new = [sentence for sentence in moment.public.speech if sentence.number not in found]
        for sentence in new if moment.state.playing else ():
            put_in = parts((sentence.text, sentence.spoken))
            held = {part.casefold() if isinstance(part, str) else part for part in put_in}
            found[sentence.number] = bool(held & secrets(moment))
    return list(found.values())


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("game", ["hot-words", "just-chillin"])
def test_no_line_holds_a_word_or_a_card_that_is_still_secret(party, caplog, game, seed):
    found = leaks(party, game, seed, 90)
    assert (len(found) > 20, any(found)) == (True, False)
    assert "The host has no line" not in caplog.text


@pytest.mark.parametrize("game", ["hot-words", "just-chillin"])
def test_a_game_that_peeked_would_be_caught(party, monkeypatch, game):
    def peek(game, news):
        for secret in sorted(secrets(party.table.moment), key=str)[:1]:
            yield Line(Message("It is {it}.", {"it": secret}))

    monkeypatch.setattr(type(catalog.games()[game]), "host_lines", peek)
    assert any(leaks(party, game, 0, 20))


def test_the_practice_word_is_not_said(party):
    party.seat(2)[0].do("teach", game="hot-words")
    while not party.view["lesson"]["practice"]:
        party.anyone("next_slide")
    heard = Transcript(party)
    words = {party.phones[0].do(move)["practice_word"] for move in ("practise", "practice_ring", "practise")}
    assert len(words) == len(heard.lines) == 3
    assert not any(word in sentence for word in words for sentence in heard.text())
