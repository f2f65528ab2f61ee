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
"""Indexes into LOCATIONS. One that is there twice is hit twice."""


class Blow(NamedTuple):
    """An event, with any dice that are in. Both the outcome and the odds are worked out from it."""

    dice: Dice
    before_armor: Callable[[int], int]
    armor: tuple[int, ...]
    landings: Mapping[Hits, int]
    """Where it can land, with the weight of each."""
    escapes: int = 0
    """How many faces of a d10 check avoid it altogether."""
    roll: int | None = None
    """What `dice` showed, if they are in."""

    def damage(self, roll: int, where: int) -> int:
        return max(0, self.before_armor(roll) - self.armor[where])


class Outcome(NamedTuple):
    damage: int | None
    """What one hit deals to one location: the most, if their armour differs."""
    wounds: Wounds | None
    working: Working
    hits: Hits = ()
    avoided: bool = False
    """A check caught it, or stopped the fall."""
    armor: int = 0
    """The most on any location hit."""
    by_location: Mapping[int, int] = MappingProxyType({})
    """What one hit deals to each location that is hit, after its own armour."""


def location_on_d6(face: int, rulings: Rulings) -> int:
    LOCATION_DIE.check(face)
    return LOCATIONS.index(rulings[D6][face - 1])


def impact_armor(character: Character, rulings: Rulings) -> tuple[int, ...]:
    """The armour that counts against falls and crushing."""
    if rulings[ARMOR] == "bludgeoning":
        return character.armor_against("bludgeoning")
    return (0,) * len(LOCATIONS)


def explain_impact_armor(character: Character, rulings: Rulings, working: Working) -> None:
    if any(character.armor_against("bludgeoning")):
        counts = rulings[ARMOR] == "bludgeoning"
        working.add("Bludgeoning armour counts." if counts else "Armour does not help.", ARMOR)


def unharmed(character: Character, working: Working, *, avoided: bool = False) -> Outcome:
    return Outcome(0, character.wounds if character.body else None, working, avoided=avoided)


def land(
    blow: Blow, character: Character, roll: int, hits: Hits | None, working: Working
) -> Outcome:
    """`hits` is None until the locations are rolled."""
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
