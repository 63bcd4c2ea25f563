"""Each person's costliest move: the one that raised their standing furthest above another that was open.

It names a card from their hand, so it is kept secret until the end.
"""

from msgspec.structs import replace

from appliance.games.just_chillin.rules.cards import FORKS, Card, Cards
from appliance.games.just_chillin.rules.foresight import after_taking, taken_by
from appliance.games.just_chillin.rules.state import CostlyMove, State
from appliance.games.just_chillin.rules.wording import title
from appliance.kit.messages import Message, _
from appliance.kit.rules import PlayerId


def before_play(state: State, player: PlayerId, card: Card) -> State:
    if not (cards := taken_by(state.zone, card)):
        return state
    # None stands for ending the turn, which wins a tie.
    others: dict[Card | None, Cards] = {None: ()} if state.plays else {}
    others |= {held: taken_by(state.zone, held) for held in state.hands[player]}
    return _weigh(state, player, card, cards, others)


def before_take(state: State, player: PlayerId) -> State:
    forks: dict[Card | None, Cards] = {card: () for card in state.hands[player] if card in FORKS}
    return _weigh(state, player, None, state.passing, forks) if forks else state


def told(state: State, player: PlayerId) -> Message | None:
    if state.phase != "over" or state.costliest is None or player not in state.seats:
        return None
    if (move := state.costliest.get(player)) is None:
        return _("None: you never raised your score when a cheaper move was open.")
    change = {"now": move.before, "then": move.after}
    if move.card:
        did = _("Playing the {card} took your score from {now} to {then}.", card=title(move.card), **change)
    else:
        did = _("Not defending took your score from {now} to {then}.", **change)
    score = move.otherwise
    if move.better:
        better = _("With the {card} it would have been {score}.", card=title(move.better), score=score)
    else:
        better = _("Ending your turn would have left it at {score}.", score=score)
    if state.options.games > 1:
        return _("Game {number}: {move} {better}", number=move.game, move=did, better=better)
    return Message("{move} {better}", {"move": did, "better": better})


def _weigh(
    state: State, player: PlayerId, card: Card | None, cards: Cards, others: dict[Card | None, Cards]
) -> State:
    if state.costliest is None or player in state.bots:
        return state

    def score(taking: Cards) -> int:
        return after_taking(state, player, taking).scores[player]

    before, after = score(()), score(cards)
    if after <= before:
        return state
    better = min(others, key=lambda other: score(others[other]))
    move = CostlyMove(len(state.history) + 1, card, before, after, better, score(others[better]))
    worst = state.costliest.get(player)
    if move.cost <= (worst.cost if worst else 0):
        return state
    return replace(state, costliest={**state.costliest, player: move})
