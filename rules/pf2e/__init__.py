"""Pathfinder 2e: falls, being landed on or hit, and dying.

>>> from rules import hit_points, pf2e
>>> pf2e.fall.resolve(pf2e.Fall(30, soft=True, depth=5), pf2e.Character()).damage
12
>>> pf2e.Vitals(hit_points.Pool(max_hp=20, hp=20), wounded=1).hurt(25).dying
2
"""

from rules.pf2e import checks, crush, fall, impact, rulings, vitals, working
from rules.pf2e.character import Character
from rules.pf2e.fall import Fall
from rules.pf2e.impact import Impact
from rules.pf2e.rulings import RULINGS
from rules.pf2e.vitals import Vitals

__all__ = [
    "RULINGS",
    "Character",
    "Fall",
    "Impact",
    "Vitals",
    "checks",
    "crush",
    "fall",
    "impact",
    "rulings",
    "vitals",
    "working",
]
