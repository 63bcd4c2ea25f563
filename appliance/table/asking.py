"""The one policy for questions: which moves ask, when they may, and who may say yes."""

from appliance.kit.messages import Message, _
from appliance.kit.rules import Move, Note, NotNow, PlayerId
from appliance.table import moves
from appliance.table.draft import Draft
from appliance.table.moment import Moment
from appliance.table.state import Phone, Question

# These concern only the players, so another phone settles them while play goes on.
_AMONG_PLAYERS = (moves.ToLobby, moves.TakeBack, moves.SitOut, moves.Leave)


def proposal(moment: Moment, phone: Phone, by: PlayerId | None, move: Move) -> Message | None:
    """What the table is asked before this move is done, or None if it is done at once."""
    playing, name = moment.state.playing, moment.public.names
    match move:
        case moves.ToLobby() if playing and _approvers(moment, phone, move):
            return _("End this game?")
        case moves.TakeBack() if _approvers(moment, phone, move):
            return _("Take back the last move?")
        case moves.SitOut() if by and moment.ends_without(by, stays_seated=True):
            return _("Sit out, although that ends the game?")
        case moves.Leave() if by and moment.ends_without(by):
            return _("Leave, although that ends the game?")
        case moves.RemovePlayer(id) if moment.ends_without(id):
            return _("Remove {player}, although that ends the game?", player=name[id])
        case moves.RemovePlayer(id) if id in moment.in_game:
            return _("Remove {player} from the game?", player=name[id])
        case moves.StandIn(id) if id not in phone.players and id in moment.players:
            return _("Let a bot play for {player}?", player=name[id])
        case moves.TakeSeat(id) if by and _is_in_use(moment, id):
            return _("Move {player}’s seat to {asker}’s phone?", player=name[id], asker=name[by])
        case moves.TakeSeat(id) if _is_in_use(moment, id):
            return _("Move {player}’s seat to a new phone?", player=name[id])
        case moves.StartFresh() if playing:
            return _(
                "Throw away the unfinished game, and start fresh? "
                "The standings, teams, bots, any secret words and the seats of those who are not back go too."
            )
    return None


def why_not(moment: Moment, move: moves.Confirmable | None) -> Message | None:
    """Why this could not be put to the table now. `move` is None for a request from outside the game."""
    if moment.state.question:
        return _("The table is already waiting for an answer. Try again in a moment.")
    is_watchers_seat = isinstance(move, moves.TakeSeat) and move.player not in moment.in_game
    # A turn that cannot be saved cannot be ended either, and must not stop a shutdown.
    if moment.racing and not moment.trouble and (move is None or is_watchers_seat):
        return _("The bell belongs to the game just now. Ask again after this turn.")
    return None


def ask(
    draft: Draft,
    phone: Phone,
    by: PlayerId | None,
    proposal: Message,
    move: moves.Confirmable | None = None,
    for_everyone: bool = False,
) -> None:
    state, moment = draft.state, draft.before
    if reason := why_not(moment, move):
        raise NotNow(reason)
    can_ring, others = draft.context.can_ring(), _approvers(moment, phone, move)
    by_phones = isinstance(move, _AMONG_PLAYERS) and any(
        not (can_ring and moment.is_quiet(other.id)) for other in others
    )
    # A pin or a display may be there with nothing to press, so a bell counts only once it has rung.
    needs_the_bell = can_ring and (state.bell_has_rung or draft.context.presence.bell_has_rung)
    if needs_the_bell and not isinstance(move, (*_AMONG_PLAYERS, moves.StartFresh)):
        others = []
    question = Question(
        number=state.questions_asked + 1,
        needs="second" if by_phones else "ring",
        text=_("{player} asks: {question}", player=draft.name(by), question=proposal) if by else proposal,
        asker=phone.id,
        approvers=tuple(other.id for other in others),
        move=move,
        can_ring=can_ring,
        by=by,
        proposal=proposal,
        for_everyone=for_everyone,
    )
    draft.change(question=question, questions_asked=question.number)
    draft.say(Note("question", question.text))


def _is_in_use(moment: Moment, seat: PlayerId) -> bool:
    """The seat has a part in the game, or its own phone is awake."""
    phone = moment.state.phone_of(seat)
    return seat in moment.in_game or moment.has_secret(seat) or not (phone and moment.is_quiet(phone.id))


def _approvers(moment: Moment, phone: Phone, move: moves.Confirmable | None) -> list[Phone]:
    """The phones that could agree. Two onlookers cannot decide for the players, except to start fresh.

    Only a rival can allow an undo: an onlooker loses nothing by it, and may be the asker's partner.
    """
    others = [other for other in moment.state.phones.values() if other.players and other.id != phone.id]
    in_game = moment.in_game
    is_onlooker = in_game and phone.players and in_game.isdisjoint(phone.players)
    if isinstance(move, moves.TakeBack) or (is_onlooker and not isinstance(move, moves.StartFresh)):
        return [other for other in others if in_game.intersection(other.players)]
    return others
