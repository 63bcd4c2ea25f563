"""Dealing, what each player may do, and doing it."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from appliance.games.just_chillin.rules import costliest, ending, partners, rotation, scoring, turns
from appliance.games.just_chillin.rules.cards import COLORS, FORKS, PILE, deck
from appliance.games.just_chillin.rules.moves import (
    Assign,
    Dare,
    Defend,
    EndTurn,
    NextGame,
    Play,
    Reassign,
    Take,
)
from appliance.games.just_chillin.rules.state import HAND_SIZE, MOST_PLAYERS, Highlights, Options, State
from appliance.kit.messages import _
from appliance.kit.rules import Move, Note, Offer, PlayerId, Seat, Step

_LEFT_OUT = {
    "yellow": _("Three cards each; the lowest score wins. The yellow cards stay in the box."),
    "red": _("Three cards each; the lowest score wins. The red cards stay in the box."),
    "green": _("Three cards each; the lowest score wins. The green cards stay in the box."),
    "black": _("Three cards each; the lowest score wins. The black cards stay in the box."),
}


def new_game(
    table: Sequence[Seat], carried: Mapping[PlayerId, int], options: Options, seed: str
) -> Step[State]:
    queue = rotation.queue(table, carried)
    dealt = queue[:MOST_PLAYERS]
    bots = {seat.id for seat in table if seat.bot}
    seats = tuple(seat.id for seat in table if seat.id in dealt)
    empty = State(
        options=options,
        seats=seats,
        bots=tuple(seat for seat in seats if seat in bots),
        seed=seed,
        queue=dealt,
        watchers=tuple(id for id in queue[MOST_PLAYERS:] if id not in bots),
        highlights=Highlights(),
        costliest={},
        phase="dare",
        hands={},
        pile=(),
        taken={},
    )
    notes: list[Note] = []
    return Step(_deal(empty, notes), notes)


def waiting_for(state: State) -> tuple[PlayerId, ...]:
    match state.phase:
        case "dare":
            return _people(state)
        case "between":
            # With a bot in every seat, one of them deals.
            return _people(state) or state.seats[:1]
        case "play" if state.active:
            return (state.active,)
        case "defend" if state.receiver:
            return (state.receiver,)
        case "assign":
            return ending.undecided(state)
    return ()


def offers(state: State, player: PlayerId) -> list[Offer]:
    moves = _moves(state, player) if player in waiting_for(state) else []
    asked = [Offer(move, str(state.step)) for move in moves]
    return asked + ending.changes(state, player) + partners.offers(state, player)


def play(state: State, player: PlayerId, move: Move) -> Step[State]:
    if isinstance(move, Reassign):
        return Step(ending.reassign(state, player, move.as_listed().colors))
    if move.aside:
        return partners.play(state, player, move)
    before = state
    notes: list[Note] = []
    match move:
        case Dare():
            notes.append(Note("dare", _("{player} dares to start."), player))
            state = turns.begin(state, player, notes)
        case Play(card):
            state = turns.play(costliest.before_play(state, player, card), player, card, notes)
        case EndTurn():
            state = turns.end(state, player, notes)
        case Defend(card):
            state = turns.defend(state, player, card, notes)
        case Take():
            state = turns.take(costliest.before_take(state, player), player, notes)
        case Assign():
            state = ending.assign(state, player, move.as_listed().colors, notes)
        case NextGame():
            state = _deal(state, notes)
    state = partners.follow_hands(before, state)
    # Pickled Chilies are chosen all at once, so one answer leaves the others' question standing.
    still_choosing = isinstance(move, Assign) and state.phase == "assign"
    return Step(state if still_choosing else replace(state, step=state.step + 1), notes)


def reseat(state: State, people: Sequence[PlayerId]) -> Step[State]:
    # A dealt hand has to be played out, so a bot plays for whoever has gone.
    bots = tuple(seat for seat in state.seats if seat not in people)
    state = partners.end_with_the_absent(replace(state, bots=bots, watchers=rotation.watchers(state, people)))
    notes: list[Note] = []
    return Step(_skip_a_dare_with_no_takers(state, notes), notes)


def take_back(before: State, now: State, random: Random) -> State:
    """Only the cards go back: who is watching, and who partners whom, stays as it is now."""
    # The move may have shown the top of the pile.
    pile = tuple(random.sample(before.pile, len(before.pile)))
    return partners.follow_hands(
        now, replace(before, pile=pile, watchers=now.watchers, partnerships=now.partnerships)
    )


def _people(state: State) -> tuple[PlayerId, ...]:
    return tuple(seat for seat in state.seats if seat not in state.bots)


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
            return [Assign(colors) for colors in scoring.ways_to_assign(state.taken[player])]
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
        queue=before.queue,
        watchers=before.watchers,
        partnerships=partners.for_a_new_deal(before),
        highlights=before.highlights and replace(before.highlights, race=()),
        costliest=before.costliest,
        phase="dare",
        removed=removed,
        hands={seat: tuple(cards[at * HAND_SIZE : (at + 1) * HAND_SIZE]) for at, seat in enumerate(seats)},
        pile=tuple(cards[len(seats) * HAND_SIZE :]),
        taken=dict.fromkeys((*seats, PILE) if before.solo else seats, ()),
    )
    notes.append(
        Note("deal", _LEFT_OUT[removed] if removed else _("Three cards each; the lowest score wins."))
    )
    return _skip_a_dare_with_no_takers(state, notes)


def _skip_a_dare_with_no_takers(state: State, notes: list[Note]) -> State:
    if state.phase == "dare" and (state.solo or not waiting_for(state)):
        return turns.begin(replace(state, step=state.step + 1), state.seats[0], notes)
    return state
