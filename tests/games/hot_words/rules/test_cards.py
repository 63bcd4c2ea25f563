import pytest

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.rules.cards import Check, Jalapeno, is_covered

HOUSE = {card.id: card for card in deck.jalapenos()}


def own(**lines):
    check = Check(**{field: tuple(pieces) for field, pieces in lines.items()})
    return Jalapeno("mild", "Ours", str(lines), (), check, own=True)


@pytest.mark.parametrize(
    ("card", "held", "covered"),
    [
        (own(words=["so"]), [], False),
        (own(words=["so", "sad"]), [own(starts="s")], True),
        (own(words=["so", "bad"]), [own(starts="s")], False),
        (own(words=["so", "bad"]), [own(starts="s"), own(ends="d")], True),
        (own(words=["so", "it", "up", "on", "big"]), [own(lengths=[2])], True),
        (own(words=["it's"]), [own(contains="'")], True),
        (own(starts="s"), [own(words=["s", "so", "sad"])], False),
        (own(starts=["st"]), [own(starts="s")], True),
        (own(starts="s"), [own(starts=["st"])], False),
        (own(starts="s"), [own(ends="s")], False),
        (own(ends=["ing"]), [own(contains="n")], True),
        (own(contains="n"), [own(starts="n"), own(ends="n")], False),
        (own(lengths=[2, 3]), [own(lengths=[2])], False),
        (own(lengths=[2, 3]), [own(lengths=[2]), own(lengths=[3])], True),
        (own(words=["a", "an", "at", "as", "am"], starts="b"), [own(starts="a")], False),
        (own(), [own(starts="a")], False),
    ],
)
def test_checks_show_whether_a_hand_covers_a_card(card, held, covered):
    assert is_covered(card, held) is covered


def test_a_hosts_card_and_a_house_card_can_cover_each_other():
    assert is_covered(own(words=["the"]), [HOUSE["en-the"]])
    assert is_covered(HOUSE["en-the"], [own(starts="at")])


def test_a_declared_cover_needs_the_whole_hand_and_runs_one_way():
    assert is_covered(HOUSE["en-size"], [HOUSE["en-the"], HOUSE["en-adjectives"]])
    assert not is_covered(HOUSE["en-adjectives"], [HOUSE["en-size"]])
    assert is_covered(HOUSE["en-be"], [HOUSE["en-is"], HOUSE["en-can"]])
    assert not is_covered(HOUSE["en-be"], [HOUSE["en-is"]])


def test_a_card_with_no_check_is_covered_by_one_that_says_the_same():
    ours = Jalapeno("hot", "Zoo", "no kinds of animal", (), own=True)
    assert is_covered(ours, [HOUSE["en-animals"]])
    assert not is_covered(ours, [HOUSE["en-food"], own(starts="s")])
