"""The six locations of a body, and the damage that each can take."""

from functools import lru_cache
from typing import NamedTuple

LOCATIONS = ("head", "chest", "left_arm", "right_arm", "left_leg", "right_leg")
VITAL = ("head", "chest")
PART_OF = {location: location.rpartition("_")[2] for location in LOCATIONS}
PARTS = ("head", "chest", "arm", "leg")
SPECIES = ("human", "utwesh", "qesis")
MANGLED = ("restorable", "unsalvageable")


class Bands(NamedTuple):
    """The last point of each band."""

    slight: int
    serious: int
    critical: int


class Location(NamedTuple):
    """All that decides the state of one location."""

    bands: Bands
    vital: bool
    con_mod: int

    def state(self, damage: int) -> str:
        if damage == 0:
            return "unhurt"
        if damage <= self.bands.slight:
            return "slight"
        if damage <= self.bands.serious:
            return "serious"
        if damage <= self.bands.critical:
            return "critical"
        if self.vital:
            return "dead"
        return "restorable" if damage <= self.bands.critical + self.con_mod else "unsalvageable"


Body = tuple[Location, ...]
"""In the order of LOCATIONS."""


def spoken(location: str) -> str:
    return location.replace("_", " ")


def usual_con_mod(con: int) -> int:
    return con // 2


def species_bands(species: str, part: str, con: int, strength: int, con_mod: int) -> Bands:
    if part == "head":
        slight, serious = (2 * con, 3 * con) if species == "utwesh" else (con, 2 * con)
    elif part == "chest":
        slight, serious = 2 * con + strength, 4 * con + strength
    else:
        less = 2 if species == "utwesh" and part == "leg" else 0
        slight, serious = max(0, con + strength - less), max(0, 2 * (con + strength) - less)
    critical_width = (7 if part == "head" else 6) if species == "qesis" else con_mod
    return Bands(slight, serious, serious + critical_width)


@lru_cache(maxsize=512)
def sheet_body(
    species: str,
    con: int,
    strength: int,
    con_mod: int,
    typed: tuple[Bands | None, ...] = (None,) * len(PARTS),
) -> Body:
    """`typed` has, for each of PARTS, any bands that replace the species' own."""
    bands = {
        part: own or species_bands(species, part, con, strength, con_mod)
        for part, own in zip(PARTS, typed, strict=True)
    }
    return tuple(Location(bands[PART_OF[place]], place in VITAL, con_mod) for place in LOCATIONS)
