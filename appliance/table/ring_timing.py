"""What a ring was meant for, when the one bell both answers questions and plays in the game."""

import math

from appliance.table.moment import Moment

# A ring this soon after a question opens may have been meant for something else.
_TOO_SOON_S = 1.0
_SAME_YES_S = 1.5


class RingTiming:
    """All times are monotonic seconds."""

    def __init__(self, now: float) -> None:
        self.asked_at = now
        self._answerable_at = self._granted_at = -math.inf

    def question_changed(self, before: Moment, at: float) -> None:
        # A hand may be on its way to the bell for the game, or for a question that was just dropped.
        dropped = before.state.awaits_ring and at != self._granted_at
        lesson = before.public.lesson
        in_play = before.origin is not None or before.public.bell_is_live or bool(lesson and lesson.practice)
        meant_otherwise = in_play or dropped or at < self._answerable_at
        self.asked_at, self._answerable_at = at, at + _TOO_SOON_S * meant_otherwise

    def takes_as_yes(self, at: float) -> bool:
        if at < self._answerable_at:
            return False
        self._granted_at = at
        return True

    def is_for_the_game(self, at: float) -> bool:
        """Several hands may say yes to a question; the later ones must not count in the game."""
        return at - self._granted_at > _SAME_YES_S
