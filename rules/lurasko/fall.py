"""A character, mount or automount falls, with whoever it carries."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.lurasko import impact
from rules.lurasko.impact import ALTITUDES, DEX_SIDES, Body, Impact
from rules.lurasko.rulings import DEX
from rules.rulings import Rulings
from rules.working import Working

CAUSES = ("movement", "action", "other")
STEALTHY_ALTITUDES = ("engagement", "short", "medium")


@dataclass(frozen=True)
class Fall:
    altitude: str
    combat: bool = True
    cause: str = "movement"
    deliberate: bool = False


@dataclass(frozen=True)
class Faller:
    body: Body
    dex: int | None = None
    able: bool = True
    riders: tuple[Body, ...] = ()


class Outcome(NamedTuple):
    faller: Impact
    riders: tuple[Impact, ...]


def automount_dex(maximum: int, riders_dex: int) -> int:
    return min(maximum, riders_dex)


def passes_dex(roll: int, dex: int, rulings: Rulings) -> bool:
    return roll < dex if rulings[DEX] == "under" else roll <= dex


@lru_cache(maxsize=512)
def passing_faces(faller: Faller, rulings: Rulings) -> int | None:
    """How many faces of the d20 pass, or None if that needs a DEX that is not given."""
    if not faller.able:
        return 0
    if faller.dex is None:
        return None
    return sum(passes_dex(roll, faller.dex, rulings) for roll in range(1, DEX_SIDES + 1))


def resolve(
    fall: Fall, faller: Faller, die: int | None, dex_roll: int | bool | None, rulings: Rulings
) -> Outcome:
    """`dex_roll` is the d20's face, or the GM's word on whether it passed."""
    check = Working()
    passed = _dex_check(faller, dex_roll, rulings, check)
    if not ALTITUDES[fall.altitude].sides:
        check.clear()
    own = impact.resolve(fall.altitude, faller.body, die, passed, rulings)
    own.working[:0] = check
    check.add("A rider shares the carrier's die and DEX roll, with their own WGT and CON.")
    riders = [impact.resolve(fall.altitude, body, die, passed, rulings) for body in faller.riders]
    for rider in riders:
        rider.working[:0] = check
    return Outcome(own, tuple(riders))


def _dex_check(
    faller: Faller, roll: int | bool | None, rulings: Rulings, working: Working
) -> bool | None:
    if not faller.able:
        working.add("Unable to act, so there is no DEX roll.")
        return False
    if isinstance(roll, bool):
        working.add(f"The GM says that the DEX roll {'passed' if roll else 'failed'}.")
        return roll
    if faller.dex is None:
        return None
    if roll is None:
        certain = {0: False, DEX_SIDES: True, None: None}.get(passing_faces(faller, rulings))
        if certain is not None:
            working.add(f"Every d20 {'passes' if certain else 'fails'} DEX {faller.dex}.", DEX)
        return certain
    passed = passes_dex(roll, faller.dex, rulings)
    working.add(f"d20 {roll} on DEX {faller.dex} {'passes' if passed else 'fails'}.", DEX)
    return passed


def knocked_down(fall: Fall, degrees: int | None) -> bool | None:
    if not fall.combat:
        return False
    return None if degrees is None else degrees > 0


def keeps_stealth(fall: Fall) -> bool:
    return fall.deliberate and fall.cause != "other" and fall.altitude in STEALTHY_ALTITUDES


def timing(fall: Fall) -> list[str]:
    """When the fall happens. None of it depends on the dice."""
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
