"""A vehicle or object hits a person."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.ath.bodies import Character
from rules.ath.harm import Threat
from rules.ath.rating import NO_RATING, Rating, Stage, floored, halved, plus, rating_from
from rules.checked import Amount, keep_exact, one_of, whole
from rules.rulings import DEFAULTS, Rulings


class Size(NamedTuple):
    """A size of vehicle: its modifier to the damage rating, examples, and their other names."""

    modifier: int
    examples: tuple[str, ...]
    also_called: tuple[str, ...] = ()


SIZES = {
    "tiny": Size(-10, ("Tricycle",), ("child's tricycle", "trike")),
    "very-small": Size(-8, ("Bicycle",), ("bike",)),
    "small": Size(-6, ("Scooter",), ("moped",)),
    "moderate": Size(-4, ("Motorcycle",), ("motorbike",)),
    "below-average": Size(-2, ("Small car", "large motorcycle"), ("large motorbike",)),
    "average": Size(0, ("Car",), ("average car", "medium-sized car", "sedan")),
    "above-average": Size(2, ("SUV", "small truck", "large car")),
    "large": Size(4, ("Big pickup", "Hummer"), ("pickup", "pickup truck", "humvee")),
    "very-large": Size(6, ("Moving van", "small tank", "utility vehicle"), ("U-Haul",)),
    "huge": Size(8, ("Bus", "tank", "medium hauler"), ("medium-sized hauler", "hauler")),
    "massive": Size(10, ("40 ft bus",), ("40' bus",)),
    "gigantic": Size(12, ("18-wheeler",), ("60' 18-wheeler", "eighteen-wheeler", "semi")),
}

Light = Literal["none", "lights", "daylight"]
"""How the person in the vehicle's path is lit."""
STH_PENALTY: Mapping[Light, int] = {"none": 0, "lights": 3, "daylight": 6}
"""The amount that each kind of light takes off the person's STH roll."""
LAST_SECOND_BRAKING = -6
"""The change to the damage rating when the driver notices the person and brakes."""
CAR_BRAKING_RATE = 10
"""The speed that a braking car loses each second, in miles an hour."""
MPH_PER_DODGE_ROW = 5
"""The speed between two rows of dodge difficulty."""
LAST_DODGE_ROW_MPH = 100
"""The speed of the last row of dodge difficulty that the game prints."""
MPH_PER_RATING_ROW = 10
"""The speed between two rows of damage rating."""


@dataclass(frozen=True)
class Collision:
    """A vehicle or object that is about to hit a person, with its speed, size and braking."""

    mph: Amount
    size_modifier: int = 0
    braking_seconds: Amount = 0
    braking_rate: Amount = CAR_BRAKING_RATE
    awa: int | None = None
    """The driver's AWA roll to notice the person, or None if there is no such roll."""
    light: Light = "none"

    def __post_init__(self) -> None:
        keep_exact(self, "mph", "braking_rate")
        keep_exact(self, "braking_seconds", allow_zero=True)
        whole(self.size_modifier, "size_modifier")
        one_of(self.light, STH_PENALTY, "The light")

    @property
    def impact_mph(self) -> Amount:
        """Return the speed that is left after braking, or 0 if the vehicle stops short."""
        return max(0, self.mph - self.braking_seconds * self.braking_rate)

    @property
    def calls_for_sth(self) -> bool:
        """Return whether the person rolls STH against the driver's roll to notice them.

        A driver who is braking already gets no last-second braking as well.
        """
        return self.awa is not None and not self.braking_seconds


def dodge_difficulty(mph: Amount) -> int:
    """Return the ATH difficulty of dodging a vehicle at this speed."""
    return 1 + 2 * max(1, mph // MPH_PER_DODGE_ROW)


def speed_rating(mph: Amount) -> Rating:
    """Return the damage rating for a speed, before any modifier."""
    return rating_from(2 * (mph // MPH_PER_RATING_ROW))


def driver_brakes(collision: Collision, sth: int | None) -> bool:
    """Return whether the driver notices the person in time to brake at the last second."""
    if collision.awa is None or sth is None or not collision.calls_for_sth:
        return False
    return collision.awa >= sth - STH_PENALTY[collision.light]


def stages(
    mph: Amount, size: int, brakes: bool, character: Character, rulings: Rulings
) -> Iterator[Stage]:
    """Yield a collision's damage rating from the table, and again after each modifier."""
    yield Stage("table", rating := speed_rating(mph))
    if size:
        yield Stage("size", rating := plus(rating, size))
    if brakes:
        yield Stage("braking", rating := plus(rating, LAST_SECOND_BRAKING))
    if character.takes_stun:
        yield Stage("fluid", rating := halved(rating, rulings))
    if character.damage_mod:
        yield Stage("modifier", rating := plus(rating, character.damage_mod))
    if min(rating) < 0:
        yield Stage("floor", floored(rating))


def threat(
    collision: Collision, character: Character, sth: int | None = None, rulings: Rulings = DEFAULTS
) -> Threat:
    """Return the dodge difficulty and damage rating that a character faces in a collision."""
    mph = collision.impact_mph
    if not mph:
        return Threat(0, (Stage("table", NO_RATING),), character.ath_mod, harmless=True)
    brakes = driver_brakes(collision, sth)
    rating = tuple(stages(mph, collision.size_modifier, brakes, character, rulings))
    return Threat(dodge_difficulty(mph), rating, character.ath_mod)
