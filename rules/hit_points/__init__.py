"""What the games with hit points share: the pool, the dice of a fall, and the odds.

A game adds its own `Life`, which says what happens at 0, or else uses the plain `Vitals`.

>>> from rules import hit_points
>>> hit_points.Pool(max_hp=20, hp=6, temp_hp=4).hurt(7)
Pool(max_hp=20, hp=3, temp_hp=0)
>>> str(hit_points.FallDice(cumulative=True).dice(40))
'10d6'
"""

from rules.hit_points.fall_dice import FallDice
from rules.hit_points.odds import Branch, Chances, chances
from rules.hit_points.pool import Life, Pool, State
from rules.hit_points.rulings import ONE_BLOW, SOAKED
from rules.hit_points.vitals import Vitals

__all__ = [
    "ONE_BLOW",
    "SOAKED",
    "Branch",
    "Chances",
    "FallDice",
    "Life",
    "Pool",
    "State",
    "Vitals",
    "chances",
]
