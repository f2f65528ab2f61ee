"""What 5E leaves open."""

from rules.hit_points import ONE_BLOW, SOAKED
from rules.rulings import METRES, Ruling

ORDER = Ruling(
    "5e.order",
    "Water, and spikes",
    "The rules do not say whether a reduction comes before the water's halving, or what Feather "
    "Fall does about spikes.",
    "The reduction comes first. Spikes still hurt someone under Feather Fall.",
)
SPEED = Ruling(
    "5e.speed",
    "The speed of a fall",
    "The rules do not say how fast a creature falls.",
    "Past 500 ft we give the rounds at 500 ft each, as many tables do. A round begun counts. It "
    "changes no damage.",
)

RULINGS = (ORDER, SPEED, ONE_BLOW, SOAKED, METRES)
"""Every ruling that applies to 5E."""
