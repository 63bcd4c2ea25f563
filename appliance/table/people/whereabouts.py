"""Where a person is. docs/architecture.md has the table of what each state means."""

from enum import Enum, auto


class Whereabouts(Enum):
    """A person is in the first of these that fits."""

    # No seat. A bot may be finishing their hand.
    LEFT = auto()
    # Seated and in the game, but a bot plays their cards.
    STOOD_IN = auto()
    # Their seat is last time's: their phone has not been heard from tonight.
    ABSENT = auto()
    SITTING_OUT = auto()
    # Their phone has gone quiet, though it may only be locked.
    AWAY = auto()
    HERE = auto()

    @property
    def is_dealt_in(self) -> bool:
        """The next game would include them."""
        return self in (Whereabouts.HERE, Whereabouts.AWAY)

    @property
    def plays_own_cards(self) -> bool:
        """A game that they are in waits for them."""
        return self.is_dealt_in or self is Whereabouts.ABSENT
