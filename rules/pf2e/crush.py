"""Damage to someone on whom a creature or an object lands. The Reflex save is not a basic one."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rules.checked import whole
from rules.damage import Damage, after
from rules.dice import Dice
from rules.pf2e import reflex
from rules.pf2e.character import Character
from rules.pf2e.checks import Degree

DC = 15
"""The DC of the Reflex save against being landed on."""
SHARES: Mapping[Degree, Fraction] = {
    "critical success": Fraction(0),
    "success": Fraction(1, 4),
    "failure": Fraction(1, 2),
    "critical failure": Fraction(1),
}
"""The share of the faller's damage that someone underneath takes, by their degree of success."""


class Crushed(NamedTuple):
    """The result of being landed on: the save, and the damage before and after defences."""

    save: Degree
    share: int
    damage: int


def damage(taken: int, character: Character, save: Degree) -> Damage:
    """Return the damage to someone landed on, as the faller's damage and the effects on it."""
    return reflex.damage(Dice(flat=taken), SHARES[save], character)


def resolve(taken: int, character: Character, save_roll: int) -> Crushed:
    """Return the save and the damage of someone who is landed on.

    `taken` is the damage that the faller or the object took.
    """
    whole(taken, "The damage taken", 0)
    save = reflex.save(character, DC, save_roll)
    share = after(taken, reflex.taking(SHARES[save]))
    return Crushed(save, share, damage(taken, character, save).of(0))
