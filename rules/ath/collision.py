"""A vehicle or object hits a person."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules.ath.bodies import Character
from rules.ath.harm import Threat
from rules.ath.rating import NO_RATING, Rating, floored, halved, has_odd, plus, rating_from, written
from rules.ath.rulings import BRAKING, FLUID_COLLISION, ORDER, SEEN, SLOW_DODGE
from rules.rulings import ROUNDING, Rulings
from rules.text import show, signed
from rules.working import Working


class Size(NamedTuple):
    modifier: int
    examples: tuple[str, ...]


SIZES = {
    "tiny": Size(-10, ("Tricycle",)),
    "very-small": Size(-8, ("Bicycle",)),
    "small": Size(-6, ("Scooter",)),
    "moderate": Size(-4, ("Motorcycle",)),
    "below-average": Size(-2, ("Small car", "large motorcycle")),
    "average": Size(0, ("Car",)),
    "above-average": Size(2, ("SUV", "small truck", "large car")),
    "large": Size(4, ("Big pickup", "Hummer")),
    "very-large": Size(6, ("Moving van", "small tank", "utility vehicle")),
    "huge": Size(8, ("Bus", "tank", "medium hauler")),
    "massive": Size(10, ("40 ft bus",)),
    "gigantic": Size(12, ("18-wheeler",)),
}
STH_PENALTY = {"none": 0, "lights": 3, "daylight": 6}
LAST_SECOND_BRAKING = -6
CAR_BRAKING_RATE = Fraction(10)


@dataclass(frozen=True)
class Collision:
    mph: Fraction
    size_modifier: int = 0
    braking_seconds: Fraction = Fraction(0)
    braking_rate: Fraction = CAR_BRAKING_RATE
    awa: int | None = None
    light: str = "none"

    @property
    def impact_mph(self) -> Fraction:
        return max(Fraction(0), self.mph - self.braking_seconds * self.braking_rate)


def dodge_difficulty(mph: Fraction | int) -> int:
    return 1 + 2 * max(1, mph // 5)


def speed_rating(mph: Fraction | int) -> Rating:
    return rating_from(2 * (mph // 10))


def driver_sees(awa: int, sth: int, light: str) -> bool:
    return awa >= sth - STH_PENALTY[light]


def vehicle_rating(mph: Fraction, size_modifier: int, working: Working) -> Rating:
    """The rating for a speed and size, which may still be below 0."""
    rating = speed_rating(mph)
    working.add(
        f"The rating at {show(mph)} mph is {written(rating)}.",
        mph > 10 and mph % 10 > 0 and ROUNDING,
    )
    if size_modifier:
        rating = plus(rating, size_modifier)
        working.add(f"Size {signed(size_modifier)}: {written(rating)}.")
    return rating


def personal_rating(
    rating: Rating, bodies: frozenset[str], modifier: int, rulings: Rulings, working: Working
) -> Rating:
    if "fluid" in bodies:
        rounds, rating = has_odd(rating), halved(rating, rulings)
        text = f"Fluid: halved, and stun only: {written(rating)}."
        working.add(text, FLUID_COLLISION, rounds and ROUNDING)
    elif bodies:
        working.add("Only a fluid body changes this kind of harm.", FLUID_COLLISION)
    if modifier:
        was_negative, rating = min(rating) < 0, plus(rating, modifier)
        text = f"The GM's {signed(modifier)}: {written(rating)}."
        working.add(text, was_negative and modifier > 0 and ORDER)
    if min(rating) < 0:
        working.add(f"Nothing goes below 0: {written(floored(rating))}.")
    return floored(rating)


def threat(collision: Collision, character: Character, sth: int | None, rulings: Rulings) -> Threat:
    working, mph, stun = Working(), collision.impact_mph, "fluid" in character.bodies
    if collision.braking_seconds:
        working.add(
            f"Braking from {show(collision.mph)} mph for {show(collision.braking_seconds)} s, at "
            f"{show(collision.braking_rate)} mph a second, "
            + (f"leaves {show(mph)} mph." if mph else "stops it short."),
            BRAKING,
        )
    if not mph:
        return Threat(0, NO_RATING, stun, character.ath_mod, working, harmless=True)
    working.add(
        f"Dodging at {show(mph)} mph is difficulty {dodge_difficulty(mph)}.",
        mph < 5 and SLOW_DODGE,
        mph > 5 and mph % 5 > 0 and ROUNDING,
    )
    rating = vehicle_rating(mph, collision.size_modifier, working)
    if collision.awa is not None and sth is not None and not collision.braking_seconds:
        penalty = STH_PENALTY[collision.light]
        contest = f"AWA {collision.awa} against STH {sth}" + (f" − {penalty}" if penalty else "")
        if driver_sees(collision.awa, sth, collision.light):
            rating = plus(rating, LAST_SECOND_BRAKING)
            working.add(f"{contest}: the driver brakes, for −6: {written(rating)}.", SEEN)
        else:
            working.add(f"{contest}: the driver does not brake in time.", SEEN)
    rating = personal_rating(rating, character.bodies, character.damage_mod, rulings, working)
    return Threat(dodge_difficulty(mph), rating, stun, character.ath_mod, working)
