"""The ATH rules: falls, collisions and crashes.

An event gives each character a `Threat`, and their ATH total turns it into `Harm`.

>>> from rules import ath
>>> threat = ath.fall.threat(ath.Fall(40), ath.Character(frozenset({"large"})))
>>> threat.difficulty, threat.rating
(14, (17, 20, 23, 26))
>>> ath.harm.resolve(threat, ath=9).damage
20
"""

from rules.ath import collision, crash, fall, harm, record, rulings, working
from rules.ath.bodies import Character
from rules.ath.collision import Collision
from rules.ath.crash import Crash, Seat
from rules.ath.fall import Fall
from rules.ath.harm import Harm, Threat
from rules.ath.rulings import RULINGS

__all__ = [
    "RULINGS",
    "Character",
    "Collision",
    "Crash",
    "Fall",
    "Harm",
    "Seat",
    "Threat",
    "collision",
    "crash",
    "fall",
    "harm",
    "record",
    "rulings",
    "working",
]
