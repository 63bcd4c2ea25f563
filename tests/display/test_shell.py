"""What the display does around any game: lessons, last time, languages, slow and broken scenes."""

from itertools import count

import pytest
from msgspec.structs import replace

from appliance.display.projector import Projector, still
from appliance.kit import catalog
from appliance.kit.display.game_scenes import scenes_of
from appliance.kit.display.showing import Showing
from appliance.kit.display.typeset import fit
from appliance.kit.history import Feat, History
from tests.display.watching import SIZE, Watcher, faults, laid_out, pixels
from tests.party import Party
from tests.tools.gallery import evening, wordy

# One worker, so that the gallery is played and its pictures are drawn once.
pytestmark = pytest.mark.xdist_group("gallery")


@pytest.fixture
def party(tmp_path):
    party = Party(tmp_path)
    party.seat(4)
    yield party
    party.close()


def names(view):
    return [sprite.name for sprite in laid_out(Showing(view))]


def test_a_lessons_pieces_come_in_turn_and_rest_in_their_places(party):
    watcher = Watcher(party)
    party.anyone("teach", game="just-chillin")
    watcher.look()
    watcher.wait(1)
    assert not watcher.shows_just_the_view()
    watcher.wait(5)
    assert watcher.shows_just_the_view()


def test_a_lesson_covers_a_games_first_phase_until_it_is_skipped(party):
    party.anyone("start", game="just-chillin")
    party.anyone("teach")
    assert "How to play Just Chillin" in names(party.public)
    party.anyone("skip_lesson")
    assert "Who dares to start?" in names(party.public)


def test_the_practice_keeps_its_secret_and_explains_a_ring(party):
    party.anyone("teach", game="hot-words")
    while party.who_can("next_slide"):
        party.anyone("next_slide")
    secret = party.anyone("practise").view["practice_word"]
    assert secret not in " ".join(names(party.public))
    party.ring()
    assert str(catalog.games()["hot-words"].lesson().practice.rung) in names(party.public)


@pytest.mark.parametrize("moment", ["last-time-finished", "last-time-unfinished", "last-time-newcomer"])
def test_nobody_lands_on_last_times_people_or_results(moment):
    text = " ".join(names(evening.moments()[moment].view))
    assert "Scan to play" in text
    assert [word for word in ("Zenta", "Mateo", "Bot", "win", "Tonight", "Paused") if word in text] == []


def test_a_feat_is_called_what_its_game_calls_it(party):
    memory = History(feats=(Feat("just-chillin", "Zenta", 2), Feat("taken-away", "Omar", 1)))
    shown = [name for name in names(replace(party.public, memory=memory)) if "·" in name or "×" in name]
    assert shown == [f"Zenta · {catalog.games()['just-chillin'].feat}", "×2"]


@pytest.mark.parametrize("games", [0, 1, 3, 5])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
def test_the_lobby_shows_however_many_games_there_are(party, monkeypatch, games, size):
    view, game = party.public, catalog.games()["just-chillin"]
    names(view)
    monkeypatch.setattr(catalog, "games", lambda: {f"game-{n}": game for n in range(games)})
    sprites = laid_out(Showing(view), size)
    assert sum(sprite.name == game.title and not sprite.block.cut for sprite in sprites) == games
    assert list(faults(sprites, size)) == []
    assert not [sprite for sprite in sprites if sprite.name.startswith("bottle")]


def test_a_change_of_language_lays_the_scene_out_again(party):
    watcher = Watcher(party)
    english = pixels(watcher.screen)
    with wordy.reading_in(wordy.CODE):
        watcher.wait(1)
        assert watcher.shows_just_the_view()
    assert pixels(watcher.screen) != english


@pytest.mark.parametrize("broken", ["draw", "beats"])
def test_a_live_display_outlasts_a_game_that_raises_and_a_test_does_not(party, monkeypatch, caplog, broken):
    party.anyone("start", game="just-chillin")
    live, strict = Watcher(party, projector=Projector(live=True)), Watcher(party)
    party.anyone("dare")
    with monkeypatch.context() as patched:
        patched.setattr(scenes_of(party.public.game), broken, lambda *given: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            still(party.public, SIZE) if broken == "draw" else strict.look()
        live.look()
        live.wait(2)
    assert live.shows_just_the_view() == (broken == "beats")
    assert caplog.text.count("A scene cannot be drawn") == 1
    party.anyone("play")
    live.look()
    live.wait(4)
    assert live.shows_just_the_view()


@pytest.mark.parametrize(("frame_seconds", "most_frames"), [(0, 500), (0.05, 3)])
def test_a_new_scene_is_made_over_several_frames_but_never_for_long(party, frame_seconds, most_frames):
    ticks = count(step=0.001)
    watcher = Watcher(party, projector=Projector(live=True, clock=lambda: next(ticks)))
    lobby = pixels(watcher.screen)
    party.anyone("start", game="just-chillin")
    fit.cache_clear()
    watcher.look()
    frames = 0
    while watcher.projector.behind and frames <= most_frames:
        assert pixels(watcher.screen) == lobby
        watcher.wait(frame_seconds)
        frames += 1
    assert 2 < frames <= most_frames
    watcher.wait(3)
    assert watcher.shows_just_the_view()
