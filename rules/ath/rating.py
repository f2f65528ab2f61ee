"""A damage rating, and the arithmetic on its four numbers."""

from typing import Literal, NamedTuple

from rules.ath.bodies import Body
from rules.rulings import Rulings

Rating = tuple[int, ...]
NO_RATING: Rating = (0, 0, 0, 0)


class Stage(NamedTuple):
    """A rating part of the way through its working: what last changed it, and to what."""

    cause: Body | Literal["table", "size", "braking", "surface", "call", "modifier", "floor"]
    rating: Rating


def rating_from(first: int) -> Rating:
    return (first, first + 3, first + 6, first + 9)


def plus(rating: Rating, amount: int) -> Rating:
    return tuple(number + amount for number in rating)


def halved(rating: Rating, rulings: Rulings) -> Rating:
    return tuple(rulings.divide(number, 2) for number in rating)


def floored(rating: Rating) -> Rating:
    return tuple(max(0, number) for number in rating)


def written(rating: Rating) -> str:
    return "/".join(map(str, rating))
