"""Lur-Asko's tables, drawn from the data that resolves an event."""

from rules.lurasko.impact import ALTITUDES, Band, con_multiple
from rules.lurasko.rulings import FORMULA
from rules.lurasko.vehicle import PRESETS
from rules.tables import Table
from rules.units import WEIGHT, Units


def falls(units: Units) -> Table:
    """Build the table of damage formulas by altitude."""

    def formula(band: Band) -> str:
        rolled = f"d{band.die.rolls[-1]} + {band.bonus}"
        brackets = units.rulings[FORMULA] == "brackets"
        force = f"({rolled}) × WGT" if brackets else f"{rolled} × WGT"
        return f"{force} − {con_multiple(False)} × CON" if band.die.number else "None"

    return Table(
        "Falling damage",
        ("Altitude", "Like", "Damage"),
        tuple((name, band.like, formula(band)) for name, band in ALTITUDES.items()),
        f"A passed DEX roll makes it {con_multiple(True)} × CON. Armour never counts. The game "
        "prints no brackets.",
        (FORMULA,),
    )


def vehicles(units: Units) -> Table:
    """Build the table of ready-made vehicles, with their weight, armour and failure factor."""
    return Table(
        "Vehicles",
        ("Vehicle", "Empty weight", "Armour", "Failure factor"),
        tuple(
            (name, units.edge(pounds, WEIGHT, up_to=False), f"{armor[0]}–{armor[1]}", str(factor))
            for name, (pounds, armor, factor) in PRESETS.items()
        ),
        "WGT is a hundredth of the weight in pounds, and CON is the armour's first number.",
    )


TABLES = (falls, vehicles)
"""The functions that build this game's reference tables."""
