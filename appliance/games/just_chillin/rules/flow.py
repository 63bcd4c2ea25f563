"""Dealing, what each player may do, and doing it."""

from random import Random

from msgspec.structs import replace

from appliance.games.just_chillin.rules import ending, turns
from appliance.games.just_chillin.rules.cards import COLORS, FORKS, deck
from appliance.games.just_chillin.rules.moves import Assign, Dare, Defend, EndTurn, NextGame, Play, Take
from appliance.games.just_chillin.rules.state import HAND_SIZE, PILE, Options, State
from appliance.kit.rules import Move, Note, Offer, PlayerId, Step


def new_game(
    seats: tuple[PlayerId, ...], options: Options, seed: str, bots: tuple[PlayerId, ...] = ()
) -> Step[State]:
    notes: list[Note] = []
    empty = State(
        options=options, seats=seats, bots=bots, seed=seed, phase="dare", hands={}, pile=(), taken={}
    )
    return Step(_deal(empty, notes), notes)


def waiting_for(state: State) -> tuple[PlayerId, ...]:
    match state.phase:
        case "dare" | "between":
            return tuple(seat for seat in state.seats if seat not in state.bots)
        case "play" if state.active:
            return (state.active,)
        case "defend" if state.receiver:
            return (state.receiver,)
        case "assign":
            return ending.undecided(state)
    return ()


def offers(state: State, player: PlayerId) -> list[Offer]:
    if player not in waiting_for(state):
        return []
    return [Offer(move, str(state.step)) for move in _moves(state, player)]


def play(state: State, player: PlayerId, move: Move) -> Step[State]:
    notes: list[Note] = []
    match move:
        case Dare():
            notes.append(Note("dare", "{player} dares to start.", player))
            state = turns.begin(state, player, notes)
        case Play(card):
            state = turns.play(state, player, card, notes)
        case EndTurn():
            state = turns.end(state, player, notes)
        case Defend(card):
            state = turns.defend(state, player, card, notes)
        case Take():
            state = turns.take(state, player, notes)
        case Assign():
            state = ending.assign(state, player, move.as_listed().colors, notes)
        case NextGame():
            state = _deal(state, notes)
    # Pickled Chilies are chosen all at once, so one answer leaves the others' question standing.
    still_choosing = isinstance(move, Assign) and state.phase == "assign"
    return Step(state if still_choosing else replace(state, step=state.step + 1), notes)


def seat_bots(state: State, bots: tuple[PlayerId, ...]) -> Step[State]:
    notes: list[Note] = []
    return Step(_skip_a_dare_with_no_takers(replace(state, bots=bots), notes), notes)


def _moves(state: State, player: PlayerId) -> list[Move]:
    hand = dict.fromkeys(state.hands[player])
    match state.phase:
        case "dare":
            return [Dare()]
        case "play":
            return [*map(Play, hand), *([EndTurn()] if state.plays else [])]
        case "defend":
            return [*(Defend(card) for card in hand if card in FORKS), Take()]
        case "assign":
            return [Assign(colors) for colors in ending.ways_to_assign(state.taken[player])]
    return [NextGame()]


def _deal(before: State, notes: list[Note]) -> State:
    seats = before.seats
    random = Random(f"{before.seed}.{len(before.history)}")
    removed = random.choice(COLORS) if len(seats) <= 2 else None
    cards = list(deck(without=removed))
    random.shuffle(cards)
    state = State(
        options=before.options,
        seats=seats,
        bots=before.bots,
        seed=before.seed,
        step=before.step,
        history=before.history,
        phase="dare",
        removed=removed,
        hands={seat: tuple(cards[at * HAND_SIZE : (at + 1) * HAND_SIZE]) for at, seat in enumerate(seats)},
        pile=tuple(cards[len(seats) * HAND_SIZE :]),
        taken=dict.fromkeys((*seats, PILE) if before.solo else seats, ()),
    )
    left_out = f" The {removed} cards stay in the box." if removed else ""
    notes.append(Note("deal", f"Three cards each; the lowest score wins.{left_out}"))
    return _skip_a_dare_with_no_takers(state, notes)


def _skip_a_dare_with_no_takers(state: State, notes: list[Note]) -> State:
    if state.phase == "dare" and (state.solo or not waiting_for(state)):
        return turns.begin(replace(state, step=state.step + 1), state.seats[0], notes)
    return state
