"""A vehicle falls as a body does, with no DEX roll. Crash landings have other rules."""

from fractions import Fraction
from typing import NamedTuple

from rules.checked import Amount, exact
from rules.dice import d
from rules.lurasko.impact import Body

POUNDS_PER_WGT = 100
OVERTURN_DIE = d(2)


class Preset(NamedTuple):
    """A ready-made vehicle's empty weight, armour range and damage per Structural Failure."""

    empty_pounds: int
    armor: tuple[int, int]
    factor: int


PRESETS = {
    "Autocart": Preset(1_200, (30, 45), 10),
    "Conveyance": Preset(2_600, (30, 45), 13),
    "Valyt Ræda": Preset(3_100, (34, 52), 14),
    "Lumisika": Preset(11_000, (30, 45), 22),
}


def body(pounds: Amount, armor: int, factor: int | None = None, damage_before: int = 0) -> Body:
    """Return a vehicle as a falling body. `armor` is the first number of its armour range."""
    wgt = Fraction(exact(pounds, "pounds"), POUNDS_PER_WGT)
    return Body(wgt, armor, factor, damage_before, "vehicle")


def overturns(die: int) -> bool:
    """Return whether a fallen vehicle overturns, which it does on a 1 on the d2."""
    OVERTURN_DIE.check(die)
    return die == 1
