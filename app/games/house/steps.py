"""A table's own rule as numbered steps, written from its fields."""

from collections.abc import Iterator

from rules.hit_points import FallDice
from rules.house import Rule
from rules.rulings import METRES, ROUNDING
from rules.text import counted, listed, show
from rules.units import LENGTH, Units
from rules.working import Step


def falling(rule: Rule, units: Units) -> Iterator[Step]:
    """Yield the steps of a fall under the table's rule, leaving out what it does not use."""
    yield from _dice(rule.dice, units)
    if rule.dc is not None:
        yield from _check(rule, rule.dc, units)
    yield Step("Subtract any damage reduction that the faller has. Damage never goes below 0.")
    yield Step(
        "Take the damage off temporary hit points first, and then off hit points. At 0 they are "
        "down, and the table decides what that means."
    )


def _dice(dice: FallDice, units: Units) -> Iterator[Step]:
    """Yield the steps that turn a height into damage."""
    step = units.show(dice.step, LENGTH)
    free = f", less the first {units.show(dice.free, LENGTH)}," if dice.free else ""
    part = "A step begun counts as a whole one" if dice.part else "Only full steps count"
    yield Step(
        f"Divide the height{free} into steps of {step}. {part}.",
        (METRES,) if units.metric else (),
    )
    deals = f"Roll {dice.per} for damage" if dice.per.groups else f"Deal {dice.per} damage"
    if dice.cumulative:
        totals = (str(dice.uncapped(dice.free + n * dice.step)) for n in (2, 3, 4))
        yield Step(
            f"{deals} once for the first step, twice more for the second, and so on. Falls of "
            f"two, three and four steps count it {listed(totals)} times."
        )
    else:
        yield Step(f"{deals} once for each step.")
    if dice.cap is not None:
        yield Step(f"However far they fall, count it at most {counted(dice.cap, 'time')}.")


def _check(rule: Rule, dc: int, units: Units) -> Iterator[Step]:
    """Yield the steps of the check that lessens the damage. `dc` is its target before any step."""
    target = show(dc)
    if rule.dc_step:
        change = "plus" if rule.dc_step > 0 else "minus"
        target += f", {change} {abs(rule.dc_step):,} for each step fallen"
    yield Step(
        "If the fall can hurt, each faller rolls their own check. It succeeds on a total at or "
        f"{'under' if rule.under else 'over'} {target}."
    )
    if rule.on_save == "none":
        yield Step("A success avoids all the damage.")
    else:
        yield Step("A success halves the damage.")
        yield Step(f"Round the half {units.rulings[ROUNDING]}.", (ROUNDING,))
