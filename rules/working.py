"""The working behind an outcome, as data."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.rulings import Ruling


class Step(NamedTuple):
    text: str
    rulings: tuple[Ruling, ...] = ()


Steps = Sequence[Step]


class Working(list[Step]):
    def add(self, text: str, *rulings: Ruling | Literal[False]) -> None:
        """Add a step. Write `condition and RULING` for a ruling that bears on it only sometimes."""
        self.append(Step(text, tuple(ruling for ruling in rulings if ruling)))
