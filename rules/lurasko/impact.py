"""What hitting the ground does to one character, mount or vehicle."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.lurasko.injury import adjusted_wgt, injury_factor, new_degrees
from rules.lurasko.rulings import AUTOMOUNT, FORMULA, VEHICLE_WEIGHT
from rules.odds import Spread
from rules.rulings import ROUNDING, Rulings
from rules.text import counted, show
from rules.working import Working


class Altitude(NamedTuple):
    like: str
    sides: int
    bonus: int


ALTITUDES = {
    "engagement": Altitude("Within melee reach of the ground", 0, 0),
    "short": Altitude("One or two storeys", 2, 2),
    "medium": Altitude("A fairly tall building, a low aircraft", 6, 4),
    "long": Altitude("The tallest post-Fall buildings, a strafing aircraft", 12, 8),
    "terminal": Altitude("A megatower, a cruising aircraft", 20, 10),
}
DEX_SIDES = 20


@dataclass(frozen=True)
class Body:
    wgt: Fraction | int
    con: int = 0
    sheet_factor: int | None = None
    damage_before: int = 0
    kind: str = "character"

    @property
    def factor(self) -> int | None:
        """Damage per degree or Structural Failure. A machine has one only if it is typed."""
        if self.sheet_factor or self.kind in ("automount", "vehicle"):
            return self.sheet_factor
        return injury_factor(self.con, int(self.wgt))

    @property
    def degree_name(self) -> str:
        return "Structural Failure" if self.kind == "vehicle" else "degree"


class Impact(NamedTuple):
    damage: int | None
    """None while it depends on a die that is not given."""
    degrees: int | None
    working: Working


class Odds(NamedTuple):
    damage: Spread
    degrees: dict[int, Fraction]
    """The chance of each number of degrees; empty without a factor."""

    @property
    def injury(self) -> Fraction | None:
        return 1 - self.degrees.get(0, Fraction(0)) if self.degrees else None


def faces(altitude: str) -> range:
    return range(1, max(1, ALTITUDES[altitude].sides) + 1)


def exact_damage(
    altitude: str, die: int, body: Body, dex_passed: bool, rulings: Rulings
) -> Fraction | int:
    _, sides, bonus = ALTITUDES[altitude]
    if not sides:
        return 0
    force = (die + bonus) * body.wgt if rulings[FORMULA] == "brackets" else die + bonus * body.wgt
    return force - (4 if dex_passed else 2) * body.con


def damage(altitude: str, die: int, body: Body, dex_passed: bool, rulings: Rulings) -> int:
    exact = exact_damage(altitude, die, body, dex_passed, rulings)
    return max(0, rulings.divide(exact.numerator, exact.denominator))


def resolve(
    altitude: str, body: Body, die: int | None, dex_passed: bool | None, rulings: Rulings
) -> Impact:
    """`die` and `dex_passed` are None until rolled; the damage is given if they cannot alter it."""
    working = Working()
    if not ALTITUDES[altitude].sides:
        working.add("A fall from engagement range does no damage.")
        return Impact(0, 0, working)
    possible = faces(altitude) if die is None else (die,)
    dealt = damage(altitude, possible[-1], body, bool(dex_passed), rulings)
    if dealt != damage(altitude, possible[0], body, dex_passed is not False, rulings):
        return Impact(None, None, working)
    _, sides, bonus = ALTITUDES[altitude]
    exact = exact_damage(altitude, possible[-1], body, bool(dex_passed), rulings)
    rolled, wgt = f"d{sides} {possible[-1]}", f"WGT {show(body.wgt)}"
    brackets = rulings[FORMULA] == "brackets"
    working.add(
        ("Even at worst, " if die is None or dex_passed is None else "")
        + (f"({rolled} + {bonus}) × {wgt}" if brackets else f"{rolled} + {bonus} × {wgt}")
        + f" − {4 if dex_passed else 2} × CON {body.con} = {show(exact)}"
        + (f", so {dealt:,}" if exact != dealt else "")
        + " damage.",
        FORMULA,
        body.kind == "automount" and AUTOMOUNT,
        body.wgt.denominator > 1 and VEHICLE_WEIGHT,
        exact.denominator > 1 and exact > 0 and ROUNDING,
    )
    return Impact(dealt, _degrees(body, dealt, working), working)


def _degrees(body: Body, dealt: int, working: Working) -> int | None:
    factor = body.factor
    if not dealt:
        return 0
    if factor is None:
        text = f"With no factor typed, {body.degree_name}s are not counted."
        working.add(text, body.kind == "automount" and AUTOMOUNT)
        return None
    if not body.sheet_factor:
        awgt = adjusted_wgt(int(body.wgt))
        working.add(f"Injury factor: CON {body.con} × AWGT {awgt} / 5, at least 2, is {factor}.")
    degrees = new_degrees(body.damage_before, dealt, factor)
    working.add(
        f"Going from {body.damage_before:,} to {body.damage_before + dealt:,} damage, "
        f"at {factor:,} each, is {counted(degrees, body.degree_name)}."
    )
    return degrees


@lru_cache(maxsize=512)
def odds(altitude: str, body: Body, passing_faces: int, rulings: Rulings) -> Odds:
    """`passing_faces` is how many faces of the d20 pass the DEX roll."""
    ways: Counter[int] = Counter()
    for die in faces(altitude):
        ways[damage(altitude, die, body, True, rulings)] += passing_faces
        ways[damage(altitude, die, body, False, rulings)] += DEX_SIDES - passing_faces
    spread = Spread.of(ways)
    by_degrees: Counter[int] = Counter()
    if factor := body.factor:
        for dealt, count in spread.ways.items():
            by_degrees[new_degrees(body.damage_before, dealt, factor)] += count
    total = ways.total()
    return Odds(spread, {degrees: Fraction(count, total) for degrees, count in by_degrees.items()})
