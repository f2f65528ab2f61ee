"""Hit points. Temporary ones go first, and the real ones stop at the game's floor."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, Protocol, Self

from rules.checked import whole
from rules.hit_points.rulings import SOAKED
from rules.text import show
from rules.working import Step, Steps

State = Literal["up", "down", "dying", "stable", "dead"]
"""A character's condition, from conscious ("up") to dead."""


@dataclass(frozen=True)
class Pool:
    """A character's maximum, current and temporary hit points."""

    max_hp: int
    hp: int
    temp_hp: int = 0
    floor: int = field(default=0, repr=False)
    """The fewest hit points that they can have."""

    def __post_init__(self) -> None:
        whole(self.max_hp, "The most hit points", 1)
        whole(self.hp, "Hit points", self.floor, self.max_hp)
        whole(self.temp_hp, "Temporary hit points", 0)

    def through(self, damage: int) -> int:
        """Return the damage that is left after temporary hit points absorb what they can."""
        whole(damage, "Damage", 0)
        return max(0, damage - self.temp_hp)

    def hurt(self, damage: int) -> "Pool":
        """Return the pool after damage, which comes off temporary hit points first."""
        hp = max(self.floor, self.hp - self.through(damage))
        return Pool(self.max_hp, hp, max(0, self.temp_hp - damage), self.floor)

    def healed(self, amount: int) -> "Pool":
        """Return the pool after healing, up to its maximum."""
        whole(amount, "Healing", 1)
        return Pool(self.max_hp, min(self.max_hp, self.hp + amount), self.temp_hp, self.floor)

    def working(self, damage: int, *, can_die: bool = True) -> Steps:
        """Return the lines of working that show damage coming off the pool.

        Without `can_die`, a blow at 0 does nothing in any case, so no ruling is cited for it.
        """
        through = self.through(damage)
        steps = []
        if through < damage:
            text = f"Temporary hit points take {damage - through:,} of {damage:,}."
            steps.append(Step(text, (SOAKED,) if can_die and self.hp <= 0 else ()))
        if through and self.hp > self.floor:
            left = self.hp - through
            ends = f"= {show(left)}" if left >= self.floor else f"stops at {show(self.floor)}"
            steps.append(Step(f"Hit points: {show(self.hp)} − {through:,} {ends}."))
        return steps


class Life(Hashable, Protocol):
    """The interface of each game's `Vitals`: hit points, and the rules for running out of them."""

    @property
    def pool(self) -> Pool:
        """Return the character's hit points."""

    @property
    def state(self) -> State:
        """Return whether the character is up, down, dying, stable or dead."""

    @property
    def death_unaided(self) -> Fraction:
        """Return the chance of being dead in the end, if nobody helps."""

    def hurt(self, damage: int) -> Self:
        """Return the character's vitals after taking damage."""

    def healed(self, amount: int) -> Self:
        """Return the character's vitals after healing."""
