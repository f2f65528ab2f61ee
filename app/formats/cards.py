"""A card's address: its event's values, and the words that it shows before Python has loaded."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.formats.links import CHECKSUM, checksum, write_link

PLACE = "place"
"""The last part of a place's route."""
UNNAMED_PLACE = "Hazards"
SENTENCE = "sentence"
ANSWER = "answer"
SCENE = "scene"
BOXES = "boxes"
ROLL = "roll"
"""Among the boxes, it says that there are dice to roll."""
_EVENT = "event"


class Listed(NamedTuple):
    """One hazard of a place."""

    event: str
    values: Mapping[str, str]


def card_link(route: str, values: Mapping[str, str], theme: str) -> str:
    display = {"embed": "yes", "theme": theme} if theme else {"embed": "yes"}
    return write_link(route, {**values, CHECKSUM: checksum(route, values), **display})


def write_place(hazards: Sequence[Listed]) -> dict[str, str]:
    """Each hazard's values, under its number: `2.event=fall&2.height=40`."""
    return {
        f"{number}.{name}": text
        for number, hazard in enumerate(hazards, 1)
        for name, text in {_EVENT: hazard.event, **hazard.values}.items()
    }


def read_place(values: Mapping[str, str]) -> tuple[list[Listed], list[str]]:
    """The hazards, numbered from 1 with no gap, and the names that belong to none of them."""
    remaining, hazards = dict(values), list[Listed]()
    while (prefix := f"{len(hazards) + 1}.") + _EVENT in remaining:
        own = {
            n.removeprefix(prefix): remaining.pop(n)
            for n in list(remaining)
            if n.startswith(prefix)
        }
        hazards.append(Listed(own.pop(_EVENT).strip().lower(), own))
    return hazards, list(remaining)
