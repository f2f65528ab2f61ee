"""From the ATH roll to the damage, for falls and collisions alike."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from rules.ath.rating import NO_RATING, Rating, plus, written
from rules.ath.rulings import BAND_WIDTH, FOUR_NUMBERS, SUCCESS
from rules.dice import Dice
from rules.odds import Spread, all_ways, ways_to_reach
from rules.rulings import Rulings
from rules.text import signed
from rules.working import Working

ORDINALS = ("first", "second", "third", "fourth")


@dataclass(frozen=True)
class Threat:
    """What one character faces before they roll."""

    difficulty: int
    rating: Rating
    stun: bool
    ath_mod: int
    working: Working
    on_success: Rating | None = None
    """What hurts even after a safe landing."""
    harmless: bool = False


class Harm(NamedTuple):
    damage: int | None
    """None until the rolls that it depends on are given."""
    working: Working
    band: int | None = None
    thresholds: Rating | None = None


class Odds(NamedTuple):
    bands: tuple[Fraction, ...]
    """The chance of a success, then of each of the four numbers."""
    damage: Spread


def band(threat: Threat, ath: int, rulings: Rulings) -> int:
    """0 for a success, or which of the four numbers the failure takes."""
    margin = threat.difficulty - ath - threat.ath_mod
    return min(4, max(0, -(-margin // int(rulings[BAND_WIDTH]))))


def damage_in_band(threat: Threat, which: int) -> int:
    return threat.rating[which - 1] if which else (threat.on_success or NO_RATING)[0]


def resolve(threat: Threat, ath: int | None, damage_roll: int | None, rulings: Rulings) -> Harm:
    working = Working()
    if ath is None:
        return Harm(0 if threat.harmless else None, working)
    total, which = ath + threat.ath_mod, band(threat, ath, rulings)
    margin = max(0, threat.difficulty - total)
    roll = f"ATH {ath} {signed(threat.ath_mod)} = {total}" if threat.ath_mod else f"ATH {ath}"
    if which:
        working.add(f"{roll} fails difficulty {threat.difficulty} by {margin}.")
    else:
        effect = "only the surface hurts" if threat.on_success else "no damage"
        working.add(f"{roll} meets difficulty {threat.difficulty}: {effect}.", SUCCESS)
    rating = threat.rating if which else threat.on_success
    if rating is None or threat.harmless:
        return Harm(0, working, which)
    if rulings[FOUR_NUMBERS] == "thresholds":
        return _against_thresholds(plus(rating, margin), damage_roll, working)
    damage = damage_in_band(threat, which)
    working.add(
        f"That takes the {ORDINALS[max(0, which - 1)]} number of {written(rating)}: {damage}.",
        FOUR_NUMBERS,
        which > 0 and BAND_WIDTH,
    )
    return Harm(damage, working, which)


def _against_thresholds(thresholds: Rating, damage_roll: int | None, working: Working) -> Harm:
    working.add(f"With the margin added, the thresholds are {written(thresholds)}.", FOUR_NUMBERS)
    if damage_roll is None:
        return Harm(None, working, thresholds=thresholds)
    missed = sum(damage_roll < threshold for threshold in thresholds)
    working.add(f"A damage roll of {damage_roll} falls short of {missed} of them.", FOUR_NUMBERS)
    return Harm(missed, working, thresholds=thresholds)


def odds(threat: Threat, dice: Dice, rulings: Rulings) -> Odds:
    """The odds by margin. Only the chance of success also holds for thresholds."""

    def no_worse_than(which: int, roll: int) -> bool:
        return band(threat, roll + dice.flat, rulings) <= which

    running = [ways_to_reach(dice, partial(no_worse_than, which)) for which in range(5)]
    each = [after - before for before, after in pairwise([0, *running])]
    ways: Counter[int] = Counter()
    for which, count in enumerate(each):
        ways[damage_in_band(threat, which)] += count
    return Odds(tuple(Fraction(count, all_ways(dice)) for count in each), Spread.of(ways))
