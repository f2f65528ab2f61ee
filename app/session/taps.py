"""Tells the accidental second half of a double tap from a tap that is meant."""

from math import dist
from typing import NamedTuple

WITHIN_MS = 600
WITHIN_PIXELS = 20


class Tap(NamedTuple):
    """When and where the user tapped or clicked."""

    time_ms: float
    spot: tuple[float, float]
    stepper: str = ""
    """Which − or + button was tapped, if any. Those are meant to be tapped again and again."""

    def is_a_double_tap_of(self, first: "Tap | None") -> bool:
        """Return whether this tap came so soon after `first`, and so near it, as to be ignored.

        It compares spots and not buttons, since the first tap may have put another button there.
        Repeated taps on one − or + button never count.
        """
        if first is None or (self.stepper and self.stepper == first.stepper):
            return False
        # A label passes its click on to its control with the same time: that is one tap.
        soon = 0 < self.time_ms - first.time_ms <= WITHIN_MS
        return soon and dist(self.spot, first.spot) <= WITHIN_PIXELS
