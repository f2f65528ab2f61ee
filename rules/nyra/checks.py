"""Checks: a d10 at or under a rating."""

from functools import lru_cache

from rules.dice import d
from rules.odds import faces

CHECK_SIDES = 10
CHECK_DIE = d(CHECK_SIDES)


def succeeds(roll: int, rating: int) -> bool:
    """Return whether a d10 is at or under the rating. A 1 always succeeds and a 10 always fails."""
    CHECK_DIE.check(roll)
    return roll == 1 or (roll != CHECK_SIDES and roll <= rating)


@lru_cache(maxsize=64)
def succeeding_faces(rating: int, given: int | None = None) -> int:
    """Count the faces of the d10 that succeed, as 10 or 0 if the roll is given."""
    possible = faces(CHECK_DIE, given)
    return sum(succeeds(roll, rating) for roll in possible) * CHECK_SIDES // len(possible)
