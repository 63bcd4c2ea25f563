"""Typed guesses, judged as a fair friend would judge them."""

from collections.abc import Sequence
from typing import Literal

from appliance.games.hot_words.judge.answers import Answer, answers
from appliance.games.hot_words.judge.folding import Words
from appliance.games.hot_words.judge.phrasing import guess_readings
from appliance.games.hot_words.judge.rivals import Piles, index, is_rival
from appliance.games.hot_words.judge.synonyms import synonyms

Verdict = Literal["right", "close", "wrong"]


def judge(guess: str, forms: Sequence[str], language: str = "en", rivals: Piles = ()) -> Verdict:
    """Judge a guess against the answer and the other forms that its card lists.

    `rivals` are the game's piles of words. "close" is a miss that the speaker would like to hear about.
    """
    readings = guess_readings(guess, language)
    own = [answer for form in forms for answer in answers(form, language)]
    tries = _tries(own, readings)
    fair = [(answer, words) for answer, words in tries if not answer.is_another_by_its_accents(guess)]
    if any(answer.is_exactly(words) for answer, words in fair):
        return "right"
    if any(answer.is_meant_by(words) for answer, words in fair) or _is_synonym(own, readings, language):
        return (
            "close" if any(is_rival(words, rivals, language) for words in {w for _, w in tries}) else "right"
        )
    return "close" if any(answer.is_near(words) for answer, words in tries) else "wrong"


def warm_up(language: str = "en", rivals: Piles = ()) -> None:
    """Load the dictionary and index the game's words now, so that the first guess does not wait."""
    judge("jugling", ["juggling"], language)
    for pile in rivals:
        index(pile, language)


def _tries(own: list[Answer], readings: set[Words]) -> list[tuple[Answer, Words]]:
    return [(answer, words) for answer in own for words in answer.tries(readings)]


def _is_synonym(own: list[Answer], readings: set[Words], language: str) -> bool:
    names = {name for answer in own for core in answer.cores for name in synonyms(core, language)}
    others = [answer for name in names for answer in answers(name, language)]
    return any(answer.is_inflection(words) for answer, words in _tries(others, readings))
