"""What a 5E character brings to a fall, apart from their hit points."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from rules.checked import one_of, whole
from rules.damage import Effect, Nothing, Share
from rules.dice import d

Edition = Literal["2024", "2014"]
Defence = Literal["resistant", "vulnerable", "immune"]
Reaction = Literal["slow_fall", "water", "none"]
CheckWith = Literal["normal", "advantage", "disadvantage"]
"""Whether a check or a save is rolled normally, with advantage or with disadvantage."""
EDITIONS: tuple[Edition, ...] = get_args(Edition)
DEFENCES: tuple[Defence, ...] = get_args(Defence)

D20 = d(20)
TWO_D20 = 400
"""The number of ways that two d20 can land."""


@dataclass(frozen=True)
class Character:
    """A 5E character's defences, features and modifiers that bear on a fall or falling rock."""

    bludgeoning: frozenset[Defence] = frozenset()
    piercing: frozenset[Defence] = frozenset()
    monk: int = 0
    feather: bool = False
    reduce: int = 0
    reaction: Reaction | None = None
    """The reaction that they choose, or None for the first one that they can use."""
    check: int = 0
    """Their Athletics or Acrobatics modifier, for a fall into water."""
    check_with: CheckWith = "normal"
    save: int = 0
    evasion: bool = False
    at_zero: bool = False
    save_with: CheckWith = "normal"

    def __post_init__(self) -> None:
        for defence in (*self.bludgeoning, *self.piercing):
            one_of(defence, DEFENCES, "A defence")
        one_of(self.reaction or "none", get_args(Reaction), "The reaction")
        one_of(self.check_with, get_args(CheckWith), "The check")
        one_of(self.save_with, get_args(CheckWith), "The save")
        whole(self.monk, "The monk level", 0, 20)
        whole(self.reduce, "reduce", 0)


def ways_to_pass(passing_faces: int, rolled_with: CheckWith) -> int:
    """Count how many of the 400 ways that two d20 can land pass a check or a save."""
    if rolled_with == "advantage":
        return TWO_D20 - (20 - passing_faces) ** 2
    return passing_faces * (passing_faces if rolled_with == "disadvantage" else 20)


def save_chance(dc: int | None, character: Character, roll: int | None = None) -> Fraction:
    """Return the chance of making a DEX save. `roll` is the die that counts, if it is in."""
    if roll is not None:
        return Fraction(bool(makes_save(dc, character, roll)))
    passing = sum(bool(makes_save(dc, character, face)) for face in D20.rolls)
    return Fraction(ways_to_pass(passing, character.save_with), TWO_D20)


def makes_save(dc: int | None, character: Character, roll: int | None) -> bool | None:
    """Return whether a DEX save succeeds, or None until it is rolled.

    With no DC, or at 0 hit points, it fails.
    """
    if dc is None or character.at_zero:
        return False
    D20.check(roll)
    return None if roll is None else roll + character.save >= dc


def raging(defences: frozenset[Defence]) -> frozenset[Defence]:
    """Return the defences with resistance added, as Rage gives for bludgeoning and piercing."""
    return frozenset({*defences, "resistant"})


def defended(defences: frozenset[Defence], kind: str) -> tuple[Effect, ...]:
    """Return the effects of immunity, resistance and vulnerability on one kind of damage."""
    if "immune" in defences:
        return (Nothing(f"Immune to {kind}: no damage."),)
    effects = []
    if "resistant" in defences:
        effects.append(Share(1, 2, f"Resistant to {kind}: halved to"))
    if "vulnerable" in defences:
        effects.append(Share(2, 1, f"Vulnerable to {kind}: doubled to"))
    return tuple(effects)
