"""Dice for the distance, perhaps a check to take half or none, and then a reduction."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from rules import adjustment
from rules.adjustment import Adjustment
from rules.checked import Amount, one_of, whole
from rules.damage import Damage, Effect, Nothing, Plus, Share, as_ruled, spread_of
from rules.dice import Dice
from rules.hit_points import FallDice, Pool, State
from rules.odds import Spread, chance_to_reach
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
    adjust: Adjustment = 0
    """The GM's call on one fall. It is no part of the rule's sentence or table."""

    def __post_init__(self) -> None:
        one_of(self.on_save, get_args(OnSave), "What a success takes")
        adjustment.check(self.adjust)

    def can_hurt(self, feet: Amount) -> bool:
        return adjustment.can_hurt(self.adjust, is_high_enough=self.dice.steps(feet) > 0)

    def target(self, feet: Amount) -> int | None:
        if self.dc is None or not self.can_hurt(feet):
            return None
        return self.dc + self.dc_step * self.dice.steps(feet)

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
        rows = tuple((*row, str(replace(self, adjust=0).target(feet))) for row, feet in each)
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
    """Over the dice that are not given. With no dice for the check, it is failed."""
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
