"""Treating one location. Every treatment also ends that location's bleed."""

from collections.abc import Callable
from typing import NamedTuple

from rules.nyra.body import Bands, Location, State
from rules.nyra.rulings import RESTORE
from rules.nyra.wounds import Wound, untreated
from rules.text import Refusal
from rules.working import Working


class Treatment(NamedTuple):
    """A way to treat a wound: who can give it, what it treats, and how it changes the damage."""

    needs: str
    state: State | None
    """The state that it treats, or None for any location that bleeds."""
    effect: str
    damage_after: Callable[[Bands, int], int]


def _five_off(_: Bands, damage: int) -> int:
    return max(0, damage - 5)


TREATMENTS = {
    "Suture": Treatment(
        "A Doctor, or Medical and a Suture", None, "None", lambda _, damage: damage
    ),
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
    """List the names of the treatments that apply to this wound."""
    state = location.state(wound.damage)
    return [
        name
        for name, treatment in TREATMENTS.items()
        if (treatment.state == state if treatment.state else wound.bleed)
    ]


def healed(location: Location, wound: Wound, amount: int) -> Wound:
    """Return the wound with some damage taken off, ending the bleed of any band that it leaves.

    This is for changes made by hand, and is not a rule of the game.
    """
    damage = max(0, wound.damage - amount)
    return Wound(damage, wound.bleed & untreated(location.bands, damage).bleed)


def treat(name: str, location: Location, wound: Wound) -> tuple[Wound, Working]:
    """Return the wound after the named treatment, and the working.

    A treatment that does not apply to this wound raises `Refusal`.
    """
    if name not in offered(location, wound):
        raise Refusal(f"{name} does not treat this wound.")
    treatment = TREATMENTS[name]
    damage = treatment.damage_after(location.bands, wound.damage)
    working = Working()
    working.add(
        f"{name} ({treatment.needs}): {wound.damage:,} → {damage:,}, {location.state(damage)}, "
        "and not bleeding.",
        name == "Restore" and RESTORE,
    )
    return Wound(damage), working
