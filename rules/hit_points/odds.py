"""The odds of going down and of dying, from the same function that takes a blow."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.hit_points.pool import Life
from rules.odds import Spread, TooManyDice


class Branch(NamedTuple):
    """One way that an event can go."""

    weight: int
    damage: Spread
    hurt: Callable[[int], Life]
    """A function from damage to the character's state after it.

    More damage may never leave them better off.
    """


class Chances(NamedTuple):
    """The chances that an event leaves someone down, dead at once, or dead if nobody helps."""

    down: Fraction
    """The chance of ending in any state but "up", including death."""
    death: Fraction
    death_untreated: Fraction


_NEVER, _ALWAYS = Fraction(0), Fraction(1)
_Fate = tuple[bool, bool, Fraction]


def _fate(life: Life) -> _Fate:
    return life.state != "up", life.state == "dead", life.death_unaided


def _shares(branch: Branch) -> Iterator[tuple[_Fate, int, int]]:
    """Yield each fate in a branch, with the ways that lead to it and the total ways.

    Each fate covers a continuous run of damage, whose end is found by binary search.
    """
    least, most, _, ways = branch.damage
    first = _fate(branch.hurt(least))
    last = _fate(branch.hurt(most)) if most != least else first
    if first == last:
        yield first, 1, 1
        return
    if not ways:
        raise TooManyDice
    damages, counts = list(ways), list(ways.values())
    start, fate, total = 0, first, sum(counts)
    while fate != last:
        same, other, following = start, len(damages) - 1, last
        while other - same > 1:
            middle = (same + other) // 2
            if (found := _fate(branch.hurt(damages[middle]))) == fate:
                same = middle
            else:
                other, following = middle, found
        yield fate, sum(counts[start:other]), total
        start, fate = other, following
    yield last, sum(counts[start:]), total


def chances(branches: Sequence[Branch]) -> Chances:
    """Return the chances of going down and of dying, over an event's weighted branches."""
    down = death = untreated = _NEVER
    total = sum(branch.weight for branch in branches)
    for branch in branches:
        for (is_down, is_dead, unaided), ways, all_ways in _shares(branch):
            if is_down and branch.weight * ways == total * all_ways:
                return Chances(_ALWAYS, _ALWAYS if is_dead else _NEVER, unaided)
            if is_down:
                share = Fraction(branch.weight * ways, total * all_ways)
                down += share
                death = death + share if is_dead else death
                untreated += share * unaided
    return Chances(down, death, untreated)


def certain(damage: int) -> Spread:
    """Return the distribution in which this damage is the only outcome."""
    return equally_likely([damage])


def or_nothing(damage: Spread, chance: Fraction) -> Spread:
    """Return the distribution that is 0 with the given chance, and otherwise `damage`."""
    if chance in (0, 1):
        return certain(0) if chance else damage
    if not damage.ways:
        return damage._replace(least=0, mean=damage.mean * (1 - chance))
    misses = chance.denominator - chance.numerator
    ways = Counter({each: misses * count for each, count in damage.ways.items()})
    ways[0] += chance.numerator * sum(damage.ways.values())
    return Spread.of(ways)


def equally_likely(damages: Sequence[int]) -> Spread:
    """Return the distribution in which each listed damage is equally likely."""
    return _spread_of(tuple(damages))


@lru_cache(maxsize=64)
def _spread_of(damages: tuple[int, ...]) -> Spread:
    """Build the distribution of equally likely damages, cached since a party often shares it."""
    return Spread.of(Counter(damages))
