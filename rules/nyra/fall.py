"""A fall: a d10 for every 10 ft, to each of two locations."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from rules import adjustment
from rules.adjustment import Adjustment
from rules.checked import Amount, keep_exact
from rules.damage import Damage, Effect, Rounding, Share, as_ruled
from rules.dice import Dice, d
from rules.nyra.blow import (
    LOCATION_DIE,
    Blow,
    Hits,
    Outcome,
    explain_impact_armor,
    impact_armor,
    land,
    location_on_d6,
    unharmed,
)
from rules.nyra.body import LOCATIONS, spoken
from rules.nyra.character import Character
from rules.nyra.checks import succeeding_faces, succeeds
from rules.nyra.rulings import CLIMBING, D6, GRAB, SAME_LOCATION, SameLocation
from rules.odds import faces
from rules.rulings import DEFAULTS, ROUNDING, Rulings
from rules.text import show
from rules.working import Working

FEET_PER_DIE = 10
CLIMBING_RANKS = (5, 10)
"""The ranks of Climbing at which it cancels a share of a fall's damage, and then a new share."""


@dataclass(frozen=True)
class Fall:
    """A fall: its height, whether there is a surface to grab on the way, and the GM's call."""

    feet: Amount
    climbable: bool = False
    adjust: Adjustment = 0

    def __post_init__(self) -> None:
        keep_exact(self, "feet")
        adjustment.check(self.adjust)

    @property
    def can_hurt(self) -> bool:
        """Return whether the fall can deal damage, after the GM's call."""
        return adjustment.can_hurt(self.adjust, is_high_enough=self.feet >= FEET_PER_DIE)


class Rolls(NamedTuple):
    """The rolls of a fall, each None until it is made."""

    damage: int | None = None
    locations: tuple[int | None, ...] | None = None
    """The faces of the two d6 that pick the locations. Either is None until it is rolled."""
    second_location: int | None = None
    """The new face of the second d6, when both agree and the table rolls it again."""
    grab: int | None = None


NO_ROLLS = Rolls()


def dice(feet: Amount) -> Dice:
    """Return the damage dice for a height: a d10 for each full 10 ft."""
    return d(10, feet // FEET_PER_DIE)


def cancelled_percent(climbing: int, rulings: Rulings) -> int:
    """Return the percentage of a fall's damage that this rank of Climbing cancels."""
    (lower, higher), (at_lower, at_higher) = CLIMBING_RANKS, rulings[CLIMBING]
    return at_higher if climbing >= higher else at_lower if climbing >= lower else 0


def damage(fall: Fall, character: Character, rulings: Rulings) -> Damage:
    """Return the dice and effects of one hit from a fall, before armour."""
    effects: list[Effect] = [*adjustment.effects(fall.adjust, as_ruled(rulings))]
    if character.climbing >= CLIMBING_RANKS[0]:
        percent = cancelled_percent(character.climbing, rulings)
        # It is the cancelled part that is rounded, so the rest goes the other way.
        rounding = Rounding(not as_ruled(rulings).up, ROUNDING)
        says = f"Climbing {character.climbing} cancels {percent}%, leaving"
        effects.append(Share(100 - percent, 100, says, rounding, (CLIMBING,)))
    return Damage(dice(fall.feet), tuple(effects))


def cancelled(fall: Fall, character: Character, roll: int, rulings: Rulings) -> int:
    """Return how much damage the character's Climbing takes off this roll."""
    return damage(fall, Character(), rulings).of(roll) - damage(fall, character, rulings).of(roll)


def grab_rating(climbing: int, rulings: Rulings) -> int:
    """Return the rating for grabbing on, which is half of Climbing as the check is Difficult."""
    return rulings.divide(climbing, 2)


def second_die_faces(locations: tuple[int | None, ...] | None, rulings: Rulings) -> tuple[int, ...]:
    """Return the faces that the second d6 may show if it is rolled again, or none if it is not."""
    first, second = locations or (None, None)
    if not first or first != second or rulings[SAME_LOCATION] != "reroll":
        return ()
    return tuple(face for face in LOCATION_DIE.rolls if face != first)


def hits(first: int, second: int, same_location: SameLocation) -> Hits | None:
    """Return the hits on two rolled locations, or None if the second must be rolled again."""
    if first != second or same_location == "twice":
        return (first, second)
    return (first,) if same_location == "once" else None


@cache
def _landings(same_location: SameLocation) -> Mapping[Hits, int]:
    pairs = product(range(len(LOCATIONS)), repeat=2)
    each = (hits(first, second, same_location) for first, second in pairs)
    return MappingProxyType(Counter(tuple(sorted(found)) for found in each if found))


def _landings_given(rolls: Rolls, rulings: Rulings) -> Mapping[Hits, int]:
    choice = rulings[SAME_LOCATION]
    if rolls.locations is None:
        return _landings(choice)

    def places(face: int | None) -> list[int]:
        return [location_on_d6(each, rulings) for each in faces(LOCATION_DIE, face)]

    landings: Counter[Hits] = Counter()
    for first, second in product(*map(places, rolls.locations)):
        if found := hits(first, second, choice):
            landings[found] += len(LOCATIONS) - 1
            continue
        # The same face once more is rolled again in its turn.
        others = set(places(rolls.second_location)) - {first} or set(places(None)) - {first}
        landings.update({(first, each): (len(LOCATIONS) - 1) // len(others) for each in others})
    return landings


def blow(
    fall: Fall, character: Character, rulings: Rulings = DEFAULTS, given: Rolls = NO_ROLLS
) -> Blow:
    """Describe the fall as a `Blow`, with any rolls that are made."""
    taken, rating = damage(fall, character, rulings), grab_rating(character.climbing, rulings)
    return Blow(
        taken.dice,
        taken.by_roll,
        impact_armor(character, rulings),
        _landings_given(given, rulings),
        succeeding_faces(rating, given.grab) if fall.climbable else 0,
        given.damage if taken.dice.number else None,
    )


def resolve(fall: Fall, character: Character, rolls: Rolls, rulings: Rulings = DEFAULTS) -> Outcome:
    """Return the damage, wounds and working of a fall, as far as the rolls decide them."""
    working, taken = Working(), damage(fall, character, rulings)
    working.add(
        f"At 1d10 per 10 ft, {show(fall.feet)} ft is "
        f"{taken.dice if taken.dice.number else 'no damage'}.",
        fall.feet % FEET_PER_DIE > 0 and ROUNDING,
    )
    if not fall.can_hurt:
        working += taken.working(None, "")
        return unharmed(character, working)
    if fall.climbable:
        if rolls.grab is None:
            return Outcome(None, None, working)
        rating = grab_rating(character.climbing, rulings)
        grabs = succeeds(rolls.grab, rating)
        working.add(
            f"Grabbing on is Difficult: d10 {rolls.grab} against half of Climbing, {rating}, "
            + ("succeeds. No damage." if grabs else "fails."),
            GRAB,
            character.climbing % 2 > 0 and ROUNDING,
        )
        if grabs:
            return unharmed(character, working, avoided=True)
    roll = rolls.damage if taken.dice.number else 0
    if roll is None:
        return Outcome(None, None, working)
    working += taken.working(roll, "The dice show {:,}.")
    explain_impact_armor(character, rulings, working)
    hits = _rolled_hits(rolls, rulings, working)
    return land(blow(fall, character, rulings), character, roll, hits, working)


def _rolled_hits(rolls: Rolls, rulings: Rulings, working: Working) -> Hits | None:
    one, other = rolls.locations or (None, None)
    if one is None or other is None:
        return None
    first, second = location_on_d6(one, rulings), location_on_d6(other, rulings)
    working.add(
        f"d6 {one} and {other}: {spoken(LOCATIONS[first])} and {spoken(LOCATIONS[second])}.",
        D6,
    )
    choice = rulings[SAME_LOCATION]
    if found := hits(first, second, choice):
        if first == second:
            working.add(f"Both agree, so it takes the damage {choice}.", SAME_LOCATION)
        return found
    working.add("Both agree, so the second is rolled again.", SAME_LOCATION)
    if rolls.second_location is None:
        return None
    second = location_on_d6(rolls.second_location, rulings)
    working.add(f"d6 {rolls.second_location}: {spoken(LOCATIONS[second])}.", D6)
    return hits(first, second, choice)
