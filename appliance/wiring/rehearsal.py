"""A game played at random at a real table with no threads, while its pages and scenes are drawn."""

import re
from pathlib import Path
from random import Random
from typing import Any, Self

from appliance.kit import codec
from appliance.kit.art import pieces
from appliance.kit.game import Game
from appliance.kit.playthrough import filled_in
from appliance.kit.rules import Seat
from appliance.kit.shelf import Shelf
from appliance.table.moves import listing
from appliance.table.storage import Store
from appliance.table.table import Table
from appliance.table.views.phone_view import PhoneView, phone_view_of
from web.pages.page import Pages

_MOST_STEPS = 6000
_STEPS_OF_ROLES = 40
_SIZES = ((800, 480), (720, 1280))
# It must reach every page as text.
_NAME = "<b>{to}"


class Rehearsal:
    def __init__(self, folder: Path, game: Game[Any], random: Random) -> None:
        self._folder, self._game, self._random = folder, game, random
        self._now = 0.0
        self._keys: list[str] = []
        self.table = Table(Store(folder), lambda: self._now, seed=1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *fault: object) -> None:
        self.table.store.close()

    def shelf(self, kind: str) -> Shelf:
        return self.table.store.shelves.of(self._game.name, kind)

    def start(self, seats: list[Seat], options: dict[str, Any]) -> None:
        for seat in seats:
            self._keys.append(seat.id)
            self.table.join(seat.id, f"{_NAME} {seat.id}")
            if seat.team is not None:
                self._send(seat.id, "join_team", team=seat.team)
        self._draw()
        self._send(self._keys[0], "start", game=self._game.name, options=options)

    def play_to_the_end(self) -> set[str]:
        """Returns the phases that were drawn. The table is restarted in each."""
        drawn = set()
        for step in range(_MOST_STEPS):
            if step < _STEPS_OF_ROLES:
                self._check_roles()
            if (phase := self.table.moment.public.game.phase) not in drawn:
                drawn.add(phase)
                self._draw()
                self._restart()
                self._draw()
            if not self.table.moment.state.playing:
                return drawn
            self._step()
        raise AssertionError("the game never ends")

    def _phones(self) -> list[PhoneView]:
        return [phone for key in self._keys if (phone := phone_view_of(self.table.moment, key))]

    def _send(self, key: str, kind: str, options: object = None, **fields: object) -> None:
        phone = phone_view_of(self.table.moment, key)
        bodies = [listed.body() for listed in listing.all_moves(phone)] if phone else []
        body = next((body for body in bodies if body.items() >= {"type": kind, **fields}.items()), None)
        assert body, f"{kind} {fields} is not listed"
        self.table.move(key, {**body, "options": options or {}})

    def _step(self) -> None:
        random = self._random
        if self.table.moment.state.paused:
            return self._send(self._keys[0], "resume")
        self._now += random.choice([0, 0.4, 1.6])
        self.table.catch_up()
        offers = [(phone, listed) for phone in self._phones() for listed in phone.game_moves()]
        if not offers or random.random() < 0.05:
            return self.table.ring(self._now)
        kind = random.choice(list(dict.fromkeys(type(listed.move) for _, listed in offers)))
        phone, listed = random.choice([offer for offer in offers if type(offer[1].move) is kind])
        self.table.move(phone.phone.key, listed._replace(move=filled_in(listed.move, random)).body())
        return None

    def _restart(self) -> None:
        self.table.save_clock()
        before = self.table.moment.public_at(self._now).game
        self.table.store.close()
        self.table = Table(Store(self._folder), lambda: self._now, seed=1)
        assert not self.table.store.notices
        assert self.table.moment.public_at(self._now).game.phase == before.phase
        for phone in self._phones():
            self.table.hear(phone.phone.id)

    def _check_roles(self) -> None:
        moment, together = self.table.moment, Pages(self.table)
        for key in self._keys:
            alone = Pages(self.table).whole(key, moment)
            assert together.whole(key, moment) == alone, "two players of one role have different screens"

    def _draw(self) -> None:
        from appliance.display.client.reading import read_view
        from appliance.display.projector import still

        moment, pages = self.table.moment, Pages(self.table)
        sheets = ["help", "menu", *(name for name in pages.sheet_names() if name == self._game.name)]
        screens = [pages.whole(key, moment) for key in (None, *self._keys)]
        self._check_roles()
        for html in (*screens, *(pages.sheet(name, self._keys[0], moment, {}) for name in sheets)):
            assert _NAME not in html, "a name is not escaped"
            assert set(re.findall(r'"/art/([\w-]+)\.svg"', html)) <= pieces.names()
        for size in _SIZES:
            still(read_view(codec.encode_in_words(moment.public)), size)
