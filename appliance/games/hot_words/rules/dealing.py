"""Which words a game gets, and in what order (H14)."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.rules.cards import Word
from appliance.games.hot_words.rules.state import COURSES, HOUSE_PACK, State, Team, WordCard
from appliance.kit.rules import Supplies

# More than any game can use; keeps the saved game small when a pack is huge.
_MOST_WORDS_A_COURSE = 1000
_TIE_BREAK_COURSE = 2

_Entry = tuple[Word, int | None]


def shuffle(packs: Sequence[str], supplies: Supplies) -> tuple[tuple[Word, ...], ...]:
    """Each course's words: unseen ones first, then those seen longest ago, with the packs taking turns."""
    random = supplies.random
    met: set[str] = set()
    ranked: list[tuple[int, int, float, int, Word]] = []
    spread = 0
    # The house pack goes first, since its copy of a word knows the other accepted forms.
    for pack in sorted(packs, key=lambda pack: pack != HOUSE_PACK):
        entries = list(_first_meetings(_entries(pack, supplies), met))
        random.shuffle(entries)
        entries.sort(key=lambda entry: _last_seen(entry[0], supplies))
        places: dict[tuple[int, int], int] = {}
        for word, course in entries:
            if course is None:
                course, spread = spread % COURSES + 1, spread + 1
            seen = _last_seen(word, supplies)
            places[course, seen] = places.get((course, seen), 0) + 1
            ranked.append((seen, places[course, seen], random.random(), course, word))
    ranked.sort()
    courses = [[word for *_, its, word in ranked if its == course] for course in range(1, COURSES + 1)]
    return tuple(tuple(words[:_MOST_WORDS_A_COURSE]) for words in courses)


def deal(state: State, team: Team) -> State:
    """Put the next word in this team's hand."""
    at = _pile_to_draw_from(state)
    words, count = state.words[at], state.dealt[at]
    if count and count % len(words) == 0:
        words = _reshuffled(words, Random(f"{state.seed}.{at}.{count}"))
        state = replace(state, words=(*state.words[:at], words, *state.words[at + 1 :]))
    state = replace(state, dealt=(*state.dealt[:at], count + 1, *state.dealt[at + 1 :]))
    return state.with_team(replace(team, cards=(*team.cards, WordCard(words[count % len(words)]))))


def dealt_words(state: State) -> list[str]:
    return [word[0] for words, count in zip(state.words, state.dealt, strict=True) for word in words[:count]]


def _pile_to_draw_from(state: State) -> int:
    own = (_TIE_BREAK_COURSE if state.tied else state.course) - 1
    if state.words[own]:
        return own
    # A pack may leave a course empty. It shares the fullest pile, so that no word comes twice before it must.
    piles = [at for at in range(COURSES) if state.words[at]]
    return max(piles, key=lambda at: len(state.words[at]) - state.dealt[at])


def _reshuffled(words: tuple[Word, ...], random: Random) -> tuple[Word, ...]:
    # The later half stays behind, so that no word comes straight back.
    half = (len(words) + 1) // 2
    return (*random.sample(words[:half], half), *random.sample(words[half:], len(words) - half))


def _entries(pack: str, supplies: Supplies) -> list[_Entry]:
    if pack == HOUSE_PACK:
        return [(word, course) for course, words in enumerate(deck.courses(), 1) for word in words]
    return [
        ((word,), course) for word, course in supplies.shelf("packs").read(pack, list[tuple[str, int | None]])
    ]


def _first_meetings(entries: list[_Entry], met: set[str]) -> Iterable[_Entry]:
    for entry in entries:
        key = entry[0][0].casefold()
        if key not in met:
            met.add(key)
            yield entry


def _last_seen(word: Word, supplies: Supplies) -> int:
    return supplies.seen.get(word[0].casefold(), 0)
