"""Checks: a d10 at or under a rating."""

from functools import lru_cache

from rules.dice import d

CHECK_SIDES = 10
CHECK_DIE = d(CHECK_SIDES)


def succeeds(roll: int, rating: int) -> bool:
    CHECK_DIE.check(roll)
    return roll == 1 or (roll != CHECK_SIDES and roll <= rating)


@lru_cache(maxsize=64)
def succeeding_faces(rating: int) -> int:
    return sum(succeeds(roll, rating) for roll in CHECK_DIE.rolls)
