"""The working behind an outcome, as data."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from rules.rulings import Ruling


class Step(NamedTuple):
    text: str
    rulings: tuple[Ruling, ...] = ()


class DamageStep(Step):
    """A step that leaves the damage at some figure. The last of these is the result."""

    damage: int

    def __new__(cls, text: str, rulings: tuple[Ruling, ...] = (), damage: int = 0) -> Self:
        step = super().__new__(cls, text, rulings)
        step.damage = damage
        return step


Steps = Sequence[Step]


class Working(list[Step]):
    def add(self, text: str, *rulings: Ruling | Literal[False], damage: int | None = None) -> None:
        """Add a step. Write `condition and RULING` for a ruling that bears on it only sometimes."""
        used = tuple(ruling for ruling in rulings if ruling)
        self.append(Step(text, used) if damage is None else DamageStep(text, used, damage))
