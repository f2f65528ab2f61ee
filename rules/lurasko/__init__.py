"""Legends of Lur-Asko: falls of characters, mounts and vehicles.

Whoever is carried takes the same die and the same DEX roll as their carrier, on their own body.

>>> from rules import lurasko
>>> passed = lurasko.fall.dex_passed(lurasko.Faller(dex=9), roll=9)
>>> lurasko.impact.resolve("medium", lurasko.Body(wgt=20, con=8), die=3, dex_passed=passed)
Impact(damage=108, degrees=3)
>>> lurasko.impact.resolve("medium", lurasko.Body(wgt=7, con=5), die=3, dex_passed=passed)
Impact(damage=29, degrees=4)
"""

from rules.lurasko import fall, impact, injury, rulings, vehicle, working
from rules.lurasko.fall import Fall, Faller
from rules.lurasko.impact import Body, Impact
from rules.lurasko.rulings import RULINGS

__all__ = [
    "RULINGS",
    "Body",
    "Fall",
    "Faller",
    "Impact",
    "fall",
    "impact",
    "injury",
    "rulings",
    "vehicle",
    "working",
]
