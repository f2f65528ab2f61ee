"""The four degrees of success."""

from typing import Literal, get_args

from rules.dice import d

Degree = Literal["critical failure", "failure", "success", "critical success"]
DEGREES: tuple[Degree, ...] = get_args(Degree)
"""The degrees of success, from the worst to the best."""
D20 = d(20)


def degree(roll: int, modifier: int, dc: int) -> Degree:
    """Return a check's degree of success, one better on a natural 20 and one worse on a 1."""
    D20.check(roll)
    over = roll + modifier - dc
    step = (over > -10) + (over >= 0) + (over >= 10)
    step += (roll == 20) - (roll == 1)
    return DEGREES[min(3, max(0, step))]
