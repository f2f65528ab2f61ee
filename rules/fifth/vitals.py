"""5E at 0 hit points: instant death, death saves, and concentration."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from rules.checked import whole
from rules.fifth.character import D20, Edition
from rules.hit_points import Pool, State

SAVES_NEEDED = 3
"""The number of successful death saves that stabilises, or of failed ones that kills."""
DEATH_SAVE_DC = 10
CONCENTRATION_DC = 10
"""The lowest DC of a save to keep concentration."""
CONCENTRATION_CAP_2024 = 30
"""The highest DC of a save to keep concentration, under the 2024 rules."""


@dataclass(frozen=True)
class Vitals:
    """A 5E creature's hit points and death saves."""

    pool: Pool
    monster: bool = False
    relentless: bool = False
    """Whether they have Relentless Endurance and have not yet spent it."""
    stable: bool = False
    successes: int = 0
    failures: int = 0
    killed: bool = False
    dying_bonus: int = 0
    """The bonus that they add to a death save."""

    def __post_init__(self) -> None:
        whole(self.successes, "Successes", 0, SAVES_NEEDED)
        whole(self.failures, "Failures", 0, SAVES_NEEDED)
        whole(self.dying_bonus, "The bonus to death saves")

    @property
    def state(self) -> State:
        """Return whether they are up, dying, stable or dead."""
        if self.pool.hp and not self.killed:
            return "up"
        if self.killed or self.monster or self.failures == SAVES_NEEDED:
            return "dead"
        return "stable" if self.stable or self.successes == SAVES_NEEDED else "dying"

    @property
    def death_unaided(self) -> Fraction:
        """Return the chance of being dead in the end, if nobody helps."""
        if self.state == "dying":
            return _death_unaided(self.successes, self.failures, self.dying_bonus)
        return Fraction(self.state == "dead")

    def left_over(self, damage: int) -> int:
        """Return the damage that is left once a blow has brought their hit points to 0."""
        return max(0, self.pool.through(damage) - self.pool.hp)

    def hurt(self, damage: int, *, critical: bool = False) -> "Vitals":
        """Return the vitals after a blow, which may drop them, fail a death save or kill them.

        At 0 hit points, a `critical` hit counts as two failed death saves.
        """
        pool = self.pool.hurt(damage)
        if pool.hp or not self.pool.through(damage) or self.state == "dead":
            return replace(self, pool=pool)
        if self.monster or self.left_over(damage) >= pool.max_hp:
            return replace(self, pool=pool, killed=True)
        if not self.pool.hp:
            was = self.stabilised() if self.successes == SAVES_NEEDED else self
            failures = min(SAVES_NEEDED, was.failures + (2 if critical else 1))
            return replace(was, pool=pool, stable=False, failures=failures)
        if self.relentless:
            return replace(self, pool=pool.healed(1), relentless=False)
        return replace(self, pool=pool, stable=False, successes=0, failures=0)

    def healed(self, amount: int) -> "Vitals":
        """Return the vitals after healing, which clears death saves. The dead are unchanged."""
        if self.state == "dead":
            return self
        return replace(self, pool=self.pool.healed(amount), stable=False, successes=0, failures=0)

    def stabilised(self) -> "Vitals":
        """Return the vitals made stable, with death saves cleared. The dead are unchanged."""
        if self.state == "dead":
            return self
        return replace(self, stable=True, successes=0, failures=0)

    def death_save(self, roll: int) -> "Vitals":
        """Return the vitals after a death save with this d20 roll. Only the dying are changed."""
        D20.check(roll)
        if self.state != "dying":
            return self
        if roll == 20:
            return self.healed(1)
        if not makes_death_save(roll, self.dying_bonus):
            failures = self.failures + (2 if roll == 1 else 1)
            return replace(self, failures=min(SAVES_NEEDED, failures))
        if self.successes + 1 == SAVES_NEEDED:
            return self.stabilised()
        return replace(self, successes=self.successes + 1)


def makes_death_save(roll: int, bonus: int) -> bool:
    """Return whether a death save succeeds. A 20 always does, and a 1 never does."""
    return roll == 20 or (roll > 1 and roll + bonus >= DEATH_SAVE_DC)


@cache
def _death_unaided(successes: int, failures: int, bonus: int) -> Fraction:
    dying = Vitals(Pool(1, 0), successes=successes, failures=failures, dying_bonus=bonus)
    return sum((dying.death_save(roll).death_unaided for roll in D20.rolls), Fraction(0)) / 20


def concentration_dc(damage: int, edition: Edition) -> int:
    """Return the DC of the save to keep concentration after taking damage.

    It is for someone who is hurt and still up. Damage to temporary hit points counts.
    """
    dc = max(CONCENTRATION_DC, damage // 2)
    return min(dc, CONCENTRATION_CAP_2024) if edition == "2024" else dc
