"""The display says the host's sentences, by a clock that the test turns."""

import pygame
import pytest
from msgspec.structs import replace

from appliance.display.sound import engine, tunes
from appliance.display.sound.audio import Audio
from appliance.display.sound.respelling import respelled
from appliance.kit import catalog
from appliance.kit.languages import available, reading_in
from appliance.kit.messages import verbatim
from appliance.kit.view import BoxView, HostView, Sentence
from appliance.table.host import pace
from tests.display.watching import Watcher, laid_out
from tests.live import until

needs_the_engine = pytest.mark.skipif(not engine.speaks("en"), reason="the engine is for Linux only")
LONG = "This sentence goes on for quite a while, so that there is time to cut it short."


class Room:
    def __init__(self, view):
        self.audio, self.view = Audio(may_record=True), view
        self.audio.see(view, 0)

    def says(self, now, *sentences, listening=False, **box):
        """Each is its number, text and timing."""
        speech = tuple(Sentence(number, verbatim(text), timing) for number, text, timing in sentences)
        host = HostView(speech[-1].number, speech[-1].text) if speech else None
        view = replace(self.view, host=host, speech=speech, listening=listening, box=BoxView(**box))
        self.audio.see(view, now)

    def caption(self, now):
        self.audio.tend(now)
        return self.audio.hearing.caption

    def playing(self):
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        return [sound for channel in channels if (sound := channel.get_sound())]


@pytest.fixture
def room(party, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    room = Room(party.public)
    yield room
    room.audio.close()


@needs_the_engine
def test_a_sentence_is_spoken_at_the_tables_volume_and_the_bell_stops_it(room):
    until(lambda: room.audio._speaker._samples.get("bell"))
    room.says(1, (1, LONG, "lasting"), volume=5)
    until(lambda: room.caption(1) == LONG)
    [voice] = room.playing()
    assert (3 < voice.get_length() < 7, voice.get_volume()) == (True, 0.25)
    room.audio.play("bell", 1.1)
    assert [sound.get_raw() for sound in room.playing()] == [tunes.samples("bell")]


@needs_the_engine
def test_the_time_cuts_in(room):
    room.says(1, (1, LONG, "prompt"))
    until(lambda: room.caption(1))
    room.says(1.1, (2, "Three.", "now"))
    until(lambda: room.caption(1.1) == "Three.")
    assert all(sound.get_length() < 2 for sound in room.playing())


@pytest.mark.parametrize(
    "box", [{"voice": False}, {"language": "nl"}, {"microphone": True, "listening": True}]
)
def test_with_no_voice_or_while_the_microphone_records_there_is_only_the_caption(room, box):
    room.says(1, (1, LONG, "now"), **box)
    assert (room.caption(1), room.playing()) == (LONG, [])


@needs_the_engine
@pytest.mark.parametrize("broken", [None, lambda: 1 / 0])
def test_with_no_engine_or_a_broken_one_there_is_only_the_caption(room, monkeypatch, broken):
    monkeypatch.setattr(engine, "NanoTTS", broken)
    room.says(1, (1, LONG, "now"))
    until(lambda: room.caption(1) == LONG)
    assert room.playing() == []


def test_with_no_sound_device_the_captions_run_and_the_table_is_told(party, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    room = Room(party.public)
    room.says(1, (1, "One thing.", "lasting"), (2, "Another thing.", "lasting"))
    assert [room.caption(now) for now in (1, 3, 9)] == ["One thing.", "Another thing.", None]
    assert room.audio.held.no_speaker
    room.says(10, mute=True)
    assert not room.audio.held.no_speaker


def test_old_news_and_what_the_table_has_withdrawn_are_not_said(room):
    first, news, prompt, rule = (
        (1, LONG, "lasting"),
        (2, "News", "news"),
        (3, "Go", "prompt"),
        (4, "Rule", "lasting"),
    )
    room.says(1, first, news, prompt, rule, voice=False)
    room.says(2, first, news, rule, voice=False)
    assert [room.caption(now) for now in (2, 8)] == [LONG, "Rule"]


def test_what_was_said_while_the_display_was_away_is_not_said_later(room):
    room.audio.lose(1)
    room.says(2, (1, "Missed", "lasting"), voice=False)
    assert room.caption(2) is None


def test_the_caption_is_at_the_foot_of_the_lobby_a_game_and_its_ending(party):
    party.seat(2)
    for step in (lambda: None, lambda: party.anyone("start", game="just-chillin"), party.play_just_chillin):
        step()
        showing = Watcher(party).director.showing(0)._replace(caption="Hear, hear")
        [caption] = [sprite for sprite in laid_out(showing) if sprite.name == "Hear, hear"]
        assert caption.rect.top > 600


def test_the_engine_is_given_only_letters_and_punctuation():
    assert (
        engine.plain('<volume level="0">Łucja 🌶️ Nguyễn</volume>: −3')
        == "volume level 0 Lucja Nguyen volume : -3"
    )


def test_a_german_score_at_the_end_of_a_sentence_is_not_read_as_an_ordinal():
    assert respelled("Paul kommt auf 17. Version 2.5", "de") == "Paul kommt auf 17 . Version 2.5"


@needs_the_engine
@pytest.mark.parametrize("language", available())
def test_every_slide_of_a_lesson_outlasts_its_voice(language):
    for slide in (slide for game in catalog.games().values() for slide in game.lesson().slides):
        with reading_in(language):
            seconds = len(engine.speak(str(slide.text), language).read()) / 32_000
        assert seconds <= pace.slide_seconds(slide, BoxView(language=language)), slide.text
