"""Pathfinder at 0 hit points: dying, wounded and doomed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from rules.checked import whole
from rules.hit_points import Pool, State
from rules.pf2e.checks import D20, Degree, degree

DEAD_AT = 4
"""The dying value that kills, before Diehard and doomed change it."""
RECOVERY_DC = 10
"""The DC of a recovery check, before the dying value is added."""
ONE_FEAT_BONUS, BOTH_FEATS_BONUS = 1, 4
"""What Toughness or Mountain's Stoutness takes off that DC, and what the two take off together."""
RECOVERY: Mapping[Degree, int] = {
    "critical success": -2,
    "success": -1,
    "failure": 1,
    "critical failure": 2,
}
"""The change to the dying value for each degree of success on a recovery check."""


@dataclass(frozen=True)
class Vitals:
    """A Pathfinder creature's hit points, and its dying, wounded and doomed values."""

    pool: Pool
    monster: bool = False
    dying: int = 0
    wounded: int = 0
    doomed: int = 0
    diehard: bool = False
    killed: bool = False
    dying_bonus: int = 0
    """The amount taken off the DC of their recovery checks."""

    def __post_init__(self) -> None:
        for name in ("dying", "wounded", "doomed"):
            whole(getattr(self, name), name, 0)
        whole(self.dying_bonus, "The bonus to recovery checks")

    @property
    def dead_at(self) -> int:
        """Return the dying value that kills them, allowing for Diehard and doomed."""
        return DEAD_AT + self.diehard - self.doomed

    @property
    def state(self) -> State:
        """Return whether they are up, dying, stable or dead."""
        if self.killed or self.dying >= self.dead_at or (self.monster and not self.pool.hp):
            return "dead"
        if self.pool.hp:
            return "up"
        return "dying" if self.dying else "stable"

    @property
    def death_unaided(self) -> Fraction:
        """Return the chance of being dead in the end, if nobody helps."""
        if self.state == "dying":
            return _death_unaided(self.dead_at, self.dying_bonus)[self.dying]
        return Fraction(self.state == "dead")

    def is_massive(self, damage: int) -> bool:
        """Return whether a blow kills outright, by dealing at least twice their maximum.

        At 0 hit points, a blow that temporary hit points absorb whole does not count.
        """
        soaked = not self.pool.hp and not self.pool.through(damage)
        return damage >= 2 * self.pool.max_hp and not soaked

    def hurt(self, damage: int, *, fumbled: bool = False, critical: bool = False) -> "Vitals":
        """Return the vitals after a blow, which may raise their dying value or kill them.

        `fumbled` is a critical failure on their own Reflex save, and `critical` is a critical hit.
        Either makes the dying value rise by 2 in place of 1.
        """
        pool = self.pool.hurt(damage)
        if self.is_massive(damage):
            return replace(self, pool=replace(pool, hp=0), killed=True)
        if pool.hp or not self.pool.through(damage) or self.state == "dead":
            return replace(self, pool=pool)
        gained = 2 if fumbled or critical else 1
        return replace(self, pool=pool, dying=(self.dying or self.wounded) + gained)

    def stabilised(self) -> "Vitals":
        """Return the vitals with dying ended and wounded raised by 1, if they were dying."""
        return replace(self, dying=0, wounded=self.wounded + 1) if self.state == "dying" else self

    def healed(self, amount: int) -> "Vitals":
        """Return the vitals after healing, which also ends dying. The dead are unchanged."""
        if self.state == "dead":
            return self
        return replace(self.stabilised(), pool=self.pool.healed(amount))

    def recovery_check(self, roll: int) -> "Vitals":
        """Return the vitals after a recovery check with this d20 roll. Only the dying change."""
        dying = self.dying + RECOVERY[recovery_degree(self.dying, roll, self.dying_bonus)]
        if self.state != "dying":
            return self
        return replace(self, dying=dying) if dying > 0 else self.stabilised()


def recovery_dc(dying: int, bonus: int = 0) -> int:
    """Return the DC of a recovery check at this dying value, less any bonus."""
    return RECOVERY_DC + dying - bonus


def recovery_degree(dying: int, roll: int, bonus: int = 0) -> Degree:
    """Return the degree of success of a recovery check with this d20 roll."""
    return degree(roll, 0, recovery_dc(dying, bonus))


@cache
def _death_unaided(dead_at: int, bonus: int) -> tuple[Fraction, ...]:
    """Return the chance of death without help, indexed by dying value.

    Checks move the value both up and down, so the equations are solved by substituting out each
    value in turn.
    """
    leads_to = [[Fraction(0)] * (dead_at + 1) for _ in range(dead_at)]
    for dying in range(1, dead_at):
        for roll in D20.rolls:
            after = dying + RECOVERY[recovery_degree(dying, roll, bonus)]
            leads_to[dying][min(dead_at, max(0, after))] += Fraction(1, 20)
    for gone in range(1, dead_at):
        stays, leads_to[gone][gone] = leads_to[gone][gone], Fraction(0)
        leads_to[gone] = onward = [chance / (1 - stays) for chance in leads_to[gone]]
        for row in leads_to:
            through, row[gone] = row[gone], Fraction(0)
            row[:] = [chance + through * more for chance, more in zip(row, onward, strict=True)]
    return tuple(row[dead_at] for row in leads_to)
