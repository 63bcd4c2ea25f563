"""An evening of seeded chaos: any listed move, rings, waits, restarts and newcomers."""

from appliance.kit.rules import NotNow, Refusal
from appliance.table.moves import TABLE_MOVES
from tests.party import Phone

_RARE = {
    *("leave", "remove_player", "remove_away", "sit_out", "to_lobby", "withdraw", "pause", "stand_in"),
    *("take_seat", "start_fresh", "teach"),
}
# A listed move may be refused only for what was typed into it, or for having nobody to ask.
_FAIR_REFUSALS = ("Another team has that name", "That would end the game")


def _weight(kind, calm):
    """On a calm evening the games get far enough to reach their later phases."""
    if kind in TABLE_MOVES:
        return (0.12 if kind in _RARE else 1) * (
            0.1 if calm and kind not in ("start", "resume", "hand_to") else 1
        )
    return 20 if calm else 1


def _pick(moves, random, calm, typed, options):
    kinds = sorted({move["type"] for move in moves})
    kind = random.choices(kinds, [_weight(kind, calm) for kind in kinds])[0]
    move = random.choice([move for move in moves if move["type"] == kind])
    usual = {"turn_seconds": 20, "passes": 1, "strict": random.random() < 0.5, "bot_delay_ms": 0}
    return {**move, "text": typed, "options": usual | options}


def happen(party, random, calm, name="Sam", typed="the words", **options):
    roll = random.random()
    seated = [phone for phone in party.phones if phone.phone_view]
    if roll < 0.03 or not seated:
        if len(party.table.moment.players) < 8 or not seated:
            party.join(name)
    elif roll < 0.04:
        stranger = Phone(party)
        party.phones.append(stranger)
        try:
            party.table.claim(stranger.key, random.choice(party.view["players"])["id"])
        except NotNow:
            party.phones.pop()
    elif roll < 0.05:
        party.restart(returning=random.sample(party.phones, random.randint(0, len(party.phones))))
    elif roll < 0.12:
        party.ring()
    elif roll < 0.2:
        party.wait(random.choice((1, 3, 25, 70)))
    elif roll < 0.3:
        party.wait(min(party.bots.tick(), 1))
    else:
        wanted = [phone for phone in seated if calm and any(phone.phone_view.game_moves())]
        phone = random.choice(wanted if wanted and random.random() < 0.8 else seated)
        party.come_back([phone])
        crowded = len(party.table.moment.players) >= 6
        moves = [m for m in phone.listed if m.get("level") != "hot" and not (crowded and "add_" in m["type"])]
        try:
            phone.send(_pick(moves, random, calm, typed, options))
        except Refusal as refusal:
            if not str(refusal).startswith(_FAIR_REFUSALS):
                raise
