"""A vehicle falls with its occupants. Crash landings have other rules, which are not here."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules.lurasko import impact
from rules.lurasko.impact import Body, Impact
from rules.lurasko.rulings import OCCUPANTS
from rules.rulings import Rulings
from rules.text import show
from rules.working import Step

POUNDS_PER_WGT = 100
OVERTURN_SIDES = 2


class Preset(NamedTuple):
    empty_pounds: int
    armor: tuple[int, int]
    factor: int


PRESETS = {
    "Autocart": Preset(1_200, (30, 45), 10),
    "Conveyance": Preset(2_600, (30, 45), 13),
    "Valyt Ræda": Preset(3_100, (34, 52), 14),
    "Lumisika": Preset(11_000, (30, 45), 22),
}


@dataclass(frozen=True)
class Vehicle:
    pounds: Fraction
    armor: int
    """The first number of its armour range."""
    factor: int | None = None
    damage_before: int = 0
    occupants: tuple[Body, ...] = ()

    @property
    def body(self) -> Body:
        wgt = self.pounds / POUNDS_PER_WGT
        return Body(wgt, self.armor, self.factor, self.damage_before, "vehicle")


class Outcome(NamedTuple):
    vehicle: Impact
    occupants: tuple[Impact, ...]
    overturned: bool | None


def overturns(die: int) -> bool:
    return die == 1


def resolve(
    altitude: str, vehicle: Vehicle, die: int | None, overturn_die: int | None, rulings: Rulings
) -> Outcome:
    own = impact.resolve(altitude, vehicle.body, die, False, rulings)
    stand_ins = (
        f"WGT is {show(vehicle.pounds)} lb / {POUNDS_PER_WGT}, and CON is the armour's first "
        f"number, {vehicle.armor}. There is no DEX roll."
    )
    own.working.insert(0, Step(stand_ins))
    overturned = None if overturn_die is None else overturns(overturn_die)
    if overturned is not None:
        result = "overturns" if overturned else "stays upright"
        own.working.add(f"Any fall overturns it half the time. d2 {overturn_die}: it {result}.")
    occupants = [impact.resolve(altitude, body, die, False, rulings) for body in vehicle.occupants]
    shared = "An occupant shares the vehicle's die, with their own WGT and CON and no DEX roll."
    for occupant in occupants:
        occupant.working.insert(0, Step(shared, (OCCUPANTS,)))
    return Outcome(own, tuple(occupants), overturned)
