"""The table's Jalapeños: the host's own, and which of the built-in ones are switched off."""

import secrets
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.packs.jalapenos.card import LISTS, OwnCard
from appliance.games.hot_words.packs.stored_list import StoredList
from appliance.games.hot_words.rules.cards import Jalapeno
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, NotNow
from appliance.kit.shelf import Shelf

MOST_CARDS = 200


class JalapenoBox:
    def __init__(self, shelf: Callable[[str], Shelf]) -> None:
        self._own = StoredList(shelf("jalapenos"), _("Jalapeños"), OwnCard)
        self._off = StoredList(shelf("jalapenos-off"), _("Jalapeños switched off"), str)
        self.stored = (self._own, self._off)

    def own(self) -> list[OwnCard]:
        return self._own.read()

    def find(self, id: str) -> OwnCard | None:
        return next((card for card in self.own() if card.id == id), None)

    def off(self) -> set[str]:
        """The ids of the built-in cards that are switched off."""
        return set(self._off.read())

    def to_deal(self, language: str) -> list[Jalapeno]:
        off = self.off()
        house = [card for card in deck.jalapenos(language) if card.id not in off]
        return house + [card.to_deal() for card in self.own() if card.on]

    def add(self, card: OwnCard) -> OwnCard:
        with self._own.change() as cards:
            _refuse_a_twin(card, cards)
            return _append(card, cards)

    def rewrite(self, id: str, card: OwnCard, was: OwnCard | None = None) -> OwnCard:
        """`was` is the card that the editor saw. What they left alone stays as it is stored."""
        with self._own.change() as cards:
            at = next((at for at, old in enumerate(cards) if old.id == id), None)
            if at is None:
                raise NotNow(_("That Jalapeño has been deleted."))
            written = {name: getattr(card, name) for name in ("text", "heat", *LISTS)}
            card = replace(
                cards[at], **{name: it for name, it in written.items() if it != getattr(was, name, None)}
            )
            _refuse_a_twin(card, cards[:at] + cards[at + 1 :])
            cards[at] = card
            return card

    def bring_in(
        self, brought: Sequence[OwnCard], switches: Mapping[str, bool], own_switches: Mapping[str, bool]
    ) -> None:
        """A card with a known text is updated, and keeps whatever the file is silent on."""
        with self._own.change() as cards, self._off.change() as off:
            for card in brought:
                if (at := _place_of(card, cards)) is None:
                    _append(replace(card, on=own_switches.get(card.text, True)), cards)
                else:
                    old = cards[at]
                    lists = {name: getattr(card, name) or getattr(old, name) for name in LISTS}
                    cards[at] = replace(card, id=old.id, on=own_switches.get(card.text, old.on), **lists)
            off[:] = _switched(off, switches)

    def switch(self, switches: Mapping[str, bool]) -> None:
        """Each card's id, with whether it is to be dealt."""
        own = {card.id for card in self.own()}
        house = {id: on for id, on in switches.items() if id not in own}
        if unknown := [id for id in house if house_card(id) is None]:
            raise Malformed(_("There is no Jalapeño with the id “{id}”.", id=unknown[0][:40]))
        with self._own.change() as cards, self._off.change() as off:
            cards[:] = [replace(card, on=switches.get(card.id, card.on)) for card in cards]
            off[:] = _switched(off, house)

    def delete(self, id: str) -> None:
        with self._own.change() as cards:
            cards[:] = [card for card in cards if card.id != id]


def house_card(id: str) -> Jalapeno | None:
    return next((card for each in deck.LANGUAGES for card in deck.jalapenos(each) if card.id == id), None)


def _switched(off: Sequence[str], switches: Mapping[str, bool]) -> list[str]:
    return sorted(id for id in {*off, *switches} if not switches.get(id))


def _place_of(card: OwnCard, cards: Sequence[OwnCard]) -> int | None:
    return next((at for at, old in enumerate(cards) if old.text.casefold() == card.text.casefold()), None)


def _refuse_a_twin(card: OwnCard, others: Sequence[OwnCard]) -> None:
    if _place_of(card, others) is not None:
        raise NotNow(_("You already have a Jalapeño that says “{text}”.", text=card.text))


def _append(card: OwnCard, cards: list[OwnCard]) -> OwnCard:
    if len(cards) >= MOST_CARDS:
        raise NotNow(_("The table holds {most} of your own Jalapeños. Delete some first.", most=MOST_CARDS))
    # Not counted up, so that a deleted card's id never comes to mean another.
    cards.append(replace(card, id=str(secrets.randbits(48))))
    return cards[-1]
