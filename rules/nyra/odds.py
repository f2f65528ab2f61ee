"""The odds of a blow, from the same functions that resolve one."""

from bisect import bisect_left
from collections import Counter
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from rules.nyra.blow import Blow, Hits
from rules.nyra.body import MANGLED, Body, Location
from rules.nyra.checks import CHECK_SIDES
from rules.nyra.wounds import Wound, Wounds, hurt, is_dead
from rules.odds import Spread, WeightedDamage, all_ways, spread, ways_to_deal

Weights = tuple[tuple[int, int], ...]
"""Pairs of the least damage needed before armour, and the weight of the landings that need it."""


class Chances(NamedTuple):
    """The chances that a blow leaves someone dead, mangles a limb, or starts a bleed."""

    death: Fraction
    mangled: Fraction
    """The chance that a limb which was not mangled becomes so."""
    bleed: Fraction
    """The chance that they live and a new bleed starts."""
    death_untreated: Fraction
    """The chance that they die at once, or are left with a head or chest that bleeds."""


class Thresholds(NamedTuple):
    """The least damage to one location that causes each result, or None if no amount does."""

    death: int | None
    mangled: int | None
    bleed_or_death: int | None
    death_untreated: int | None


@lru_cache(maxsize=1024)
def thresholds(location: Location, wound: Wound) -> Thresholds:
    """Return the least further damage that kills, mangles or starts a bleed at a location."""

    def effects(damage: int) -> tuple[bool, bool, bool]:
        after = hurt(location.bands, wound, damage)
        state = location.state(after.damage)
        mangles = state in MANGLED and location.state(wound.damage) not in MANGLED
        return state == "dead", mangles, state == "dead" or after.bleed != wound.bleed

    def least(effect: int) -> int | None:
        amounts = range(location.bands.critical + 2)
        found = bisect_left(amounts, True, key=lambda damage: effects(damage)[effect])
        return found if found in amounts else None

    return Thresholds(least(0), least(1), least(2), least(2) if location.vital else None)


@lru_cache(maxsize=256)
def _needed(
    body: Body, wounds: Wounds, armor: tuple[int, ...], landings: tuple[tuple[Hits, int], ...]
) -> tuple[Weights, ...]:
    """Group the landings' weights by the least damage before armour that reaches each threshold.

    None of this depends on the dice, so it is kept while a height or a weight is being typed.
    """
    found = []
    for by_location in zip(*map(thresholds, body, wounds), strict=True):
        weights: Counter[int] = Counter()
        for hits, weight in landings:
            each = [
                ceil(least / hits.count(where)) + armor[where]
                for where in hits
                if (least := by_location[where]) is not None
            ]
            if each:
                # One roll serves every location hit, so the weakest of them decides.
                weights[min(each)] += weight
        found.append(tuple(weights.items()))
    return tuple(found)


def chances(blow: Blow, body: Body, wounds: Wounds) -> Chances:
    """Return the chances of death, a mangled limb and a new bleed from a blow."""
    everything = all_ways(blow.dice, blow.roll) * sum(blow.landings.values()) * CHECK_SIDES

    counted: dict[int, int] = {}

    def ways(least: int) -> int:
        if least not in counted:
            counted[least] = ways_to_deal(blow.dice, blow.before_armor, least, blow.roll)
        return counted[least]

    def chance(weights: Weights) -> Fraction:
        total = sum(weight * ways(least) for least, weight in weights)
        return Fraction(total * (CHECK_SIDES - blow.escapes), everything)

    needed = _needed(body, wounds, blow.armor, tuple(blow.landings.items()))
    death, mangled, bleed_or_death, untreated = map(chance, needed)
    if is_dead(body, wounds):
        return Chances(Fraction(1), mangled, Fraction(0), Fraction(1))
    if any(location.vital and wound.bleed for location, wound in zip(body, wounds, strict=True)):
        untreated = Fraction(1)
    return Chances(death, mangled, bleed_or_death - death, untreated)


def damage_spread(blow: Blow) -> Spread:
    """Return the distribution of one hit's damage to the least armoured location that is hit.

    This is the damage that an `Outcome` reports.
    """
    by_armor: Counter[int] = Counter()
    for hits, weight in blow.landings.items():
        by_armor[min(blow.armor[where] for where in hits)] += weight
    branches: list[WeightedDamage] = [
        (weight * (CHECK_SIDES - blow.escapes), partial(blow.damage, where=blow.armor.index(armor)))
        for armor, weight in by_armor.items()
    ]
    return spread(blow.dice, [*branches, (by_armor.total() * blow.escapes, lambda _: 0)], blow.roll)


def deadly_damage(blow: Blow, body: Body, wounds: Wounds) -> tuple[int, int] | None:
    """Return the least damage with which one hit can kill and its location, or None if none can."""
    reached = {where for hits in blow.landings for where in hits}
    deadly = [(thresholds(body[where], wounds[where]).death, where) for where in reached]
    return min(((least, where) for least, where in deadly if least is not None), default=None)
