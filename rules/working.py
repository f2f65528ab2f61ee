"""The working of an outcome: the lines that explain, step by step, how it was reached."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from rules.rulings import Ruling


class Step(NamedTuple):
    """One line of working, with the rulings that it relies on."""

    text: str
    rulings: tuple[Ruling, ...] = ()


class DamageStep(Step):
    """A line of working that also records the damage so far. The last one holds the result."""

    damage: int

    def __new__(cls, text: str, rulings: tuple[Ruling, ...] = (), damage: int = 0) -> Self:
        step = super().__new__(cls, text, rulings)
        step.damage = damage
        return step


Steps = Sequence[Step]


class Working(list[Step]):
    """A list of lines of working, built up as an event is resolved."""

    def add(self, text: str, *rulings: Ruling | Literal[False], damage: int | None = None) -> None:
        """Add a step. Write `condition and RULING` for a ruling that bears on it only sometimes."""
        used = tuple(ruling for ruling in rulings if ruling)
        self.append(Step(text, used) if damage is None else DamageStep(text, used, damage))
