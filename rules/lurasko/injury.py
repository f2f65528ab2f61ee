"""Weight, the injury factor and degrees of injury. The game's own figures all round down."""

from fractions import Fraction
from math import ceil

from rules.checked import Amount, exact

POUNDS_PER_WGT = 25
FULL_WGT_UP_TO = 20
"""The WGT up to which AWGT counts it in full."""
HALF_WGT_UP_TO = 50
"""The WGT up to which AWGT counts the rest by half."""
FACTOR_DIVISOR = 5
"""What CON × AWGT is divided by to give the injury factor."""
MIN_FACTOR = 2
"""The lowest injury factor that CON and WGT can give."""


def wgt_from_pounds(pounds: Amount) -> int:
    """Return the WGT stat for a weight: one for each 25 lb, rounded up."""
    return ceil(Fraction(exact(pounds, "pounds"), POUNDS_PER_WGT))


def adjusted_wgt(wgt: int) -> int:
    """Return AWGT, which counts WGT in full up to 20, by half up to 50, and then by a quarter."""
    if wgt <= FULL_WGT_UP_TO:
        return wgt
    if wgt <= HALF_WGT_UP_TO:
        return FULL_WGT_UP_TO + (wgt - FULL_WGT_UP_TO) // 2
    return adjusted_wgt(HALF_WGT_UP_TO) + (wgt - HALF_WGT_UP_TO) // 4


def injury_factor(con: int, wgt: int) -> int:
    """Return the damage that makes one degree of injury, from CON and WGT."""
    return max(MIN_FACTOR, con * adjusted_wgt(wgt) // FACTOR_DIVISOR)


def new_degrees(damage_before: int, damage: int, factor: int) -> int:
    """Count the degrees of injury that new damage adds.

    There is one for each multiple of the factor that the running total reaches or passes.
    """
    return (damage_before + damage) // factor - damage_before // factor
