"""The number of ways to roll each total, least total first."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb

from rules.dice import Dice, Group

# Totals counted × sizes of dice. It keeps 1000d1000 from freezing the page or filling its memory.
MAX_WORK = 20_000
MAX_KEEPING_WORK = 400_000  # Any one group of up to 20 dice.
"""The limit on the work of counting groups in which only some dice are kept."""
MAX_PRODUCT_BYTES = 500_000
"""The size of the largest packed integer that `convolved` will compute."""


class TooManyDice(Exception):
    """The error raised when exact odds for some dice would take too long to count."""


def is_symmetric(dice: Dice) -> bool:
    """Return whether every die counts, so that high totals mirror low ones in their odds."""
    return not any(group.keep for group in dice.groups)


@lru_cache(maxsize=2)
def lowest(groups: tuple[Group, ...], length: int) -> tuple[int, ...]:
    """Count the ways to roll each of the `length` lowest totals, where every die counts.

    They are the coefficients of F = ∏ ((1 − xˢ) / (1 − x))ⁿ. Comparing coefficients in
    F′ = F · (N / (1 − x) − Σ n·s·xˢ⁻¹ / (1 − xˢ)) gives each from the earlier ones, in one pass.
    """
    if length * len(groups) > MAX_WORK:
        raise TooManyDice
    number = sum(group.number for group in groups)
    # strides[k % s] holds ways[k − s] + ways[k − 2s] + … at the time ways[k] is worked out.
    sizes = [(g.number * g.sides, g.sides, [1] + [0] * (g.sides - 1)) for g in groups]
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
    return tuple(ways)


@lru_cache(maxsize=16)
def every_total(groups: tuple[Group, ...]) -> tuple[int, ...]:
    """Count the ways to roll each possible total, from the lowest to the highest."""
    plain = tuple(group for group in groups if not group.keep)
    totals = len(Dice(plain).rolls)
    half = lowest(plain, (totals + 1) // 2)
    ways = half + half[: totals // 2][::-1]
    kept = [group for group in groups if group.keep]
    if sum(group.sides * group.counted**2 for group in kept) > MAX_KEEPING_WORK:
        raise TooManyDice
    for group in kept:
        ways = convolved(ways, _kept(group))
    return ways


def convolved(one: Sequence[int], other: Sequence[int]) -> tuple[int, ...]:
    """Count the ways to make each sum of two independent totals.

    Each list is packed into one integer, with room between its counts, so that a single
    multiplication does all the work.
    """
    size, length = (sum(one) * sum(other)).bit_length() // 8 + 1, len(one) + len(other) - 1
    if size * length > MAX_PRODUCT_BYTES:
        raise TooManyDice
    first, second = (
        int.from_bytes(b"".join([count.to_bytes(size) for count in ways])) for ways in (one, other)
    )
    product = (first * second).to_bytes(size * length)
    return tuple([int.from_bytes(product[at : at + size]) for at in range(0, len(product), size)])


def _kept(group: Group) -> tuple[int, ...]:
    """Count the ways to roll each total of a group in which only some dice are kept.

    The throws are split by the lowest face kept, and by how many dice are above it. Those above add
    (x · (1 − xᵐ) / (1 − x))ᵃ, for a dice with m higher faces. The divisions by (1 − x) are running
    sums, shared between all values of a as in Horner's rule.
    """
    number, sides, keep = group.number, group.sides, group.counted
    ways = [0] * (keep * sides + 1)
    for above in reversed(range(keep)):
        ways, rest = list(accumulate(ways)), number - above
        for face in range(1, sides + 1):
            weight = comb(number, above) * sum(
                comb(rest, below) * (face - 1) ** below for below in range(number - keep + 1)
            )
            for j in range(above + 1):
                total = keep * face + above + j * (sides - face)
                if total < len(ways):
                    ways[total] += (-1) ** j * comb(above, j) * weight
    highest = tuple(ways[keep:])
    # Keeping the lowest mirrors it, and so does subtracting.
    return highest if group.keep * group.sign > 0 else highest[::-1]
