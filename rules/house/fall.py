"""Dice for the distance, perhaps a check to take half or none, and then a reduction."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import Literal, NamedTuple, get_args

from rules.checked import Amount, one_of, whole
from rules.dice import Dice
from rules.hit_points import FallDice, Pool, State
from rules.odds import Spread, chance_to_reach, spread
from rules.rulings import DEFAULTS, METRES, ROUNDING, Rulings
from rules.tables import Table
from rules.text import signed
from rules.units import Units
from rules.working import Steps, Working

OnSave = Literal["half", "none"]
_SUCCESS = {"half": "halves it", "none": "avoids it"}
RULINGS = (ROUNDING, METRES)


@dataclass(frozen=True)
class Rule:
    dice: FallDice
    dc: int | None = None
    """None where there is no check."""
    dc_step: int = 0
    under: bool = False
    on_save: OnSave = "half"

    def __post_init__(self) -> None:
        one_of(self.on_save, get_args(OnSave), "What a success takes")

    def target(self, feet: Amount) -> int | None:
        steps = self.dice.steps(feet)
        return None if self.dc is None or not steps else self.dc + self.dc_step * steps

    def succeeds(self, total: int, target: int) -> bool:
        return total <= target if self.under else total >= target

    def sentence(self, units: Units) -> str:
        text = f"A fall deals {self.dice.sentence(units)}"
        if self.dc is None:
            return f"{text}."
        target = f"{self.dc} ({signed(self.dc_step)} a step)" if self.dc_step else self.dc
        way = "under" if self.under else "over"
        return f"{text}; a check of {target} or {way} {_SUCCESS[self.on_save]}."

    def table(self, units: Units) -> Table:
        table = self.dice.table(units, self.sentence(units))
        if self.dc is None:
            return table
        each = zip(table.rows, self.dice.table_heights(), strict=True)
        rows = tuple((*row, str(self.target(feet))) for row, feet in each)
        return table._replace(columns=(*table.columns, "Check"), rows=rows)


@dataclass(frozen=True)
class Faller:
    check: Dice | None = None
    reduce: int = 0

    def __post_init__(self) -> None:
        whole(self.reduce, "reduce", 0)


class Vitals(NamedTuple):
    """What happens at 0 is the table's."""

    pool: Pool

    @property
    def state(self) -> State:
        return "up" if self.pool.hp else "down"

    @property
    def death_unaided(self) -> Fraction:
        return Fraction(0)

    def hurt(self, damage: int) -> "Vitals":
        return Vitals(self.pool.hurt(damage))

    def healed(self, amount: int) -> "Vitals":
        return Vitals(self.pool.healed(amount))


def passes(rule: Rule, feet: Amount, faller: Faller, check_roll: int | None) -> bool | None:
    target = rule.target(feet)
    if target is None:
        return False
    total = faller.check.with_flat(check_roll) if faller.check else None
    return None if total is None else rule.succeeds(total, target)


def _after_check(rule: Rule, total: int, passed: bool, rulings: Rulings) -> int:
    if passed:
        total = rulings.divide(total, 2) if rule.on_save == "half" else 0
    return max(0, total)


def damage(
    rule: Rule,
    feet: Amount,
    faller: Faller,
    roll: int | None,
    check_roll: int | None = None,
    rulings: Rulings = DEFAULTS,
) -> int | None:
    passed, total = passes(rule, feet, faller, check_roll), rule.dice.dice(feet).with_flat(roll)
    if passed and rule.on_save == "none":
        return 0
    if passed is None or total is None:
        return None
    return max(0, _after_check(rule, total, passed, rulings) - faller.reduce)


@lru_cache(maxsize=128)
def damage_spread(
    rule: Rule,
    feet: Amount,
    faller: Faller,
    rulings: Rulings = DEFAULTS,
    *,
    roll: int | None = None,
    check_roll: int | None = None,
) -> Spread:
    """Over the dice that are not given. With no dice for the check, it is failed."""
    dice, check, target = rule.dice.dice(feet), faller.check, rule.target(feet)
    passing = Fraction(0)
    if check and target is not None:
        high = chance_to_reach(
            check, lambda each: rule.succeeds(each + check.flat, target) != rule.under, check_roll
        )
        passing = 1 - high if rule.under else high

    def dealt(passed: bool, each: int) -> int:
        return max(0, _after_check(rule, each + dice.flat, passed, rulings) - faller.reduce)

    weights = {True: passing.numerator, False: passing.denominator - passing.numerator}
    return spread(dice, [(ways, partial(dealt, passed)) for passed, ways in weights.items()], roll)


def working(
    rule: Rule,
    feet: Amount,
    faller: Faller,
    roll: int | None,
    check_roll: int | None,
    rulings: Rulings,
) -> Steps:
    steps, dice = Working(), rule.dice.dice(feet)
    passed, total = passes(rule, feet, faller, check_roll), dice.with_flat(roll)
    if total is not None and dice.groups:
        steps.add(f"{dice} deals {max(0, total):,}.")
    if faller.check and passed is not None and rule.target(feet) is not None:
        check = (
            f"{faller.check} makes {faller.check.with_flat(check_roll)} against {rule.target(feet)}"
        )
        steps.add(f"The check: {check}, and {'succeeds' if passed else 'fails'}.")
    if passed is not None and total is not None:
        left = _after_check(rule, total, passed, rulings)
        if passed:
            steps.add(
                f"They take {rule.on_save}: {left:,}.",
                rule.on_save == "half" and total % 2 > 0 and ROUNDING,
            )
        if left and faller.reduce:
            steps.add(f"Less {faller.reduce:,}: {max(0, left - faller.reduce):,}.")
    return steps
