"""What a Pathfinder character brings to a fall, apart from their hit points."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.checked import one_of, whole
from rules.damage import Effect
from rules.working import DamageStep, Step

CatFall = Literal["none", "trained", "expert", "master", "legendary"]
"""The Acrobatics rank of a character with the Cat Fall feat, or "none" without the feat."""
CAT_FALL_FEET: Mapping[CatFall, int | None] = {
    "none": 0,
    "trained": 10,
    "expert": 25,
    "master": 50,
    "legendary": None,
}
"""The feet that Cat Fall takes off a fall at each rank. None means the whole distance."""


class Defences(NamedTuple):
    """The effect of a character's weakness and resistance on bludgeoning damage."""

    weakness: int
    resistance: int

    def on(self, damage: int) -> int:
        """Return the damage plus weakness and less resistance, never below 0. 0 stays 0."""
        return max(0, damage + self.weakness - self.resistance) if damage else 0

    def step(self, damage: int) -> Step:
        """Return the line of working that applies the weakness and the resistance."""
        terms = [f"+ weakness {self.weakness:,}"] if self.weakness else []
        terms += [f"− resistance {self.resistance:,}"] if self.resistance else []
        left = self.on(damage)
        return DamageStep(f"{damage:,} {' '.join(terms)} leaves {left:,}.", damage=left)


@dataclass(frozen=True)
class Character:
    """A Pathfinder character's feats, modifiers and defences that bear on a fall or an impact."""

    cat_fall: CatFall = "none"
    half_distance: bool = False
    gentle: bool = False
    dive: bool = False
    hand_free: bool = True
    edge: int | None = None
    """Their modifier to Grab an Edge, where that is not their Reflex `save`."""
    save: int = 0
    weakness: int = 0
    resistance: int = 0
    at_zero: bool = False
    evasion: bool = False

    def __post_init__(self) -> None:
        one_of(self.cat_fall, CAT_FALL_FEET, "Cat Fall")
        whole(self.weakness, "Weakness", 0)
        whole(self.resistance, "Resistance", 0)

    @property
    def grab(self) -> int:
        """Return their modifier to Grab an Edge: `edge` if it is set, or else their Reflex."""
        return self.save if self.edge is None else self.edge

    @property
    def defences(self) -> tuple[Effect, ...]:
        """Return the effect of their weakness and resistance, or no effects if both are 0."""
        has_any = self.weakness or self.resistance
        return (Defences(self.weakness, self.resistance),) if has_any else ()

    def takes(self, damage: int) -> int:
        """Return the damage that they take after weakness and resistance."""
        return Defences(self.weakness, self.resistance).on(damage)
