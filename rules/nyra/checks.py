"""Checks: a d10 at or under a rating."""

CHECK_SIDES = 10


def succeeds(roll: int, rating: int) -> bool:
    return roll == 1 or (roll != CHECK_SIDES and roll <= rating)


def succeeding_faces(rating: int) -> int:
    return sum(succeeds(roll, rating) for roll in range(1, CHECK_SIDES + 1))
