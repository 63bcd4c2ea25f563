"""A finished game, for the results and the ending."""

from appliance.games.just_chillin.rules import highlights
from appliance.games.just_chillin.rules.scoring import solo_rank
from appliance.games.just_chillin.rules.state import State
from appliance.games.just_chillin.rules.wording import RANKS, game_count, solo_result
from appliance.kit.messages import Message, _, joined
from appliance.kit.rules import Finish, Outcome


def outcome(state: State) -> Outcome:
    totals, winners, modes = state.totals(), state.winners(), _modes(state)
    finishes = tuple(Finish((seat,), totals[seat], seat in winners) for seat in state.seats)
    mode = joined(list(modes.values()))
    awards, race = highlights.awards(state), tuple(highlights.race(state).values())
    if not state.solo:
        return Outcome(finishes, mode, awards=awards, race=race)
    last = state.workings()[state.seats[0]]
    rank = solo_rank(last)
    name = RANKS[rank][0] if rank else None
    if name and state.options.games > 1:
        # The total competes for the record, but is not what earned the rank (J14).
        name = _("{rank} (last game: {score})", rank=name, score=last.score)
    headline = solo_result(rank, last.score, state.options.games)
    return Outcome(finishes, mode, name, ", ".join(modes), rank == "Carolina Reaper", awards, race, headline)


def _modes(state: State) -> dict[str, Message]:
    """The keys make up the names of stored record books, so they never change."""
    games = state.options.games
    modes = (
        (state.solo, "solo", _("solo")),
        (len(state.seats) == 2, "2-player", _("2-player")),
        (state.options.simple, "simple", _("simple")),
        (state.solo and state.fewest_bonus, "fewest-cards bonus", _("fewest-cards bonus")),
        (games > 1, f"{games} games", game_count(games)),
    )
    return {key: name for applies, key, name in modes if applies}
