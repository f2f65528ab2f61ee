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

RULINGS = (ORDER, ONE_BLOW, SOAKED, METRES)
