"""A hint is the same for the same position, and its reason is true."""

import re
from random import Random

import pytest

from appliance.games.just_chillin.rules.reasons import reason
from appliance.kit.messages import signed
from appliance.kit.rules import Decision
from tests.games.just_chillin.positions import GAME, dealt


def hinted(party, phone):
    phone.do("hint")
    party.bots.tick()
    return phone.view["hint"], phone.view["hint_reason"]


def test_a_hint_survives_an_undo_a_restart_and_the_loss_of_its_process(party):
    zenta = party.join("Zenta")
    assert zenta.do("start", game="just-chillin")["hint_reason"] is None
    first = hinted(party, zenta)
    assert first[1] and first[1] in party.page(zenta) and party.view["hint_reason"] is None
    party.restart(returning=[zenta])
    assert (zenta.view["hint"], zenta.view["hint_reason"]) == first
    for process_dies in (False, True):
        assert zenta.do("play")["hint_reason"] is None
        zenta.do("take_back")
        if process_dies:
            party.bots._thinker._process.kill()
        assert hinted(party, zenta) == first


@pytest.mark.parametrize("seed", range(4))
def test_neither_chance_nor_the_clock_changes_a_hint(seed):
    now = dealt(3, seed).then("zenta dare")
    asked = ("hot", "zenta", now.seen, GAME.private(now.state, "zenta"))
    moves = now.moves("zenta")
    assert GAME.hint(Decision(*asked, moves, Random(1))) == GAME.hint(
        Decision(*asked, moves[::-1], Random(2), lambda: True)
    )


def check(now, me, move, said):
    """Play the move, and its alternatives, to see whether what was said of it holds."""

    def step(move):
        """The cards that it takes and the score then, before the Draw Pile replies."""
        after = now.make(me, move)
        told = after.notes[len(now.notes) :]
        own = [note for note in told[:2] if note.kind == "take" and note.player == me]
        cards = own[0].cards if own else ()
        return cards, now.holding(**{me: " ".join(now.seen.taken[me] + cards)}).seen.standing[me], told

    (cards, score, told), before = step(move), now.seen.standing[me]
    others = [step(other) for other in now.moves(me) if other != move]
    numbers = re.findall(r"−?\d+", said)
    claims = {
        "It takes nothing": lambda: not cards,
        "sends the set": lambda: not cards and {"fork", "defend"} & {note.kind for note in told[:2]},
        "while the": lambda: any(len(it) == int(numbers[-2]) and cost > before for it, cost, _ in others),
        "throws out": lambda: len(told[1].cards) - 1 == int(numbers[0]),
        "keep your Fork": lambda: any(card.endswith("fork") for card in now.make(me, move).hand(me)),
        "none costs less": lambda: all(cost >= score for _, cost, _ in others),
        "Any card": lambda: all(theirs for theirs, _, _ in others),
        "lowers": lambda: score < before and numbers == [signed(before), signed(score)],
        "as it is": lambda: score == before,
        "would raise": lambda: any(cost > before and signed(cost) == numbers[1] for _, cost, _ in others),
        "costs points": lambda: score > before,
        "only one": lambda: sum(note.kind == "play" for note in told) == 1,
        "You would score": lambda: signed(now.make(me, move).played_out().seen.scores[me]) in numbers,
    }
    holding = [holds() for words, holds in claims.items() if words in said]
    assert holding and all(holding), said


def test_the_reason_for_any_move_is_true():
    random, met = Random(0), set()
    for seed in range(12):
        now = dealt(seed % 4 + 1, seed, simple=seed == 5)
        while now.seen.phase != "over":
            me = now.seen.waiting_for[0]
            moves = now.moves(me)
            move = random.choice(moves)
            if len(moves) > 1:
                said = reason(now.seen, me, now.hand(me), move)
                check(now, me, move, str(said))
                met.add(said.text)
            now = now.make(me, move)
    assert len(met) >= 13
