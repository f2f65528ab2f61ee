"""The working behind an outcome, as data."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.rulings import Ruling


class Step(NamedTuple):
    text: str
    rulings: tuple[Ruling, ...] = ()
    damage: int | None = None
    """Where it leaves the damage, if it is about that. The last of these is the result."""


Steps = Sequence[Step]


class Working(list[Step]):
    def add(self, text: str, *rulings: Ruling | Literal[False], damage: int | None = None) -> None:
        """Add a step. Write `condition and RULING` for a ruling that bears on it only sometimes."""
        self.append(Step(text, tuple(ruling for ruling in rulings if ruling), damage))
