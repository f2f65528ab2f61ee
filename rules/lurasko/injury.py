"""Weight, the injury factor and degrees of injury. The game's own figures all round down."""

from fractions import Fraction
from math import ceil

from rules.checked import Amount, exact

POUNDS_PER_WGT = 25
MIN_FACTOR = 2


def wgt_from_pounds(pounds: Amount) -> int:
    return ceil(Fraction(exact(pounds, "pounds"), POUNDS_PER_WGT))


def adjusted_wgt(wgt: int) -> int:
    """AWGT: WGT in full up to 20, by half up to 50, and by a quarter above that."""
    if wgt <= 20:
        return wgt
    return 20 + (wgt - 20) // 2 if wgt <= 50 else 35 + (wgt - 50) // 4


def injury_factor(con: int, wgt: int) -> int:
    """Damage per degree of injury."""
    return max(MIN_FACTOR, con * adjusted_wgt(wgt) // 5)


def new_degrees(damage_before: int, damage: int, factor: int) -> int:
    """One for each multiple of the factor that the running total reaches or passes."""
    return (damage_before + damage) // factor - damage_before // factor
