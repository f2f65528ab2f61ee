"""Lur-Asko's tables, drawn from the data that resolves an event."""

from rules.lurasko.impact import ALTITUDES
from rules.lurasko.vehicle import PRESETS
from rules.tables import Table

FALLS = Table(
    "Falling damage",
    ("Altitude", "Like", "Damage"),
    tuple(
        (name, like, f"(d{sides} + {bonus}) × WGT − 2 × CON" if sides else "None")
        for name, (like, sides, bonus) in ALTITUDES.items()
    ),
    "A passed DEX roll makes it 4 × CON. Armour never counts. The brackets are our ruling: "
    "the game prints none.",
)
VEHICLES = Table(
    "Vehicles",
    ("Vehicle", "Empty weight", "Armour", "Failure factor"),
    tuple(
        (name, f"{pounds:,} lb", f"{armor[0]}–{armor[1]}", str(factor))
        for name, (pounds, armor, factor) in PRESETS.items()
    ),
    "WGT is a hundredth of the weight, and CON is the armour's first number.",
)

ALL = (FALLS, VEHICLES)
