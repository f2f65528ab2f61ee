"""What hitting the ground does to one character, mount or vehicle."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

from rules import adjustment
from rules.adjustment import Adjustment
from rules.checked import Amount, keep_exact, one_of, whole
from rules.dice import Dice, d
from rules.lurasko.injury import injury_factor, new_degrees
from rules.lurasko.rulings import FORMULA
from rules.odds import Spread, faces
from rules.rulings import DEFAULTS, Rulings

Altitude = Literal["engagement", "short", "medium", "long", "terminal"]
"""The range band from which someone falls."""
Kind = Literal["character", "mount", "automount", "vehicle"]
"""The kind of thing that falls. An automount is a machine that is ridden like a mount."""
KINDS: tuple[Kind, ...] = get_args(Kind)


class Band(NamedTuple):
    """One row of the falling table: an example of the height, its damage die and its bonus."""

    like: str
    die: Dice
    bonus: int


ALTITUDES: Mapping[Altitude, Band] = {
    "engagement": Band("Within melee reach of the ground", Dice(), 0),
    "short": Band("One or two storeys", d(2), 2),
    "medium": Band("A fairly tall building, a low aircraft", d(6), 4),
    "long": Band("The tallest post-Fall buildings, a strafing aircraft", d(12), 8),
    "terminal": Band("A megatower, a cruising aircraft", d(20), 10),
}
DEX_DIE = d(20)


@dataclass(frozen=True)
class Body:
    """The weight, CON and earlier damage of a character, mount or vehicle that falls."""

    wgt: Amount
    """The game's weight stat, WGT, which is not in pounds: see `injury.wgt_from_pounds`."""
    con: int = 0
    sheet_factor: int | None = None
    damage_before: int = 0
    kind: Kind = "character"

    def __post_init__(self) -> None:
        keep_exact(self, "wgt")
        whole(self.con, "CON", 0)
        whole(self.damage_before, "damage_before", 0)
        one_of(self.kind, KINDS, "The kind")
        if self.sheet_factor is not None:
            whole(self.sheet_factor, "The factor", 1)

    @property
    def factor(self) -> int | None:
        """Return the damage for each degree of injury or Structural Failure.

        An automount or a vehicle has None, unless `sheet_factor` is given.
        """
        if self.sheet_factor or self.kind in ("automount", "vehicle"):
            return self.sheet_factor
        return injury_factor(self.con, int(self.wgt))

    @property
    def degrees_before(self) -> int:
        """Return the degrees of injury that the earlier damage gives, or 0 with no factor."""
        return new_degrees(0, self.damage_before, self.factor) if self.factor else 0

    @property
    def degree_name(self) -> str:
        """Return what one degree is called: a Structural Failure, for a vehicle."""
        return "Structural Failure" if self.kind == "vehicle" else "degree"


class Impact(NamedTuple):
    """The damage and the new degrees of injury from hitting the ground."""

    damage: int | None
    """The damage taken, or None while it depends on a roll that is not yet made."""
    degrees: int | None
    """The new degrees, or None if the damage is unknown or there is no factor to count by."""


class Odds(NamedTuple):
    """The distribution of a fall's damage, and of the degrees of injury that it causes."""

    damage: Spread
    degrees: Mapping[int, Fraction]
    """The chance of each number of degrees; empty without a factor."""

    def at_least(self, least: int) -> Fraction:
        """Return the chance of at least this many new degrees, or 0 with no factor."""
        # The few degrees below are quicker to add up than the many above.
        fewer = [share for each, share in self.degrees.items() if each < least]
        return 1 - sum(fewer, Fraction(0)) if self.degrees else Fraction(0)


def con_multiple(dex_passed: bool) -> int:
    """Return how many times CON comes off the damage: 4 after a passed DEX roll, or else 2."""
    return 4 if dex_passed else 2


def can_hurt(altitude: Altitude, adjust: Adjustment = 0) -> bool:
    """Return whether a fall from this altitude can deal damage, after the GM's call."""
    return adjustment.can_hurt(adjust, is_high_enough=altitude != "engagement")


def force(altitude: Altitude, die: int, body: Body, rulings: Rulings) -> Amount:
    """Return the damage from the die, the altitude and WGT, before the GM's call and CON."""
    if altitude == "engagement":
        return 0
    bonus = ALTITUDES[altitude].bonus
    return (die + bonus) * body.wgt if rulings[FORMULA] == "brackets" else die + bonus * body.wgt


def exact_damage(
    altitude: Altitude,
    die: int,
    body: Body,
    dex_passed: bool,
    rulings: Rulings,
    adjust: Adjustment = 0,
) -> Amount:
    """Return the damage after the GM's call and CON, unrounded and possibly negative."""
    called = adjustment.exact(adjust, force(altitude, die, body, rulings))
    return called - con_multiple(dex_passed) * body.con


def damage(
    altitude: Altitude,
    die: int,
    body: Body,
    dex_passed: bool,
    rulings: Rulings,
    adjust: Adjustment = 0,
) -> int:
    """Return the damage of a fall, rounded as the table has ruled and never below 0."""
    exact = exact_damage(altitude, die, body, dex_passed, rulings, adjust)
    return max(0, rulings.divide(exact.numerator, exact.denominator))


def resolve(
    altitude: Altitude,
    body: Body,
    die: int | None,
    dex_passed: bool | None,
    rulings: Rulings = DEFAULTS,
    adjust: Adjustment = 0,
) -> Impact:
    """Return the damage and the new degrees of injury that a fall causes one body.

    `die` and `dex_passed` are None until rolled. The damage is still given if they cannot alter it.
    """
    one_of(altitude, ALTITUDES, "The altitude")
    adjustment.check(adjust)
    possible = faces(ALTITUDES[altitude].die, None if altitude == "engagement" else die)
    worst = damage(altitude, possible[-1], body, dex_passed is True, rulings, adjust)
    best = damage(altitude, possible[0], body, dex_passed is not False, rulings, adjust)
    if worst != best:
        return Impact(None, None)
    return Impact(worst, degrees_from(body, worst))


def degrees_from(body: Body, dealt: int) -> int | None:
    """Return the new degrees that damage causes, or None if that needs a missing factor."""
    if body.factor:
        return new_degrees(body.damage_before, dealt, body.factor)
    return None if dealt else 0


@lru_cache(maxsize=512)
def odds(
    altitude: Altitude,
    body: Body,
    passing_faces: int,
    rulings: Rulings = DEFAULTS,
    given: int | None = None,
    adjust: Adjustment = 0,
) -> Odds:
    """Return the odds of each amount of damage and each number of degrees.

    `passing_faces` is how many faces of the d20 pass the DEX roll. `given` is the damage die's
    face, if it has been rolled.
    """
    one_of(altitude, ALTITUDES, "The altitude")
    whole(passing_faces, "passing_faces", 0, len(DEX_DIE.rolls))
    ways: defaultdict[int, int] = defaultdict(int)
    failing_faces = len(DEX_DIE.rolls) - passing_faces
    for die in faces(ALTITUDES[altitude].die, given):
        ways[damage(altitude, die, body, True, rulings, adjust)] += passing_faces
        ways[damage(altitude, die, body, False, rulings, adjust)] += failing_faces
    spread, total = Spread.of(ways), sum(ways.values())
    by_degrees: defaultdict[int, int] = defaultdict(int)
    if factor := body.factor:
        for dealt, count in spread.ways.items():
            by_degrees[new_degrees(body.damage_before, dealt, factor)] += count
    shares = {degrees: Fraction(count, total) for degrees, count in by_degrees.items()}
    return Odds(spread, MappingProxyType(shares))
