"""Exact odds, counted in whole numbers of ways that the dice can land."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from rules.dice import Dice

MAX_EXACT_DICE = 1_000
# Totals counted × sizes of dice. It keeps 1000d1000 from freezing the page or filling its memory.
MAX_WORK = 20_000

Branch = tuple[int, Callable[[int], int]]
"""One way that the other dice can go: its weight, and the damage that a roll then deals."""


class TooManyDice(Exception):
    """Exact odds for these dice would take too long."""


class Spread(NamedTuple):
    least: int
    most: int
    mean: Fraction
    ways: Mapping[int, int]
    """By damage. Empty when there are too many dice to count; `mean` is then an estimate."""

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> "Spread":
        ways = {damage: count for damage, count in sorted(ways.items()) if count}
        total = sum(damage * count for damage, count in ways.items())
        return cls(min(ways), max(ways), Fraction(total, sum(ways.values())), ways)


@lru_cache(maxsize=64)
def all_ways(dice: Dice) -> int:
    if dice.number > MAX_EXACT_DICE:
        raise TooManyDice
    return int(prod(sides ** abs(count) for count, sides in dice.groups))


def ways_to_reach(dice: Dice, reached: Callable[[int], bool]) -> int:
    """The ways to roll enough. Once true for a roll, `reached` must be true for all greater."""
    rolls, everything = dice.rolls, all_ways(dice)
    short = bisect_left(rolls, True, key=reached)
    # Sums are symmetric about their mean, so count from whichever end is nearer.
    if short <= len(rolls) // 2:
        return everything - _ways_among_lowest(dice, short)
    return _ways_among_lowest(dice, len(rolls) - short)


def spread(dice: Dice, branches: Sequence[Branch]) -> Spread:
    """The damage over every roll and branch. No branch's damage may fall as the roll rises."""
    rolls = dice.rolls
    branches = [branch for branch in branches if branch[0]]
    try:
        all_ways(dice)
        half = _lowest(dice.groups, (len(rolls) + 1) // 2)
    except TooManyDice:
        middle = rolls[(len(rolls) - 1) // 2], rolls[len(rolls) // 2]
        mean = Fraction(
            sum(weight * damage(roll) for weight, damage in branches for roll in middle),
            2 * sum(weight for weight, _ in branches),
        )
        ends = [damage(roll) for _, damage in branches for roll in (rolls[0], rolls[-1])]
        return Spread(min(ends), max(ends), mean, {})
    each = half + half[: len(rolls) // 2][::-1]
    ways: Counter[int] = Counter()
    for weight, damage in branches:
        for roll, count in zip(rolls, each, strict=True):
            ways[damage(roll)] += weight * count
    return Spread.of(ways)


def _ways_among_lowest(dice: Dice, totals: int) -> int:
    if totals == 0:
        return 0
    half, affordable = (len(dice.rolls) + 1) // 2, MAX_WORK // len(dice.groups)
    # One table then serves every question about the same dice.
    length = half if half <= affordable else max(totals, min(2 ** totals.bit_length(), affordable))
    return _running(dice.groups, length)[totals - 1]


@lru_cache(maxsize=24)
def _running(groups: tuple[tuple[int, int], ...], length: int) -> list[int]:
    return list(accumulate(_lowest(groups, length)))


@lru_cache(maxsize=2)
def _lowest(groups: tuple[tuple[int, int], ...], length: int) -> list[int]:
    """The ways to roll each of the `length` lowest sums.

    They are the coefficients of F = ∏ ((1 − xˢ) / (1 − x))ⁿ. Comparing coefficients in
    F′ = F · (N / (1 − x) − Σ n·s·xˢ⁻¹ / (1 − xˢ)) gives each from the earlier ones, in one pass.
    """
    if length * len(groups) > MAX_WORK:
        raise TooManyDice
    number = sum(abs(count) for count, _ in groups)
    # strides[k % s] holds ways[k − s] + ways[k − 2s] + … at the time ways[k] is worked out.
    sizes = [(abs(count) * sides, sides, [1] + [0] * (sides - 1)) for count, sides in groups]
    ways, so_far = [1], 1
    for k in range(1, length):
        value = number * so_far
        for factor, sides, strides in sizes:
            value -= factor * strides[k % sides]
        value //= k
        for _, sides, strides in sizes:
            strides[k % sides] += value
        ways.append(value)
        so_far += value
    return ways
