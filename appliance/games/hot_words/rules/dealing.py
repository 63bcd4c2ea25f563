"""Which words a game gets, and in what order (H14)."""

from collections.abc import Iterable, Mapping
from random import Random

from msgspec.structs import replace

from appliance.games.hot_words.rules.cards import Word
from appliance.games.hot_words.rules.state import COURSES, State, Team, WordCard
from appliance.games.hot_words.rules.stock import Entry, Stock
from appliance.kit.rules import Millis

# More than any game can use; keeps the saved game small when a pack is huge.
_MOST_WORDS_A_COURSE = 1000
_TIE_BREAK_COURSE = 2
_SPARE_WORDS = 8

Piles = tuple[tuple[Word, ...], ...]


def shuffle(stock: Stock, seen: Mapping[str, int], teams: int, random: Random) -> Piles:
    """Each course's words: unseen ones first, then those seen longest ago, with the packs taking turns."""
    met: set[str] = set()
    early = [word for word, _course in _first_meetings(((word, None) for word in stock.early), met)]
    ranked: list[tuple[int, int, float, int, Word]] = []
    spread = 0
    for pack in stock.packs:
        entries = list(_first_meetings(pack, met))
        random.shuffle(entries)
        entries.sort(key=lambda entry: seen.get(_key(entry[0]), 0))
        places: dict[tuple[int, int], int] = {}
        for word, course in entries:
            if course is None:
                course, spread = spread % COURSES + 1, spread + 1
            when = seen.get(_key(word), 0)
            places[course, when] = places.get((course, when), 0) + 1
            ranked.append((when, places[course, when], random.random(), course, word))
    ranked.sort()
    piles = [[word for *_, its, word in ranked if its == course] for course in range(1, COURSES + 1)]
    random.shuffle(early)
    for at, pile in enumerate(piles):
        share = early[at::COURSES]
        # Among other words, so that they surprise and do not all fall to the first team.
        spots = random.sample(range(2 * max(len(share), teams)), len(share))
        for spot, word in zip(sorted(spots), share, strict=True):
            pile.insert(spot, word)
    return tuple(tuple(pile[:_MOST_WORDS_A_COURSE]) for pile in piles)


def spare_words(stock: Stock, random: Random) -> tuple[Word, ...]:
    """Enough to give each speaker a different word, however few the packs and the bans leave."""
    return tuple(random.sample(stock.spare, min(len(stock.spare), _SPARE_WORDS)))


def ban(state: State, answer: str) -> State:
    """It is not dealt again in this game. A card that has been dealt stays."""
    return replace(state, banned=tuple(dict.fromkeys((*state.banned, answer.casefold()))))


def deal(state: State, team: Team, now: Millis) -> State:
    """Put the next word in this team's hand."""
    rivals = [other for other in state.teams if other.number != team.number and other.number in state.tied]
    held = {card.word for other in rivals for card in other.cards[-1:] if card.fate == "in_hand"}
    unwanted = held | {card.word for card in team.cards[-1:]}
    if sum(map(len, state.words)) <= len({*map(_key, unwanted), *state.banned}):
        unwanted = held
    # Only a reshuffled pile can give an unwanted word, and two rounds of the piles are sure to give another.
    for _ in range(2 * (len(unwanted) + len(state.banned)) + 2):
        state, word = _draw(state)
        if word not in unwanted and _key(word) not in state.banned:
            break
    else:
        spare = [it for it in state.spare if it not in held and _key(it) not in state.banned] or [word]
        word = spare[len(team.cards) % len(spare)]
    return state.with_team(replace(team, cards=(*team.cards, WordCard(word, dealt_at=now))))


def dealt_words(state: State) -> list[str]:
    return [word[0] for words, count in zip(state.words, state.dealt, strict=True) for word in words[:count]]


def _draw(state: State) -> tuple[State, Word]:
    own = (_TIE_BREAK_COURSE if state.tied else state.course) - 1
    # No pile begins another round until all have finished this one. Of those that have not, the nearest.
    at = min(
        (at for at in range(COURSES) if state.words[at]),
        key=lambda at: (state.dealt[at] // len(state.words[at]), abs(at - own)),
    )
    words, count = state.words[at], state.dealt[at]
    if count and count % len(words) == 0:
        words = _reshuffled(words, Random(f"{state.seed}.{at}.{count}"))
        state = replace(state, words=(*state.words[:at], words, *state.words[at + 1 :]))
    dealt = (*state.dealt[:at], count + 1, *state.dealt[at + 1 :])
    return replace(state, dealt=dealt), words[count % len(words)]


def _reshuffled(words: tuple[Word, ...], random: Random) -> tuple[Word, ...]:
    # The later half stays behind, so that no word comes straight back.
    half = (len(words) + 1) // 2
    return (*random.sample(words[:half], half), *random.sample(words[half:], len(words) - half))


def _first_meetings(entries: Iterable[Entry], met: set[str]) -> Iterable[Entry]:
    for entry in entries:
        if (key := _key(entry[0])) not in met:
            met.add(key)
            yield entry


def _key(word: Word) -> str:
    return word[0].casefold()
