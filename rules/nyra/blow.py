"""What falls, crushing and strikes share: rolled damage that lands on some locations."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from rules.dice import Dice, d
from rules.nyra.body import LOCATIONS, spoken
from rules.nyra.character import Character
from rules.nyra.rulings import ARMOR, D6
from rules.nyra.wounds import Wounds, take
from rules.rulings import Rulings
from rules.working import Working

LOCATION_DIE = d(len(LOCATIONS))

Hits = tuple[int, ...]
"""The locations that a blow hits, as indexes into LOCATIONS. One listed twice is hit twice."""


class Blow(NamedTuple):
    """An event's damage dice, the armour against it and where it can land, with any rolls made.

    Both the outcome and the odds are worked out from it.
    """

    dice: Dice
    before_armor: Callable[[int], int]
    armor: tuple[int, ...]
    landings: Mapping[Hits, int]
    """Each set of hits that the blow can make, with its relative weight in the odds."""
    escapes: int = 0
    """How many faces of a d10 check avoid it altogether."""
    roll: int | None = None
    """The total that `dice` showed, or None if they are not yet rolled."""

    def damage(self, roll: int, where: int) -> int:
        """Return the damage that one hit deals to a location, after its armour."""
        return max(0, self.before_armor(roll) - self.armor[where])


class Outcome(NamedTuple):
    """The result of an event for one character: the damage, their wounds after it, and why."""

    damage: int | None
    """What one hit deals to one location: the most, if their armour differs."""
    wounds: Wounds | None
    working: Working
    hits: Hits = ()
    avoided: bool = False
    """Whether a check avoided the damage, by catching the weight or stopping the fall."""
    armor: int = 0
    """The highest armour on any location that was hit."""
    by_location: Mapping[int, int] = MappingProxyType({})
    """What one hit deals to each location that is hit, after its own armour."""


def location_on_d6(face: int, rulings: Rulings) -> int:
    """Return the index in LOCATIONS of the location that a face of the d6 picks."""
    LOCATION_DIE.check(face)
    return LOCATIONS.index(rulings[D6][face - 1])


def impact_armor(character: Character, rulings: Rulings) -> tuple[int, ...]:
    """Return each location's armour against falls and crushing, as the table has ruled."""
    if rulings[ARMOR] == "bludgeoning":
        return character.armor_against("bludgeoning")
    return (0,) * len(LOCATIONS)


def explain_impact_armor(character: Character, rulings: Rulings, working: Working) -> None:
    """Add a line of working on whether bludgeoning armour helps, if the character has any."""
    if any(character.armor_against("bludgeoning")):
        counts = rulings[ARMOR] == "bludgeoning"
        working.add("Bludgeoning armour counts." if counts else "Armour does not help.", ARMOR)


def unharmed(character: Character, working: Working, *, avoided: bool = False) -> Outcome:
    """Return an outcome with no damage, which leaves the character's wounds as they are."""
    return Outcome(0, character.wounds if character.body else None, working, avoided=avoided)


def land(
    blow: Blow, character: Character, roll: int, hits: Hits | None, working: Working
) -> Outcome:
    """Apply a rolled blow to the locations hit, add to the working, and return the outcome.

    `hits` is None until the locations are rolled. The outcome then has no wounds, and has damage
    only if every location would take the same.
    """
    blow.dice.check(roll)
    if hits is None:
        possible = {blow.damage(roll, where) for where in range(len(LOCATIONS))}
        return Outcome(possible.pop() if len(possible) == 1 else None, None, working)
    dealt = [0] * len(LOCATIONS)
    for where in hits:
        dealt[where] += blow.damage(roll, where)
    by_location = {where: blow.damage(roll, where) for where in hits}
    damage = max(by_location.values())
    for where in dict.fromkeys(hits):
        if blow.armor[where]:
            left = blow.damage(roll, where)
            working.add(
                f"Armour {blow.armor[where]} on the {spoken(LOCATIONS[where])} leaves {left:,}.",
                damage=left if left == damage else None,
            )
    armor = max(blow.armor[where] for where in hits)
    wounds = take(character.body, character.wounds, dealt, working) if character.body else None
    return Outcome(damage, wounds, working, hits, armor=armor, by_location=by_location)
