"""A fall under a house rule: dice for the distance, an optional check, and a reduction."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, get_args

from rules import adjustment
from rules.adjustment import Adjustment
from rules.checked import Amount, one_of, whole
from rules.damage import Damage, Effect, Nothing, Plus, Share, as_ruled, spread_of
from rules.dice import Dice
from rules.hit_points import FallDice
from rules.odds import Spread, chance_to_reach
from rules.rulings import DEFAULTS, METRES, ROUNDING, Rulings
from rules.tables import Table
from rules.text import signed
from rules.units import Units
from rules.working import Steps, Working

OnSave = Literal["half", "none"]
"""How much of the damage someone takes after a successful check."""
_SUCCESS = {"half": "halves it", "none": "avoids it"}
RULINGS = (ROUNDING, METRES)
"""Every ruling that applies to a house rule."""


@dataclass(frozen=True)
class Rule:
    """A table's own falling rule: dice by height, and an optional check to lessen the damage."""

    dice: FallDice
    dc: int | None = None
    """The check's target before `dc_step` is added for each step, or None for no check."""
    dc_step: int = 0
    under: bool = False
    on_save: OnSave = "half"
    adjust: Adjustment = 0
    """The GM's call on one fall. It is no part of the rule's sentence or table."""

    def __post_init__(self) -> None:
        one_of(self.on_save, get_args(OnSave), "What a success takes")
        adjustment.check(self.adjust)

    def can_hurt(self, feet: Amount) -> bool:
        """Return whether a fall from this height can deal damage, after the GM's call."""
        return adjustment.can_hurt(self.adjust, is_high_enough=self.dice.steps(feet) > 0)

    def target(self, feet: Amount) -> int | None:
        """Return the check's target at this height, or None if no check is needed."""
        if self.dc is None or not self.can_hurt(feet):
            return None
        return self.dc + self.dc_step * self.dice.steps(feet)

    def succeeds(self, total: int, target: int) -> bool:
        """Return whether a check's total meets the target, rolling over or under as set."""
        return total <= target if self.under else total >= target

    def sentence(self, units: Units) -> str:
        """Describe the whole rule in one sentence."""
        text = f"A fall deals {self.dice.sentence(units)}"
        if self.dc is None:
            return f"{text}."
        target = f"{self.dc} ({signed(self.dc_step)} a step)" if self.dc_step else self.dc
        way = "under" if self.under else "over"
        return f"{text}; a check of {target} or {way} {_SUCCESS[self.on_save]}."

    def table(self, units: Units) -> Table:
        """Build the reference table of damage by height, with the check's target if it has one."""
        table = self.dice.table(units, self.sentence(units))
        if self.dc is None:
            return table
        each = zip(table.rows, self.dice.table_heights(), strict=True)
        rows = tuple((*row, str(replace(self, adjust=0).target(feet))) for row, feet in each)
        return table._replace(columns=(*table.columns, "Check"), rows=rows)


@dataclass(frozen=True)
class Faller:
    """Someone who falls: the dice of their check, and a fixed reduction to their damage."""

    check: Dice | None = None
    reduce: int = 0

    def __post_init__(self) -> None:
        whole(self.reduce, "reduce", 0)


def passes(rule: Rule, feet: Amount, faller: Faller, check_roll: int | None) -> bool | None:
    """Return whether the check succeeds, or None if its dice or its roll are missing.

    A fall that needs no check returns False.
    """
    target = rule.target(feet)
    if target is None:
        return False
    total = faller.check.with_flat(check_roll) if faller.check else None
    return None if total is None else rule.succeeds(total, target)


def _damage(rule: Rule, feet: Amount, faller: Faller, passed: bool, rulings: Rulings) -> Damage:
    effects: list[Effect] = [*adjustment.effects(rule.adjust, as_ruled(rulings))]
    if passed and rule.on_save == "half":
        effects.append(Share(1, 2, "They take half:", as_ruled(rulings)))
    elif passed:
        effects.append(Nothing("They take none of it."))
    if faller.reduce:
        effects.append(Plus(-faller.reduce, f"Less {faller.reduce:,}:"))
    return Damage(rule.dice.dice(feet), tuple(effects))


def damage(
    rule: Rule,
    feet: Amount,
    faller: Faller,
    roll: int | None,
    check_roll: int | None = None,
    rulings: Rulings = DEFAULTS,
) -> int | None:
    """Return the damage that a fall deals, or None while a roll that it needs is missing."""
    passed = passes(rule, feet, faller, check_roll)
    dealt = _damage(rule, feet, faller, bool(passed), rulings).dealt(roll)
    return None if passed is None else dealt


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
    """Return the distribution of a fall's damage over the rolls that are not yet made.

    A faller with no dice for the check is taken to fail it.
    """
    check, target = faller.check, rule.target(feet)
    passing = Fraction(0)
    if check and target is not None:
        high = chance_to_reach(
            check, lambda each: rule.succeeds(each + check.flat, target) != rule.under, check_roll
        )
        passing = 1 - high if rule.under else high
    weights = {True: passing.numerator, False: passing.denominator - passing.numerator}
    ways = ((n, _damage(rule, feet, faller, passed, rulings)) for passed, n in weights.items())
    return spread_of(tuple(ways), roll)


def working(
    rule: Rule,
    feet: Amount,
    faller: Faller,
    roll: int | None,
    check_roll: int | None,
    rulings: Rulings,
) -> Steps:
    """Return the lines of working for the check and the damage of a fall."""
    steps, passed = Working(), passes(rule, feet, faller, check_roll)
    if faller.check and passed is not None and rule.target(feet) is not None:
        check = (
            f"{faller.check} makes {faller.check.with_flat(check_roll)} against {rule.target(feet)}"
        )
        steps.add(f"The check: {check}, and {'succeeds' if passed else 'fails'}.")
    if passed is not None:
        taken = _damage(rule, feet, faller, passed, rulings)
        steps += taken.working(roll, f"{taken.dice if taken.dice.groups else 'It'} deals {{:,}}.")
    return steps
