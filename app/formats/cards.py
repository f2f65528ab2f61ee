"""A card's address: its event's values, and the words that it shows before Python has loaded."""

import re
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.formats.links import write_link

PLACE = "place"
"""The last part of a place's route."""
UNNAMED_PLACE = "Hazards"
SENTENCE = "sentence"
BOXES = "boxes"
CHECKSUM = "checksum"
_EVENT = "event"

# These may be edited by hand, since the sentence does not depend on them.
_UNCHECKED = re.compile(r"(?:\d+\.)?(?:title|note)|embed|theme|checksum")


class Listed(NamedTuple):
    """One hazard of a place."""

    event: str
    values: Mapping[str, str]


def checksum(route: str, values: Mapping[str, str]) -> str:
    """static/card.js works out the same, and so shows no sentence beside other values."""
    lines = [f"{name}={text}" for name, text in values.items() if not _UNCHECKED.fullmatch(name)]
    checked = "\n".join([route, *lines]).encode(errors="replace")
    return f"{zlib.crc32(checked):x}"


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
    left, hazards = dict(values), list[Listed]()
    while (prefix := f"{len(hazards) + 1}.") + _EVENT in left:
        own = {n.removeprefix(prefix): left.pop(n) for n in list(left) if n.startswith(prefix)}
        hazards.append(Listed(own.pop(_EVENT).strip().lower(), own))
    return hazards, list(left)
