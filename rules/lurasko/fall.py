"""A character, mount or automount falls: its DEX roll, and what follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from rules.checked import one_of
from rules.lurasko.impact import ALTITUDES, DEX_DIE, Altitude, Kind, Odds
from rules.lurasko.rulings import DEX
from rules.rulings import DEFAULTS, Rulings

Cause = Literal["movement", "action", "other"]
"""What started a fall: the faller's movement, their action, or anything else."""
CAUSES: tuple[Cause, ...] = get_args(Cause)
STEALTHY_ALTITUDES = ("engagement", "short", "medium")
"""The altitudes from which a deliberate fall can keep stealth."""


@dataclass(frozen=True)
class Fall:
    """A fall: its altitude and cause, and whether it is in combat or deliberate."""

    altitude: Altitude
    combat: bool = True
    cause: Cause = "movement"
    deliberate: bool = False

    def __post_init__(self) -> None:
        one_of(self.altitude, ALTITUDES, "The altitude")
        one_of(self.cause, CAUSES, "The cause")


class Faller(NamedTuple):
    """Whoever makes the DEX roll, for themselves and all whom they carry."""

    dex: int | None = None
    able: bool = True


def rolling_dex(kind: Kind, own: int | None, riders: Sequence[int | None]) -> int | None:
    """Return the DEX that a faller rolls against, or None if it is not known.

    An automount uses the lower of its own DEX and its first rider's.
    """
    if kind != "automount" or not riders or own is None:
        return own
    return None if riders[0] is None else min(own, riders[0])


def passes(roll: int, dex: int, rulings: Rulings) -> bool:
    """Return whether a d20 roll passes against this DEX."""
    return roll < dex if rulings[DEX] == "under" else roll <= dex


@lru_cache(maxsize=512)
def passing_faces(faller: Faller, rulings: Rulings = DEFAULTS) -> int | None:
    """Count the faces of the d20 that pass, or return None if that needs an unknown DEX."""
    if not faller.able:
        return 0
    if faller.dex is None:
        return None
    return sum(passes(roll, faller.dex, rulings) for roll in DEX_DIE.rolls)


def dex_passed(faller: Faller, roll: int | bool | None, rulings: Rulings = DEFAULTS) -> bool | None:
    """Return whether the DEX roll passed, or None if that is not yet known.

    `roll` is the d20's face, the GM's word on whether it passed, or None before it is rolled.
    """
    if not faller.able:
        return False
    if isinstance(roll, bool):
        return roll
    DEX_DIE.check(roll)
    if faller.dex is None:
        return None
    if roll is not None:
        return passes(roll, faller.dex, rulings)
    faces = passing_faces(faller, rulings)
    return bool(faces) if faces in (0, len(DEX_DIE.rolls)) else None


def passing_faces_given(
    faller: Faller, roll: int | bool | None, rulings: Rulings = DEFAULTS
) -> int | None:
    """Count the passing faces as `passing_faces` does, but as 20 or 0 once the result is known."""
    passed = dex_passed(faller, roll, rulings)
    if passed is None:
        return passing_faces(faller, rulings)
    return len(DEX_DIE.rolls) if passed else 0


def knocked_down(fall: Fall, degrees: int | None) -> bool | None:
    """Return whether the faller is knocked down, or None if that needs unknown degrees.

    Any new degree of injury knocks them down, but only in combat.
    """
    if not fall.combat:
        return False
    return None if degrees is None else degrees > 0


def knockdown_chance(fall: Fall, odds: Odds) -> Fraction:
    """Return the chance that the fall knocks them down, which is 0 outside combat."""
    return odds.at_least(1) if fall.combat else Fraction(0)


def keeps_stealth(fall: Fall) -> bool:
    """Return whether the faller can stay in stealth through this fall."""
    return fall.deliberate and fall.cause != "other" and fall.altitude in STEALTHY_ALTITUDES


def timing(fall: Fall) -> list[str]:
    """Return sentences that say when the fall happens. None of them depends on the dice."""
    lines = []
    if fall.cause == "other":
        lines.append(
            "The fall waits for the next movement phase. A flier can switch to flight then, "
            "and allies who act earlier can step in."
        )
    if fall.cause == "action":
        lines.append("The fall is immediate.")
    if fall.altitude == "terminal":
        lines.append("It may take several rounds; after one they are usually out of the fight.")
    return lines


def aftermath(fall: Fall, degrees: int | None) -> list[str]:
    """Return sentences on what follows the landing: movement, recovery and the kind of injury."""
    lines = []
    down = knocked_down(fall, degrees)
    if down and fall.cause == "movement":
        lines.append("Their movement phase ends. They may recover on their turn, if able.")
    elif down and fall.cause == "action":
        lines.append("They may still recover from the knockdown, if able.")
    elif down is False and degrees is not None:
        lines.append("No knockdown, so movement goes on.")
    if degrees:
        lines.append("Mobility Injuries: never dismembering, never bleeding.")
    return lines
