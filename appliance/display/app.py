"""The display's two commands: follow a table, or take one picture of it."""

import io
import os
import queue
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from appliance.box import watchdog
from appliance.config import parse_size
from appliance.display.client.link import Entered, Link, LinkEvent, Lost, Refused, Regulars, Rung
from appliance.display.client.window import Window, monitors
from appliance.display.console import Console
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


def run(
    url: str,
    size: Size | None,
    key_file: Path | None,
    appliance: bool,
    child: bool,
    seats: Path | None = None,
) -> int:
    """Show the table until told to stop. A `child` also stops when its standard input closes."""
    display = Display(Link(url, key_file, seats), size, appliance)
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


class Display:
    def __init__(
        self, link: Link, size: Size | None, appliance: bool, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._link, self._clock = link, clock
        self._size = size
        self._appliance = appliance
        self._inbox: queue.SimpleQueue[LinkEvent | None] = queue.SimpleQueue()
        self.projector = Projector(live=True)
        self.console = Console(link, self.projector, self._inbox.put)
        # A computer has a keyboard. The appliance has one once a letter has been pressed.
        self.console.note(keyboard=not appliance)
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
                self.follow()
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
        self._link.hang_up()

    def follow(self) -> None:
        self._link.follow(self._inbox.put)

    def frame(self, screen: pygame.Surface, now: float) -> list[pygame.Rect]:
        """Paint and sound this moment. Returns the parts of the screen that changed."""
        self.console.tend(now)
        self._audio.tend(now)
        self._report()
        with reading_in(self.projector.box.language):
            patches, cues = self.projector.frame(screen, now, self._audio.hearing)
        for cue in cues:
            self._audio.play(cue, now)
        return patches

    def _show(self, window: Window) -> None:
        """Returns when stopped, or when the monitors have changed."""
        plugged, looked = monitors(), self._clock()
        self.projector.start_afresh()
        if window.has_touch:
            self.console.note(touch=True)
        # The stream stays open when one monitor takes another's place, so no new view may come.
        if (view := self.projector.director.view) and not self.projector.director.lost:
            self._audio.see(view, looked)
        while not self._stopped:
            now = self._clock()
            self._heartbeat.beat()
            screen = window.surface(self._wanted_size())
            for event in pygame.event.get():
                if not self.console.handle(event, screen.size, now):
                    self._handle(event, window)
            if patches := self.frame(screen, now):
                window.present(patches)
            if self._appliance and now - looked > _MONITOR_SECONDS:
                looked = now
                if monitors() != plugged:
                    return
            rest = _FRAME_SECONDS if self.projector.moving else _IDLE_SECONDS
            self.listen(0 if self.projector.behind else now + rest - self._clock())

    def _wait_for_a_monitor(self) -> None:
        self._link.close()
        until = self._clock() + _MONITOR_SECONDS
        while not self._stopped and (now := self._clock()) < until:
            self._heartbeat.beat()
            self.listen(until - now)
            # With no screen to say that it listens, it must not, though a last view may still arrive.
            self._audio.close()
            self.projector.director.cues(now)
        # What is missed meanwhile must not be acted out later.
        self._take_in(Lost(_("Reconnecting to the table…")), self._clock())

    def _report(self) -> None:
        connected = self.projector.director.view and not self.projector.director.lost
        if self._link.has_key and connected and self._audio.held != self._reported:
            self._reported = self._audio.held
            self._link.report(*self._reported)

    def _worded(self, message: Message) -> str:
        with reading_in(self.projector.box.language):
            return str(message)

    def _wanted_size(self) -> Size | None:
        return self._size or parse_size(self.projector.box.size)

    def listen(self, seconds: float) -> None:
        """Sleep this long, or until the table has something to say, and take in all that it has said."""
        with suppress(queue.Empty):
            event = self._inbox.get(timeout=max(0, seconds))
            while event is not None:
                self._take_in(event, self._clock())
                event = self._inbox.get_nowait()

    def _take_in(self, event: LinkEvent, now: float) -> None:
        director = self.projector.director
        match event:
            case Rung():
                director.hear_bell(now)
                self._audio.hear_bell(now)
                self.console.hear_bell(now)
            case Entered():
                self.console.enter(now)
            case Regulars(people):
                self.console.note(regulars=people)
            case Lost(why):
                director.lose(self._worded(why), now)
                self._audio.lose(now)
                self.console.forget_who_asked()
                self._reported = None
            case Refused(why):
                director.refuse(self._worded(why), now)
            case view:
                self.projector.see(self.console.see(view, now), now)
                self._audio.see(view, now)

    def _handle(self, event: pygame.Event, window: Window) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.QUIT:
            self.stop()
        elif event.type == pygame.MOUSEMOTION and not getattr(event, "touch", False):
            pygame.mouse.set_visible(True)
        elif key in (pygame.K_f, pygame.K_F11):
            window.fill_screen()
        elif key == pygame.K_ESCAPE:
            window.fill_screen(False)
        elif event.type == pygame.WINDOWEXPOSED:
            pygame.display.flip()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.projector.start_afresh()


def _stop_with_parent(display: Display) -> None:
    with suppress(OSError):
        while os.read(0, 1024):
            pass
    display.stop()
