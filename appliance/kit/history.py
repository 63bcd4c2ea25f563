"""Finished games, as they are stored and as views show them."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct, field

from appliance.kit.messages import Message, listed
from appliance.kit.rules import PlayerId


class Place(Struct, frozen=True):
    players: dict[PlayerId, str]
    score: int
    won: bool
    team: Message | None = None

    @property
    def who(self) -> Message:
        return listed(list(self.players.values()))


class Result(Struct, frozen=True):
    """Holds all that showing it takes, since its game may be taken away. New fields need defaults."""

    night: Annotated[int, Meta(ge=0, le=10**9)]
    # For the reader only: the box's clock may be wrong, and nothing is ordered by it.
    ended: str
    game: str
    mode: Message
    places: Annotated[tuple[Place, ...], Meta(min_length=1)]
    rank: Message | None = None
    # The key of the record book that it competes in.
    record: str | None = None
    title: str = ""
    lowest_wins: bool = False
    # The lone finisher did the game's `feat`.
    feat: bool = False
    # For a result that competes for a record: its running score, for later games to race against.
    race: tuple[int, ...] = ()
    # Names it for good, also through a backup.
    id: str = field(default_factory=lambda: secrets.token_hex(6))

    @property
    def is_contest(self) -> bool:
        """A solo or co-operative game has no winner to count."""
        return len(self.places) > 1

    @property
    def best_first(self) -> list[Place]:
        return sorted(self.places, key=lambda place: (not place.won, -self.merit(place.score)))

    def merit(self, score: int) -> int:
        """Higher for the better score."""
        return -score if self.lowest_wins else score


class Standing(Struct, frozen=True):
    player: PlayerId
    name: str
    wins: int
    games: int


class Record(Struct, frozen=True):
    game: str
    mode: Message
    name: Message
    score: int
    book: str = ""
    title: str = ""
    lowest_wins: bool = False
    race: tuple[int, ...] = ()


class Feat(Struct, frozen=True):
    game: str
    name: Message
    count: int


class History(Struct, frozen=True):
    """What every view carries of finished games."""

    night: int = 1
    # Most wins first.
    standings: tuple[Standing, ...] = ()
    # Newest first.
    recent: tuple[Result, ...] = ()
    records: tuple[Record, ...] = ()
    feats: tuple[Feat, ...] = ()
    # The latest result set one of the records.
    new_record: bool = False
