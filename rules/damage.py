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
    def on(self, damage: int) -> int:
        """Never below 0, and never less for more damage: the odds rely on that."""

    def step(self, damage: int) -> Step: ...


class Rounding(NamedTuple):
    up: bool = False
    ruling: Ruling | None = None
    """Where the game's text does not say how to round."""
    at_least_1: Ruling | None = None
    """The ruling, if any, by which a share of any damage is at least 1."""


DOWN = Rounding()


def as_ruled(rulings: Rulings) -> Rounding:
    return Rounding(rulings[ROUNDING] == "up", ROUNDING)


class Plus(NamedTuple):
    amount: int
    says: str
    """It leads up to the damage that is left: "Less 5, leaving"."""
    rulings: tuple[Ruling, ...] = ()

    def on(self, damage: int) -> int:
        return max(0, damage + self.amount)

    def step(self, damage: int) -> Step:
        return DamageStep(f"{self.says} {self.on(damage):,}.", self.rulings, self.on(damage))


class Share(NamedTuple):
    times: int
    over: int
    says: str
    rounding: Rounding = DOWN
    rulings: tuple[Ruling, ...] = ()

    def on(self, damage: int) -> int:
        whole, rest = divmod(damage * self.times, self.over)
        up, _, at_least_1 = self.rounding
        return whole + 1 if rest and (up or (at_least_1 and not whole)) else whole

    def step(self, damage: int) -> Step:
        whole, rest = divmod(damage * self.times, self.over)
        _, ruling, at_least_1 = self.rounding
        used = filter(None, (ruling, None if whole else at_least_1) if rest else ())
        return DamageStep(
            f"{self.says} {self.on(damage):,}.", (*self.rulings, *used), self.on(damage)
        )


class Nothing(NamedTuple):
    """No damage, so the dice need not be rolled."""

    says: str
    rulings: tuple[Ruling, ...] = ()

    def on(self, damage: int) -> int:
        return 0

    def step(self, damage: int) -> Step:
        return DamageStep(self.says, self.rulings, 0)


class Damage(NamedTuple):
    """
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
        return after(max(0, roll + self.dice.flat), self.effects)

    @property
    def by_roll(self) -> Callable[[int], int]:
        """`of`, for the odds, which ask it of many rolls. Most often it changes nothing."""
        is_plain = not (self.effects or self.dice.flat) and self.dice.rolls[0] >= 0
        return int if is_plain else self.of

    @property
    def spared_by(self) -> Nothing | None:
        return next((each for each in self.effects if isinstance(each, Nothing)), None)

    def dealt(self, roll: int | None) -> int | None:
        """None while it waits for the roll."""
        if self.dice.with_flat(roll) is None and not self.spared_by:
            return None
        return self.of(roll if roll and self.dice.groups else 0)

    def working(self, roll: int | None, deals: str) -> list[Step]:
        """`deals` says what the dice came to, with a `{}` for that number."""
        total = self.dice.with_flat(roll)
        if total is None:
            return [self.spared_by.step(0)] if self.spared_by else []
        total = max(0, total)
        first: list[Step] = (
            [DamageStep(deals.format(total), (), total)] if total or self.dice.groups else []
        )
        return [*first, *steps_from(total, self.effects)]


def after(damage: int, effects: Iterable[Effect]) -> int:
    for effect in effects:
        damage = effect.on(damage)
    return damage


def steps_from(damage: int, effects: Iterable[Effect]) -> list[Step]:
    """An effect that has no damage to work on is not mentioned."""
    steps = []
    for effect in effects:
        if damage or effect.on(damage):
            steps.append(effect.step(damage))
        damage = effect.on(damage)
    return steps


@lru_cache(maxsize=128)
def spread_of(ways: tuple[tuple[int, Damage], ...], roll: int | None = None) -> Spread:
    """Over the roll, unless it is given, and over these weighted ways to take the same dice.

    It is cached, since most of a party face the same damage.
    """
    dice = ways[0][1].dice
    if all(damage.spared_by for weight, damage in ways if weight):
        dice = Dice()
    branches = [(weight, damage.by_roll) for weight, damage in ways]
    return spread(dice, branches, roll if dice.groups else None)
