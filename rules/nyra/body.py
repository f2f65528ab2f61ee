"""The six locations of a body, and the damage that each can take."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from rules.checked import one_of, whole

Place = Literal["head", "chest", "left_arm", "right_arm", "left_leg", "right_leg"]
"""The name of one of the six locations of a body."""
Part = Literal["head", "chest", "arm", "leg"]
"""A kind of location. Both arms share their wound bands, and so do both legs."""
Species = Literal["human", "utwesh", "qesis"]
State = Literal["unhurt", "slight", "serious", "critical", "restorable", "unsalvageable", "dead"]
"""How badly one location is hurt."""

LOCATIONS: tuple[Place, ...] = get_args(Place)
"""The six locations, in the order that bodies, wounds and armour list them."""
PARTS: tuple[Part, ...] = get_args(Part)
SPECIES: tuple[Species, ...] = get_args(Species)
STATES: tuple[State, ...] = get_args(State)
"""The states of a location, from the mildest to the worst."""
VITAL: tuple[Place, ...] = ("head", "chest")
"""The locations on which damage past the Critical band kills."""
MANGLED: tuple[State, ...] = ("restorable", "unsalvageable")
"""The states of a limb whose damage is past the Critical band."""


class Top(NamedTuple):
    """How the top of a band is worked out: so many times CON and STR, plus a number."""

    con: int
    strength: int = 0
    plus: int = 0

    def of(self, con: int, strength: int) -> int:
        """Return the top of the band for this CON and STR, never below 0."""
        return max(0, self.con * con + self.strength * strength + self.plus)


_HUMAN: Mapping[Part, tuple[Top, Top]] = {
    "head": (Top(1), Top(2)),
    "chest": (Top(2, 1), Top(4, 1)),
    "arm": (Top(1, 1), Top(2, 2)),
    "leg": (Top(1, 1), Top(2, 2)),
}
SLIGHT_AND_SERIOUS: Mapping[Species, Mapping[Part, tuple[Top, Top]]] = {
    "human": _HUMAN,
    "utwesh": {**_HUMAN, "head": (Top(2), Top(3)), "leg": (Top(1, 1, -2), Top(2, 2, -2))},
    "qesis": _HUMAN,
}
"""The formulas for the tops of the Slight and Serious bands, by species and part."""
QESIS_CRITICAL_WIDTH: Mapping[Part, int] = {"head": 7, "chest": 6, "arm": 6, "leg": 6}
"""The width of a Qesis's Critical band. Other species use their CON modifier."""


class Bands(NamedTuple):
    """The most damage that a location can have in each wound band: Slight, Serious and Critical."""

    slight: int
    serious: int
    critical: int


class Location(NamedTuple):
    """One location's wound bands, whether losing it kills, and its owner's CON modifier."""

    bands: Bands
    vital: bool
    con_mod: int

    def state(self, damage: int) -> State:
        """Return the state of this location when it has this much damage in all."""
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
"""A character's six locations, in the order of LOCATIONS."""


def spoken(location: str) -> str:
    """Return a location's name as it is written in a sentence, such as "left arm"."""
    return location.replace("_", " ")


def usual_con_mod(con: int) -> int:
    """Return the modifier for a CON: half, rounded down, except that a CON of 1 gives +1."""
    return 1 if con == 1 else con // 2


def species_bands(species: Species, part: Part, con: int, strength: int, con_mod: int) -> Bands:
    """Return the wound bands of one part of the body, from the species and stats."""
    slight, serious = (top.of(con, strength) for top in SLIGHT_AND_SERIOUS[species][part])
    critical_width = QESIS_CRITICAL_WIDTH[part] if species == "qesis" else con_mod
    return Bands(slight, serious, serious + critical_width)


@lru_cache(maxsize=512)
def sheet_body(
    species: Species,
    con: int,
    strength: int,
    con_mod: int,
    typed: tuple[Bands | None, ...] = (None,) * len(PARTS),
) -> Body:
    """Build a body's six locations from the species and stats on a character sheet.

    `typed` has, for each of PARTS, any bands that replace the species' own.
    """
    one_of(species, SPECIES, "The species")
    for name, stat in (("CON", con), ("STR", strength), ("The CON modifier", con_mod)):
        whole(stat, name, 0)
    bands: dict[str, Bands] = {
        part: own or species_bands(species, part, con, strength, con_mod)
        for part, own in zip(PARTS, typed, strict=True)
    }
    return tuple(
        Location(bands[place.rpartition("_")[2]], place in VITAL, con_mod) for place in LOCATIONS
    )
