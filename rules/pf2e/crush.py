"""Something lands on them. The Reflex save is not a basic one."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rules.checked import whole
from rules.pf2e.character import Character
from rules.pf2e.checks import Degree, degree

DC = 15
UNCONSCIOUS_PENALTY = 4
SHARES: Mapping[Degree, Fraction] = {
    "critical success": Fraction(0),
    "success": Fraction(1, 4),
    "failure": Fraction(1, 2),
    "critical failure": Fraction(1),
}


class Crushed(NamedTuple):
    save: Degree
    share: int
    damage: int


def save_modifier(character: Character) -> int:
    return character.save - UNCONSCIOUS_PENALTY if character.at_zero else character.save


def resolve(taken: int, character: Character, save_roll: int) -> Crushed:
    """`taken` is the damage that the faller or the object took."""
    whole(taken, "The damage taken", 0)
    save = degree(save_roll, save_modifier(character), DC)
    exact = taken * SHARES[save]
    share = max(1, int(exact)) if exact else 0
    return Crushed(save, share, character.takes(share))
