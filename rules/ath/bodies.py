"""The kinds of body that fall differently."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from rules.checked import Amount, keep_exact, one_of, whole
from rules.text import Refusal

Body = Literal["large", "brittle", "tiny", "fluid", "structure", "immune"]
"""A kind of body that changes the damage of a fall."""
BODIES: tuple[Body, ...] = get_args(Body)

LARGE_OVER_POUNDS = 500
LARGE_OVER_FEET = 8
HEAVIER_ABOVE_FEET: Mapping[Body, int] = {"large": 25, "brittle": 10}
"""The height of fall above which each of these bodies takes extra damage."""
HALVING: tuple[Body, ...] = ("tiny", "fluid", "structure")
"""The bodies that each halve a fall's damage rating."""
CREATURES: Mapping[str, Body | None] = {
    "Human": None,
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
"""Example creatures, each with its kind of body, or None for an ordinary one."""


@dataclass(frozen=True)
class Character:
    """A character's body, weight and height, with the GM's modifiers to their roll and damage."""

    bodies: frozenset[Body] = frozenset()
    pounds: Amount = 0
    armor_pounds: Amount = 0
    feet_tall: Amount = 0
    ath_mod: int = 0
    damage_mod: int = 0

    def __post_init__(self) -> None:
        keep_exact(self, "pounds", "armor_pounds", "feet_tall", allow_zero=True)
        whole(self.ath_mod, "ath_mod")
        whole(self.damage_mod, "damage_mod")
        for body in self.bodies:
            one_of(body, BODIES, "A body")
        if {"tiny", "large"} <= self.all_bodies:
            raise Refusal("A body cannot be both tiny and large (over 500 lb or 8 ft).")

    @property
    def all_bodies(self) -> frozenset[Body]:
        """Return their kinds of body, adding `large` if their weight or height makes them so."""
        heavy = self.pounds + self.armor_pounds > LARGE_OVER_POUNDS
        if heavy or self.feet_tall > LARGE_OVER_FEET:
            return frozenset({*self.bodies, "large"})
        return frozenset(self.bodies)

    @property
    def takes_stun(self) -> bool:
        """Return whether they take stun in place of damage, as a fluid body does."""
        return "fluid" in self.bodies
