"""Games' shelves, and the regulars."""

import pytest

from appliance.kit.rules import NotNow


def test_each_game_and_kind_has_its_own_shelf(party):
    shelves = party.table.store.shelves
    ours = shelves.of("quiz", "rounds")
    first, second = ours.put("B", 1, ["b"]), ours.put("A", 2, ["a", "a"])
    for other in (shelves.of("quiz", "tunes"), shelves.of("darts", "rounds")):
        other.delete(first.id)
        with pytest.raises(KeyError):
            other.read(first.id, list)
        with pytest.raises(KeyError):
            other.put("Mine now", 0, [], first.id)
    changed = ours.put("C", 1, ["c"], first.id)
    party.restart()
    ours = party.table.store.shelves.of("quiz", "rounds")
    assert (ours.items(), ours.read(first.id, list[str])) == ([changed, second], ["c"])


def test_an_id_is_never_used_again(party):
    shelf = party.table.store.shelves.of("quiz", "rounds")
    gone = shelf.put("A", 0, [])
    shelf.delete(gone.id)
    assert shelf.put("B", 0, []).id != gone.id


def test_an_item_of_the_wrong_shape_is_named(party):
    shelf = party.table.store.shelves.of("quiz", "rounds")
    with pytest.raises(NotNow, match="“Ours” is damaged"):
        shelf.read(shelf.put("Ours", 1, [7]).id, list[str])


def test_a_phone_belongs_to_whoever_last_joined_on_it(party):
    regulars = party.table.store.regulars
    regulars.remember("a", "Sam", "phone")
    regulars.remember("b", "Ada", "phone")
    regulars.remember("a", "Samuel", None)
    assert regulars.by_phone("phone") == ("b", "Ada")
    assert regulars.recent(5) == [("a", "Samuel"), ("b", "Ada")]
    assert (regulars.named("SAMUEL"), regulars.named("Sam")) == ([("a", "Samuel")], [])
    party.table.store.seasons.forget("b")
    assert (regulars.by_phone("phone"), regulars.get("b")) == (None, None)
