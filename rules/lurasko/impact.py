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
Kind = Literal["character", "mount", "automount", "vehicle"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Band(NamedTuple):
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
    wgt: Amount
    """WGT, not pounds: see `injury.wgt_from_pounds`."""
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
        """Damage per degree or Structural Failure. A machine has one only if it is typed."""
        if self.sheet_factor or self.kind in ("automount", "vehicle"):
            return self.sheet_factor
        return injury_factor(self.con, int(self.wgt))

    @property
    def degrees_before(self) -> int:
        """What the damage so far would have given."""
        return new_degrees(0, self.damage_before, self.factor) if self.factor else 0

    @property
    def degree_name(self) -> str:
        return "Structural Failure" if self.kind == "vehicle" else "degree"


class Impact(NamedTuple):
    damage: int | None
    """None while it depends on a die that is not given."""
    degrees: int | None
    """None too if there is no factor to count them by."""


class Odds(NamedTuple):
    damage: Spread
    degrees: Mapping[int, Fraction]
    """The chance of each number of degrees; empty without a factor."""

    def at_least(self, least: int) -> Fraction:
        # The few degrees below are quicker to add up than the many above.
        fewer = [share for each, share in self.degrees.items() if each < least]
        return 1 - sum(fewer, Fraction(0)) if self.degrees else Fraction(0)


def con_multiple(dex_passed: bool) -> int:
    return 4 if dex_passed else 2


def can_hurt(altitude: Altitude, adjust: Adjustment = 0) -> bool:
    return adjustment.can_hurt(adjust, is_high_enough=altitude != "engagement")


def force(altitude: Altitude, die: int, body: Body, rulings: Rulings) -> Amount:
    """All that comes before CON."""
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
    """`die` and `dex_passed` are None until rolled; the damage is given if they cannot alter it."""
    one_of(altitude, ALTITUDES, "The altitude")
    adjustment.check(adjust)
    possible = faces(ALTITUDES[altitude].die, None if altitude == "engagement" else die)
    worst = damage(altitude, possible[-1], body, dex_passed is True, rulings, adjust)
    best = damage(altitude, possible[0], body, dex_passed is not False, rulings, adjust)
    if worst != best:
        return Impact(None, None)
    return Impact(worst, degrees_from(body, worst))


def degrees_from(body: Body, dealt: int) -> int | None:
    """None if there is no factor to count them by."""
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
    """`passing_faces` of the d20 pass the DEX roll. `given` is the damage die, if it is in."""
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
