"""J16: a watcher partners one seat that agrees."""

from random import Random

import pytest

from appliance.games.just_chillin.rules.moves import AcceptPartner, AskToPartner, EndPartnership
from tests.games.just_chillin.positions import GAME, NAMES, Position, dealt

PAIRED = "kenji ask zenta; zenta accept kenji"


def sees(game, watcher):
    return GAME.private(game.state, watcher).partner_hand


def test_a_hand_is_shown_only_to_the_partner_and_only_once_its_owner_agrees():
    asked = dealt(8).then("kenji ask zenta; ada ask zenta")
    assert (sees(asked, "kenji"), asked.seen.asking) == ((), {"kenji": "zenta", "ada": "zenta"})
    paired = asked.then("zenta accept kenji")
    assert {id: sees(paired, id) for id in (*NAMES, "") if sees(paired, id)} == {
        "kenji": paired.hand("zenta")
    }


def test_either_of_the_two_may_end_it():
    for script in ("kenji part zenta", "zenta part kenji"):
        parted = dealt(8).then(PAIRED).then(script)
        assert (sees(parted, "kenji"), parted.seen.partners) == ((), {})


def test_whoever_has_seen_one_hand_cannot_see_another_in_the_same_deal():
    parted = dealt(8, games=2).then(f"{PAIRED}; kenji part zenta").with_people(NAMES[:6]).with_people(NAMES)
    assert parted.moves("kenji") == [AskToPartner("zenta")]
    assert len(parted.played_out().then("zenta next").moves("kenji")) == 6


def test_a_refused_watcher_may_ask_someone_else():
    assert AskToPartner("lou") in dealt(8).then("kenji ask zenta; zenta part kenji").moves("kenji")


def test_pointing_reaches_the_owner_alone_and_lasts_until_the_hand_changes():
    pointed = dealt(8).then(f"{PAIRED}; zenta dare; kenji point 2")
    told = {id for id in NAMES if GAME.private(pointed.state, id).pointing == {"kenji": 2}}
    assert told == {"zenta", "kenji"}
    for script in ("kenji point 2", f"zenta play {pointed.hand('zenta')[0]}"):
        assert GAME.private(pointed.then(script).state, "zenta").pointing == {}


def test_pointing_does_not_spoil_the_owners_tap_or_name_a_card():
    turn = dealt(8).then(f"{PAIRED}; zenta dare")
    assert GAME.offers(turn.then("kenji point 0").state, "zenta")[0] == GAME.offers(turn.state, "zenta")[0]
    assert not any(card in repr(GAME.offers(turn.state, "kenji")) for card in turn.hand("zenta"))


def test_an_undo_does_not_bring_back_a_partnership_that_was_ended():
    before = dealt(8).then(f"{PAIRED}; zenta dare")
    now = before.then(f"zenta play {before.hand('zenta')[0]}; zenta part kenji")
    undone = Position(GAME.take_back(before.state, now.state, Random(1)))
    assert (undone.hand("zenta"), sees(undone, "kenji")) == (before.hand("zenta"), ())


def test_it_ends_when_either_goes_and_lasts_through_a_tournament():
    paired = dealt(8, games=2).then(PAIRED)
    for gone in ("zenta", "kenji"):
        assert sees(paired.with_people([name for name in NAMES if name != gone]), "kenji") == ()
    second = paired.played_out().then("zenta next")
    assert (second.seen.seats, sees(second, "kenji")) == (NAMES[:6], second.hand("zenta"))
    assert EndPartnership("kenji") in second.moves("zenta")


@pytest.mark.parametrize("seed", range(6))
def test_through_any_moves_undos_and_absences_a_hand_is_seen_only_by_consent(seed):
    random, game = Random(seed), dealt(8, seed, games=2)
    allowed, undo, ever = {}, None, False
    while game.seen.phase != "over":
        if (chance := random.random()) < 0.03:
            here = ["zenta", *(name for name in NAMES[1:] if random.random() < 0.8)]
            game = game.with_people(here)
            allowed = {watcher: seat for watcher, seat in allowed.items() if watcher in here and seat in here}
        elif chance < 0.08 and undo and game.seen.phase in ("play", "defend"):
            game, undo = Position(GAME.take_back(undo, game.state, random)).with_people(present(game)), None
        else:
            player, move = random.choice([(name, move) for name in NAMES for move in game.moves(name)])
            if isinstance(move, AcceptPartner):
                allowed[move.player] = player
            elif isinstance(move, EndPartnership):
                allowed.pop(player if player in NAMES[6:] else move.player, None)
            elif not move.aside:
                undo = game.state if GAME.can_take_back(game.state) else None
            game = Position(game.make(player, move).state)
        for name in NAMES:
            own = GAME.private(game.state, name)
            assert own.partner_hand == (game.hand(allowed[name]) if name in allowed else ())
            assert all(at < len(own.hand or own.partner_hand) for at in own.pointing.values())
        ever = ever or bool(allowed)
    assert ever


def present(game):
    return [name for name in (*game.state.seats, *game.state.watchers) if name not in game.state.bots]
