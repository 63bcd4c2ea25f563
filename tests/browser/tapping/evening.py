"""Players round one table, taking seeded turns to tap."""

from itertools import takewhile
from random import Random

from tests.browser.tapping.ledger import move_kinds
from tests.browser.tapping.player import Fault, Player
from tests.party import Phone

# The table's own moves that belong to playing a game. Every move of a game does.
_PART_OF_PLAY = ("hand_to", "agree", "decline", "resume", "sit_in", "join_team", "take_back", "hint")
# These slow a game down, so they are picked less often.
_SELDOM = (
    *("take_back", "hint", "join_team", "overrule", "withdraw", "end_turn", "ring"),
    *("ask_to_partner", "end_partnership", "point", "reassign"),
)
# Guests with no browser need no looking at between their moves.
_EXTRAS_MOVES_A_STEP = 6
_STEPS = 800


class Evening:
    def __init__(self, party, new_device, ledger, seed=1):
        self.party, self.ledger = party, ledger
        self.random = Random(seed)
        self.players = []
        self._new_device = new_device
        self._playing = {kind for kind, module in move_kinds().items() if ".games." in module}
        self._playing -= {kind for kind in self._playing if kind.startswith("move start")}
        self._playing |= {f"move {name}" for name in _PART_OF_PLAY} | {"button dismiss"}
        self._extras = []
        party.clock.stop()

    def pick_up(self, phone=None):
        """A player at this phone of the party, or at a new one."""
        device = self._new_device(self.party.port)
        device.open(phone)
        self.players.append(Player(device, self.party, self.ledger, self.random))
        return self.players[-1]

    def add_extras(self, count):
        """Guests who fill the table, and play with no browser."""
        self._extras += [self.party.join(f"Guest {len(self.party.phones)}") for _ in range(count)]

    def arrive(self, *names):
        """Each comes with a phone, and joins by taps."""
        players = [self.pick_up() for _ in names]
        for player, name in zip(players, names, strict=True):
            player.do("post /api/join", text=name)
        return players

    def play(self, until="over", steps=_STEPS, seconds_a_step=8):
        """Tap on until the game is in this phase, or until `until()` holds."""
        done = until if callable(until) else lambda: self.party.game["phase"] == until
        for _ in range(steps):
            if done():
                return self._wake_everyone()
            self._fidget(self.random.choice(self.players))
            awake = [player for player in self.players if not player.asleep]
            self.random.shuffle(awake)
            # A shared phone always has a hand to peek at, so the others do not wait for it to be idle.
            moved = any(self._move(player) for player in awake)
            tries = (self._one_moves(self._extras) for _ in range(_EXTRAS_MOVES_A_STEP))
            extras_moved = [*takewhile(bool, tries)]
            if not extras_moved and not moved:
                self._wake_everyone()
            self.party.wait(seconds_a_step)
            self.party.come_back(self._extras)
        screens = [sorted({control.kind for control in player.controls}) for player in self.players]
        raise Fault(f"After {steps} steps the game is still in {self.party.game['phase']}, with {screens}")

    def play_both_ends(self, **pace):
        """The middle of a game has the screens of its beginning, so the phones sleep through that."""
        self.play(until=self.party.is_in_the_middle, **pace)
        for player in self.players:
            player.sleep()
        phones = [*self._extras, *(Phone(self.party, it.device.handset.token) for it in self.players)]
        for _ in range(_STEPS):
            if not self.party.is_in_the_middle():
                break
            self._one_moves(phones)
            self.party.wait(15)
            self.party.come_back(phones)
        self._wake_everyone()
        self.play(**pace)

    def _wake_everyone(self):
        for player in self.players:
            if player.asleep:
                player.sleep(False)

    def _one_moves(self, phones):
        """One of these phones makes a move, with no browser. Returns None if none has one to make."""
        for phone in self.random.sample(phones, len(phones)):
            moves = [move for move in phone.listed if self._moves_things_on(move)]
            if moves:
                return phone.send(self.random.choice(moves))
        return None

    def _moves_things_on(self, move):
        return f"move {move['type']}" in self._playing and move["type"] not in _SELDOM and "text" not in move

    def _move(self, player):
        controls = player.look()
        if player.in_sheet:
            player.close_sheets()
            controls = player.controls
        weights = {c.spot: self._weight(c) for c in controls if c.kind in self._playing}
        if not weights:
            return False
        [spot] = self.random.choices(list(weights), list(weights.values()))
        if weights[spot] < 1 and self.random.random() < 0.6:
            return False
        control = self.random.choice([control for control in controls if control.spot == spot])
        player.use(control, twice=self.random.random() < 0.15)
        return True

    def _weight(self, control):
        if self.ledger.is_new(*control.spot):
            return 20
        return 0.25 if control.kind.removeprefix("move ") in _SELDOM else 1

    def _fidget(self, player):
        """What people do with a phone apart from playing."""
        luck = self.random.random()
        if player.asleep or luck < 0.04:
            player.sleep(not player.asleep)
        elif luck < 0.09:
            for _ in range(2):
                if sheets := [control for control in player.look() if control.kind.startswith("sheet ")]:
                    player.use(self.random.choice(sheets), twice=self.random.random() < 0.3)
            player.look()
            if player.in_sheet and self.random.random() < 0.5:
                player.go_back()
            player.close_sheets()
