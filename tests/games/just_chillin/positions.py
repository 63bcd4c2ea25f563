"""Positions written as text, with each player's name as their id."""

from random import Random

from msgspec.structs import replace

from appliance.games.just_chillin.game import JustChillin
from appliance.games.just_chillin.rules import ending
from appliance.games.just_chillin.rules.moves import (
    AcceptPartner,
    AskToPartner,
    Assign,
    Dare,
    Defend,
    EndPartnership,
    EndTurn,
    NextGame,
    Play,
    Point,
    Reassign,
    Take,
)
from appliance.games.just_chillin.rules.state import Highlights, Options, State
from appliance.kit.rules import Seat
from appliance.kit.testing import supplies

GAME = JustChillin()
NAMES = ("zenta", "mateo", "heidi", "omar", "priya", "lou", "kenji", "ada")
_LONG_PILE = "yellow-1 black-2 green-3 red-4 yellow-2 black-3 green-4 red-1 yellow-3 black-4"
_BARE = {"dare": Dare(), "end": EndTurn(), "take": Take(), "next": NextGame()}


def cards(text):
    return tuple(text.split())


def _move(verb, *words):
    if verb == "assign":
        return Assign(words)
    if verb == "reassign":
        return Reassign(words)
    if verb == "point":
        return Point(int(*words))
    kinds = {
        "play": Play,
        "defend": Defend,
        "ask": AskToPartner,
        "accept": AcceptPartner,
        "part": EndPartnership,
    }
    return _BARE.get(verb) or kinds[verb](*words)


class Position:
    def __init__(self, state, notes=()):
        self.state = state
        self.notes = list(notes)

    @property
    def seen(self):
        return GAME.public(self.state, 0)

    def hand(self, player):
        return GAME.private(self.state, player).hand

    def moves(self, player):
        return [offer.move for offer in GAME.offers(self.state, player)]

    def said(self, kind):
        return [
            str(note.text.filled(player=note.player, to=note.to)) for note in self.notes if note.kind == kind
        ]

    def make(self, player, move):
        assert move.as_listed() in self.moves(player), f"{player} may not {move}"
        step = GAME.play(self.state, player, move, 0)
        return Position(step.state, [*self.notes, *step.notes])

    def then(self, script):
        """Moves such as 'zenta play red-1; mateo take'."""
        after = self
        for player, *words in map(str.split, script.split(";")):
            after = after.make(player, _move(*words))
        return after

    def holding(self, **taken):
        """With these Scoring Zones."""
        zones = {**self.state.taken, **{seat: cards(zone) for seat, zone in taken.items()}}
        return Position(replace(self.state, taken=zones), self.notes)

    def with_people(self, names):
        """Only these people are at the table now."""
        return Position(GAME.reseat(self.state, [Seat(name) for name in names]).state, self.notes)

    def played_out(self):
        """The first listed move, until this game is scored."""
        after = self
        while after.seen.phase not in ("between", "over"):
            player = after.seen.waiting_for[0]
            after = after.make(player, after.moves(player)[0])
        return after


def position(zone="", pile=_LONG_PILE, last_turns=None, **hands):
    """The first player named is to play."""
    seats = tuple(hands)
    state = State(
        options=Options(),
        seats=seats,
        seed="seed",
        highlights=Highlights(),
        phase="play",
        hands={seat: cards(hand) for seat, hand in hands.items()},
        pile=cards(pile),
        zone=cards(zone),
        taken=dict.fromkeys((*seats, "pile") if len(seats) == 1 else seats, ()),
        active=seats[0],
        last_turns=last_turns,
    )
    return Position(state)


def ended(options=None, history=(), **taken):
    """Play has just stopped with these Scoring Zones."""
    state = position(pile="", **{seat: "" for seat in taken if seat != "pile"}).state
    zones = {**state.taken, **{seat: cards(zone) for seat, zone in taken.items()}}
    notes = []
    state = replace(state, taken=zones, options=Options(**options or {}), history=history)
    return Position(ending.finish(state, notes), notes)


def dealt(players, seed=1, bots=(), **options):
    seats = [Seat(name, bot=name in bots) for name in NAMES[:players]]
    step = GAME.start(seats, options, supplies(Random(seed)))
    return Position(step.state, step.notes)


ONE_PICKLED_EACH = ("red-1 red-2 green-1 yellow-2 black-3 pickled", "red-3 red-4 black-1 pickled")
TWO_PICKLED = ("red-1 red-2 green-1 yellow-2 black-3 pickled pickled", "red-3 red-4 black-1")


def hold_pickled_chilies(party, zones=ONE_PICKLED_EACH):
    """End the play at a real table, with these as the first seats' Scoring Zones."""

    def finish(state):
        taken = dict.fromkeys(state.taken, ()) | dict(zip(state.seats, map(cards, zones), strict=False))
        return ending.finish(replace(state, taken=taken), [])

    party.table.change_game("just-chillin", finish)
