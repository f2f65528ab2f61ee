"""The kinds of body that fall differently."""

from dataclasses import dataclass
from fractions import Fraction

LARGE_OVER_POUNDS = 500
LARGE_OVER_FEET = 8

EFFECTS = {
    "large": "+2 per full 5 ft above 25 ft",
    "brittle": "+2 per full 5 ft above 10 ft",
    "tiny": "Halved; the height stops at 100 ft",
    "fluid": "Halved; stun only",
    "structure": "Halved",
    "immune": "No damage from the fall itself",
}
HALVING = ("tiny", "fluid", "structure")
PRESETS = {
    "Human": "",
    "Giant": "large",
    "Elephant folk": "large",
    "Tree folk": "brittle",
    "Darqshan": "brittle",
    "Grig": "tiny",
    "Atomy": "tiny",
    "Small animal folk": "tiny",
    "Mud elemental": "fluid",
    "Water elemental": "fluid",
    "Ant folk": "structure",
}


@dataclass(frozen=True)
class Character:
    bodies: frozenset[str] = frozenset()
    pounds: Fraction = Fraction(0)
    armor_pounds: Fraction = Fraction(0)
    feet_tall: Fraction = Fraction(0)
    ath_mod: int = 0
    damage_mod: int = 0

    @property
    def measures_large(self) -> bool:
        heavy = self.pounds + self.armor_pounds > LARGE_OVER_POUNDS
        return heavy or self.feet_tall > LARGE_OVER_FEET
