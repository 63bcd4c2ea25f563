"""The other forms of an English word: plurals, tenses and the spelling across the Atlantic.

Forms are built by the spelling rules, never by cutting endings off, so "hop" gives "hopping" and not
"hoping", and "corn" has nothing to do with "corner".
"""

import re

from appliance.games.hot_words.judge.dictionary import is_common, is_word


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _groups(text: str) -> list[list[str]]:
    return [group.split() for group in text.split(",")]


_IRREGULAR = {
    base: forms
    for base, *forms in _groups(
        """
        ox oxen, person people, die dice, penny pence, cactus cacti, fungus fungi, octopus octopi,
        hippopotamus hippopotami, nucleus nuclei, radius radii, antenna antennae, larva larvae, alga algae,
        formula formulae, vertebra vertebrae, bacterium bacteria, phenomenon phenomena, index indices,
        appendix appendices, matrix matrices, oasis oases, crisis crises, louse lice, elf elves,
        life lives, quiz quizzes, stomach stomachs, go goes going went gone, do does doing did done,
        begin began begun, bend bent, bite bit bitten, bleed bled, blow blew blown, break broke broken,
        bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen, come came,
        creep crept, deal dealt, dig dug, dive dove, draw drew drawn, dream dreamt, drink drank drunk,
        drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found,
        fly flew flown, forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got,
        give gave given, grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept,
        kneel knelt, know knew known, lay laid, leap leapt, learn learnt, light lit, lose lost, make made,
        meet met, pay paid, ride rode ridden, ring rang rung, rise rose risen, run ran, say said,
        see saw seen, seek sought, sell sold, send sent, sew sewn, shake shook shaken, shine shone,
        shoot shot, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid,
        smell smelt, speak spoke spoken, spell spelt, spend spent, spill spilt, spin spun, stand stood,
        steal stole stolen, stick stuck, sting stung, stink stank stunk, strike struck, sweep swept,
        swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told,
        think thought, throw threw thrown, wake woke woken, wear wore worn, weave wove woven, weep wept,
        win won, write wrote written, agree agreed, free freed, referee refereed, singe singeing
        """
    )
}
_BASE_OF = {form: base for base, forms in _IRREGULAR.items() for form in forms}
# These carry over to compounds: snowmen, bookshelves.
_PLURAL_ENDINGS = _groups(
    """
    man men, child children, foot feet, tooth teeth, goose geese, mouse mice, knife knives, wife wives,
    leaf leaves, loaf loaves, thief thieves, hoof hooves, lf lves, arf arves
    """
)
_SPELLINGS = _groups(
    """
    color colour, favor favour, flavor flavour, harbor harbour, honor honour, humor humour, labor labour,
    neighbor neighbour, rumor rumour, armor armour, vapor vapour, odor odour, behavior behaviour,
    parlor parlour, theater theatre, center centre, meter metre, liter litre, fiber fibre, saber sabre,
    gray grey, pajama pyjama, mustache moustache, airplane aeroplane, aluminum aluminium, donut doughnut,
    jewelry jewellery, plow plough, cozy cosy, defense defence, license licence, yogurt yoghurt,
    omelet omelette, catalog catalogue, traveler traveller, archeolog archaeolog, mold mould,
    molt moult, smolder smoulder, skeptic sceptic, sulfur sulphur, maneuver manoeuvre, program programme,
    dialog dialogue, analog analogue, offense offence, pretense pretence, practice practise,
    artifact artefact, jeweler jeweller, woolen woollen, marvelous marvellous, counselor counsellor,
    pediatr paediatr, pedia paedia, anesthe anaesthe, paleo palaeo, rrhea rrhoea, mollusk mollusc,
    checkered chequered, whiskey whisky, chili chilli, specialty speciality,
    skillful skilful, fulfill fulfil
    """
)
# These only as whole words: there is no "entyre".
_SHORT_SPELLINGS = _groups(
    "tire tyre, curb kerb, check cheque, draft draught, disk disc, ax axe, mom mum, jail gaol, math maths"
)
_SPELLING_RULES = [
    (re.compile(pattern), other)
    for pattern, other in (
        (r"(?<=\w{3}[iy])s(?=(e|es|ed|er|ing|ation)$)", "z"),
        (r"(?<=\w{3}[iy])z(?=(e|es|ed|er|ing|ation)$)", "s"),
        (r"(?<=\w{4})our$", "or"),
        (r"(?<=\w{4})or$", "our"),
        (r"(?<=\w{3}t)re$", "er"),
        (r"(?<=\w{3}t)er$", "re"),
    )
]
# Words that only look like a form of another: news is not more than one new.
_UNRELATED = _words(
    """
    news evening morning herring pudding ceiling inning awning darling lightning earring stocking during
    outing bunting shilling sterling starling viking wicked naked sacred rugged crooked hatred shed sled
    moped omen ramen amen mars lens does species series summons goods means pants odds princess singed
    corned thing earnest tempest honest modest forest divest digest flippest gamest
    """
)
# Forms with a meaning of their own. "Glasses" will do for "glass", but not "glass" for "glasses".
_OWN_MEANING = _words(
    """
    glasses shorts tights jeans trunks braces spectacles arms customs manners physics checkers draughts
    boxers goggles clothes dice saw rose dove bit felt fell spoke stole rung shot icing dressing
    """
)


def relatives(word: str) -> set[str]:
    """The word and every other form of it, whichever form it is in itself."""
    if not (word.isascii() and word.isalpha()):
        return {word}
    found = set()
    for base in {word, *_bases(word)}:
        for spelling in _spellings(base):
            found |= {spelling} | (_forms(spelling) - _UNRELATED) | _degrees(spelling)
    return found


def singular_and_plural(word: str) -> set[str]:
    singulars = {word, *(base for base in _bases(word) if word in _plurals(base))}
    return singulars.union(*map(_plurals, singulars)) - (_UNRELATED - {word})


def _spellings(word: str) -> set[str]:
    found = {word.replace(old, new) for pair in _SPELLINGS for old, new in (pair, pair[::-1]) if old in word}
    found |= {pattern.sub(other, word) for pattern, other in _SPELLING_RULES}
    found |= {other for pair in _SHORT_SPELLINGS if word in pair for other in pair}
    return {word, *filter(is_word, found)}


def _bases(word: str) -> set[str]:
    if word in _UNRELATED or word in _OWN_MEANING:
        return set()
    if word in _BASE_OF:
        return {_BASE_OF[word]}
    cuts = range(1, 5) if word.endswith(("s", "ed", "ing")) else ()
    stems = {word[:-cut] + end for cut in cuts for end in ("", "e", "y", "ie")}
    stems |= {word.removesuffix(many) + one for one, many in _PLURAL_ENDINGS if word.endswith(many)}
    bases = {stem for stem in stems if len(stem) > 2 and is_word(stem) and word in _forms(stem)}
    if not bases and len(word) > 4 and word.endswith("s") and not is_word(word):
        return {word[:-1]}
    return bases


def _forms(base: str) -> set[str]:
    irregular = set(_IRREGULAR.get(base, ()))
    if len(base) < 3:
        return irregular
    stems = _stems(base)
    past = set() if base.endswith("ee") else {stem + "ed" for stem in stems}
    return irregular | _plurals(base) | past | _participles(base, stems)


def _plurals(base: str) -> set[str]:
    found = {base.removesuffix(one) + many for one, many in _PLURAL_ENDINGS if base.endswith(one)}
    if base.endswith(("s", "x", "z", "ch", "sh")):
        return found | {base + "es"}
    if base.endswith("o"):
        found.add(base + "es")
    if re.search("[^aeiou]y$", base):
        found.add(base[:-1] + "ies")
    return found | {base + "s"}


def _participles(base: str, stems: set[str]) -> set[str]:
    if base.endswith("ie"):
        return {base[:-2] + "ying"}
    if base.endswith(("y", "ee", "oe", "ye", "inge")):
        return {base + "ing"}
    return {stem + "ing" for stem in stems}


def _degrees(base: str) -> set[str]:
    """Taller and tallest. Only an adjective has both, which keeps "flower" from "flow".

    What has a plural is a thing in its own right, as a lighter is.
    """
    stems = (stem for stem in _stems(base) if len(base) > 2 and not is_common(stem + "ers"))
    pairs = ({stem + "er", stem + "est"} for stem in stems)
    return {form for pair in pairs if not pair & _UNRELATED and all(map(is_word, pair)) for form in pair}


def _stems(base: str) -> set[str]:
    """How the word is spelt before an ending that starts with a vowel."""
    if base.endswith("e"):
        return {base[:-1]}
    if re.search("[^aeiou]y$", base):
        return {base[:-1] + "i"}
    if base.endswith("ic"):
        return {base + "k"}
    if re.fullmatch("(?:s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", base):
        return {base + base[-1]}
    if re.search("[^aeiou][aeiou][^aeiouwxy]$", base):
        return {base, base + base[-1]}
    return {base}
