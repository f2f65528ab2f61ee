"""The address of a card, which is an event embedded in another site's page.

It holds the event's values, and the words that the card shows before Python has loaded.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.formats.links import CHECKSUM, checksum, write_link

PLACE = "place"
"""The last segment of the route of a card that lists a place's hazards."""
UNNAMED_PLACE = "Hazards"
SENTENCE = "sentence"
ANSWER = "answer"
SCENE = "scene"
BOXES = "boxes"
"""The parameter that lists, with commas, the controls that the card shows."""
CALCULATOR = "calculator"
"""The parameter that keeps a card a calculator, once its reader has given it a height."""
ROLL = "roll"
"""Listed among the `BOXES`, this says that there are dice to roll."""
_EVENT = "event"


class Listed(NamedTuple):
    """One hazard in a place's card: its event's id, and its fields' text by name."""

    event: str
    values: Mapping[str, str]


def card_link(route: str, values: Mapping[str, str], theme: str) -> str:
    """Return the fragment that opens a route as an embedded card, with a checksum.

    A blank `theme` leaves the choice of light or dark to the reader.
    """
    display = {"embed": "yes", "theme": theme} if theme else {"embed": "yes"}
    return write_link(route, {**values, CHECKSUM: checksum(route, values), **display})


def write_place(hazards: Sequence[Listed]) -> dict[str, str]:
    """Flatten hazards into one link's values, each under its number: `2.event=fall&2.height=40`."""
    return {
        f"{number}.{name}": text
        for number, hazard in enumerate(hazards, 1)
        for name, text in {_EVENT: hazard.event, **hazard.values}.items()
    }


def read_place(values: Mapping[str, str]) -> tuple[list[Listed], list[str]]:
    """Return the hazards in a link's values, and the names that belong to none of them.

    Hazards are numbered from 1, and reading stops at the first gap.
    """
    remaining, hazards = dict(values), list[Listed]()
    while (prefix := f"{len(hazards) + 1}.") + _EVENT in remaining:
        own = {
            n.removeprefix(prefix): remaining.pop(n)
            for n in list(remaining)
            if n.startswith(prefix)
        }
        hazards.append(Listed(own.pop(_EVENT).strip().lower(), own))
    return hazards, list(remaining)
