"""Every move that a phone may send now, the table's and the game's, and the view that lists them."""

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.messages import Message, _
from appliance.kit.rules import Move, PlayerId, QuickStart
from appliance.kit.view import View
from appliance.table import asking, moves
from appliance.table.draft import Draft
from appliance.table.moment import Moment
from appliance.table.moves import endings, lessons, nights, playing, questions, seats, teams
from appliance.table.moves.table_move import Sender, TableMove, TableMoves
from appliance.table.people import curtain, seating
from appliance.table.views.phone_view import Listed, PhoneView

_TABLE_MOVES: TableMoves = playing.MOVES | teams.MOVES | seats.MOVES | nights.MOVES | lessons.MOVES
_TABLE_MOVES |= endings.MOVES | questions.MOVES
# All that may be sent while a ring is awaited, or by a phone that has no seat yet.
_ANSWERS = (moves.Agree, moves.Decline, moves.ToLobby)


def of_kind(phone: PhoneView, kind: type[Move]) -> list[Listed]:
    rule, state = _rule(kind), phone.moment.state
    if rule is None:
        return [listed for listed in phone.game_moves() if type(listed.move) is kind]
    if kind not in _ANSWERS and (state.awaits_ring or not phone.you):
        return []
    name = moves.type_of(kind)
    prompt = f"{state.generation}.{name}.{phone.phone.taps.get(name, 0)}"
    return [
        Listed(move, f"{prompt}.{'' if phone.alone else by or ''}.{question}", by, alone=phone.alone)
        for move, question, by in rule.offers(phone)
        if kind in _ANSWERS or not _cannot_be_asked(phone, move, by or phone.you)
    ]


def all_moves(phone: PhoneView) -> list[Listed]:
    """Game moves first. A move that any of a shared phone's players could make is listed once."""
    distinct: dict[object, Listed] = {}
    for listed in phone.game_moves():
        own = listed.move.personal or listed.by in phone.wanted
        distinct.setdefault((listed.move, listed.question, own and listed.by), listed)
    quick_starts = [kind for game in catalog.games().values() for kind in game.quick_starts]
    kinds: tuple[type[Move], ...] = (
        moves.Start,
        *quick_starts,
        *(kind for kind in _TABLE_MOVES if kind is not moves.Start),
    )
    return [*distinct.values(), *(listed for kind in kinds for listed in of_kind(phone, kind))]


def find(phone: PhoneView, move: Move, prompt: str, by: object = None) -> Listed | None:
    wanted = move.as_listed()
    listing = of_kind(phone, type(move))
    found = next((it for it in listing if it.prompt == prompt and it.move.as_listed() == wanted), None)
    # A lone player's prompts name nobody, so `by` is what shows a move to be someone else's.
    return None if found and found.alone and found.by and by not in (None, found.by) else found


def perform(draft: Draft, phone: PhoneView, listed: Listed, move: Move) -> None:
    """Do a move that was found in the listing."""
    player = listed.by or phone.you or ""
    if (rule := _rule(type(move))) is None:
        draft.settle()
        if move.personal and phone.others_can_see and not draft.match.game.has_hands:
            # Its button names the player ("I'm Ana: I'll speak"), so it counts as their tap.
            curtain.lift(draft, phone.phone, player)
        return playing.play(draft, player, move)
    name, taps = moves.type_of(type(move)), phone.phone.taps
    draft.change_phone(phone.phone.id, taps={**taps, name: taps.get(name, 0) + 1})
    return rule.perform(draft, Sender(phone.phone, player), move)


def why_not(move: Move, moment: Moment) -> Message:
    """A sentence for a move that is not listed."""
    state = moment.state
    reason = None
    if state.awaits_ring:
        reason = _("The table is waiting for a ring.")
    elif isinstance(move, moves.Confirmable) and (refusal := asking.why_not(moment, move)):
        reason = refusal
    elif isinstance(move, moves.Start | QuickStart):
        reason = _("A game is already under way.") if state.playing else moment.cannot_start(move)
    elif isinstance(move, moves.AddBot):
        reason = seats.why_no_bots(moment)
    elif isinstance(move, moves.AddPlayer):
        reason = seating.why_no_room(moment)
    elif isinstance(move, moves.Agree | moves.Decline):
        reason = _("That question has been settled already.")
    elif state.paused and _rule(type(move)) is None:
        reason = _("The game is paused.")
    return reason or _("That move is not open to you now.")


def view_for(phone: PhoneView, monotonic: float) -> View:
    hint = phone.hint()
    return replace(
        phone.moment.public_at(monotonic),
        you=phone.you,
        private=phone.private(phone.you),
        moves=tuple(listed.body() for listed in all_moves(phone)),
        sharing=phone.phone.players,
        beside={id: phone.private(id) for id in phone.looking if id != phone.you},
        curtain=phone.curtain,
        hint=hint.move if hint else None,
        hint_reason=hint.reason if hint else None,
        practice_word=phone.practice_word(),
    )


def _cannot_be_asked(phone: PhoneView, move: Move, by: PlayerId | None) -> bool:
    """It would be put to the table, which cannot take a question now."""
    return bool(
        isinstance(move, moves.Confirmable)
        and asking.why_not(phone.moment, move)
        and asking.proposal(phone.moment, phone.phone, by, move)
    )


def _rule(kind: type[Move]) -> TableMove | None:
    return playing.quick_start(kind) if issubclass(kind, QuickStart) else _TABLE_MOVES.get(kind)
