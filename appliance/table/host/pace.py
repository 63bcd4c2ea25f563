"""How long a lesson or a reveal must wait for the voice. The table has no engine, so it counts letters."""

from appliance.kit.languages import reading_in
from appliance.kit.lesson import Lesson, Slide
from appliance.kit.messages import Message
from appliance.kit.view import BoxView

# Fitted to the engine, which a test holds it to on every slide.
_SECONDS_A_LETTER = {"en": 0.062, "de": 0.066, "es": 0.076, "fr": 0.056, "it": 0.073}
_SECONDS_A_COMMA = 0.25
_SECONDS_A_STOP = 0.55
_SECONDS_A_DIGIT = 0.35
_BREATH_SECONDS = 0.3


def speaking_seconds(text: Message, box: BoxView) -> float:
    if not box.voice or box.language not in _SECONDS_A_LETTER:
        return 0
    with reading_in(box.language):
        words = str(text)
    return (
        _BREATH_SECONDS
        + _SECONDS_A_LETTER[box.language] * len(words)
        + _SECONDS_A_COMMA * words.count(",")
        + _SECONDS_A_STOP * sum(map(words.count, ".:;!?"))
        + _SECONDS_A_DIGIT * sum(map(str.isdigit, words))
    )


def slide_seconds(slide: Slide, box: BoxView) -> float:
    return max(slide.seconds, speaking_seconds(slide.text, box))


def lesson_seconds(lesson: Lesson, box: BoxView) -> int:
    """For its label: to the nearest five, and without the practice, which lasts as long as people like."""
    return 5 * max(1, round(sum(slide_seconds(slide, box) for slide in lesson.slides) / 5))
