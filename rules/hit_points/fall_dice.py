"""The dice of a fall, where they grow with the distance."""

from dataclasses import dataclass
from functools import lru_cache

from rules.checked import Amount, exact, keep_exact, whole
from rules.dice import Dice, d
from rules.tables import Table
from rules.text import Refusal, counted, show
from rules.units import LENGTH, Units
from rules.working import Step

MAX_DICE = 100_000
D6 = d(6)
"""One six-sided die, the default damage of a step."""
TABLE_STEPS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30)
"""The numbers of steps that get a row in the reference table."""


@dataclass(frozen=True)
class FallDice:
    """A rule that turns a height into damage dice, such as 1d6 for each step of 10 ft."""

    per: Dice = D6
    """The damage of one step."""
    step: Amount = 10
    free: Amount = 0
    """Feet taken off the height first."""
    part: bool = False
    """Whether a step begun counts whole."""
    cumulative: bool = False
    """Whether n steps count 1 + 2 + … + n times."""
    cap: int | None = None
    """The most times that `per` counts."""

    def __post_init__(self) -> None:
        keep_exact(self, "step")
        keep_exact(self, "free", allow_zero=True)
        if self.cap is not None:
            whole(self.cap, "The cap", 1)
        check_per(self.per)

    def steps(self, feet: Amount) -> int:
        """Return the number of steps in a height, after the free feet are taken off.

        Only full steps count, unless `part` is set.
        """
        past = exact(feet, "feet") - self.free if self.free else exact(feet, "feet")
        # In whole numbers, since every input asks this many times and Fractions are slow.
        steps, rest = divmod(
            past.numerator * self.step.denominator, past.denominator * self.step.numerator
        )
        return max(0, steps + 1 if rest and self.part else steps)

    def uncapped(self, feet: Amount) -> int:
        """Return how many times the damage of one step counts for a height, before the cap."""
        steps = self.steps(feet)
        return steps * (steps + 1) // 2 if self.cumulative else steps

    def times(self, feet: Amount) -> int:
        """Return how many times the damage of one step counts for a height, after the cap."""
        return self.uncapped(feet) if self.cap is None else min(self.uncapped(feet), self.cap)

    def dice(self, feet: Amount) -> Dice:
        """Return the damage dice for a height, or raise `Refusal` if there are too many."""
        return _repeated(self.per, self.times(feet))

    def sentence(self, units: Units) -> str:
        """Describe the rule in words, such as "1d6 per full 10 ft, at most 20 times"."""
        step = units.show(self.step, LENGTH)
        text = f"{self.per} per {step} begun" if self.part else f"{self.per} per full {step}"
        if self.free:
            text += f" past the first {units.show(self.free, LENGTH)}"
        if self.cumulative:
            text += ", each step counting once more than the last"
        if self.cap is not None:
            text += f", at most {counted(self.cap, 'time')}"
        return text

    def damage_text(self, feet: Amount) -> str:
        """Describe the damage for a height, such as "3d6", "5 damage" or "no damage"."""
        dice = self.dice(feet)
        if dice.groups:
            return str(dice)
        return f"{dice.flat:,} damage" if dice.flat else "no damage"

    def working(self, feet: Amount) -> Step:
        """Return the line of working that turns a height into its dice."""
        steps, past = self.steps(feet), f", less {show(self.free)} ft," if self.free else ""
        text = f"{show(feet)} ft{past} is {counted(steps, 'step')} of {show(self.step)} ft"
        if self.cumulative:
            text += f", counting {counted(self.uncapped(feet), 'time')}"
        if self.times(feet) < self.uncapped(feet):
            text += f", capped at {self.cap:,}"
        return Step(f"{text}: {self.damage_text(feet)}.")

    def table_heights(self) -> list[Amount]:
        """List the heights for the reference table, up to the cap and the limit on dice."""
        heights: list[Amount] = []
        for steps in TABLE_STEPS:
            feet = self.free + steps * self.step
            capped = bool(heights) and self.times(heights[-1]) == self.cap
            if not capped and self.times(feet) * self.per.number <= MAX_DICE:
                heights.append(feet)
        return heights

    def table(self, units: Units, note: str) -> Table:
        """Build the reference table of damage by height."""
        rows = tuple(
            (units.edge(feet, LENGTH, up_to=self.part), str(self.dice(feet)))
            for feet in self.table_heights()
        )
        return Table("Falls", ("Up to" if self.part else "From", "Damage"), rows, note)


def check_per(per: Dice) -> None:
    """Raise `Refusal` if these dice cannot be the damage of one step.

    Every die must count, and they must be able to deal at least 1.
    """
    if any(group.keep for group in per.groups):
        raise Refusal("Dice of which only some are kept cannot be multiplied by the steps.")
    if per.rolls[-1] + per.flat < 1:
        raise Refusal("A step must be able to do some damage.")


@lru_cache(maxsize=64)
def _repeated(dice: Dice, times: int) -> Dice:
    """Return the dice counted this many times, or raise `Refusal` if that is too many."""
    if times * dice.number > MAX_DICE:
        raise Refusal(f"That is {times * dice.number:,} dice. The limit is {MAX_DICE:,}.")
    groups = tuple(group._replace(number=group.number * times) for group in dice.groups)
    return Dice(groups, dice.flat * times) if times else Dice()
