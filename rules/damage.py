"""Damage as dice and the effects that change their total, in order.

A game lists the effects once. Its result, its odds and its working are all read from that list.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from rules.dice import Dice
from rules.odds import Spread, spread
from rules.rulings import ROUNDING, Ruling, Rulings
from rules.working import DamageStep, Step


class Effect(Hashable, Protocol):
    """One change to an amount of damage, such as halving it, that can explain itself."""

    def on(self, damage: int) -> int:
        """Return the damage after this effect.

        The result must never be below 0, and never less for more damage: the odds rely on that.
        """

    def step(self, damage: int) -> Step:
        """Return the line of working that explains this effect on the damage."""


class Rounding(NamedTuple):
    """The way that a fraction of damage is rounded, and the rulings behind it."""

    up: bool = False
    ruling: Ruling | None = None
    """The ruling that chose the direction, if the game's text does not say how to round."""
    at_least_1: Ruling | None = None
    """The ruling, if any, by which a share of any damage is at least 1."""


DOWN = Rounding()
"""Plain rounding down, with no ruling behind it."""


def as_ruled(rulings: Rulings) -> Rounding:
    """Return the rounding that the table has chosen in its rulings."""
    return Rounding(rulings[ROUNDING] == "up", ROUNDING)


class Plus(NamedTuple):
    """An effect that adds a fixed amount to the damage, or subtracts it if negative."""

    amount: int
    says: str
    """The words that come before the new damage in the working, such as "Less 5, leaving"."""
    rulings: tuple[Ruling, ...] = ()

    def on(self, damage: int) -> int:
        """Return the damage plus the amount, but not below 0."""
        return max(0, damage + self.amount)

    def step(self, damage: int) -> Step:
        """Return the line of working that gives the damage after the addition."""
        return DamageStep(f"{self.says} {self.on(damage):,}.", self.rulings, self.on(damage))


class Share(NamedTuple):
    """An effect that multiplies the damage by the fraction `times / over`."""

    times: int
    over: int
    says: str
    rounding: Rounding = DOWN
    rulings: tuple[Ruling, ...] = ()

    def on(self, damage: int) -> int:
        """Return this share of the damage, rounded to a whole number."""
        whole, rest = divmod(damage * self.times, self.over)
        up, _, at_least_1 = self.rounding
        return whole + 1 if rest and (up or (at_least_1 and not whole)) else whole

    def step(self, damage: int) -> Step:
        """Return the line of working for this share, citing any ruling that rounded it."""
        whole, rest = divmod(damage * self.times, self.over)
        _, ruling, at_least_1 = self.rounding
        used = filter(None, (ruling, None if whole else at_least_1) if rest else ())
        return DamageStep(
            f"{self.says} {self.on(damage):,}.", (*self.rulings, *used), self.on(damage)
        )


class Nothing(NamedTuple):
    """An effect that cancels all damage, so that the dice need not be rolled."""

    says: str
    rulings: tuple[Ruling, ...] = ()

    def on(self, damage: int) -> int:
        """Return 0, whatever the damage."""
        return 0

    def step(self, damage: int) -> Step:
        """Return the line of working that says why there is no damage."""
        return DamageStep(self.says, self.rulings, 0)


class Damage(NamedTuple):
    """Damage dice, and the effects that are applied in order to their total.

    >>> from rules.dice import d
    >>> damage = Damage(d(6, 2), (Plus(-3, "Less 3, leaving"), Share(1, 2, "Halved to")))
    >>> damage.dealt(10), [step.text for step in damage.working(10, "2d6 deals {:,}.")]
    (3, ['2d6 deals 10.', 'Less 3, leaving 7.', 'Halved to 3.'])
    >>> spread_of(((1, damage),)).most
    4
    """

    dice: Dice
    effects: tuple[Effect, ...] = ()

    def of(self, roll: int) -> int:
        """Return the damage that a roll deals, after the flat bonus and every effect."""
        return after(max(0, roll + self.dice.flat), self.effects)

    @property
    def by_roll(self) -> Callable[[int], int]:
        """Return a function from a roll to its damage, equal to `of` but often faster.

        The odds call it for many rolls, and most often the damage is just the roll.
        """
        is_plain = not (self.effects or self.dice.flat) and self.dice.rolls[0] >= 0
        return int if is_plain else self.of

    @property
    def spared_by(self) -> Nothing | None:
        """Return the first effect that cancels all damage, or None if there is none."""
        return next((each for each in self.effects if isinstance(each, Nothing)), None)

    def dealt(self, roll: int | None) -> int | None:
        """Return the damage dealt, or None if it depends on a roll that is not yet made."""
        if self.dice.with_flat(roll) is None and not self.spared_by:
            return None
        return self.of(roll if roll and self.dice.groups else 0)

    def working(self, roll: int | None, deals: str) -> list[Step]:
        """Return the lines of working from the dice's total through each effect.

        `deals` is the wording of the first line, with a `{}` for the total.
        """
        total = self.dice.with_flat(roll)
        if total is None:
            return [self.spared_by.step(0)] if self.spared_by else []
        total = max(0, total)
        first: list[Step] = (
            [DamageStep(deals.format(total), (), total)] if total or self.dice.groups else []
        )
        return [*first, *steps_from(total, self.effects)]


def after(damage: int, effects: Iterable[Effect]) -> int:
    """Return the damage after each effect is applied in order."""
    for effect in effects:
        damage = effect.on(damage)
    return damage


def steps_from(damage: int, effects: Iterable[Effect]) -> list[Step]:
    """Return a line of working for each effect, skipping any that leaves 0 damage at 0."""
    steps = []
    for effect in effects:
        if damage or effect.on(damage):
            steps.append(effect.step(damage))
        damage = effect.on(damage)
    return steps


@lru_cache(maxsize=128)
def spread_of(ways: tuple[tuple[int, Damage], ...], roll: int | None = None) -> Spread:
    """Return the distribution of damage over weighted alternatives that share the same dice.

    A `roll` that is given counts as certain. The result is cached, since most of a party face the
    same damage.
    """
    dice = ways[0][1].dice
    if all(damage.spared_by for weight, damage in ways if weight):
        dice = Dice()
    branches = [(weight, damage.by_roll) for weight, damage in ways]
    return spread(dice, branches, roll if dice.groups else None)
