"""Exact odds, counted in whole numbers of ways that the dice can land.

`given` is always a roll that is already in, which then counts as certain, or None for one to come.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import prod
from types import MappingProxyType
from typing import NamedTuple

from rules.counting import MAX_WORK, TooManyDice, convolved, every_total, is_symmetric, lowest
from rules.dice import Dice, Group

__all__ = [
    "MAX_EXACT_DICE",
    "Spread",
    "TooManyDice",
    "WeightedDamage",
    "added",
    "all_ways",
    "chance_to_reach",
    "effort",
    "faces",
    "spread",
    "ways_to_deal",
    "ways_to_reach",
]

MAX_EXACT_DICE = 1_000
"""The most dice for which exact odds are counted."""

WeightedDamage = tuple[int, Callable[[int], int]]
"""One way that the other dice can go: its weight, and the damage that a roll then deals."""


class Spread(NamedTuple):
    """A distribution of damage: its least, most and mean, and the ways to deal each amount."""

    least: int
    most: int
    mean: Fraction
    ways: Mapping[int, int]
    """The number of ways to deal each amount of damage.

    It is empty when there are too many dice to count, and `mean` is then an estimate.
    """

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> "Spread":
        """Build a distribution from the number of ways to deal each amount of damage."""
        ways = {damage: count for damage, count in sorted(ways.items()) if count}
        mean = Fraction(sum(damage * count for damage, count in ways.items()), sum(ways.values()))
        return cls(min(ways), max(ways), mean, MappingProxyType(ways))


@lru_cache(maxsize=64)
def all_ways(dice: Dice, given: int | None = None) -> int:
    """Count all the ways that the dice can land, which is 1 if the roll is given."""
    if given is not None:
        return 1
    if dice.number > MAX_EXACT_DICE:
        raise TooManyDice
    return int(prod(group.sides**group.number for group in dice.groups))


def effort(dice: Dice) -> int:
    """Estimate how many steps it takes to count these dice's totals."""
    kept = sum(group.number * abs(group.keep) for group in dice.groups)
    return len(dice.rolls) * (len(dice.groups) + kept)


def ways_to_reach(dice: Dice, reached: Callable[[int], bool], given: int | None = None) -> int:
    """Count the ways to make a roll for which `reached` is true.

    Once true for a roll, `reached` must be true for every greater roll.
    """
    if given is not None:
        dice.check(given)
        return int(reached(given))
    return _ways_past(dice, bisect_left(dice.rolls, True, key=reached))


def ways_to_deal(dice: Dice, damage: Callable[[int], int], least: int, given: int | None) -> int:
    """Count the ways to deal at least `least` damage.

    `damage` turns a roll into damage, and must never fall as the roll rises.
    """
    if given is not None:
        return ways_to_reach(dice, lambda roll: damage(roll) >= least, given)
    return _ways_past(dice, bisect_left(dice.rolls, least, key=damage))


@lru_cache(maxsize=1024)
def _ways_past(dice: Dice, short: int) -> int:
    """Count the ways to roll any total but the `short` lowest."""
    rolls, everything = dice.rolls, all_ways(dice)
    if not is_symmetric(dice):
        return sum(every_total(dice.groups)[short:])
    # Count from whichever end is nearer.
    if short <= len(rolls) // 2:
        return everything - _ways_among_lowest(dice, short)
    return _ways_among_lowest(dice, len(rolls) - short)


def chance_to_reach(
    dice: Dice, reached: Callable[[int], bool], given: int | None = None
) -> Fraction:
    """Return the chance of a roll for which `reached` is true, as in `ways_to_reach`.

    >>> from rules.dice import d
    >>> [chance_to_reach(d(6, 2), lambda roll: roll >= 10, given) for given in (None, 9, 10)]
    [Fraction(1, 6), Fraction(0, 1), Fraction(1, 1)]
    """
    return Fraction(ways_to_reach(dice, reached, given), all_ways(dice, given))


def faces(die: Dice, given: int | None = None) -> Sequence[int]:
    """Return the equally likely faces that one die may show, or only the face that is given."""
    die.check(given)
    return die.rolls if given is None else (given,)


def spread(dice: Dice, branches: Sequence[WeightedDamage], given: int | None = None) -> Spread:
    """Return the distribution of damage over every roll and every weighted branch.

    No branch's damage may fall as the roll rises. With too many dice, the mean is an estimate.
    """
    dice.check(given)
    rolls = dice.rolls if given is None else range(given, given + 1)
    branches = [branch for branch in branches if branch[0]]
    try:
        each = _ways_by_roll(dice) if given is None else (1,)
    except TooManyDice:
        middle = rolls[(len(rolls) - 1) // 2], rolls[len(rolls) // 2]
        mean = Fraction(
            sum(weight * damage(roll) for weight, damage in branches for roll in middle),
            2 * sum(weight for weight, _ in branches),
        )
        ends = [damage(roll) for _, damage in branches for roll in (rolls[0], rolls[-1])]
        return Spread(min(ends), max(ends), mean, MappingProxyType({}))
    ways: Counter[int] = Counter()
    for weight, damage in branches:
        for roll, count in zip(rolls, each, strict=True):
            ways[damage(roll)] += weight * count
    return Spread.of(ways)


def added(one: Spread, other: Spread) -> Spread:
    """Return the distribution of the sum of two independent damages."""
    least, most, ways = one.least + other.least, one.most + other.most, {}
    if one.ways and other.ways and most - least <= 2 * MAX_WORK:
        first, second = (
            [each.ways.get(n, 0) for n in range(each.least, each.most + 1)] for each in (one, other)
        )
        with suppress(TooManyDice):
            ways = {n: count for n, count in enumerate(convolved(first, second), least) if count}
    return Spread(least, most, one.mean + other.mean, MappingProxyType(ways))


def _ways_by_roll(dice: Dice) -> tuple[int, ...]:
    if dice.number > MAX_EXACT_DICE:
        raise TooManyDice
    return every_total(dice.groups)


def _ways_among_lowest(dice: Dice, totals: int) -> int:
    if totals == 0:
        return 0
    half, affordable = (len(dice.rolls) + 1) // 2, MAX_WORK // len(dice.groups)
    # Rounded up, so that one table serves many questions about the same dice.
    length = max(totals, min(max(256, 2 ** totals.bit_length()), half, affordable))
    return _running(dice.groups, length)[totals - 1]


@lru_cache(maxsize=24)
def _running(groups: tuple[Group, ...], length: int) -> tuple[int, ...]:
    return tuple(accumulate(lowest(groups, length)))
