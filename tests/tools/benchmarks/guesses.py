"""How fairly typed guesses are judged, on the deck, and what the judge costs.

    python -m tests.tools.benchmarks.guesses [LANGUAGE]

With a language, it only loads that dictionary and says what it cost.
Misspellings are codespell's. Real words are Debian's wamerican, which the judge does not use.
"""

import gc
import statistics
import sys
import time
from collections import defaultdict
from importlib.resources import files
from pathlib import Path

from appliance.games.hot_words.decks.deck import courses
from appliance.games.hot_words.judge.dictionary import is_word
from appliance.games.hot_words.judge.folding import fold
from appliance.games.hot_words.judge.guesses import judge, warm_up
from appliance.games.hot_words.judge.inflections import relatives

_WAMERICAN = Path("/usr/share/dict/american-english")


def main():
    if sys.argv[1:]:
        _costs(sys.argv[1])
        return
    _costs("en")
    cards = [forms for course in courses() for forms in course]
    print(f"\n{len(cards)} answers")
    _misspellings(cards)
    _real_words(cards)
    _speed(cards)


def _costs(language):
    gc.collect()
    (resident, peak), start = _memory(), time.process_time()
    warm_up(language)
    took, (now, new_peak) = time.process_time() - start, _memory()
    print(f"Loading: {took * 1000:.0f} ms, resident +{now - resident:.1f} MB, peak +{new_peak - peak:.1f} MB")


def _memory():
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return [int(status[name].split()[0]) / 1024 for name in ("VmRSS", "VmHWM")]


def _misspellings(cards):
    slips = defaultdict(list)
    for line in (files("codespell_lib") / "data" / "dictionary.txt").read_text("utf-8").splitlines():
        slip, meant = line.split("->")
        for word in meant.split(","):
            slips[word.strip().lower()].append(slip)
    long = [forms for forms in cards if len(_letters(forms[0])) >= 5]
    whole, inside = _misspelt(slips, long)
    print("\nMisspellings that score, for answers of five letters or more (the aim is 93% or more)")
    for name, pairs in (("of the whole answer", whole), ("of one word in a longer answer", inside)):
        missed = [(slip, forms) for slip, forms in pairs if judge(slip, forms) != "right"]
        answers = len({forms for _, forms in pairs})
        print(f"  {name}: {_rate(len(pairs) - len(missed), len(pairs))}, on {answers} answers")
        print(f"    missed, for example: {_pairs(missed[:: len(missed) // 25 + 1])}")
    house = {forms[0].lower() for forms in cards}
    others = {forms for name in ("family", "party") for course in courses("en", name) for forms in course}
    fresh = [forms for forms in others if forms[0].lower() not in house and len(_letters(forms[0])) >= 5]
    pairs = [pair for pairs in _misspelt(slips, fresh) for pair in pairs]
    print(
        f"  of the other decks' answers: {_rate(sum(judge(*pair) == 'right' for pair in pairs), len(pairs))}"
    )
    _beyond_the_deck(slips, long)


def _misspelt(slips, cards):
    whole = [(slip, forms) for forms in cards for slip in slips[forms[0].lower()]]
    inside = [
        (" ".join([*words[:at], slip, *words[at + 1 :]]), forms)
        for forms in cards
        if len(words := forms[0].lower().split()) > 1
        for at, word in enumerate(words)
        for slip in slips[word]
    ]
    return whole, inside


def _beyond_the_deck(slips, cards):
    """The rules were chosen with the deck in view, so try them on other words, and count what they let in."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    answers = {forms[0].lower() for forms in cards}
    others = [word for word in slips if len(word) >= 5 and is_word(word) and word not in answers]
    pairs = [(slip, (word,)) for word in others for slip in slips[word]]
    print(f"  of words outside the deck: {_rate(sum(judge(*pair) == 'right' for pair in pairs), len(pairs))}")
    pairs = [
        (slip, forms)
        for forms in cards
        for word, _, _ in process.extract(
            forms[0].lower(), others, scorer=OSA.distance, score_cutoff=2, limit=None
        )
        if judge(word, forms) != "right"
        for slip in slips[word]
    ]
    scored = [pair for pair in pairs if judge(*pair) == "right"]
    print(f"Misspellings of other words within two edits that score: {_rate(len(scored), len(pairs))}")


def _real_words(cards):
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # Apostrophes fold away, so "giraffe's" would only count "giraffes" again.
    words = sorted({_letters(word) for word in _WAMERICAN.read_text("utf-8").split() if "'" not in word})
    pairs = [
        (word, forms)
        for forms in cards
        for word, edits, _ in process.extract(
            _letters(forms[0]), words, scorer=OSA.distance, score_cutoff=1, limit=None
        )
        if edits
    ]
    print("\nOther real words one edit away that score (the aim is 0.5% or less)")
    for name, least in (("all answers", 1), ("answers of five letters or more", 5)):
        chosen = [(word, forms) for word, forms in pairs if len(_letters(forms[0])) >= least]
        scored = [pair for pair in chosen if judge(*pair) == "right"]
        plain = [pair for pair in scored if _is_listed_or_plural(*pair)]
        other = [pair for pair in scored if pair not in plain and _is_inflection(*pair)]
        false = [pair for pair in scored if pair not in plain and pair not in other]
        print(f"  {name}")
        for label, excluded in (
            ("with nothing excluded", 0),
            ("less listed forms and an -s added or dropped", len(plain)),
            ("less the judge's other inflections too", len(plain + other)),
        ):
            print(f"    {label}: {_rate(len(scored) - excluded, len(chosen) - excluded)}")
        if least == 1:
            singular = [(word, forms) for word, forms in plain if word + "s" == _letters(forms[0])]
            print(f"    an -s dropped: {_pairs(singular)}")
            print(f"    other inflections: {_pairs(other)}")
            print(f"    false accepts: {_pairs(false)}")


def _is_listed_or_plural(word, forms):
    return any(form in (word, word + "s") or word == form + "s" for form in map(_letters, forms))


def _is_inflection(word, forms):
    return any(
        word == "".join((*words[:at], other, *words[at + 1 :]))
        for words in map(fold, forms)
        for at in range(len(words))
        for other in relatives(words[at])
    )


def _speed(cards):
    print("\nOne guess")
    words = [(word,) for word in _WAMERICAN.read_text("utf-8").split()[::20]]
    piles = [tuple(words[at : at + 1000]) for at in range(0, 4000, 1000)]
    start = time.thread_time()
    warm_up("en", piles)
    print(f"  indexing 4,000 rivals, once a game: {(time.thread_time() - start) * 1000:.0f} ms")
    first, later, slip = [], [], []
    for forms in cards:
        for times, guess in ((first, "lighthuose keeper"), (later, "wheelbarow"), (slip, None)):
            start = time.thread_time()
            judge(guess or forms[0] + forms[0][-1], forms, "en", piles)
            times.append((time.thread_time() - start) * 1000)
    for name, times in (
        ("the first on a card", first),
        ("a later one", later),
        ("a slip, checked against them", slip),
    ):
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"  {name}: median {median:.2f} ms, p99 {p99:.2f} ms")


def _letters(text):
    return "".join(fold(text))


def _rate(count, total):
    return f"{count} of {total} ({count / total:.2%})"


def _pairs(pairs):
    return ", ".join(f"{guess}/{forms[0]}" for guess, forms in pairs) or "none"


if __name__ == "__main__":
    main()
