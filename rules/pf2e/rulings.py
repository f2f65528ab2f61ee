"""What Pathfinder 2e leaves open."""

from typing import Literal

from rules.hit_points import ONE_BLOW, SOAKED
from rules.rulings import METRES, Adjustable, Ruling, choice

ORDER: Adjustable[Literal["subtract", "halve"]] = choice(
    "pf2e.order",
    "Shortening a fall",
    "Several things shorten a fall, and the rules do not put them in order.",
    "The cap of 1,500 ft comes first, and the harmless 5 ft are judged last. Between them, feet "
    "are taken off and halved as chosen.",
    {"subtract": "Subtract, then halve", "halve": "Halve first"},
)
EDGE = Ruling(
    "pf2e.edge",
    "Grab an Edge",
    "The rules do not say what shortens the distance to the edge, how someone caught ends up, or "
    "how a critical failure's damage is added.",
    "For someone caught, Cat Fall and halving shorten the distance to the edge, and a soft landing "
    "does not. They are not prone; if the catch knocks them out, whether they drop is the GM's "
    "call. A critical failure's extra damage is by the whole distance to the edge, and joins the "
    "fall's before weakness and resistance. Neither Gentle Landing nor Cat Fall spares them it.",
)
LEAST = Ruling(
    "pf2e.least",
    "The least damage",
    "The rules say that half of any damage is at least 1, but not a quarter.",
    "A half or a quarter of any damage is at least 1.",
)

RULINGS = (ORDER, EDGE, LEAST, ONE_BLOW, SOAKED, METRES)
"""Every ruling that applies to Pathfinder 2e."""
