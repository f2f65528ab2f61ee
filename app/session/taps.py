"""Telling the second half of a double tap from a tap that is meant."""

from math import dist
from typing import NamedTuple

WITHIN_MS = 600
WITHIN_PIXELS = 20


class Tap(NamedTuple):
    time_ms: float
    spot: tuple[float, float]
    stepper: str = ""
    """Which − or + it is on, if any. Those are meant to be tapped again and again."""

    def is_a_double_tap_of(self, first: "Tap | None") -> bool:
        """By the spot and not the button, since the first tap may have put another one there."""
        if first is None or (self.stepper and self.stepper == first.stepper):
            return False
        # A label passes its click on to its control with the same time: that is one tap.
        soon = 0 < self.time_ms - first.time_ms <= WITHIN_MS
        return soon and dist(self.spot, first.spot) <= WITHIN_PIXELS
