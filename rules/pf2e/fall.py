"""A fall: half the distance in damage, with no dice unless there is an edge to grab."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from rules import adjustment
from rules.adjustment import Adjustment
from rules.checked import Amount, keep_exact
from rules.damage import Effect, Nothing, Plus, after
from rules.hit_points import ONE_BLOW
from rules.pf2e.character import CAT_FALL_FEET, Character
from rules.pf2e.checks import Degree, degree
from rules.pf2e.reflex import ROUNDED
from rules.pf2e.rulings import EDGE, ORDER
from rules.rulings import DEFAULTS, Rulings
from rules.text import Refusal

MAX_FEET = 1_500
"""The height past which a fall's damage stops rising."""
HARMLESS_FEET = 5
"""The longest fall that deals no damage."""
FEET_PER_DAMAGE = 2
"""The feet fallen for each point of damage."""
SOFT_FEET, DIVE_FEET = 20, 30
"""The most feet that a soft landing takes off a fall, without a dive and with one."""
FIRST_ROUND_FEET, LATER_ROUND_FEET = 500, 1_500
"""The distance fallen in the first round, and in each round after it."""
CATCH_FEET: Mapping[Degree, int] = {"critical success": 30, "success": 20}
"""The feet that catching an edge takes off the fall, by the degree of success."""
FUMBLE_DAMAGE, FUMBLE_FEET = 10, 20
"""The damage of a critically failed grab, and the feet fallen for each time that it counts."""


@dataclass(frozen=True)
class Fall:
    """A Pathfinder fall: its height, any soft landing or edge to grab, and the GM's call."""

    feet: Amount
    soft: bool = False
    depth: Amount | None = None
    """The depth of the soft surface in feet, or None if it is deep enough not to matter."""
    edge_dc: int | None = None
    edge_at: Amount = 0
    adjust: Adjustment = 0

    def __post_init__(self) -> None:
        keep_exact(self, "feet")
        adjustment.check(self.adjust)
        keep_exact(self, "edge_at", allow_zero=True)
        if self.depth is not None:
            keep_exact(self, "depth", allow_zero=True)
        if self.edge_at >= self.feet:
            raise Refusal("The edge must come before the ground.")


PITS = {"Hidden pit": Fall(20), "Drowning pit": Fall(30, soft=True, depth=5)}
"""The ready-made pit hazards, by name."""
STEALTH_DCS = {"Hidden pit": 18, "Drowning pit": 20}
"""The DC to notice each of the ready-made pits."""


class Landing(NamedTuple):
    """The result of a fall: the distance that counts, the damage, and any grab at an edge."""

    feet: Amount
    """How far they fell, to the ground or to the edge."""
    cushion: Amount
    """The feet that the landing or the catch takes off."""
    counted_feet: Amount
    from_distance: int
    from_fumble: int
    damage: int
    grab: Degree | None
    caught: bool

    @property
    def prone(self) -> bool:
        """Return whether they land prone, as they do if they are hurt and caught no edge."""
        return self.damage > 0 and not self.caught


def rounds(fall: Fall) -> int:
    """Return how many rounds the fall takes, counting a round begun as a whole one."""
    return 1 + ceil(Fraction(max(0, fall.feet - FIRST_ROUND_FEET), LATER_ROUND_FEET))


def can_grab(fall: Fall, character: Character) -> bool:
    """Return whether there is an edge to grab and the character is conscious to try."""
    return fall.edge_dc is not None and not character.at_zero


def soft_feet(fall: Fall, character: Character) -> Amount:
    """Return the feet that a soft landing takes off the fall, at most the surface's depth."""
    if not fall.soft:
        return 0
    most: Amount = DIVE_FEET if character.dive and not character.at_zero else SOFT_FEET
    return most if fall.depth is None or fall.depth > most else fall.depth


def counted_feet(feet: Amount, cushion: Amount, character: Character, rulings: Rulings) -> Amount:
    """Return the distance that deals damage, after the cap, Cat Fall, the cushion and halving."""
    cat_fall = CAT_FALL_FEET[character.cat_fall]
    if cat_fall is None:
        return 0
    capped, spared = min(feet, MAX_FEET), cat_fall + cushion
    if not character.half_distance:
        return max(capped - spared, 0)
    if rulings[ORDER] == "halve":
        return max(Fraction(capped, 2) - spared, Fraction(0))
    return max(Fraction(capped - spared, 2), Fraction(0))


def damage_for(feet: Amount) -> int:
    """Return the damage for a distance: half of it, rounded down, or 0 for 5 ft or less."""
    return feet // FEET_PER_DAMAGE if feet > HARMLESS_FEET else 0


def resolve(
    fall: Fall, character: Character, edge_roll: int | None = None, rulings: Rulings = DEFAULTS
) -> Landing:
    """Return the result of a fall for one character. With no `edge_roll`, they make no grab."""
    grab = None
    if edge_roll is not None and fall.edge_dc is not None and can_grab(fall, character):
        grab = degree(edge_roll, character.grab, fall.edge_dc)
    caught = grab == "critical success" or (grab == "success" and character.hand_free)
    feet, cushion = (
        (fall.edge_at, CATCH_FEET[grab])
        if grab and caught
        else (fall.feet, soft_feet(fall, character))
    )
    counted = counted_feet(feet, cushion, character, rulings)
    fumble = FUMBLE_DAMAGE * (fall.edge_at // FUMBLE_FEET) if grab == "critical failure" else 0
    own = after(damage_for(counted), on_the_distance(fall, character, caught=caught))
    damage = after(own, on_the_blow(fumble, character))
    return Landing(feet, cushion, counted, own, fumble, damage, grab, caught)


def on_the_distance(fall: Fall, character: Character, *, caught: bool) -> tuple[Effect, ...]:
    """Return the effects on the damage from the distance: the GM's call and Gentle Landing."""
    if character.cat_fall == "legendary":
        return ()
    gentle = (Nothing("Gentle Landing: the distance does no damage."),) if character.gentle else ()
    return (*adjustment.effects(0 if caught else fall.adjust, ROUNDED), *gentle)


def on_the_blow(fumble: int, character: Character) -> tuple[Effect, ...]:
    """Return the last effects on a fall's damage: a critically failed grab, then defences."""
    if not fumble:
        return character.defences
    by = f"{FUMBLE_DAMAGE} for each full {FUMBLE_FEET} ft to the edge"
    more = Plus(fumble, f"The critical failure adds {fumble:,} ({by}), making", (EDGE, ONE_BLOW))
    return (more, *character.defences)
