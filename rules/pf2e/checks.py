"""The four degrees of success."""

from typing import Literal, get_args

from rules.dice import d

Degree = Literal["critical failure", "failure", "success", "critical success"]
DEGREES: tuple[Degree, ...] = get_args(Degree)
"""The degrees of success, from the worst to the best."""
D20 = d(20)
CRITICAL_MARGIN = 10
"""How far above or below the DC a total must be for the result to be critical."""


def degree(roll: int, modifier: int, dc: int) -> Degree:
    """Return a check's degree of success, one better on a natural 20 and one worse on a 1."""
    D20.check(roll)
    over = roll + modifier - dc
    step = (over > -CRITICAL_MARGIN) + (over >= 0) + (over >= CRITICAL_MARGIN)
    step += (roll == 20) - (roll == 1)
    return DEGREES[min(3, max(0, step))]
