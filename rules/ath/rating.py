"""A damage rating, and the arithmetic on its four numbers."""

from typing import Literal, NamedTuple

from rules.ath.bodies import Body
from rules.rulings import Rulings

Rating = tuple[int, ...]
"""A damage rating: four numbers, from the mildest failure to the worst."""
NO_RATING: Rating = (0, 0, 0, 0)


class Stage(NamedTuple):
    """A rating part of the way through its working: what last changed it, and to what."""

    cause: Body | Literal["table", "size", "braking", "surface", "call", "modifier", "floor"]
    rating: Rating


def rating_from(first: int) -> Rating:
    """Return the rating that starts at this number and rises in threes."""
    return (first, first + 3, first + 6, first + 9)


def plus(rating: Rating, amount: int) -> Rating:
    """Return the rating with an amount added to each number."""
    return tuple(number + amount for number in rating)


def halved(rating: Rating, rulings: Rulings) -> Rating:
    """Return the rating with each number halved, rounding as the table has ruled."""
    return tuple(rulings.divide(number, 2) for number in rating)


def floored(rating: Rating) -> Rating:
    """Return the rating with any negative number raised to 0."""
    return tuple(max(0, number) for number in rating)


def written(rating: Rating) -> str:
    """Write a rating as the game does, such as "4/7/10/14"."""
    return "/".join(map(str, rating))
