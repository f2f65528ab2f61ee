"""The games' rules: standard library only, with no browser, storage, clock or global randomness.

This package exports what the games share. Each game is a package of its own, imported only when
asked for. Dice are always passed in, and input that the rules cannot use raises `Refusal`.

>>> from rules import LENGTH, read_dice, read_measure, read_roll
>>> dice = read_dice("2d6+3")
>>> read_roll("4, 5", dice) + dice.flat
12
>>> read_measure("12 m", LENGTH).amount
Fraction(40, 1)
"""

from rules.adjustment import Adjustment, read_adjustment
from rules.dice import Dice, d
from rules.notation import read_dice, read_roll
from rules.odds import Spread, TooManyDice
from rules.rulings import DEFAULTS, METRES, ROUNDING, Adjustable, Ruling, Rulings
from rules.tables import Table
from rules.text import Refusal
from rules.units import LENGTH, SPEED, WEIGHT, Units, read_measure
from rules.working import Step

__all__ = [
    "DEFAULTS",
    "LENGTH",
    "METRES",
    "ROUNDING",
    "SPEED",
    "WEIGHT",
    "Adjustable",
    "Adjustment",
    "Dice",
    "Refusal",
    "Ruling",
    "Rulings",
    "Spread",
    "Step",
    "Table",
    "TooManyDice",
    "Units",
    "d",
    "read_adjustment",
    "read_dice",
    "read_measure",
    "read_roll",
]
