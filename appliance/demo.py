"""`dinnerbell demo`: scripted guests play both games at a real table, in a folder that is thrown away."""

import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Any

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.packs.shelf import Packs
from appliance.games.just_chillin import bots
from appliance.kit.messages import _
from appliance.kit.view import BoxView
from appliance.table.moves import listing
from appliance.table.table import Table
from appliance.table.views.phone_view import Listed, phone_view_of
from appliance.wiring.running import running, until_stopped
from appliance.wiring.terminal import say
from appliance.wiring.window import has_screen, window

_GUESTS = ("Pepper", "Ginger", "Basil", "Sage")
# Each word with a clue for it and a wrong guess.
_CARDS = {
    "volcano": ("angry mountain, full of lava", "dragon"),
    "penguin": ("polar bird, cannot fly", "ostrich"),
    "umbrella": ("open it in rain", "window"),
    "lighthouse": ("tall lamp warning ships", "beacon"),
    "pancake": ("flat breakfast, gets flipped", "waffle"),
    "trampoline": ("bouncy garden mat", "castle"),
    "octopus": ("eight arms, lives at sea", "squid"),
    "snowman": ("cold guy, carrot nose", "yeti"),
    "hammock": ("bed hung between trees", "swing"),
    "pirate": ("sailor, parrot, eye patch", "captain"),
}
_SEED = 11
_TURN_S = 90

# The script yields how many seconds the audience needs to take in each step.
_Script = Iterator[float]


class Clock:
    """Real time, with the dull parts skipped."""

    skipped = 0.0

    def __call__(self) -> float:
        return time.monotonic() + self.skipped


def run(size: tuple[int, int] | None) -> None:
    stop, clock = until_stopped(), Clock()
    with ExitStack() as plugs:
        folder = Path(plugs.enter_context(tempfile.TemporaryDirectory(prefix="dinnerbell-demo-")))
        (folder / "settings.toml").write_text('address = "dinnerbell.local:80"')
        on = plugs.enter_context(running(folder, "127.0.0.1", 0, clock=clock, seed=_SEED))
        if has_screen():
            display = plugs.enter_context(window(on.url, on.key_file.parent, on.key_file, size))
            # Closing the window ends the demo. If it cannot open, the terminal still tells the story.
            threading.Thread(target=lambda: stop.set() if display.wait() == 0 else None, daemon=True).start()
            while display.poll() is None and not on.box.health()["display"] and not stop.wait(0.1):
                pass
        told = 0
        for seconds in Evening(on.table, clock, on.box.press_bell).script():
            for note in on.table.moment.state.notes:
                if note.number > told:
                    told = note.number
                    say(str(note.text))
            if stop.wait(seconds):
                return
        say("That was the demo. To play: dinnerbell run")


class Evening:
    def __init__(self, table: Table, clock: Clock, press_bell: Callable[[], None]) -> None:
        self._table = table
        self._clock = clock
        self._press_bell = press_bell
        self._random = Random(_SEED)

    def script(self) -> _Script:
        url = self._table.moment.box.url
        self._table.set_box(BoxView(url, notices=(_("This is a demo, so phones cannot join."),)))
        for name in _GUESTS:
            moment = self._table.join(name, name)
            self._table.presence.hear(moment.phones_by_key[name], +1)
            yield 0.7
        yield from self._just_chillin()
        yield from self._hot_words()

    @property
    def _game(self) -> Any:
        return self._table.moment.public.game

    def _just_chillin(self) -> _Script:
        self._do("start", game="just-chillin")
        yield 1.5
        self._do("dare")
        while self._game.phase != "over":
            # The middle of the game goes by in a blur.
            yield 1.1 if len(self._game.played) < 13 else 0.6 if (self._game.last_turns or 9) <= 2 else 0.04
            game = self._game
            phone = phone_view_of(self._table.moment, self._table.moment.public.names[game.waiting_for[0]])
            assert phone and phone.you
            listed = {each.move: each for each in phone.game_moves()}
            hand = phone.private(phone.you).hand
            choice = bots.choose("medium", phone.you, game, hand, list(listed), self._random)
            self._table.move(phone.phone.key, listed[choice].body())
        yield 8

    def _hot_words(self) -> _Script:
        later = [(word[0], course) for course in (2, 3, 4) for word in deck.courses()[course - 1]]
        pack = Packs(self._table.store.shelves.of("hot-words", "packs")).add(
            "Demo", [*((word, 1) for word in _CARDS), *later]
        )
        self._do("start", game="hot-words", options={"packs": [pack.id]})
        for heat in ("hot", "medium"):
            yield 1.2
            self._do("choose_heat", heat=heat)
        yield 2
        yield from self._typed_turn()
        while self._game.phase != "over":
            yield 0.7
            while self._game.phase == "heat":
                self._do("choose_heat", heat="hot")
            self._do("speak")
            for _word in range(3 + self._game.active_team * (self._game.course % 2)):
                self._do("got_it")
            self._skip(_TURN_S)
            self._do("confirm")
        yield 6

    def _typed_turn(self) -> _Script:
        speaker = self._do("speak")
        for card in range(4):
            phone = phone_view_of(self._table.moment, speaker)
            assert phone is not None
            word = phone.private(phone.you).word
            clue, wrong = _CARDS[word]
            yield 0.6
            self._do("clue", text=clue)
            yield 1.2
            if card == 1:
                self._press_bell()
                yield 1
                continue
            self._do("guess", text=wrong)
            yield 0.8
            self._do("guess", text=word)
        yield 0.8
        self._skip(self._game.remaining_ms / 1000 - 2)
        yield 2
        self._skip(2)
        yield 3
        self._do("confirm")
        yield 2.5

    def _skip(self, seconds: float) -> None:
        self._clock.skipped += seconds
        self._table.catch_up()

    def _do(self, kind: str, **fields: object) -> str:
        """The first guest who may make this move does. Returns that guest."""
        for name in _GUESTS:
            phone = phone_view_of(self._table.moment, name)
            listed: list[Listed] = listing.all_moves(phone) if phone else []
            if body := next((each.body() for each in listed if each.body()["type"] == kind), None):
                self._table.move(name, {**body, **fields})
                return name
        raise LookupError(f"Nobody in the demo may {kind}.")
