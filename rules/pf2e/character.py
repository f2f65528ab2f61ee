"""What a Pathfinder character brings to a fall, apart from their hit points."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.checked import one_of, whole
from rules.damage import Effect
from rules.working import DamageStep, Step

CatFall = Literal["none", "trained", "expert", "master", "legendary"]
CAT_FALL_FEET: Mapping[CatFall, int | None] = {
    "none": 0,
    "trained": 10,
    "expert": 25,
    "master": 50,
    "legendary": None,
}
"""None is any distance at all."""


class Defences(NamedTuple):
    weakness: int
    resistance: int

    def on(self, damage: int) -> int:
        return max(0, damage + self.weakness - self.resistance) if damage else 0

    def step(self, damage: int) -> Step:
        terms = [f"+ weakness {self.weakness:,}"] if self.weakness else []
        terms += [f"− resistance {self.resistance:,}"] if self.resistance else []
        left = self.on(damage)
        return DamageStep(f"{damage:,} {' '.join(terms)} leaves {left:,}.", damage=left)


@dataclass(frozen=True)
class Character:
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
        return self.save if self.edge is None else self.edge

    @property
    def defences(self) -> tuple[Effect, ...]:
        has_any = self.weakness or self.resistance
        return (Defences(self.weakness, self.resistance),) if has_any else ()

    def takes(self, damage: int) -> int:
        return Defences(self.weakness, self.resistance).on(damage)
