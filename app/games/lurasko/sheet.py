"""Characters, mounts, automounts and vehicles in Lur-Asko."""

import re

from app.answers import Card, number
from app.forms.fields import Field, Form, Option, Preset, Row, Section
from app.forms.kinds import MAX_TALLY, NAME, choice, integer, measure, tally
from app.games.declare import Sheet
from rules.lurasko.impact import Body
from rules.lurasko.injury import wgt_from_pounds
from rules.lurasko.vehicle import PRESETS, Vehicle
from rules.rulings import Rulings
from rules.text import MAX_STAT, fold, read_integer, show
from rules.units import WEIGHT, read_measure


def _read_wgt(text: str, _: Rulings) -> tuple[int, str]:
    """A WGT, and how it came from a weight if one was typed in its place."""
    if not re.search("[a-z]", fold(text)):
        return read_integer(text, 1), ""
    weight = read_measure(text, WEIGHT)
    wgt = wgt_from_pounds(weight.amount)
    return wgt, f"{weight.understood} = WGT {wgt:,}"


def _read_armor(text: str, _: Rulings) -> int:
    armor_range = re.fullmatch(r"([0-9]+) ?(?:-|to) ?[0-9]+", fold(text))
    return read_integer(armor_range[1] if armor_range else text, 0)


def _factor_note(row: Row) -> str:
    own = body(row)
    return f"{own.factor:,} from CON and WGT" if own and own.factor and not row[FACTOR] else ""


KIND = choice(
    "kind",
    "Kind",
    (Option(kind, kind.title()) for kind in ("character", "mount", "automount")),
    "character",
)
WGT: Field[tuple[int, str]] = Field(
    "wgt", "WGT", _read_wgt, (0, ""), placeholder="or lb", note=lambda row: row[WGT][1]
)
CON = integer("con", "CON", None, 0)
DEX = integer("dex", "DEX", None, -MAX_STAT, control="number")
FACTOR = integer("factor", "Injury factor", None, 1, note=_factor_note)
DAMAGE_BEFORE = tally("damage_before", "Damage so far")
DEGREES_BEFORE = integer("degrees_before", "Degrees so far", None, 0, MAX_TALLY)

POUNDS = measure("weight", "Weight", WEIGHT)
ARMOR: Field[int | None] = Field("armor", "Armour", _read_armor, None, "number")
FAILURE_FACTOR = integer("factor", "Failure factor", None, 1)
FAILURES_BEFORE = integer("degrees_before", "Failures so far", None, 0, MAX_TALLY)

STATS = Section((WGT, CON, DEX))
RECORD = Section((NAME, KIND, FACTOR, DAMAGE_BEFORE, DEGREES_BEFORE), "Name, kind and injuries")
VEHICLE_STATS = Section(
    (POUNDS, ARMOR, FAILURE_FACTOR),
    presets=tuple(
        Preset(
            name,
            {"weight": f"{pounds}", "armor": f"{low}-{high}", "factor": f"{factor}", "name": name},
        )
        for name, (pounds, (low, high), factor) in PRESETS.items()
    ),
)
VEHICLE_RECORD = Section((NAME, DAMAGE_BEFORE, FAILURES_BEFORE), "Name and earlier damage")


def missing(row: Row) -> list[str]:
    no_con = row[CON] is None and row[KIND] != "automount"
    return [WGT.name] * (not row[WGT][0]) + [CON.name] * no_con


def body(row: Row) -> Body | None:
    if missing(row):
        return None
    return Body(row[WGT][0], row[CON] or 0, row[FACTOR], row[DAMAGE_BEFORE], row[KIND])


def vehicle(row: Row, occupants: tuple[Body, ...] = ()) -> Vehicle | None:
    pounds, armor = row[POUNDS], row[ARMOR]
    if not pounds or armor is None:
        return None
    return Vehicle(pounds.amount, armor, row[FAILURE_FACTOR], row[DAMAGE_BEFORE], occupants)


def degrees_before(row: Row, own: Body) -> int:
    """As the GM has it, or else as the damage so far would have given."""
    typed = row[FAILURES_BEFORE if own.kind == "vehicle" else DEGREES_BEFORE]
    if typed is not None:
        return typed
    return own.damage_before // own.factor if own.factor else 0


def _state(row: Row, own: Body | None) -> Card:
    assert own, "a saved member has every field that its body needs"
    card = Card([number("total_damage", own.damage_before, "Total damage")])
    degrees = degrees_before(row, own)
    if own.factor or degrees:
        label = "Total failures" if own.kind == "vehicle" else "Total degrees"
        card.figures.append(number("total_degrees", degrees, label))
    return card


def _describe(row: Row) -> str:
    own = body(row)
    stats = {"WGT": row[WGT][0], "CON": row[CON], "DEX": row[DEX], "factor": own and own.factor}
    given = [f"{name} {value}" for name, value in stats.items() if value is not None]
    return " · ".join([row[KIND].title()] * (row[KIND] != "character") + given)


def _describe_vehicle(row: Row) -> str:
    own = vehicle(row)
    assert own
    factor = f" · factor {own.factor}" if own.factor else ""
    return f"Vehicle · {show(own.pounds)} lb · armour {own.armor}{factor}"


def _vehicle_state(row: Row) -> Card:
    own = vehicle(row)
    return _state(row, own.body if own else None)


CHARACTER = Sheet(
    Form(
        (Section((NAME, KIND, WGT, CON, DEX)), Section((FACTOR, DAMAGE_BEFORE, DEGREES_BEFORE))),
    ),
    (
        Preset("character", {}),
        Preset("mount", {KIND.name: "mount"}),
        Preset("automount", {KIND.name: "automount"}),
    ),
    _describe,
    lambda row: _state(row, body(row)),
    missing,
    can_ride=True,
)
VEHICLE = Sheet(
    Form((Section((NAME,)), VEHICLE_STATS, Section((DAMAGE_BEFORE, FAILURES_BEFORE)))),
    (Preset("vehicle", {}),),
    _describe_vehicle,
    _vehicle_state,
    lambda row: [field.name for field in (POUNDS, ARMOR) if row[field] is None],
)
