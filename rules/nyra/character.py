"""A character, as far as their sheet is known."""

from dataclasses import dataclass
from fractions import Fraction

from rules.nyra.body import LOCATIONS, Body
from rules.nyra.wounds import UNHURT, Wounds

DAMAGE_TYPES = ("piercing", "slashing", "cleaving", "bludgeoning")
NO_ARMOR = (0,) * len(DAMAGE_TYPES)
LIFT_BY_STR = (
    *(0, 10, 25, 40, 100, 200, 400, 500, 750, 1_250),
    *(2_500, 6_000, 10_000, 20_000, 40_000, 80_000, 160_000, 320_000, 640_000, 1_280_000),
)


@dataclass(frozen=True)
class Character:
    body: Body | None = None
    wounds: Wounds = UNHURT
    strength: int | None = None
    sheet_lift: Fraction | None = None
    climbing: int = 0
    size: str = "medium"
    armor: tuple[tuple[int, ...], ...] = (NO_ARMOR,) * len(LOCATIONS)
    """For each location, a value for each type of damage."""
    con_mod_assumed: bool = False

    @property
    def lift(self) -> Fraction | int | None:
        if self.sheet_lift is not None or self.strength is None:
            return self.sheet_lift
        return LIFT_BY_STR[self.strength - 1]

    def armor_against(self, damage_type: str) -> tuple[int, ...]:
        """By location. The game prints armour as negatives, so either sign is a reduction."""
        return tuple(abs(values[DAMAGE_TYPES.index(damage_type)]) for values in self.armor)
