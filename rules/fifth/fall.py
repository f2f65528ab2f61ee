"""A fall: 1d6 per 10 ft, and all that softens it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from rules import adjustment
from rules.adjustment import Adjustment
from rules.checked import Amount, keep_exact, one_of
from rules.damage import Damage, Effect, Nothing, Plus, Share, spread_of
from rules.dice import Dice
from rules.fifth.character import (
    D20,
    EDITIONS,
    Character,
    Edition,
    Reaction,
    defended,
    makes_save,
    save_chance,
    ways_to_pass,
)
from rules.fifth.rulings import ORDER
from rules.hit_points import FallDice
from rules.hit_points.odds import or_nothing
from rules.odds import Spread, added

BY_THE_BOOK = FallDice(cap=20)
"""The standard falling rule: 1d6 for each full 10 ft, up to 20d6."""
SLOW_FALL_LEVEL = 4
"""The monk level that grants Slow Fall."""
SLOW_FALL_PER_LEVEL = 5
"""The damage that Slow Fall takes off for each monk level."""
WATER_DC = 15
"""The DC of the check that halves the damage of a fall into water."""
ROUND_FEET = 500
"""The distance fallen in one round, by the ruling `5e.speed`."""
FEATHER_ROUND_FEET = 60
"""How far Feather Fall lowers someone in one round."""
FEATHER_FEET = 10 * FEATHER_ROUND_FEET
"""How far Feather Fall lowers someone in its ten rounds."""


@dataclass(frozen=True)
class Fall:
    """A 5E fall: its height, what is at the bottom, and the rules that it uses."""

    feet: Amount
    water: bool = False
    spikes: Dice | None = None
    edition: Edition = "2024"
    rule: FallDice = BY_THE_BOOK
    dc: int | None = None
    """The DC of a DEX save that avoids the fall, or None if there is no save."""
    adjust: Adjustment = 0

    def __post_init__(self) -> None:
        keep_exact(self, "feet")
        one_of(self.edition, EDITIONS, "The edition")
        adjustment.check(self.adjust)

    @cached_property
    def dice(self) -> Dice:
        """Return the damage dice for the height, without any spikes."""
        return self.rule.dice(self.feet)

    @cached_property
    def can_hurt(self) -> bool:
        """Return whether the fall itself can deal damage, after the GM's call."""
        return adjustment.can_hurt(self.adjust, is_high_enough=self.rule.steps(self.feet) > 0)


class Rolls(NamedTuple):
    """The rolls of a fall, each None until it is made."""

    damage: int | None = None
    check: int | None = None
    """The d20 of the water's check. With advantage or disadvantage, it is the die that counts."""
    spikes: int | None = None
    save: int | None = None


NO_ROLLS = Rolls()


class Landing(NamedTuple):
    """The damage from a fall and from its spikes, each None while it waits for a roll."""

    bludgeoning: int | None
    piercing: int | None

    @property
    def damage(self) -> int | None:
        """Return the total damage, or None until both parts are known."""
        if self.bludgeoning is None or self.piercing is None:
            return None
        return self.bludgeoning + self.piercing

    @property
    def prone(self) -> bool | None:
        """Return whether the fall itself hurt them and so left them prone, or None if unknown."""
        return None if self.bludgeoning is None else self.bludgeoning > 0


def rounds(fall: Fall) -> int:
    """Return how many rounds the fall takes, counting a round begun as a whole one."""
    return ceil(Fraction(fall.feet, ROUND_FEET))


def is_caught(fall: Fall, character: Character, save_roll: int | None) -> bool | None:
    """Return whether a DEX save avoids the fall, or None until it is rolled."""
    return makes_save(fall.dc, character, save_roll)


def is_spared(character: Character) -> bool:
    """Return whether Feather Fall or immunity to bludgeoning cancels a fall's own damage."""
    return character.feather or "immune" in character.bludgeoning


def can_hurt(fall: Fall, character: Character) -> bool:
    """Return whether the fall itself, apart from any spikes, can hurt this character."""
    return not is_spared(character) and fall.can_hurt


def reaction(fall: Fall, character: Character) -> Reaction:
    """Return the one reaction that the character takes against the fall, or "none"."""
    usable: list[Reaction] = []
    if character.monk >= SLOW_FALL_LEVEL:
        usable.append("slow_fall")
    if fall.water and fall.edition == "2024":
        usable.append("water")
    if character.at_zero or not can_hurt(fall, character):
        return "none"
    return next((each for each in usable if character.reaction in (None, each)), "none")


def slowed_by(fall: Fall, character: Character) -> int:
    """Return the damage that Slow Fall takes off, or 0 if they do not use it."""
    return SLOW_FALL_PER_LEVEL * character.monk if reaction(fall, character) == "slow_fall" else 0


def enters_cleanly(check_roll: int, character: Character) -> bool:
    """Return whether this d20 roll passes the check for falling into water."""
    D20.check(check_roll)
    return check_roll + character.check >= WATER_DC


def bludgeoning(fall: Fall, character: Character, *, clean: bool) -> Damage:
    """Return the dice and effects of the fall itself, without any spikes.

    `clean` is whether they passed the water's check.
    """
    effects: list[Effect] = [*adjustment.effects(fall.adjust)]
    if character.feather:
        spikes = (ORDER,) if fall.spikes else ()
        effects.append(Nothing("Feather Fall: the fall does no damage.", spikes))
    if less := character.reduce:
        water = (ORDER,) if reaction(fall, character) == "water" else ()
        effects.append(Plus(-less, f"Less {less:,}, leaving", water))
    if slowed := slowed_by(fall, character):
        by_level = f"{SLOW_FALL_PER_LEVEL} × level {character.monk}"
        effects.append(Plus(-slowed, f"Slow Fall takes off {slowed:,} ({by_level}), leaving"))
    if clean:
        effects.append(Share(1, 2, "The water halves it to"))
    return Damage(fall.dice, (*effects, *defended(character.bludgeoning, "bludgeoning")))


def piercing(fall: Fall, character: Character) -> Damage:
    """Return the dice of the spikes, with the character's defences against piercing."""
    return Damage(fall.spikes or Dice(), defended(character.piercing, "piercing"))


def is_clean(fall: Fall, character: Character, check_roll: int | None) -> bool | None:
    """Return whether the water halves the damage, or None until its check is rolled."""
    if reaction(fall, character) != "water":
        return False
    return None if check_roll is None else enters_cleanly(check_roll, character)


def resolve(fall: Fall, character: Character, rolls: Rolls) -> Landing:
    """Return the damage that a fall deals a character, as far as the rolls decide it."""
    caught = is_caught(fall, character, rolls.save)
    if caught is None:
        return Landing(None, None)
    if caught:
        return Landing(0, 0)
    clean = is_clean(fall, character, rolls.check)
    own = bludgeoning(fall, character, clean=bool(clean)).dealt(rolls.damage)
    spikes = piercing(fall, character).dealt(rolls.spikes) if fall.spikes else 0
    return Landing(None if clean is None else own, spikes)


def clean_entries(fall: Fall, character: Character, check_roll: int | None = None) -> int:
    """Count how many of the 400 ways that two d20 can land pass the water's check."""
    if reaction(fall, character) != "water":
        return 0
    if check_roll is not None:
        return 400 if enters_cleanly(check_roll, character) else 0
    good = sum(enters_cleanly(roll, character) for roll in D20.rolls)
    return ways_to_pass(good, character.check_with)


def damage_spread(fall: Fall, character: Character, rolls: Rolls = NO_ROLLS) -> Spread:
    """Return the distribution of a fall's total damage over the rolls that are not yet made."""
    clean = clean_entries(fall, character, rolls.check)
    weights = ((clean, True), (400 - clean, False))
    ways = tuple((n, bludgeoning(fall, character, clean=each)) for n, each in weights if n)
    damage = spread_of(ways, rolls.damage)
    if fall.spikes:
        damage = _with_spikes(ways, rolls.damage, piercing(fall, character), rolls.spikes)
    if fall.dc is None:
        return damage
    return or_nothing(damage, save_chance(fall.dc, character, rolls.save))


@lru_cache(maxsize=128)
def _with_spikes(
    ways: tuple[tuple[int, Damage], ...], roll: int | None, spikes: Damage, spikes_roll: int | None
) -> Spread:
    return added(spread_of(ways, roll), spread_of(((1, spikes),), spikes_roll))
