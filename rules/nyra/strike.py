"""A strike that has hit: variable and flat damage, less armour, on one location."""

from dataclasses import dataclass

from rules.checked import one_of, whole
from rules.dice import Dice
from rules.nyra.blow import LOCATION_DIE, Blow, Outcome, land, location_on_d6
from rules.nyra.body import LOCATIONS, Place, spoken
from rules.nyra.character import DAMAGE_TYPES, Character, DamageType
from rules.nyra.rulings import D6
from rules.nyra.sizes import Size, sizes_over
from rules.odds import faces
from rules.rulings import DEFAULTS, Rulings
from rules.text import counted, show, signed
from rules.working import Step, Working


@dataclass(frozen=True)
class Strike:
    """An attack that has hit: its damage and type, whether it is critical, and where it lands."""

    dice: Dice
    flat: int = 0
    damage_type: DamageType = "piercing"
    critical: bool = False
    location: Place | None = None
    """The location hit, or None if a d6 picks it."""

    def __post_init__(self) -> None:
        whole(self.flat, "flat")
        one_of(self.damage_type, DAMAGE_TYPES, "The type of damage")
        if self.location is not None:
            one_of(self.location, LOCATIONS, "The location")


def delay_taken(delay: int, size: Size, attacker_size: Size) -> int:
    """Return a strike's delay damage, less 1 for each size by which the target is larger."""
    return max(0, delay - max(0, sizes_over(size, attacker_size)))


def delay_working(delay: int, size: Size, attacker_size: Size) -> Step:
    """Return the line of working that shows how the target's size lowers the delay."""
    larger = counted(max(0, sizes_over(size, attacker_size)), "size")
    taken = delay_taken(delay, size, attacker_size)
    return Step(f"Delay {delay}, on a target {larger} larger, is {taken}.")


def blow(
    strike: Strike,
    character: Character,
    rulings: Rulings = DEFAULTS,
    *,
    roll: int | None = None,
    location_roll: int | None = None,
) -> Blow:
    """Describe the strike as a `Blow` on one location, with any rolls that are made."""
    if strike.location:
        places = [LOCATIONS.index(strike.location)]
    else:
        places = [location_on_d6(face, rulings) for face in faces(LOCATION_DIE, location_roll)]
    return Blow(
        strike.dice,
        lambda roll: roll * (2 if strike.critical else 1) + strike.dice.flat + strike.flat,
        character.armor_against(strike.damage_type),
        {(where,): 1 for where in places},
        roll=roll if strike.dice.number else None,
    )


def resolve(
    strike: Strike,
    character: Character,
    roll: int | None,
    location_roll: int | None = None,
    rulings: Rulings = DEFAULTS,
) -> Outcome:
    """Return the damage, wounds and working of a strike, as far as the rolls decide them."""
    working, impact = Working(), blow(strike, character)
    roll = roll if strike.dice.number else 0
    if roll is None:
        return Outcome(None, None, working)
    working.add(
        f"Dice {roll}{' × 2 for the critical' if strike.critical else ''}, flat "
        f"{signed(strike.dice.flat + strike.flat)}: {show(impact.before_armor(roll))} "
        f"{strike.damage_type}.",
        damage=max(0, impact.before_armor(roll)),
    )
    hits = None
    if strike.location:
        hits = (LOCATIONS.index(strike.location),)
    elif location_roll is not None:
        hits = (location_on_d6(location_roll, rulings),)
        working.add(f"d6 {location_roll}: {spoken(LOCATIONS[hits[0]])}.", D6)
    return land(impact, character, roll, hits, working)
