"""Two vehicles crash. The text gives no rules for it: all of this is the ruling `ath.crash`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules.ath.collision import personal_rating, vehicle_rating
from rules.ath.rating import NO_RATING, Rating
from rules.ath.rulings import CRASH
from rules.rulings import Rulings
from rules.text import show
from rules.working import Working

# How the struck vehicle's speed counts toward the closing speed.
ANGLES = {"head-on": 1, "rear": -1, "side": 0}


@dataclass(frozen=True)
class Crash:
    angle: str
    mph: Fraction
    size_modifier: int
    other_mph: Fraction
    other_size_modifier: int

    @property
    def closing_mph(self) -> Fraction:
        return max(Fraction(0), self.mph + ANGLES[self.angle] * self.other_mph)


@dataclass(frozen=True)
class Seat:
    """A place in the crash. With no body and no protection, it is the vehicle itself."""

    in_struck_vehicle: bool = False
    bodies: frozenset[str] = frozenset()
    protection: int = 0


class Outcome(NamedTuple):
    rating: Rating
    working: Working


def resolve(crash: Crash, seat: Seat, rulings: Rulings) -> Outcome:
    working, mph = Working(), crash.closing_mph
    if not mph:
        working.add("The vehicles are not closing, so there is no crash.", CRASH)
        return Outcome(NO_RATING, working)
    sums = {
        "head-on": f"{show(crash.mph)} + {show(crash.other_mph)} = ",
        "rear": f"{show(crash.mph)} − {show(crash.other_mph)} = ",
    }
    working.add(
        f"The {'struck' if seat.in_struck_vehicle else 'striking'} vehicle faces a closing speed "
        f"of {sums.get(crash.angle, '')}{show(mph)} mph, with the other's size.",
        CRASH,
    )
    size = crash.size_modifier if seat.in_struck_vehicle else crash.other_size_modifier
    rating = vehicle_rating(mph, size, working)
    return Outcome(
        personal_rating(rating, seat.bodies, -seat.protection, rulings, working), working
    )
