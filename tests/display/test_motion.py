"""Motion and sound follow the notes, and always come to rest on the truth."""

from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace

from appliance.display.measure import frame_times
from appliance.display.projector import still
from appliance.display.sound.tunes import TUNES
from appliance.games.just_chillin.display.beats import beats
from appliance.kit.display.showing import Showing
from appliance.kit.rules import Note
from appliance.kit.view import BoxView
from tests.display.watching import SIZE, Watcher, laid_out, pixels
from tests.party import Party


@pytest.fixture
def party(tmp_path):
    party = Party(tmp_path)
    yield party
    party.close()


def cards(party, players=3):
    party.seat(players)[0].do("start", game="just-chillin")
    if players > 1:
        party.anyone("dare")
    return Watcher(party)


def words(party):
    party.seat(4)[0].do("start", game="hot-words")
    party.choose_heats()
    return party.anyone("speak"), Watcher(party)


def boxed(party, **settings):
    return replace(party.public, box=BoxView(**settings))


@pytest.mark.parametrize("players", [1, 4])
def test_the_notes_of_every_move_explain_where_its_cards_went(party, players):
    cards(party, players)
    kinds = set()
    while party.game["phase"] != "over":
        before = party.public
        party.step_just_chillin()
        after = party.public
        news = [note for note in after.notes if note.number > before.notes[-1].number]
        told = beats(before.game, news, after.game)
        assert told or (before.game.zone, before.game.taken) == (after.game.zone, after.game.taken)
        kinds |= {beat.note.kind for beat in told}
    assert kinds >= {"play", "take", "trash"}


def test_notes_that_do_not_add_up_are_not_acted_out(party):
    before = cards(party).party.public
    party.anyone("play")
    party.anyone("play")
    assert beats(before.game, party.public.notes[-1:], party.public.game) == []


def test_a_still_scene_is_not_painted_again(party):
    watcher = cards(party)
    assert watcher.wait(1) == []
    assert not watcher.projector.moving
    assert watcher.look() == []


def test_a_card_flies_in_and_comes_to_rest(party):
    watcher = cards(party)
    party.anyone("play")
    watcher.look()
    assert watcher.wait(0.1)
    assert not watcher.shows_just_the_view()
    watcher.wait(3)
    assert watcher.shows_just_the_view()
    assert watcher.heard[0] == "card"


def test_quick_moves_and_rings_never_leave_the_screen_behind(party):
    watcher = cards(party)
    for move in range(14):
        party.step_just_chillin()
        if move % 5 == 0:
            watcher.director.hear_bell(watcher.now)
        watcher.look()
        watcher.wait(0.1)
    watcher.wait(2.5)
    assert watcher.shows_just_the_view()


def test_the_draw_pile_turns_its_cards_over_one_at_a_time(party):
    watcher = cards(party, 1)
    party.anyone("play")
    watcher.look()
    party.anyone("play")
    watcher.look()
    piles = []
    while beat := watcher.showing.beat:
        if beat.note.kind == "play" and beat.note.player == "pile":
            piles.append(beat.after.pile)
        watcher.wait(0.1)
    left = party.game["pile"]
    assert piles.count(left + 1) >= 10
    assert piles.count(left) >= 10
    assert watcher.shows_just_the_view()


def test_a_take_back_is_announced_and_stops_the_move_being_shown(party):
    watcher = cards(party)
    player = party.anyone("play")
    watcher.look()
    player.do("take_back")
    party.anyone("agree")
    watcher.look()
    assert (watcher.showing.beat, watcher.showing.splash.kind) == (None, "take_back")
    watcher.wait(3)
    assert watcher.shows_just_the_view()


def test_what_was_missed_while_disconnected_is_not_replayed(party):
    watcher = cards(party)
    watcher.director.lose("Reconnecting", watcher.now)
    watcher.wait(0.1)
    assert not watcher.shows_just_the_view()
    party.anyone("play")
    watcher.look()
    assert watcher.shows_just_the_view()
    assert watcher.heard == []


def test_a_table_that_starts_again_from_nothing_is_believed(party):
    lobby = party.public
    watcher = cards(party)
    watcher.look(lobby)
    assert watcher.showing.view.game is None
    assert watcher.shows_just_the_view()


def test_calm_motion_shows_each_move_at_once_and_never_jolts(party):
    watcher = cards(party)
    party.anyone("play")
    watcher.look(boxed(party, calm=True))
    assert watcher.shows_just_the_view()
    watcher.director.hear_bell(watcher.now)
    watcher.wait(0)
    assert watcher.wait(0.05) == []
    assert "bell" in watcher.heard


def test_a_hammered_bell_jolts_at_most_three_times_a_second(party):
    watcher = cards(party)
    moving = [False]
    for _ in range(60):
        watcher.director.hear_bell(watcher.now)
        watcher.wait(0.05)
        moving.append(watcher.projector.moving)
        assert watcher.showing.splash.kind == "bell"
    assert 3 <= list(pairwise(moving)).count((False, True)) <= 9


def test_a_trash_can_with_nothing_to_throw_out_is_still_seen_to_be_played(party):
    watcher = cards(party)
    view = party.public
    can, number = ("red-trash",), view.notes[-1].number
    notes = (
        Note("play", "", "p1", cards=can, number=number + 1),
        Note("trash", "", "p1", cards=can, number=number + 2),
    )
    watcher.look(replace(view, notes=notes, game=replace(view.game, trashed=can)))
    assert watcher.showing.beat.after.zone == can


def test_the_clock_counts_down_by_itself_unless_paused_or_cut_off(party):
    speaker, watcher = words(party)
    watcher.wait(2.5)
    assert watcher.showing.seconds == 88
    party.wait(2.5)
    speaker.do("pause")
    watcher.look()
    assert watcher.director.showing(watcher.now + 30).seconds == 88
    speaker.do("resume")
    watcher.look()
    assert watcher.director.showing(watcher.now + 300).seconds == 0
    watcher.director.lose("Reconnecting", watcher.now + 1)
    assert watcher.director.showing(watcher.now + 30).seconds == 87


def test_each_ring_sounds_once_and_says_which_card_it_hit(party):
    speaker, watcher = words(party)
    word = speaker.view["private"]["word"]
    speaker.do("got_it")
    watcher.look()
    watcher.director.hear_bell(watcher.now)
    party.ring()
    watcher.look()
    assert watcher.heard == ["score", "bell"]
    assert word in str(watcher.showing.splash.text)
    party.wait(3)
    party.anyone("ring")
    watcher.look()
    assert watcher.heard == ["score", "bell", "bell"]


def test_a_typed_clue_gives_its_room_back_two_cards_later(party):
    speaker, watcher = words(party)
    speaker.do("clue", text="xyzzy")
    seen = []
    for _ in range(3):
        watcher.look()
        names = {sprite.name for sprite in laid_out(watcher.showing)}
        seen.append(names & {"xyzzy", "For the last word:", "No guesses at this word yet"})
        party.wait(3)
        speaker.do("got_it")
    assert seen == [{"xyzzy"}, {"xyzzy", "For the last word:"}, set()]


def test_nothing_gives_the_winner_away_until_the_reveal_reaches_them(party):
    cards(party)
    party.play_just_chillin()
    frames = []
    while (view := party.public).ending.stage == "reveal":
        rival = next(id for id in view.game.seats if id not in view.game.winners)
        memory = replace(view.memory, standings=view.memory.standings[::-1])
        other = replace(view, game=replace(view.game, winners=(rival,)), memory=memory)
        frames.append(pixels(still(view, SIZE)))
        assert frames[-1] == pixels(still(other, SIZE))
        party.wait(1)
    assert len(set(frames)) == 3
    assert str(view.ending.headline) in [sprite.name for sprite in laid_out(Showing(view))]


def test_time_up_is_seen_and_then_the_bottle_hops_home(party):
    speaker, watcher = words(party)
    for _ in range(3):
        speaker.do("got_it")
    party.wait(90)
    watcher.look()
    assert watcher.showing.splash.kind == "time_up"
    party.anyone("confirm")
    watcher.look()
    assert watcher.wait(1)
    watcher.wait(1)
    assert watcher.shows_just_the_view()
    assert set(TUNES) >= set(watcher.heard) >= {"time_up", "hops"}


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_rotation_turns_the_picture_clockwise_also_in_motion(party, rotation):
    watcher = cards(party)
    watcher.look(boxed(party, rotation=rotation))
    party.anyone("play")
    watcher.look(boxed(party, rotation=rotation))
    watcher.wait(2)
    upright = still(boxed(party), (480, 800) if rotation % 180 else (800, 480))
    assert pixels(watcher.screen) == pixels(pygame.transform.rotate(upright, -rotation))


def test_frames_can_be_timed_with_no_table():
    times = frame_times((320, 200))
    assert len(times) > 300
    assert min(times) > 0
