"""Checks: a d10 at or under a rating."""

from functools import lru_cache

from rules.dice import d
from rules.odds import faces

CHECK_SIDES = 10
CHECK_DIE = d(CHECK_SIDES)


def succeeds(roll: int, rating: int) -> bool:
    CHECK_DIE.check(roll)
    return roll == 1 or (roll != CHECK_SIDES and roll <= rating)


@lru_cache(maxsize=64)
def succeeding_faces(rating: int, given: int | None = None) -> int:
    """Out of ten. A roll that is already in makes it all of them, or none."""
    possible = faces(CHECK_DIE, given)
    return sum(succeeds(roll, rating) for roll in possible) * CHECK_SIDES // len(possible)
