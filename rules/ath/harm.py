"""From the ATH roll to the damage, for falls and collisions alike."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from rules.ath.rating import NO_RATING, Rating, Stage, plus
from rules.ath.rulings import BAND_WIDTH, FOUR_NUMBERS
from rules.checked import whole
from rules.dice import Dice
from rules.odds import Spread, all_ways, ways_to_deal
from rules.rulings import DEFAULTS, Rulings

ORDINALS = ("first", "second", "third", "fourth")
"""The words for the four positions in a damage rating."""


class Threat(NamedTuple):
    """The difficulty and damage rating that one character faces before they roll."""

    difficulty: int
    stages: tuple[Stage, ...]
    ath_mod: int
    on_success: Rating | None = None
    """The damage rating that applies even after a safe landing, if there is one."""
    harmless: bool = False

    @property
    def rating(self) -> Rating:
        """Return the final damage rating, after every modifier."""
        return self.stages[-1].rating


class Harm(NamedTuple):
    """The result of an ATH roll against a threat: the damage, and how it was chosen."""

    damage: int | None
    """The damage in points, or in levels with thresholds. None while a roll is missing."""
    margin: int | None = None
    """By how much the ATH roll failed; 0 for a success."""
    number: int | None = None
    """Which of the four numbers was taken, from 1."""
    thresholds: Rating | None = None


class Odds(NamedTuple):
    """The chance of each result of an ATH roll, and the distribution of the damage."""

    bands: tuple[Fraction, ...]
    """The chance of a success, then of each of the four numbers."""
    damage: Spread


def margin(threat: Threat, ath: int) -> int:
    """Return by how much an ATH total misses the difficulty, or 0 for a success."""
    return max(0, threat.difficulty - ath - threat.ath_mod)


def band(threat: Threat, ath: int, rulings: Rulings) -> int:
    """Return which of the rating's four numbers an ATH total takes, from 1, or 0 for a success."""
    return min(4, -(-margin(threat, ath) // rulings[BAND_WIDTH]))


def damage_in_band(threat: Threat, which: int) -> int:
    """Return the damage for a result of `band`, where 0 is a success."""
    return threat.rating[which - 1] if which else (threat.on_success or NO_RATING)[0]


def resolve(
    threat: Threat, ath: int | None, damage_roll: int | None = None, rulings: Rulings = DEFAULTS
) -> Harm:
    """Return the harm that a threat does to a character, given their ATH total.

    `ath` is the whole total, without the GM's modifier. `damage_roll` is needed only when the table
    reads the rating as thresholds.
    """
    if ath is None:
        return Harm(0 if threat.harmless else None)
    whole(ath, "The ATH total")
    missed_by = margin(threat, ath)
    rating = threat.rating if missed_by else threat.on_success
    if rating is None or threat.harmless:
        return Harm(0, missed_by)
    if rulings[FOUR_NUMBERS] == "margin":
        which = band(threat, ath, rulings)
        return Harm(damage_in_band(threat, which), missed_by, max(1, which))
    thresholds = plus(rating, missed_by)
    levels = None if damage_roll is None else sum(damage_roll < each for each in thresholds)
    return Harm(levels, missed_by, thresholds=thresholds)


def odds(threat: Threat, dice: Dice, rulings: Rulings = DEFAULTS) -> Odds:
    """Return the odds of a threat for a character who rolls these ATH dice.

    They assume that the margin picks the damage. With thresholds, only the chance of success holds.
    """

    def standing(roll: int) -> int:
        return -band(threat, roll + dice.flat, rulings)

    running = [ways_to_deal(dice, standing, -which, None) for which in range(4)]
    each = [after - before for before, after in pairwise([0, *running, all_ways(dice)])]
    ways: Counter[int] = Counter()
    for which, count in enumerate(each):
        ways[damage_in_band(threat, which)] += count
    return Odds(tuple(Fraction(count, all_ways(dice)) for count in each), Spread.of(ways))
