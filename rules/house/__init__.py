"""A table's own rule for falling. It is data: nothing in it is ever run as code.

>>> from rules import hit_points, house, read_dice
>>> rule = house.Rule(hit_points.FallDice(read_dice("1d6+1"), part=True))
>>> house.fall.damage(rule, 35, house.Faller(), roll=14)
18
"""

from rules.hit_points import Vitals
from rules.house import fall
from rules.house.fall import RULINGS, Faller, Rule

__all__ = ["RULINGS", "Faller", "Rule", "Vitals", "fall"]
