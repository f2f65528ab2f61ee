"""The fields of a Pathfinder fall besides its height, and the `Character` built from a person's."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from app.forms.fields import Field, Values
from app.forms.kinds import amount, integer, measure, one_of, switch
from app.games.hit_points.sheet import at_zero
from app.games.pf2e import sheet
from rules.checked import Amount
from rules.pf2e import Character
from rules.pf2e.fall import SOFT_FEET
from rules.units import GRID_LENGTH

_LANDINGS: Mapping[Literal["ground", "soft"], str] = {
    "ground": "The ground",
    "soft": "Water or snow",
}


def is_soft(values: Values) -> bool:
    """Return whether they land in water or snow."""
    return values[LANDING] == "soft"


def depth(values: Values) -> Amount | None:
    """Return the depth of the water or snow in feet, or None if it is blank, which means deep."""
    return amount(values[DEPTH]) if values[DEPTH] else None


def can_grab(values: Values) -> bool:
    """Return whether there is an edge to grab, and this person is above 0 HP to try."""
    return values[EDGE_DC] is not None and not at_zero(values)


def _diving_helps(values: Values) -> bool:
    """Return whether they are conscious, and land in water or snow deep enough to dive into."""
    feet = depth(values)
    return is_soft(values) and (feet is None or feet > SOFT_FEET) and not at_zero(values)


LANDING = one_of("landing", "They land on", _LANDINGS)
DEPTH = measure(
    "depth", "Its depth", GRID_LENGTH, allow_zero=True, placeholder="deep", when=is_soft
)
EDGE_DC: Field[int | None] = integer("edge_dc", "DC to grab it", None, 1, placeholder="no edge")

GENTLE = switch(
    "gentle", "Gentle Landing", when=lambda values: values[sheet.CAT_FALL] != "legendary"
)
DIVE = switch("dive", "Dives", when=_diving_helps)
HAND_FREE = switch("hand_free", "A hand is free", default=True, when=can_grab)


# This is cached because people stay the same while a height is being typed.
_cached_character = lru_cache(maxsize=256)(Character)


def character(values: Values) -> Character:
    """Build the rules' `Character` from one person's values."""
    return _cached_character(
        cat_fall=values[sheet.CAT_FALL],
        half_distance=values[sheet.HALF_DISTANCE],
        gentle=values[GENTLE],
        dive=values[DIVE],
        hand_free=values[HAND_FREE],
        edge=values[sheet.EDGE],
        save=values[sheet.SAVE],
        weakness=values[sheet.WEAKNESS],
        resistance=values[sheet.RESISTANCE],
        at_zero=at_zero(values),
        evasion=values[sheet.EVASION],
    )
