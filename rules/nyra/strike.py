"""A strike that has hit: variable and flat damage, less armour, on one location."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.nyra.blow import Blow, Outcome, land, location_on_d6
from rules.nyra.body import LOCATIONS, spoken
from rules.nyra.character import Character
from rules.nyra.rulings import D6
from rules.nyra.sizes import sizes_over
from rules.rulings import Rulings
from rules.text import show, signed
from rules.working import Working


@dataclass(frozen=True)
class Strike:
    dice: Dice
    flat: int = 0
    damage_type: str = "piercing"
    critical: bool = False
    location: str | None = None
    """None to roll for it."""


def delay_taken(delay: int, size: str, attacker_size: str) -> int:
    return max(0, delay - max(0, sizes_over(size, attacker_size)))


def blow(strike: Strike, character: Character) -> Blow:
    places = [strike.location] if strike.location else LOCATIONS
    return Blow(
        strike.dice,
        lambda roll: roll * (2 if strike.critical else 1) + strike.dice.flat + strike.flat,
        character.armor_against(strike.damage_type),
        {(LOCATIONS.index(place),): 1 for place in places},
    )


def resolve(
    strike: Strike,
    character: Character,
    roll: int | None,
    location_roll: int | None,
    rulings: Rulings,
) -> Outcome:
    working, impact = Working(), blow(strike, character)
    roll = roll if strike.dice.number else 0
    if roll is None:
        return Outcome(None, None, working)
    working.add(
        f"Dice {roll}{' × 2 for the critical' if strike.critical else ''}, flat "
        f"{signed(strike.dice.flat + strike.flat)}: {show(impact.before_armor(roll))} "
        f"{strike.damage_type}."
    )
    hits = None
    if strike.location:
        hits = (LOCATIONS.index(strike.location),)
    elif location_roll is not None:
        hits = (location_on_d6(location_roll, rulings),)
        working.add(f"d6 {location_roll}: {spoken(LOCATIONS[hits[0]])}.", D6)
    return land(impact, character, roll, hits, working)
