"""The end of any game: places revealed worst first, then the winner with the awards, then the score.

It is only a way of showing the result, which is stored at once. Nothing waits for it.
"""

from appliance.kit.rules import Note
from appliance.table import moves
from appliance.table.draft import Draft
from appliance.table.moment import Moment
from appliance.table.moves.table_move import Sender, TableMove, TableMoves, when

_PLACE_S = 1.1
# Before the first place, the last move is still being shown. Before the winner comes the drum roll.
_PAUSE_S = 2.2
_AWARDS_S = 14.0


def seconds_of_step(moment: Moment) -> float | None:
    ending = moment.public.ending
    if ending is None or ending.stage == "score":
        return None
    if ending.stage == "awards":
        return _AWARDS_S
    return _PAUSE_S if not ending.places or _only_winners_left(moment) else _PLACE_S


def next_step(draft: Draft) -> None:
    ending = draft.before.public.ending
    if ending and ending.stage == "reveal" and not _only_winners_left(draft.before):
        draft.change_match(revealed=len(ending.places) + 1)
        draft.unsaved = True
    else:
        skip(draft)


def skip(draft: Draft) -> None:
    """Straight to the winner. After that, a ring turns between the awards and the score."""
    stage = draft.match.ending
    draft.change_match(ending="score" if stage == "awards" else "awards")
    draft.unsaved = True
    if stage == "reveal":
        draft.say(Note("winner"))


def _only_winners_left(moment: Moment) -> bool:
    ending = moment.public.ending
    assert ending is not None and moment.outcome is not None
    return ending.hidden <= max(1, sum(finish.won for finish in moment.outcome.finishes))


def _skip(draft: Draft, sender: Sender, move: moves.SkipReveal) -> None:
    skip(draft)


MOVES: TableMoves = {
    moves.SkipReveal: TableMove(lambda phone: when(phone.moment.revealing, moves.SkipReveal()), _skip)
}
