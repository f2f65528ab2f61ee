"""Telling the second half of a double tap from a tap that is meant."""

from math import dist
from typing import NamedTuple

WITHIN_MS = 300
WITHIN_PIXELS = 20


class Tap(NamedTuple):
    time_ms: float
    spot: tuple[float, float]
    on_stepper: bool = False

    def echoes(self, first: "Tap | None") -> bool:
        """By the spot and not the button, since the first tap may have put another one there."""
        if first is None or (self.on_stepper and first.on_stepper):
            return False
        # A label passes its click on to its control with the same time: that is one tap.
        soon = 0 < self.time_ms - first.time_ms <= WITHIN_MS
        return soon and dist(self.spot, first.spot) <= WITHIN_PIXELS
