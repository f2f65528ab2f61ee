"""The plainest `Life`."""

from fractions import Fraction
from typing import NamedTuple

from rules.hit_points.pool import Pool, State


class Vitals(NamedTuple):
    """Hit points and nothing more, for a game that leaves what happens at 0 to the table."""

    pool: Pool

    @property
    def state(self) -> State:
        """Return "up" while they have hit points, and "down" at 0."""
        return "up" if self.pool.hp else "down"

    @property
    def death_unaided(self) -> Fraction:
        """Return 0, since there are no rules for dying."""
        return Fraction(0)

    def hurt(self, damage: int) -> "Vitals":
        """Return the vitals after taking damage."""
        return Vitals(self.pool.hurt(damage))

    def healed(self, amount: int) -> "Vitals":
        """Return the vitals after healing."""
        return Vitals(self.pool.healed(amount))
