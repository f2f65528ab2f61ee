"""Weight, the injury factor and degrees of injury. The game's own figures all round down."""

from fractions import Fraction
from math import ceil

from rules.checked import Amount, exact

POUNDS_PER_WGT = 25
MIN_FACTOR = 2
"""The lowest injury factor that CON and WGT can give."""


def wgt_from_pounds(pounds: Amount) -> int:
    """Return the WGT stat for a weight: one for each 25 lb, rounded up."""
    return ceil(Fraction(exact(pounds, "pounds"), POUNDS_PER_WGT))


def adjusted_wgt(wgt: int) -> int:
    """Return AWGT, which counts WGT in full up to 20, by half up to 50, and then by a quarter."""
    if wgt <= 20:
        return wgt
    return 20 + (wgt - 20) // 2 if wgt <= 50 else 35 + (wgt - 50) // 4


def injury_factor(con: int, wgt: int) -> int:
    """Return the damage that makes one degree of injury, from CON and WGT."""
    return max(MIN_FACTOR, con * adjusted_wgt(wgt) // 5)


def new_degrees(damage_before: int, damage: int, factor: int) -> int:
    """Count the degrees of injury that new damage adds.

    There is one for each multiple of the factor that the running total reaches or passes.
    """
    return (damage_before + damage) // factor - damage_before // factor
