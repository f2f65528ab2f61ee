"""The ATH rules' tables, drawn from the functions and data that resolve an event."""

from rules.ath import collision, fall
from rules.ath.bodies import (
    BODIES,
    CREATURES,
    HALVING,
    HEAVIER_ABOVE_FEET,
    LARGE_OVER_FEET,
    LARGE_OVER_POUNDS,
    Body,
)
from rules.ath.rating import written
from rules.ath.rulings import FIRST_ROW, SLOW_DODGE
from rules.rulings import ROUNDING
from rules.tables import Table
from rules.text import signed
from rules.units import LENGTH, SPEED, STATURE, WEIGHT, Units


def falls(units: Units) -> Table:
    """Build the table of difficulty and damage rating by height."""
    rows = tuple(
        (
            units.both(feet, LENGTH) if feet >= 10 else f"Under {units.both(10, LENGTH)}",
            str(fall.difficulty(feet)),
            written(fall.table_rating(feet, units.rulings)),
        )
        for feet in range(5, 101, 5)
    )
    top = written(fall.table_rating(fall.TERMINAL_FEET))
    note = (
        f"Each further {units.both(5, LENGTH)} adds 1, up to a rating of {top} at "
        f"{units.both(fall.TERMINAL_FEET, LENGTH)}."
    )
    return Table("Falls", ("Height", "ATH difficulty", "Damage rating"), rows, note, (FIRST_ROW,))


def times(units: Units) -> Table:
    """Build the table of how long a fall takes."""
    rows = tuple(
        (units.both(feet, LENGTH, up_to=True), str(rounds), str(rounds * fall.ROUND_SECONDS))
        for rounds, feet in enumerate(fall.FEET_BY_ROUND, 1)
    )
    note = "With no parachute, wind, flight or magic."
    return Table("Time to fall", ("Height up to", "Rounds", "Seconds"), rows, note)


def _effect(body: Body, units: Units) -> str:
    if body in HEAVIER_ABOVE_FEET:
        above = HEAVIER_ABOVE_FEET[body]
        bonus = signed(fall.body_bonus(body, above + 5))
        return f"{bonus} per full {units.both(5, LENGTH)} above {units.both(above, LENGTH)}"
    if body == "tiny":
        return f"Halved; the height stops at {units.both(fall.TINY_TERMINAL_FEET, LENGTH)}"
    if body == "fluid":
        return "Halved; stun only"
    return "Halved" if body in HALVING else "No damage from the fall itself"


def bodies(units: Units) -> Table:
    """Build the table of how each kind of body changes a fall's damage rating."""
    rows = tuple(
        (
            "Special build" if body == "structure" else body.capitalize(),
            _effect(body, units),
            ", ".join(n.lower() for n in CREATURES if CREATURES[n] == body),
        )
        for body in BODIES
    )
    note = (
        f"Large is over {units.both(LARGE_OVER_POUNDS, WEIGHT)} or over "
        f"{units.both(LARGE_OVER_FEET, STATURE)} tall. The GM may count armour toward the weight."
    )
    return Table("Bodies", ("Body", "Effect on the rating", "Such as"), rows, note)


def speeds(units: Units) -> Table:
    """Build the table of dodge difficulty and damage rating by speed."""
    rows = tuple(
        (
            units.both(mph, SPEED),
            str(collision.dodge_difficulty(mph)),
            written(collision.speed_rating(mph)),
        )
        for mph in range(5, 121, 5)
    )
    note = (
        "The game prints ratings every 10 mph; those between use the lower row. "
        f"It prints no difficulty past {collision.LAST_DODGE_ROW_MPH} mph."
    )
    columns = ("Speed", "Dodge difficulty", "Damage rating")
    return Table("Collisions", columns, rows, note, (ROUNDING, SLOW_DODGE))


def sizes(_: Units) -> Table:
    """Build the table of vehicle sizes and their modifiers."""
    rows = tuple(
        (name.replace("-", " ").capitalize(), ", ".join(size.examples), signed(size.modifier))
        for name, size in collision.SIZES.items()
    )
    note = "For anything larger, the GM picks the modifier."
    return Table("Vehicle sizes", ("Size", "Such as", "Modifier"), rows, note)


TABLES = (falls, times, bodies, speeds, sizes)
"""The functions that build this game's reference tables."""
