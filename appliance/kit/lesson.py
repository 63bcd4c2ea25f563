"""A lesson is a short film made of a game's own pieces. The display and the phones both play it."""

from typing import NamedTuple

from appliance.kit.messages import Message, Text

# The stage, in the units that pieces are placed in.
WIDTH, HEIGHT = 100, 50


class Piece(NamedTuple):
    """A picture, or words, centred on (x, y) and fitted into its width and height."""

    picture: str | None
    x: float
    y: float
    width: float
    height: float
    # On a cream card if there is no picture and `card` is set; else as they are.
    words: Text = ""
    card: bool = False
    colour: str | None = None
    # Seconds into the slide at which it appears: flying in from `start`, or popping up in place.
    at: float = 0
    start: tuple[float, float] | None = None


class Slide(NamedTuple):
    """One idea and one sentence. With calm motion only the pieces' places show, so those must tell it."""

    text: Message
    pieces: tuple[Piece, ...]
    seconds: float = 6


class Practice(NamedTuple):
    """A try at the end: a volunteer's phone shows one of the secrets, and anyone may ring."""

    slide: Slide
    secrets: tuple[Message, ...]
    # What the table says to a practice ring.
    rung: Message


class Lesson(NamedTuple):
    slides: tuple[Slide, ...]
    practice: Practice | None = None

    def slide(self, number: int) -> Slide:
        """The practice comes after the last slide."""
        return self.practice.slide if self.practice and number >= len(self.slides) else self.slides[number]
