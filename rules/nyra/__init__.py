"""Nyra: The Dark Age: falls, crushing, strikes and wounds.

Each event has `resolve`, which takes the dice, and `blow`, from which the odds are worked out.

>>> from rules import nyra
>>> brann = nyra.Character(nyra.sheet_body("human", con=6, strength=5, con_mod=3))
>>> rolls = nyra.fall.Rolls(damage=14, locations=(1, 5))
>>> outcome = nyra.fall.resolve(nyra.Fall(25), brann, rolls)
>>> outcome.wounds[0]
Wound(damage=14, bleed=3)
>>> nyra.odds.chances(nyra.fall.blow(nyra.Fall(25), brann), brann.body, brann.wounds).death
Fraction(239, 3600)
"""

from rules.nyra import crush, fall, odds, rulings, strike, treatment, wounds
from rules.nyra.body import LOCATIONS, Bands, sheet_body
from rules.nyra.character import Character
from rules.nyra.crush import Crush
from rules.nyra.fall import Fall
from rules.nyra.rulings import RULINGS
from rules.nyra.strike import Strike
from rules.nyra.wounds import Wound

__all__ = [
    "LOCATIONS",
    "RULINGS",
    "Bands",
    "Character",
    "Crush",
    "Fall",
    "Strike",
    "Wound",
    "crush",
    "fall",
    "odds",
    "rulings",
    "sheet_body",
    "strike",
    "treatment",
    "wounds",
]
