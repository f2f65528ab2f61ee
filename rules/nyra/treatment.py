"""Treating one location. Every treatment also ends that location's bleed."""

from collections.abc import Callable
from typing import NamedTuple

from rules.nyra.body import Bands, Location
from rules.nyra.rulings import RESTORE
from rules.nyra.wounds import Wound
from rules.working import Working


class Treatment(NamedTuple):
    needs: str
    state: str
    """The state that it treats, or '' for any location that bleeds."""
    effect: str
    damage_after: Callable[[Bands, int], int]


def _five_off(_: Bands, damage: int) -> int:
    return max(0, damage - 5)


TREATMENTS = {
    "Suture": Treatment("A Doctor, or Medical and a Suture", "", "None", lambda _, damage: damage),
    "Bandage": Treatment("Doctor rank 4", "slight", "5 off", _five_off),
    "Tourniquet": Treatment("Doctor rank 6", "serious", "5 off", _five_off),
    "Mend": Treatment(
        "Doctor rank 12, and a Doctor roll",
        "critical",
        "To the top of Serious",
        lambda bands, _: bands.serious,
    ),
    "Restore": Treatment(
        "A Doctor", "restorable", "To the top of Critical", lambda bands, _: bands.critical
    ),
}


def offered(location: Location, wound: Wound) -> list[str]:
    state = location.state(wound.damage)
    return [
        name
        for name, treatment in TREATMENTS.items()
        if (treatment.state == state if treatment.state else wound.bleed)
    ]


def treat(name: str, location: Location, wound: Wound) -> tuple[Wound, Working]:
    treatment = TREATMENTS[name]
    damage = treatment.damage_after(location.bands, wound.damage)
    working = Working()
    working.add(
        f"{name} ({treatment.needs}): {wound.damage:,} → {damage:,}, {location.state(damage)}, "
        "and not bleeding.",
        name == "Restore" and RESTORE,
    )
    return Wound(damage), working
