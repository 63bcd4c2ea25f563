"""Awards are true, and the race ends at the score."""

import re

import pytest
from msgspec.structs import replace

from tests.games.just_chillin.positions import GAME, Position, dealt, ended, position


def awards(game):
    return {str(it.title): str(it.text.filled(player=it.player)) for it in GAME.outcome(game.state).awards}


def test_a_fork_chain_is_counted_to_whoever_took_it():
    start = position(
        "red-fork red-1 red-2", pile="", last_turns=1, zenta="red-3", mateo="green-fork", heidi=""
    )
    won = awards(start.then("zenta play red-3; mateo defend green-fork; heidi take"))
    assert won["Longest Fork chain"] == "heidi got the cards after 1 defence."
    assert won["Biggest haul"] == "heidi took 5 cards at once."


def test_a_comeback_is_the_winners_widest_gap():
    over = ended(
        {"games": 3}, history=({"zenta": 9, "mateo": 2}, {"zenta": 0, "mateo": 7}), zenta="red-1", mateo=""
    )
    assert awards(over)["The comeback"] == "zenta won from 7 points behind."
    assert GAME.outcome(over.state).race == ((0, 9, 9, 8), (0, 2, 9, 9))


@pytest.mark.parametrize("players", [1, 2, 4, 6])
@pytest.mark.parametrize("seed", range(4))
def test_any_game_has_two_or_three_awards_that_agree_with_what_was_said(players, seed):
    over = dealt(players, seed).played_out()
    outcome, won = GAME.outcome(over.state), awards(over)
    assert 2 <= len(won) <= 3
    assert [line[-1] for line in outcome.race] == [finish.score for finish in outcome.finishes]
    takes = [
        (note.player, len(note.cards)) for note in over.notes if note.kind == "take" and note.player != "pile"
    ]
    player, count = re.match(r"(\w+) took (\d+)", won["Biggest haul"]).groups()
    assert (player, int(count)) == max(takes, key=lambda take: take[1])


def test_a_game_saved_before_highlights_were_kept_claims_only_what_its_score_sheet_shows():
    over = Position(replace(dealt(3).state, highlights=None)).played_out()
    assert set(awards(over)) == {"Best collection", "Lightest eater"}


def test_an_award_that_is_tied_is_for_all_who_tied():
    over = ended({}, zenta="red-1 red-2", mateo="", heidi="")
    [clean] = [award for award in GAME.outcome(over.state).awards if str(award.title) == "Clean plate"]
    assert (clean.player, clean.tied) == ("mateo", ("heidi",))
