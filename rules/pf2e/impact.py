"""A deadfall, a rockslide or a slamming door: one roll of damage, and a Reflex save each."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.checked import one_of
from rules.damage import Damage, spread_of
from rules.dice import Dice
from rules.odds import Spread, faces
from rules.pf2e import reflex
from rules.pf2e.character import Character
from rules.pf2e.checks import D20, Degree

OnSave = Literal["basic", "none"]
"""The kind of save: a basic one, or one where any success takes no damage."""

SHARES: Mapping[OnSave, Mapping[Degree, Fraction]] = {
    "basic": {
        "critical success": Fraction(0),
        "success": Fraction(1, 2),
        "failure": Fraction(1),
        "critical failure": Fraction(2),
    },
    "none": {
        "critical success": Fraction(0),
        "success": Fraction(0),
        "failure": Fraction(1),
        "critical failure": Fraction(1),
    },
}
"""The share of the damage that is taken, by the kind of save and its degree of success."""


@dataclass(frozen=True)
class Impact:
    """A hazard such as a rockslide: its damage, its Reflex save, and whether it knocks prone."""

    dice: Dice
    dc: int | None = None
    """The DC of the Reflex save, or None for no save, which is treated as a failure."""
    on_save: OnSave = "basic"
    topples: bool = False

    def __post_init__(self) -> None:
        one_of(self.on_save, SHARES, "What a save takes")


class Hit(NamedTuple):
    """The damage, the save and whether they fall prone, each None while it waits for a roll."""

    damage: int | None
    save: Degree | None
    prone: bool | None


def save(impact: Impact, character: Character, save_roll: int | None) -> Degree | None:
    """Return the degree of the Reflex save, or None until it is rolled. No DC means a failure."""
    if impact.dc is None:
        return "failure"
    return None if save_roll is None else reflex.save(character, impact.dc, save_roll)


def damage(impact: Impact, character: Character, degree: Degree) -> Damage:
    """Return the hazard's dice, with the effects of this degree of success and of defences."""
    return reflex.damage(impact.dice, SHARES[impact.on_save][degree], character)


def resolve(impact: Impact, character: Character, roll: int | None, save_roll: int | None) -> Hit:
    """Return what the hazard does to a character, as far as the rolls decide it.

    >>> from rules.dice import d
    >>> resolve(Impact(d(6, 2), dc=20), Character(save=5), roll=10, save_roll=4)
    Hit(damage=20, save='critical failure', prone=False)
    """
    degree = save(impact, character, save_roll)
    if degree is None:
        return Hit(None, None, None if impact.topples else False)
    prone = impact.topples and degree in ("failure", "critical failure")
    return Hit(damage(impact, character, degree).dealt(roll), degree, prone)


def saves(impact: Impact, character: Character, save_roll: int | None = None) -> Counter[Degree]:
    """Count the faces of the d20 that give each degree. A roll that is given is the only face."""
    each = (save(impact, character, face) for face in faces(D20, save_roll))
    return Counter(filter(None, each))


def damage_spread(
    impact: Impact, character: Character, roll: int | None = None, save_roll: int | None = None
) -> Spread:
    """Return the distribution of the hazard's damage over the rolls that are not yet made."""
    ways = saves(impact, character, save_roll).items()
    return spread_of(tuple((n, damage(impact, character, degree)) for degree, n in ways), roll)
