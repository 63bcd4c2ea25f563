"""What the table remembers of finished games: standings, past results and records."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from appliance.kit.messages import Message, listed
from appliance.kit.rules import Outcome, PlayerId
from appliance.table.state import Match

_RECENT = 8


class Place(Struct, frozen=True):
    players: dict[PlayerId, str]
    score: int
    won: bool
    team: Message | None = None

    @property
    def who(self) -> Message:
        return listed(list(self.players.values()))


class Result(Struct, frozen=True):
    """This is stored: new fields need defaults."""

    night: int
    # For the reader only: the box's clock may be wrong, and nothing is ordered by it.
    ended: str
    game: str
    mode: Message
    places: tuple[Place, ...]
    rank: Message | None = None
    record: str | None = None
    # So that it can be shown when its game is no longer installed.
    title: str = ""
    lowest_wins: bool = False
    feat: bool = False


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


class History(Struct, frozen=True):
    night: int = 1
    # Most wins first. Solo games and co-operative meals have no winner to count.
    standings: tuple[Standing, ...] = ()
    # Newest first.
    recent: tuple[Result, ...] = ()
    records: tuple[Record, ...] = ()
    # Name to how often they have done a game's feat.
    reapers: dict[str, int] = {}
    # The latest result set one of the records.
    new_record: bool = False

    def on_night(self, night: int) -> "History":
        return self if night == self.night else replace(self, night=night, standings=())

    def after(self, result: Result) -> "History":
        memory = self.on_night(result.night)
        memory = replace(memory, recent=(result, *memory.recent[: _RECENT - 1]), new_record=False)
        if len(result.places) > 1:
            return replace(memory, standings=_standings(memory.standings, result))
        return _with_records(memory, result) if result.record is not None else memory


def write_down(match: Match, outcome: Outcome, night: int) -> Result:
    places = tuple(
        Place({id: match.roster[id].label for id in finish.players}, finish.score, finish.won, finish.team)
        for finish in outcome.finishes
    )
    ended = datetime.now().isoformat(" ", "minutes")
    record = None if match.helped else outcome.record
    game = match.game
    return Result(
        night,
        ended,
        game.name,
        outcome.mode,
        places,
        outcome.rank,
        record,
        game.title,
        game.lowest_wins,
        outcome.feat,
    )


def _standings(before: tuple[Standing, ...], result: Result) -> tuple[Standing, ...]:
    standings = {standing.player: standing for standing in before}
    for place in result.places:
        for id, name in place.players.items():
            old = standings.get(id, Standing(id, name, 0, 0))
            standings[id] = Standing(id, name, old.wins + place.won, old.games + 1)
    return tuple(sorted(standings.values(), key=lambda standing: (-standing.wins, standing.games)))


def _with_records(memory: History, result: Result) -> History:
    [place] = result.places
    if result.feat:
        who = ", ".join(place.players.values())
        memory = replace(memory, reapers={**memory.reapers, who: memory.reapers.get(who, 0) + 1})
    books = {(record.game, record.book): record for record in memory.records}
    book = (result.game, result.record or "")
    sign = -1 if result.lowest_wins else 1
    if book in books and sign * place.score <= sign * books[book].score:
        return memory
    books[book] = Record(
        result.game, result.mode, place.who, place.score, book[1], result.title, result.lowest_wins
    )
    return replace(memory, records=tuple(books.values()), new_record=True)
