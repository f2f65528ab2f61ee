"""Plain pictures that any game can use. They take their colour from the row's severity."""

from typing import NamedTuple

from app.formats.html import Html, tag


class Icon(NamedTuple):
    """A `Picture` that is one SVG path. It has no large size."""

    path: str
    takes_the_stage: bool = False

    def small(self) -> Html:
        return tag("svg.icon", tag("path", d=self.path), viewBox="0 0 24 36", aria_hidden="true")

    def large(self) -> Html:
        return Html()


PERSON = Icon("M12 1a4 4 0 1 0 .01 0zM7 11h10l4 11-3 1-2-6v18h-3l-1-11-1 11H8V17l-2 6-3-1z")
BEAST = Icon("M17 7l2 2 5 6-2 2-3-2-1 6v9h-3v-8H7l-1 8H3V17l-3 5v-6l4-2h9z")
WAGON = Icon("M4 10h11l4 6 5 1v6H0v-7zM6 22a3.5 3.5 0 1 0 .01 0zm12 0a3.5 3.5 0 1 0 .01 0z")
