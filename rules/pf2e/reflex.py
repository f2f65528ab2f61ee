"""A Reflex save against damage, and the share of it that each degree takes."""

from collections.abc import Mapping
from fractions import Fraction

from rules.damage import Damage, Effect, Nothing, Rounding, Share
from rules.dice import Dice
from rules.pf2e.character import Character
from rules.pf2e.checks import Degree, degree
from rules.pf2e.rulings import LEAST

UNCONSCIOUS_PENALTY = 4
"""The penalty to Reflex saves for someone at 0 hit points."""
ROUNDED = Rounding(at_least_1=LEAST)
"""Pathfinder's rounding: down, except that a share of any damage is at least 1."""
IN_WORDS: Mapping[Fraction | int, str] = {
    0: "none",
    Fraction(1, 4): "a quarter",
    Fraction(1, 2): "half",
    1: "all",
    2: "double",
}
"""The words for each share of damage."""


def modifier(character: Character) -> int:
    """Return the character's Reflex modifier, less the penalty if they are unconscious."""
    return character.save - UNCONSCIOUS_PENALTY if character.at_zero else character.save


def rolled(character: Character, dc: int, roll: int) -> Degree:
    """Return the degree of success of a Reflex save, before Evasion."""
    return degree(roll, modifier(character), dc)


def evades(character: Character, dc: int, roll: int) -> bool:
    """Return whether Evasion turns this roll's success into a critical success."""
    return character.evasion and rolled(character, dc, roll) == "success"


def save(character: Character, dc: int, roll: int) -> Degree:
    """Return the degree of success of a Reflex save, after Evasion."""
    return "critical success" if evades(character, dc, roll) else rolled(character, dc, roll)


def taking(share: Fraction) -> tuple[Effect, ...]:
    """Return the effects that scale damage to this share, or no effects for the full damage."""
    if not share:
        return (Nothing("They take none of it."),)
    part = Share(share.numerator, share.denominator, f"They take {IN_WORDS[share]}:", ROUNDED)
    return () if share == 1 else (part,)


def damage(dice: Dice, share: Fraction, character: Character) -> Damage:
    """Return the dice with the effects of this share, and then of the character's defences."""
    return Damage(dice, (*taking(share), *character.defences))
