"""The display's two commands: follow a table, or take one picture of it."""

import io
import os
import queue
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path

import pygame

from appliance.box import watchdog
from appliance.config import parse_size
from appliance.display.client.link import Link, LinkEvent, Lost, Refused, Rung
from appliance.display.client.window import Window, monitors
from appliance.display.projector import Projector, still
from appliance.display.sound.audio import Audio, Held
from appliance.display.trouble import DisplayTrouble
from appliance.kit.display.pictures import Size
from appliance.kit.languages import reading_in
from appliance.kit.messages import Message, _

_FRAME_SECONDS = 1 / 60
# SDL's own wait spins on some drivers, so we sleep on the stream and look at the keyboard this often.
_IDLE_SECONDS = 0.03
_MONITOR_SECONDS = 2


def run(url: str, size: Size | None, key_file: Path | None, appliance: bool, child: bool) -> int:
    """Show the table until told to stop. A `child` also stops when its standard input closes."""
    display = _Display(Link(url, key_file), size, appliance)
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *caught: display.stop())
    if child:
        threading.Thread(target=_stop_with_parent, args=[display], name="parent", daemon=True).start()
    if appliance:
        watchdog.ready()
    display.run()
    return 0


def screenshot(url: str, size: Size | None, path: Path) -> None:
    png = io.BytesIO()
    view = Link(url).view()
    with reading_in(view.box.language):
        caption = str(view.speech[-1].text) if view.speech else None
        pygame.image.save(still(view, size or (1280, 720), caption), png, "frame.png")
    try:
        path.write_bytes(png.getvalue())
    except OSError as fault:
        raise DisplayTrouble(f"The picture cannot be saved as {path}: {fault.strerror}.") from None


class _Display:
    def __init__(self, link: Link, size: Size | None, appliance: bool) -> None:
        self._link = link
        self._size = size
        self._appliance = appliance
        self._inbox: queue.SimpleQueue[LinkEvent | None] = queue.SimpleQueue()
        self._projector = Projector(live=True)
        self._audio = Audio(may_record=link.has_key)
        # What the table knows of our clips, or None if it has not been told since we connected.
        self._reported: Held | None = None
        self._heartbeat = watchdog.Heartbeat()
        self._stopped = False

    def stop(self) -> None:
        self._stopped = True
        self._inbox.put(None)

    def run(self) -> None:
        said = ""
        while not self._stopped:
            try:
                window = Window(self._appliance)
                window.surface(self._wanted_size())
                # The table counts a stream as a screen on which it can ask questions.
                self._link.follow(self._inbox.put)
                said = ""
                self._show(window)
            except DisplayTrouble as trouble:
                if not self._appliance:
                    raise
                if str(trouble) != said:
                    print(said := str(trouble), "Waiting for one.", flush=True)
                self._wait_for_a_monitor()
            finally:
                self._audio.close()
                pygame.display.quit()
        self._link.close()

    def _show(self, window: Window) -> None:
        """Returns when stopped, or when the monitors have changed."""
        plugged, looked = monitors(), time.monotonic()
        self._projector.start_afresh()
        # The stream stays open when one monitor takes another's place, so no new view may come.
        if (view := self._projector.director.view) and not self._projector.director.lost:
            self._audio.see(view, looked)
        while not self._stopped:
            now = time.monotonic()
            self._heartbeat.beat()
            screen = window.surface(self._wanted_size())
            for event in pygame.event.get():
                self._handle(event, window)
            self._audio.tend(now)
            self._report()
            with reading_in(self._projector.box.language):
                patches, cues = self._projector.frame(screen, now, self._audio.hearing)
            for cue in cues:
                self._audio.play(cue, now)
            if patches:
                window.present(patches)
            if self._appliance and now - looked > _MONITOR_SECONDS:
                looked = now
                if monitors() != plugged:
                    return
            rest = _FRAME_SECONDS if self._projector.moving else _IDLE_SECONDS
            self._listen(now if self._projector.behind else now + rest)

    def _wait_for_a_monitor(self) -> None:
        self._link.close()
        until = time.monotonic() + _MONITOR_SECONDS
        while not self._stopped and (now := time.monotonic()) < until:
            self._heartbeat.beat()
            self._listen(until)
            # With no screen to say that it listens, it must not, though a last view may still arrive.
            self._audio.close()
            self._projector.director.cues(now)
        # What is missed meanwhile must not be acted out later.
        self._take_in(Lost(_("Reconnecting to the table…")), time.monotonic())

    def _report(self) -> None:
        connected = self._projector.director.view and not self._projector.director.lost
        if self._link.has_key and connected and self._audio.held != self._reported:
            self._reported = self._audio.held
            self._link.report(*self._reported)

    def _worded(self, message: Message) -> str:
        with reading_in(self._projector.box.language):
            return str(message)

    def _wanted_size(self) -> Size | None:
        return self._size or parse_size(self._projector.box.size)

    def _listen(self, until: float) -> None:
        """Sleep until then, or until the table has something to say, and take in all that it has said."""
        with suppress(queue.Empty):
            event = self._inbox.get(timeout=max(0, until - time.monotonic()))
            while event is not None:
                self._take_in(event, time.monotonic())
                event = self._inbox.get_nowait()

    def _take_in(self, event: LinkEvent, now: float) -> None:
        director = self._projector.director
        match event:
            case Rung():
                director.hear_bell(now)
                self._audio.hear_bell(now)
            case Lost(why):
                director.lose(self._worded(why), now)
                self._audio.lose(now)
                self._reported = None
            case Refused(why):
                director.refuse(self._worded(why), now)
            case view:
                self._projector.see(view, now)
                self._audio.see(view, now)

    def _handle(self, event: pygame.Event, window: Window) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.QUIT:
            self.stop()
        elif key == pygame.K_SPACE or (self._projector.box.touch_bell and self._is_tap(event)):
            self._link.ring(self._inbox.put)
        elif key in (pygame.K_f, pygame.K_F11):
            window.fill_screen()
        elif key == pygame.K_ESCAPE:
            window.fill_screen(False)
        elif event.type == pygame.WINDOWEXPOSED:
            pygame.display.flip()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._projector.start_afresh()

    def _is_tap(self, event: pygame.Event) -> bool:
        # SDL reports a finger as a mouse too. Some panels are only a mouse, but a laptop's click is no ring.
        return event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and (event.touch or self._appliance)


def _stop_with_parent(display: _Display) -> None:
    with suppress(OSError):
        while os.read(0, 1024):
            pass
    display.stop()
