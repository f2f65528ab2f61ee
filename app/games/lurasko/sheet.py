"""The sheets of Lur-Asko's characters, mounts, automounts and vehicles."""

import re
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

from app.forms.fields import Field, Preset, Section, Values
from app.forms.kinds import (
    MAX_TALLY,
    NAME,
    integer,
    labels_from_terms,
    measure,
    one_of,
    switch,
    tally,
)
from app.games.declare import Sheet
from app.games.lurasko.care import Injuries
from app.games.outcomes import Danger, chance_of
from app.games.pictures import BEAST, PERSON, WAGON
from rules.lurasko import Body, vehicle
from rules.lurasko.impact import KINDS
from rules.lurasko.injury import POUNDS_PER_WGT, wgt_from_pounds
from rules.rulings import Rulings
from rules.text import Refusal, fold, read_integer, unlabelled
from rules.units import POUND_IN_KG, WEIGHT, Measure, read_measure


class Wgt(NamedTuple):
    """A value of WGT, the game's weight stat, which is 1 for each 25 lb."""

    number: int
    from_weight: str = ""
    """The weight that was typed in place of a WGT, in words, or "" if a WGT was typed."""


def _read_wgt(text: str, _: Rulings) -> Wgt:
    """Parse a plain number as a WGT stat, or convert a weight such as "150 lb" to one."""
    if not re.search("[a-z]", fold(text).replace("wgt", "")):
        return Wgt(read_integer(text, 1))
    weight = read_measure(text, WEIGHT)
    return Wgt(wgt_from_pounds(weight.amount), weight.understood)


def _read_armor(text: str, _: Rulings) -> int:
    """Parse a vehicle's armour: one number, or a range such as "30-45", whose low end is used.

    It refuses a negative number, or a range whose high end comes first.
    """
    armor_range = re.fullmatch(r"([0-9]+) ?(?:-|to) ?([0-9]+)", unlabelled(text))
    if not armor_range:
        return read_integer(text, 0)
    low, high = (read_integer(end, 0) for end in armor_range.groups())
    if low > high:
        raise Refusal("An armour range rises, like 30-45.")
    return low


def wgt(values: Values) -> int | None:
    """Return the WGT stat as typed, or else from the body weight, or None if both are blank."""
    typed, weight = values[WGT], values[BODY_WEIGHT]
    return typed.number if typed else wgt_from_pounds(weight.amount) if weight else None


def _wgt_note(values: Values) -> str:
    """Return the note under the WGT box, which converts a weight to WGT, or WGT to a weight."""
    typed = values[WGT]
    if not typed:
        return ""
    if typed.from_weight:
        return f"{typed.from_weight} is WGT {typed.number:,}"
    return f"Weighs {values.units.show(typed.number * POUNDS_PER_WGT, WEIGHT)}"


def _weight_mismatch_error(values: Values) -> str:
    """Return the error for a body weight that disagrees with the typed WGT, or else ""."""
    weight = values[BODY_WEIGHT]
    if weight and (from_weight := wgt_from_pounds(weight.amount)) != wgt(values):
        return f"That is WGT {from_weight:,}, not {wgt(values):,}. Give one of the two."
    return ""


def _factor_note(values: Values) -> str:
    """Return the note under a blank injury factor, which gives the factor from CON and WGT."""
    their_body = body(values)
    return (
        f"{their_body.factor:,} from CON and WGT"
        if their_body and their_body.factor and not values[FACTOR]
        else ""
    )


KIND = one_of("kind", "Kind", labels_from_terms(kind for kind in KINDS if kind != "vehicle"))
WGT: Field[Wgt | None] = Field(
    "wgt",
    "WGT",
    _read_wgt,
    None,
    control="number",
    takes="WGT, or a weight with its unit",
    note=_wgt_note,
)
BODY_WEIGHT: Field[Measure | None] = measure(
    "weight",
    "or weight",
    WEIGHT,
    note=lambda values: f"WGT {wgt(values):,}" if values[BODY_WEIGHT] else "",
    check=_weight_mismatch_error,
)
CON = integer("con", "CON", None, 0)
DEX = integer("dex", "DEX", None, control="text")
FACTOR = integer("factor", "Injury factor", None, 1, note=_factor_note)
DAMAGE_BEFORE = tally("damage_before", "Damage so far")
DEGREES_BEFORE = integer(
    "degrees_before", "Degrees so far", None, 0, MAX_TALLY, placeholder="by damage"
)
DOWN = switch("down", "Knocked down")

POUNDS = measure("weight", "Weight", WEIGHT)
ARMOR: Field[int | None] = Field(
    "armor", "Armour", _read_armor, None, control="number", takes="Its first number, or the range"
)
FAILURE_FACTOR = integer("factor", "Failure factor", None, 1)
FAILURES_BEFORE = integer(
    "degrees_before", "Failures so far", None, 0, MAX_TALLY, placeholder="by damage"
)
OVERTURNED = switch("overturned", "Overturned")


def missing(values: Values) -> list[Field[Any]]:
    """List the stats that a character still has to give: WGT, and CON unless it is an automount."""
    blank: list[Field[Any]] = [] if wgt(values) else [WGT]
    return [*blank, CON] if values[CON] is None and values[KIND] != "automount" else blank


# This is cached because people stay the same while an altitude is being picked.
_cached_body = lru_cache(maxsize=256)(Body)


def body(values: Values) -> Body | None:
    """Build the rules' `Body` from a character's or mount's sheet, or None if it lacks stats."""
    number = wgt(values)
    if not number or missing(values):
        return None
    return _cached_body(
        number, values[CON] or 0, values[FACTOR], values[DAMAGE_BEFORE], values[KIND]
    )


def vehicle_body(values: Values) -> Body | None:
    """Build the rules' `Body` from a vehicle's sheet, or None if it lacks weight or armour."""
    pounds, armor = values[POUNDS], values[ARMOR]
    if not pounds or armor is None:
        return None
    return vehicle.body(pounds.amount, armor, values[FAILURE_FACTOR], values[DAMAGE_BEFORE])


def _describe(values: Values) -> str:
    """Summarise a character's or mount's stats in a line: "WGT 6 · CON 10 · factor 12"."""
    their_body = body(values)
    stats = {
        "WGT": wgt(values),
        "CON": values[CON],
        "DEX": values[DEX],
        "factor": their_body and their_body.factor,
    }
    given = [f"{name} {value}" for name, value in stats.items() if value is not None]
    return " · ".join(given if values[KIND] == "character" else [values[KIND].title(), *given])


def _describe_vehicle(values: Values) -> str:
    """Summarise a vehicle's weight, armour and any failure factor in one line."""
    pounds, factor = values[POUNDS], values[FAILURE_FACTOR]
    given = [
        "Vehicle",
        pounds and values.units.show(pounds.amount, WEIGHT),
        f"armour {values[ARMOR]}",
    ]
    return " · ".join(map(str, [*given, f"factor {factor}"] if factor else given))


def _is_mount(values: Values) -> bool:
    """Return whether the sheet is that of a mount or an automount."""
    return values[KIND] != "character"


INJURIES = Injuries(body, DAMAGE_BEFORE, DEGREES_BEFORE, DOWN, "Stand up", "stands up")
FAILURES = Injuries(
    vehicle_body, DAMAGE_BEFORE, FAILURES_BEFORE, OVERTURNED, "Right it", "is righted"
)

CHARACTER = Sheet(
    type="character",
    stats=Section("", (WGT, BODY_WEIGHT, CON, DEX)),
    asked=(WGT, CON, DEX),
    invitation="How much is that for them?",
    more=(
        Section("Kind and factor", (KIND, FACTOR)),
        Section("Injuries so far", INJURIES.fields, help="Degrees left blank follow the damage."),
    ),
    harm=INJURIES.fields,
    describe=_describe,
    condition=INJURIES.condition,
    danger=Danger(chance_of("p_injury"), "They escape injury", "be injured"),
    picture=lambda values: BEAST if _is_mount(values) else PERSON,
    missing=missing,
    care=INJURIES.care,
    hurt=INJURIES.hurt,
    heal=INJURIES.heal,
    rested=lambda values: (
        {} if values[KIND] == "automount" else {f.name: "" for f in INJURIES.fields}
    ),
    corrected=INJURIES.corrected,
    noun=lambda values: values[KIND].title(),
    carries=_is_mount,
    can_ride=True,
)
VEHICLE = Sheet(
    type="vehicle",
    stats=Section(
        "",
        (POUNDS, ARMOR, FAILURE_FACTOR),
        tuple(
            Preset(
                name,
                {"weight": f"{pounds} lb", "armor": f"{low}-{high}", "factor": f"{factor}"},
                names={NAME.name: name},
                metric_values={"weight": f"{ceil(pounds * POUND_IN_KG)} kg"},
            )
            for name, (pounds, (low, high), factor) in vehicle.PRESETS.items()
        ),
    ),
    asked=(POUNDS, ARMOR, FAILURE_FACTOR),
    invitation="What vehicle is it?",
    more=(
        Section("Damage so far", FAILURES.fields, help="Failures left blank follow the damage."),
    ),
    harm=FAILURES.fields,
    describe=_describe_vehicle,
    condition=FAILURES.condition,
    danger=Danger(chance_of("p_injury"), "It stays sound", "take a Structural Failure"),
    picture=lambda _: WAGON,
    missing=lambda values: [field for field in (POUNDS, ARMOR) if values[field] is None],
    care=FAILURES.care,
    hurt=FAILURES.hurt,
    heal=FAILURES.heal,
    rested=lambda _: {},
    corrected=FAILURES.corrected,
    noun=lambda _: "Vehicle",
    carries=lambda _: True,
)
