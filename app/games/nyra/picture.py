"""Draws wounds on a picture of the body, seen from behind so that its left is on the left."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.formats.html import Html, tag
from rules.nyra import LOCATIONS, wounds
from rules.nyra.body import Body, State, spoken
from rules.nyra.wounds import Wounds

_SHAPES = (
    "M40 2a10 11.5 0 1 0 .01 0z",
    "M29 28h22q4 0 4 5l-3 20 2 15H26l2-15-3-20q0-5 4-5z",
    "M22 30q-5 0-7 6L10 54 5 72q0 5 4 5t5-4l5-16 5-13z",
    "M58 30q5 0 7 6l5 18 5 18q0 5-4 5t-5-4l-5-16-5-13z",
    "M26 71h13l-2 26-2 22q0 4-4 4h-7q-3-2 2-6l-1-20z",
    "M54 71H41l2 26 2 22q0 4 4 4h7q3-2-2-6l1-20z",
)
"""The SVG path of each body location, in the order of LOCATIONS."""
_UNHURT: tuple[State, ...] = tuple("unhurt" for _ in LOCATIONS)
_STATE_LABELS: dict[State, str] = {
    "restorable": "mangled, can be restored",
    "unsalvageable": "lost for good",
    "dead": "fatal",
}


@lru_cache(maxsize=128)
def _drawing(states: tuple[State, ...]) -> Html:
    """Draw the body as an SVG figure, with each location's state as its CSS class."""
    shapes = [tag("path", classes=state, d=d) for state, d in zip(states, _SHAPES, strict=True)]
    return tag("svg.figure-of-body", shapes, viewBox="0 0 80 125", aria_hidden="true")


class BodyPicture(NamedTuple):
    """A picture of a character's body that shows their wounds."""

    body: Body
    hurt: Wounds
    takes_the_stage: bool = True

    def small(self) -> Html:
        """Draw the figure alone, with each location coloured by how badly it is hurt."""
        return _drawing(tuple(wounds.states(self.body, self.hurt)))

    def large(self) -> Html:
        """Draw the figure with a label for each location's wound, or nothing if they are unhurt."""
        if not any(wound.damage or wound.bleed for wound in self.hurt):
            return Html()
        labels = []
        for place, location, (damage, bleed) in zip(LOCATIONS, self.body, self.hurt, strict=True):
            state = location.state(damage)
            amount = f"{damage:,}/{location.bands.critical:,} " if damage else ""
            label = (
                tag("small", spoken(place)),
                tag("b", amount, _STATE_LABELS.get(state, state)),
                bleed > 0 and tag("i", f"bleeds {bleed}"),
            )
            labels.append(tag("p.wound", label, classes=state))
        return tag("div.body", self.small(), labels)


class PlainBody(NamedTuple):
    """A picture of someone whose stats are not known, which shows at most where they are hit."""

    states: tuple[State, ...] = _UNHURT
    takes_the_stage: bool = True

    def small(self) -> Html:
        """Draw the figure, with any locations that are hit coloured."""
        return _drawing(self.states)

    def large(self) -> Html:
        """Return empty HTML, because there are no wounds to label without the stats."""
        return Html()


def hits_picture(hits: Sequence[int]) -> PlainBody:
    """Return a picture of a body that marks the locations hit, given as indexes into LOCATIONS."""
    return PlainBody(
        tuple("slight" if index in hits else "unhurt" for index in range(len(LOCATIONS)))
    )
