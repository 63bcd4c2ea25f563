"""A turn, from the first card to the refill: Fork chains, the last round and the Draw Pile's turn.

Each function appends what happened to `notes`, and returns the next state in which someone is asked.
"""

from msgspec.structs import replace

from appliance.games.just_chillin.rules import ending, highlights
from appliance.games.just_chillin.rules.cards import PILE, Card, Cards, without
from appliance.games.just_chillin.rules.state import HAND_SIZE, State
from appliance.games.just_chillin.rules.wording import haul, sets, title
from appliance.games.just_chillin.rules.zone import land
from appliance.kit.messages import _, ngettext
from appliance.kit.rules import Note, PlayerId

_MOST_PLAYS = 2


def begin(state: State, player: PlayerId, notes: list[Note]) -> State:
    state = replace(state, phase="play", active=player, plays=0)
    if state.hands[player]:
        return state
    notes.append(Note("empty_hand", _("{player} has no cards, so that is their turn."), player))
    return end(state, player, notes)


def play(state: State, player: PlayerId, card: Card, notes: list[Note]) -> State:
    notes.append(Note("play", _("{player} plays the {card}.", card=title(card)), player, cards=(card,)))
    state = replace(_spend(state, player, card), plays=state.plays + 1)
    return _land(state, player, card, notes)


def defend(state: State, player: PlayerId, fork: Card, notes: list[Note]) -> State:
    left = state.left_of(player)
    notes.append(Note("defend", _("{player} defends with a Fork: on to {to}!"), player, left, cards=(fork,)))
    state = highlights.after_defence(_spend(state, player, fork))
    return _pass(state, left, (*state.passing, fork), notes)


def take(state: State, player: PlayerId, notes: list[Note]) -> State:
    cards = state.passing
    notes.append(Note("take", _("{player} takes {haul}.", haul=haul(cards)), player, cards=cards))
    return _carry_on(replace(_award(state, player, cards), passing=(), receiver=None), notes)


def end(state: State, player: PlayerId, notes: list[Note]) -> State:
    if state.last_turns is not None:
        if state.last_turns == 1:
            return ending.finish(state, notes)
        return begin(replace(state, last_turns=state.last_turns - 1), state.left_of(player), notes)
    wanted = HAND_SIZE - len(state.hands[player])
    hands = {**state.hands, player: state.hands[player] + state.pile[:wanted]}
    state = replace(state, hands=hands, pile=state.pile[wanted:])
    if state.solo:
        return _flip(replace(state, active=PILE, flips=state.plays), notes)
    if not state.pile:
        notes.append(Note("last_round", _("The Draw Pile is empty: one last turn each!")))
        state = replace(state, last_turns=len(state.seats))
    return begin(state, state.left_of(player), notes)


def _flip(state: State, notes: list[Note]) -> State:
    """The Draw Pile turns over its next card (J12)."""
    if not state.pile:
        return ending.finish(state, notes)
    if not state.flips:
        return begin(state, state.seats[0], notes)
    card = state.pile[0]
    state = replace(state, pile=state.pile[1:], flips=state.flips - 1)
    if not state.pile:
        return ending.finish(replace(state, trashed=(*state.trashed, card)), notes)
    notes.append(Note("play", _("{player} turns over the {card}.", card=title(card)), PILE, cards=(card,)))
    return _land(state, PILE, card, notes)


def _land(state: State, player: PlayerId, card: Card, notes: list[Note]) -> State:
    landing = land(state.zone, card)
    won = landing.won
    state = replace(
        state, zone=landing.zone, played=(*state.played, card), trashed=state.trashed + landing.trashed
    )
    if landing.forked:
        left = state.left_of(player)
        text = _("That makes {sets}, and a Fork sends them to {to}.", sets=sets(landing))
        notes.append(Note("fork", text, player, left, cards=won))
        return _pass(state, left, won, notes)
    if won:
        text = _("That makes {sets}: {player} takes {haul}.", sets=sets(landing), haul=haul(won))
        notes.append(Note("take", text, player, cards=won))
        state = _award(state, player, won)
    if landing.trashed:
        lost = len(landing.trashed) - 1
        text = _("{player}’s Trash Can throws out nothing.")
        if lost:
            text = ngettext(
                "{player}’s Trash Can throws out {count} card.",
                "{player}’s Trash Can throws out {count} cards.",
                lost,
            )
        state = highlights.after_trash(state, player, lost)
        notes.append(Note("trash", text, player, cards=landing.trashed))
    return _carry_on(state, notes)


def _pass(state: State, to: PlayerId, cards: Cards, notes: list[Note]) -> State:
    # Asked even with no Fork in hand, or the table would give the hand away (J6).
    state = replace(state, phase="defend", passing=cards, receiver=to)
    return take(state, PILE, notes) if to == PILE else state


def _carry_on(state: State, notes: list[Note]) -> State:
    player = state.active
    assert player is not None
    if player == PILE:
        return _flip(state, notes)
    if state.plays == _MOST_PLAYS or not state.hands[player]:
        return end(state, player, notes)
    return replace(state, phase="play")


def _spend(state: State, player: PlayerId, card: Card) -> State:
    return replace(state, hands={**state.hands, player: without(state.hands[player], card)})


def _award(state: State, player: PlayerId, cards: Cards) -> State:
    state = replace(state, taken={**state.taken, player: state.taken[player] + cards})
    return highlights.after_take(state, player, cards)
