"""5E, in its editions of 2014 and 2024: falls, falling rock, and dying.

>>> from rules import fifth, hit_points
>>> monk = fifth.Character(monk=12, bludgeoning=frozenset({"resistant"}))
>>> fifth.fall.resolve(fifth.Fall(200), monk, fifth.fall.Rolls(120)).damage
30
>>> fifth.Vitals(hit_points.Pool(max_hp=12, hp=6)).hurt(18).state
'dead'
"""

from rules.fifth import crush, fall, hazards, vitals, working
from rules.fifth.character import Character
from rules.fifth.crush import Crush
from rules.fifth.fall import Fall
from rules.fifth.rulings import RULINGS
from rules.fifth.vitals import Vitals

__all__ = [
    "RULINGS",
    "Character",
    "Crush",
    "Fall",
    "Vitals",
    "crush",
    "fall",
    "hazards",
    "vitals",
    "working",
]
