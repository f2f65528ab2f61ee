"""Pathfinder's tables, drawn from the functions and data that resolve an event."""

from rules.pf2e import crush, fall, impact, reflex
from rules.pf2e.character import CAT_FALL_FEET, Character
from rules.pf2e.checks import DEGREES
from rules.pf2e.rulings import EDGE, LEAST
from rules.pf2e.vitals import DEAD_AT, RECOVERY, RECOVERY_DC
from rules.tables import Table
from rules.text import signed
from rules.units import LENGTH, Units


def falls(units: Units) -> Table:
    """Build the table of damage by height, onto the ground and into water."""
    landings = ((False, Character()), (True, Character()), (True, Character(dive=True)))
    rows = tuple(
        (
            units.both(feet, LENGTH, up_to=feet == fall.HARMLESS_FEET),
            *(str(fall.resolve(fall.Fall(feet, soft), who).damage) for soft, who in landings),
        )
        for feet in (5, 10, 15, 20, 30, 40, 50, 60, 100, 200, 500, fall.MAX_FEET)
    )
    cat_fall = ", ".join(
        f"{units.both(feet, LENGTH)} if {rank}" for rank, feet in CAT_FALL_FEET.items() if feet
    )
    note = (
        f"Any damage knocks them prone. Cat Fall takes off {cat_fall}, and all of it if legendary."
    )
    return Table("Falls", ("Height", "Damage", "Into deep water", "Diving"), rows, note)


def edges(units: Units) -> Table:
    """Build the table of results for Grab an Edge."""
    great, good = (units.both(feet, LENGTH) for feet in fall.CATCH_FEET.values())
    rows = (
        ("critical success", f"Caught; damage as for {great} less"),
        ("success", f"Caught if a hand is free; damage as for {good} less"),
        ("failure", "They fall"),
        (
            "critical failure",
            f"They fall, with {fall.FUMBLE_DAMAGE} more for each full "
            f"{units.both(fall.FUMBLE_FEET, LENGTH)} to the edge",
        ),
    )
    return Table("Grab an Edge", ("Degree", "Result"), rows, "", (EDGE,))


def crushes(_: Units) -> Table:
    """Build the table of the share of damage that someone takes when landed on."""
    note = f"A DC {crush.DC} Reflex save, against the damage that the faller took."
    rows = tuple((degree, reflex.IN_WORDS[share]) for degree, share in crush.SHARES.items())
    return Table("Being landed on", ("Degree", "Takes"), rows, note, (LEAST,))


def impacts(_: Units) -> Table:
    """Build the table of the share of a hazard's damage that each degree of success takes."""
    rows = tuple(
        (degree, *(reflex.IN_WORDS[shares[degree]] for shares in impact.SHARES.values()))
        for degree in reversed(DEGREES)
    )
    note = "With Evasion, a success is a critical success, here and in being landed on."
    return Table("Impacts", ("Degree", "A basic save takes", "All or none"), rows, note, (LEAST,))


def recovery(_: Units) -> Table:
    """Build the table of how a recovery check changes the dying value."""
    rows = tuple((degree, signed(change)) for degree, change in RECOVERY.items())
    note = (
        f"A d20 against {RECOVERY_DC} + dying. They die at {DEAD_AT}, or {DEAD_AT + 1} with "
        "Diehard, less doomed."
    )
    return Table("Recovery checks", ("Degree", "Dying"), rows, note)


TABLES = (falls, edges, crushes, impacts, recovery)
"""The functions that build this game's reference tables."""
