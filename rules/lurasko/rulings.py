"""What Legends of Lur-Asko leaves open."""

from typing import Literal

from rules.rulings import METRES, ROUNDING, Adjustable, Ruling, choice

FORMULA: Adjustable[Literal["brackets", "plain"]] = choice(
    "lurasko.formula",
    "Brackets in the formula",
    "The falling table writes die + number × WGT without brackets.",
    "The formula is read as chosen.",
    {"brackets": "(die + k) × WGT", "plain": "die + (k × WGT)"},
)
DEX: Adjustable[Literal["at-or-under", "under"]] = choice(
    "lurasko.dex",
    "The DEX roll",
    "The text says to roll d20 on DEX, but not whether equalling it succeeds.",
    "The roll succeeds as chosen. The GM can also type pass or fail.",
    {"at-or-under": "At or under DEX", "under": "Under DEX"},
)
AUTOMOUNT = Ruling(
    "lurasko.automount",
    "Automounts",
    "Automounts fall as characters do, but they have no CON to subtract or to make a factor from.",
    "Nothing is subtracted unless the GM types a CON. Degrees are counted only when a factor is "
    "typed.",
)
VEHICLE_WEIGHT = Ruling(
    "lurasko.vehicle_weight",
    "A vehicle's WGT",
    "A hundredth of a vehicle's weight need not be a whole number.",
    "The fraction is kept, and the damage is rounded.",
)
OCCUPANTS = Ruling(
    "lurasko.occupants",
    "Occupants' CON",
    "Occupants use their own WGT, but the text does not say whose CON, or whether they can be "
    "knocked down.",
    "Each subtracts twice their own CON. Nobody inside a vehicle is knocked down.",
)

RULINGS = (FORMULA, DEX, AUTOMOUNT, VEHICLE_WEIGHT, OCCUPANTS, ROUNDING, METRES)
"""Every ruling that applies to Legends of Lur-Asko."""
