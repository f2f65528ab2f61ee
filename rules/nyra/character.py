"""A character, as far as their sheet is known."""

from dataclasses import dataclass
from typing import Literal, get_args

from rules.checked import Amount, keep_exact, one_of, whole
from rules.nyra.body import LOCATIONS, Body
from rules.nyra.sizes import SIZES, Size
from rules.nyra.wounds import UNHURT, Wounds

DamageType = Literal["piercing", "slashing", "cleaving", "bludgeoning"]
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
NO_ARMOR = (0,) * len(DAMAGE_TYPES)
"""The armour of a bare location: 0 against each type of damage."""
LIFT_BY_STR = (
    *(0, 10, 25, 40, 100, 200, 400, 500, 750, 1_250),
    *(2_500, 6_000, 10_000, 20_000, 40_000, 80_000, 160_000, 320_000, 640_000, 1_280_000),
)
"""The pounds that each STR can lift, starting at STR 1."""


@dataclass(frozen=True)
class Character:
    """A character's body, wounds, stats and armour. Whatever is not known is None."""

    body: Body | None = None
    wounds: Wounds = UNHURT
    strength: int | None = None
    sheet_lift: Amount | None = None
    climbing: int = 0
    size: Size = "medium"
    armor: tuple[tuple[int, ...], ...] = (NO_ARMOR,) * len(LOCATIONS)
    """The armour of each location, with a value for each type of damage."""

    def __post_init__(self) -> None:
        one_of(self.size, SIZES, "The size")
        whole(self.climbing, "Climbing", 0)
        if self.strength is not None:
            whole(self.strength, "STR", 1, len(LIFT_BY_STR))
        if self.sheet_lift is not None:
            keep_exact(self, "sheet_lift", allow_zero=True)

    @property
    def lift(self) -> Amount | None:
        """Return the pounds that they can lift, by their sheet or else their STR, or None."""
        if self.sheet_lift is not None or self.strength is None:
            return self.sheet_lift
        return LIFT_BY_STR[self.strength - 1]

    def armor_against(self, damage_type: DamageType) -> tuple[int, ...]:
        """Return each location's armour against one type of damage.

        The game prints armour as negatives, so either sign is a reduction.
        """
        which = DAMAGE_TYPES.index(damage_type)
        return tuple([abs(values[which]) for values in self.armor])
