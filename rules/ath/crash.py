"""Two vehicles crash. The text gives no rules for it: all of this is the ruling `ath.crash`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rules.ath import collision
from rules.ath.bodies import Body, Character
from rules.ath.rating import NO_RATING, Rating, Stage
from rules.checked import Amount, keep_exact, one_of, whole
from rules.rulings import DEFAULTS, Rulings

Angle = Literal["head-on", "rear", "side"]
# How the struck vehicle's speed counts toward the closing speed.
ANGLES: Mapping[Angle, int] = {"head-on": 1, "rear": -1, "side": 0}


@dataclass(frozen=True)
class Crash:
    """A crash between a striking vehicle and a struck one, which the `other_` fields describe."""

    angle: Angle
    mph: Amount
    size_modifier: int = 0
    other_mph: Amount = 0
    other_size_modifier: int = 0

    def __post_init__(self) -> None:
        one_of(self.angle, ANGLES, "The angle")
        keep_exact(self, "mph")
        keep_exact(self, "other_mph", allow_zero=True)
        whole(self.size_modifier, "size_modifier")
        whole(self.other_size_modifier, "other_size_modifier")

    @property
    def closing_mph(self) -> Amount:
        """Return the speed at which the vehicles meet, or 0 if they are not closing."""
        return max(0, self.mph + ANGLES[self.angle] * self.other_mph)


@dataclass(frozen=True)
class Seat:
    """A place in the crash. With no body and no protection, it is the vehicle itself."""

    in_struck_vehicle: bool = False
    bodies: frozenset[Body] = frozenset()
    protection: int = 0

    def __post_init__(self) -> None:
        whole(self.protection, "protection", 0)

    @property
    def occupant(self) -> Character:
        """Return the occupant as a character whose protection lowers the damage rating."""
        return Character(self.bodies, damage_mod=-self.protection)


def stages(crash: Crash, seat: Seat, rulings: Rulings) -> tuple[Stage, ...]:
    """Return a seat's damage rating from the table, and again after each modifier."""
    if not crash.closing_mph:
        return (Stage("table", NO_RATING),)
    size = crash.size_modifier if seat.in_struck_vehicle else crash.other_size_modifier
    return tuple(collision.stages(crash.closing_mph, size, False, seat.occupant, rulings))


def rating(crash: Crash, seat: Seat, rulings: Rulings = DEFAULTS) -> Rating:
    """Return the final damage rating for a seat in a crash."""
    return stages(crash, seat, rulings)[-1].rating


def damage(crash: Crash, seat: Seat, pick: int, rulings: Rulings = DEFAULTS) -> int:
    """Return the number that the GM picks from a seat's damage rating. `pick` is 1 to 4."""
    whole(pick, "The GM's pick", 1, len(NO_RATING))
    return rating(crash, seat, rulings)[pick - 1]
