"""What every game must do. Subclass this in a pytest file, with `game`, `phases` and `redeal`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, ClassVar

from appliance.display.sound.tunes import TUNES
from appliance.kit import catalog, codec
from appliance.kit.art import pieces
from appliance.kit.game import Game
from appliance.kit.messages import Message
from appliance.kit.playthrough import Playthrough
from appliance.kit.rules import PlayerId, Seat, Supplies
from appliance.kit.testing import supplies
from appliance.table.host import host
from appliance.table.moves import TABLE_MOVES, type_of
from appliance.wiring.rehearsal import Rehearsal

__all__ = ["Conformance"]


class Conformance(ABC):
    game: ClassVar[Game[Any]]
    # Random play must meet all of these, and no other.
    phases: ClassVar[tuple[str, ...]]
    playthroughs: ClassVar[int] = 30

    @abstractmethod
    def redeal(self, state: Any, viewer: PlayerId, random: Random) -> Any:
        """The same state, but for everything that `viewer` must not know, which is changed."""

    def lay(self, random: Random, given: Supplies) -> tuple[list[Seat], dict[str, Any]]:
        """Seats and options for one random game."""
        tables = ([Seat(f"p{at}") for at in range(count)] for count in range(1, 9))
        return random.choice([seats for seats in tables if self.game.why_not(seats, {}) is None]), {}

    @classmethod
    @cache
    def played(cls) -> list[Playthrough]:
        found = []
        for seed in range(cls.playthroughs):
            given = supplies(Random(seed))
            seats, options = cls().lay(given.random, given)
            assert cls.game.why_not(seats, options) is None
            found.append(Playthrough(cls.game, seats, options, given, restless=seed % 2 == 1))
        return found

    def test_it_is_installed_and_takes_no_name_of_the_tables(self) -> None:
        assert type(catalog.games().get(self.game.name)) is type(self.game), catalog.notices()
        assert not TABLE_MOVES.keys() & map(type_of, (*self.game.moves, *self.game.quick_starts))
        for name, draw in self.game.art().items():
            assert pieces.svg(name) == draw(), f"another picture is called {name}"

    def test_random_play_meets_every_phase(self) -> None:
        met = {self.game.public(state, 0).phase for game in self.played() for state in game.states}
        assert met == set(self.phases), f"random play met {sorted(met)}"

    def test_it_ends_with_a_winner_and_no_more_moves(self) -> None:
        ends = [(it, outcome) for it in self.played() if (outcome := self.game.outcome(it.state))]
        assert len(ends) >= self.playthroughs / 2, "most games have no outcome"
        for played, outcome in ends:
            end = played.state
            assert any(finish.won for finish in outcome.finishes), outcome
            assert len(outcome.race) in (0, len(outcome.finishes)), "a race for each finish, or none"
            assert (played.moves(end), self.game.due(end), self.game.holders(end)) == ([], None, ()), end

    def test_every_offer_is_declared_and_accepted_and_leaves_its_state_untouched(self) -> None:
        for played in self.played():
            for state, now in played.sample(4):
                saved = codec.encode(state)
                for player, move in played.moves(state):
                    assert type(move) in self.game.moves, f"{move} is not in `moves`"
                    self.game.public(self.game.play(state, player, move, now).state, now)
                assert codec.encode(state) == saved, "a move changed the state that it was given"

    def test_saves_and_views_round_trip_and_play_on_alike(self) -> None:
        game = self.game
        for played in self.played():
            for state, now in played.sample(4):
                loaded: Any = codec.decode(codec.encode(state), game.state_type)
                public = game.public(state, now)
                assert (loaded, codec.decode(codec.encode(public), game.public_type)) == (state, public), (
                    state
                )
                for player, move in played.moves(state)[:1]:
                    assert game.play(loaded, player, move, now) == game.play(state, player, move, now), move

    def test_changing_what_a_player_cannot_see_changes_nothing_that_they_get(self) -> None:
        game, random = self.game, Random(0)

        def gets(state: Any, viewer: PlayerId, now: int) -> tuple[object, ...]:
            own = game.private(state, viewer), game.offers(state, viewer)
            return game.public(state, now), game.holders(state), *own

        for played in self.played():
            for state, now in played.sample(8):
                for viewer in (*game.holders(state)[:1], *random.sample(played.ids, 2), ""):
                    one, other = (
                        gets(state, viewer, now),
                        gets(self.redeal(state, viewer, random), viewer, now),
                    )
                    assert one == other, f"{viewer!r} can tell\n{one}\nfrom\n{other}"

    def test_players_of_one_role_have_the_same_secrets_and_moves(self) -> None:
        game = self.game
        for played in self.played():
            for state in played.states:
                first: dict[Hashable, tuple[PlayerId, object]] = {}
                for player in played.ids:
                    if (role := game.role(state, player)) is not None:
                        own = game.private(state, player), game.offers(state, player)
                        other, theirs = first.setdefault(role, (player, own))
                        assert own == theirs, f"{player} would be shown the screen of {other}, as {role!r}"

    def test_every_note_is_a_message_with_all_that_it_needs_and_a_sound_that_exists(self) -> None:
        for note in (note for played in self.played() for step in played.steps for note in step.notes):
            assert isinstance(note.text, Message), note
            given = {name for name in ("player", "to", "word") if getattr(note, name) is not None}
            assert set(re.findall(r"\{(\w+)\}", note.text.text)) <= given | note.text.arguments.keys(), note
            assert self.game.cue(note) in (None, *TUNES), f"there is no such sound for {note}"

    def test_a_lesson_uses_pictures_that_exist(self) -> None:
        lesson = self.game.lesson()
        slides = (
            [lesson.slide(at) for at in range(len(lesson.slides) + bool(lesson.practice))] if lesson else []
        )
        assert {piece.picture for slide in slides for piece in slide.pieces} <= {None, *pieces.names()}

    def test_it_plays_at_a_real_table_through_restarts_with_every_page_and_scene_drawn(
        self, tmp_path: Path, caplog: Any
    ) -> None:
        random = Random(0)
        with Rehearsal(tmp_path, self.game, random) as rehearsal:
            rehearsal.start(*self.lay(random, Supplies(random, rehearsal.shelf)))
            drawn = rehearsal.play_to_the_end()
        assert len(drawn) > 1
        assert not [it for it in caplog.records if it.name == host.__name__], "`host_lines` raised"
