"""How fairly guesses are judged in Spanish, German, French and Italian.

    python -m tests.tools.benchmarks.languages_judged [--tuning] [es de fr it]

It needs Debian's wspanish, wngerman, wfrench and witalian, and aspell with the same four languages. The
judge reads none of them. But pyspellchecker's lists have much in common with the first four, so aspell's,
with every inflection spelt out, are the harder test.

Change the rules by what `--tuning` lists (it needs wordfreq). The decks' misses are only counted, so that
they stay a fair test.
"""

import re
import subprocess
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryFile
from unicodedata import normalize

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.judge.genders import both_genders
from appliance.games.hot_words.judge.guesses import judge

_DEBIAN = {"es": "spanish", "de": "ngerman", "fr": "french", "it": "italian"}
_LETTERS = {"es": "áéíóúüñ", "de": "äöüß", "fr": "àâçéèêëîïôùû", "it": "àèéìòù"}
_KEYBOARDS = {
    "es": ("qwertyuiop", "asdfghjklñ", " zxcvbnm"),
    "de": ("qwertzuiopü", "asdfghjklöä", " yxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "  wxcvbn"),
    "it": ("qwertyuiop", "asdfghjkl", " zxcvbnm"),
}
# The endings of a singular and its plural, where they are one edit apart. The judge's rules are not used.
_PLURALS = {
    "es": [("", "s")],
    "de": [("", "s"), ("", "e"), ("e", "en"), ("l", "ln"), ("r", "rn")],
    "fr": [("", "s"), ("u", "ux")],
    "it": [("o", "i"), ("a", "e"), ("e", "i"), ("io", "i"), ("ia", "e"), ("ma", "mi"), ("ta", "ti")],
}
_ROUNDS = 5
_TUNING_WORDS = 1500


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("languages", nargs="*", default=list(_DEBIAN))
    parser.add_argument("--tuning", action="store_true", help="use common words that are not in the deck")
    options = parser.parse_args()
    for language in options.languages:
        cards = [forms for course in deck.courses(language) for forms in course]
        if options.tuning:
            cards = tuning_words(cards, language)
        report(cards, neighbours(cards, language), language, listing=options.tuning)


def tuning_words(cards, language):
    """Common headwords outside the deck."""
    from simplemma import lemmatize
    from wordfreq import top_n_list

    taken = {word for forms in cards for form in forms for word in re.findall(r"\w+", form.lower())}
    known = {word.lower(): word for word in _debian(language) if word[0].isupper() == (language == "de")}
    words = [
        known[word]
        for word in top_n_list(language, 20_000)[500:]
        if word in known and word not in taken and word.isalpha() and len(word) > 2
    ]
    headwords = [word for word in words if lemmatize(word, language) == word]
    return [(word,) for word in Random(2).sample(headwords, _TUNING_WORDS)]


def neighbours(cards, language):
    """For each list, its words that are one edit from an answer, each with that answer's forms."""
    near = defaultdict(list)
    for forms in cards:
        for other in _one_edit_away(forms[0].lower(), language):
            near[other].append(forms)
    return {
        name: [(word, forms) for word in sorted(near.keys() & map(str.lower, words)) for forms in near[word]]
        for name, words in (("Debian's list", _debian(language)), ("aspell's", _aspell(language)))
    }


def report(cards, real, language, listing):
    print(f"\n{language}: {len(cards)} answers")
    print("Other real words one edit away that score, with no rivals given (the aim is under 1%)")
    for name, pairs in real.items():
        others = [pair for pair in pairs if not _is_listed_or_plural(*pair, language)]
        false = _scoring(others, language)
        plurals = _scoring([pair for pair in pairs if _is_listed_or_plural(*pair, language)], language)
        print(f"  {name}: {_rate(false, others)}; with plurals {_rate(false + plurals, pairs)}")
        if listing:
            print("    " + ", ".join(f"{word}/{forms[0]}" for word, forms in false))
    random = Random(1)
    slips = [
        (slip, forms)
        for forms in cards
        for _ in range(1 if listing else _ROUNDS)
        for slip in thumb_slips(forms[0].lower(), language, random)
    ]
    print("Single slips that score, with short answers and slips that make a word (the aim is 85% or more)")
    print(f"  {_rate(_scoring(slips, language), slips)}")


def thumb_slips(answer, language, random):
    """One of each kind: a letter dropped, doubled or swapped, and the next key hit instead or as well."""
    places = [at for at, letter in enumerate(answer) if letter.isalpha()]
    for kind in range(5):
        at = random.choice(places)
        head, letter, tail = answer[:at], answer[at], answer[at + 1 :]
        key = random.choice(_beside(letter, language))
        slip = (
            head
            + (tail, letter * 2 + tail, tail[:1] + letter + tail[1:], key + tail, letter + key + tail)[kind]
        )
        if slip != answer:
            yield slip


def _beside(letter, language):
    keys = {
        key: (x, y) for y, row in enumerate(_KEYBOARDS[language]) for x, key in enumerate(row) if key != " "
    }
    # An accented letter with no key of its own is behind the plain one.
    x, y = keys.get(letter) or keys.get(normalize("NFD", letter)[0], keys["s"])
    return [key for key, (kx, ky) in keys.items() if max(abs(kx - x), abs(ky - y)) == 1]


def _one_edit_away(word, language):
    letters = ["", *"abcdefghijklmnopqrstuvwxyz", *_LETTERS[language]]
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    found = {head + letter + tail[skip:] for head, tail in cuts for letter in letters for skip in (0, 1)}
    return (found | {head + tail[1::-1] + tail[2:] for head, tail in cuts}) - {word}


def _debian(language):
    return (Path("/usr/share/dict") / _DEBIAN[language]).read_text("utf-8").split()


def _aspell(language):
    options = ["--encoding=utf-8", f"--lang={language}"]
    roots = subprocess.check_output(["aspell", *options, "dump", "master"])
    with TemporaryFile() as file:
        file.write(roots)
        file.seek(0)
        with subprocess.Popen(["aspell", *options, "expand"], stdin=file, stdout=subprocess.PIPE) as expand:
            for line in expand.stdout:
                yield from re.findall(r"(?<!\S)[^\s']+(?!\S)", line.decode())


def _is_listed_or_plural(word, forms, language):
    """Or the answer itself without its accents, or in the other gender. Umlauts count as other letters."""
    for form in {either for it in forms for either in both_genders(it.lower(), language)}:
        if word == re.sub("[\u0300-\u0303\u0327]", "", normalize("NFD", form)):
            return True
        for one, many in ((word, form), (form, word)):
            if one == many or any(
                one.endswith(old) and one.removesuffix(old) + new == many for old, new in _PLURALS[language]
            ):
                return True
            if language == "fr" and "-" in one and one.replace("-", "s-", 1) == many:
                return True
            umlauts = many.translate(str.maketrans("äöü", "aou"))
            if language == "de" and one == umlauts and one.endswith(("el", "er", "en")):
                return True
    return False


def _scoring(pairs, language):
    return [(guess, forms) for guess, forms in pairs if judge(guess, forms, language) == "right"]


def _rate(some, every):
    return f"{len(some)} of {len(every)} ({len(some) / len(every):.2%})"


if __name__ == "__main__":
    main()
