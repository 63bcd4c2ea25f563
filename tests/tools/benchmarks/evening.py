"""Random play over HTTP, for the kill and soak runs."""

from pathlib import Path

from tests.party import matching

# Guesses and clues are left out, since they need not be stored.
_GAME_MOVES = (
    *("dare", "play", "end_turn", "defend", "take", "assign", "next_game"),
    *("choose_heat", "speak", "got_it", "ring", "overrule", "confirm"),
)


def next_move(phones, random):
    """A phone and a listed move that carries the evening on, or None while the clock has to run."""
    for phone in random.sample(phones, len(phones)):
        view = phone.view
        moves = [move for move in view["moves"] if move["type"] in _GAME_MOVES]
        if confirm := matching(moves, "confirm"):
            moves = [random.choice(moves), *confirm]
        moves = moves or matching(view["moves"], "resume") or matching(view["moves"], "start")
        if moves:
            move = random.choice(moves)
            return phone, {**move, "options": {"turn_seconds": 2}} if move["type"] == "start" else move
    return None


def status_of(pid):
    """Resident megabytes, threads and open files of a process. Linux only."""
    fields = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    files = len(list(Path(f"/proc/{pid}/fd").iterdir()))
    return int(fields["VmRSS"].split()[0]) / 1024, int(fields["Threads"]), files
