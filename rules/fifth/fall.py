"""A fall: 1d6 per 10 ft, and all that softens it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from rules.checked import Amount, keep_exact, one_of
from rules.dice import Dice
from rules.fifth.character import (
    D20,
    EDITIONS,
    Character,
    Defence,
    Edition,
    Reaction,
    defended,
    makes_save,
)
from rules.hit_points import FallDice
from rules.hit_points.odds import or_nothing
from rules.odds import Spread, added, faces, spread

BY_THE_BOOK = FallDice(cap=20)
SLOW_FALL_LEVEL = 4
SLOW_FALL_PER_LEVEL = 5
WATER_DC = 15
ROUND_FEET = 500


@dataclass(frozen=True)
class Fall:
    feet: Amount
    water: bool = False
    spikes: Dice | None = None
    edition: Edition = "2024"
    rule: FallDice = BY_THE_BOOK
    dc: int | None = None
    """Of a DEX save that avoids the fall. None where there is no save."""

    def __post_init__(self) -> None:
        keep_exact(self, "feet")
        one_of(self.edition, EDITIONS, "The edition")

    @property
    def dice(self) -> Dice:
        return self.rule.dice(self.feet)


class Rolls(NamedTuple):
    damage: int | None = None
    check: int | None = None
    """With advantage or disadvantage, the die that counts."""
    spikes: int | None = None
    save: int | None = None


NO_ROLLS = Rolls()


class Landing(NamedTuple):
    """Each is None while it depends on a die that is not given."""

    bludgeoning: int | None
    piercing: int | None

    @property
    def damage(self) -> int | None:
        if self.bludgeoning is None or self.piercing is None:
            return None
        return self.bludgeoning + self.piercing

    @property
    def prone(self) -> bool | None:
        return None if self.bludgeoning is None else self.bludgeoning > 0


def rounds(fall: Fall) -> int:
    return ceil(Fraction(fall.feet, ROUND_FEET))


def is_caught(fall: Fall, character: Character, save_roll: int | None) -> bool | None:
    return makes_save(fall.dc, character, save_roll)


def can_hurt(fall: Fall, character: Character) -> bool:
    spared = character.feather or "immune" in character.bludgeoning
    return not spared and fall.rule.steps(fall.feet) > 0


def reaction(fall: Fall, character: Character) -> Reaction:
    """The one reaction that they take."""
    usable: list[Reaction] = []
    if character.monk >= SLOW_FALL_LEVEL:
        usable.append("slow_fall")
    if fall.water and fall.edition == "2024":
        usable.append("water")
    if character.at_zero or not can_hurt(fall, character):
        return "none"
    return next((each for each in usable if character.reaction in (None, each)), "none")


def slowed_by(fall: Fall, character: Character) -> int:
    return SLOW_FALL_PER_LEVEL * character.monk if reaction(fall, character) == "slow_fall" else 0


def enters_cleanly(check_roll: int, character: Character) -> bool:
    D20.check(check_roll)
    return check_roll + character.check >= WATER_DC


def softened(total: int, less: int, halved: bool, defences: frozenset[Defence]) -> int:
    """Reductions, then the water, then resistance and vulnerability."""
    left = max(0, total - less)
    return defended(left // 2 if halved else left, defences)


def resolve(fall: Fall, character: Character, rolls: Rolls) -> Landing:
    caught = is_caught(fall, character, rolls.save)
    if caught is None:
        return Landing(None, None)
    if caught:
        return Landing(0, 0)
    return Landing(_bludgeoning(fall, character, rolls), _piercing(fall, character, rolls.spikes))


def _bludgeoning(fall: Fall, character: Character, rolls: Rolls) -> int | None:
    if not can_hurt(fall, character):
        return 0
    total, in_water = fall.dice.with_flat(rolls.damage), reaction(fall, character) == "water"
    if total is None or (in_water and rolls.check is None):
        return None
    halved = in_water and enters_cleanly(rolls.check or 0, character)
    return softened(
        total, character.reduce + slowed_by(fall, character), halved, character.bludgeoning
    )


def _piercing(fall: Fall, character: Character, roll: int | None) -> int | None:
    if not fall.spikes or "immune" in character.piercing:
        return 0
    total = fall.spikes.with_flat(roll)
    return None if total is None else softened(total, 0, False, character.piercing)


def clean_entries(fall: Fall, character: Character, check_roll: int | None = None) -> int:
    """Of the 400 ways that two d20 can land, how many pass the water's check."""
    if reaction(fall, character) != "water":
        return 0
    if check_roll is not None:
        return 400 if enters_cleanly(check_roll, character) else 0
    good = sum(enters_cleanly(roll, character) for roll in D20.rolls)
    ways = {"normal": 20 * good, "advantage": 400 - (20 - good) ** 2, "disadvantage": good**2}
    return ways[character.check_with]


def damage_spread(fall: Fall, character: Character, rolls: Rolls = NO_ROLLS) -> Spread:
    """Over the dice that `rolls` leaves blank."""
    hurts = can_hurt(fall, character)
    own = _Harm(
        fall.dice if hurts else Dice(),
        rolls.damage if hurts else None,
        character.reduce + slowed_by(fall, character),
        clean_entries(fall, character, rolls.check),
        character.bludgeoning,
    )
    spikes = _Harm(fall.spikes, rolls.spikes, 0, 0, character.piercing) if fall.spikes else None
    if fall.dc is None:
        return _spread(own, spikes)
    caught = [bool(is_caught(fall, character, roll)) for roll in faces(D20, rolls.save)]
    return or_nothing(_spread(own, spikes), Fraction(sum(caught), len(caught)))


class _Harm(NamedTuple):
    """All that a spread depends on, so that people who are alike share one."""

    dice: Dice
    given: int | None
    less: int
    halved_in_400: int
    defences: frozenset[Defence]

    def damage(self, halved: bool, roll: int) -> int:
        return softened(roll + self.dice.flat, self.less, halved, self.defences)


@lru_cache(maxsize=128)
def _spread(harm: _Harm, spikes: _Harm | None) -> Spread:
    if spikes:
        return added(_spread(harm, None), _spread(spikes, None))
    weights = {True: harm.halved_in_400, False: 400 - harm.halved_in_400}
    branches = [(ways, partial(harm.damage, halved)) for halved, ways in weights.items()]
    return spread(harm.dice, branches, harm.given)
