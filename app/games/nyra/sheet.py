"""A Nyra character's fields, and the character that they describe."""

from typing import Any

from app.forms.fields import Field, Option, Row, Section
from app.forms.kinds import NAME, choice, integer, measure, tally
from rules.nyra.body import (
    LOCATIONS,
    PARTS,
    SPECIES,
    Bands,
    Body,
    sheet_body,
    spoken,
    usual_con_mod,
)
from rules.nyra.character import DAMAGE_TYPES, LIFT_BY_STR, NO_ARMOR, Character
from rules.nyra.sizes import SIZES
from rules.nyra.wounds import UNHURT, Wound, Wounds, hurt, settled
from rules.rulings import Rulings
from rules.text import MAX_STAT, Refusal, items, read_four, read_integer
from rules.units import WEIGHT


def _read_bands(text: str, _: Rulings) -> Bands:
    tops = [read_integer(part, 0, 10 * MAX_STAT) for part in items(text)]
    if len(tops) != 3 or tops != sorted(tops):
        raise Refusal("Give the tops of Slight, Serious and Critical, rising, like 6/12/15.")
    return Bands(*tops)


def armor_field(name: str, label: str, **more: Any) -> Field[tuple[int, ...] | None]:
    types = "/".join(DAMAGE_TYPES)
    return Field(name, label, lambda text, _: read_four(text, types, -MAX_STAT), None, **more)


def size_field(name: str, label: str, **more: Any) -> Field[str]:
    return choice(name, label, (Option(size, size.title()) for size in SIZES), "medium", **more)


def _con_mod_note(row: Row) -> str:
    assumed = row[CON_MOD] is None and row[CON] is not None
    return f"Taken as {con_mod(row)}: check the sheet." if assumed else ""


def _lift_note(row: Row) -> str:
    strength = row[STR]
    return f"Taken as {LIFT_BY_STR[strength - 1]:,} lb" if strength and not row[LIFT] else ""


RACE = choice(
    "species", "Species", (Option(each, each.title()) for each in (*SPECIES, "custom")), "human"
)
CON = integer("con", "CON", None, 0)
STR = integer("str", "STR", None, 1, len(LIFT_BY_STR))
CON_MOD = integer("con_mod", "CON modifier", None, 0, note=_con_mod_note)
LIFT = measure("lift", "Can lift", WEIGHT, allow_zero=True, note=_lift_note)
CLIMBING = integer("climbing", "Climbing rank", 0, 0)
SIZE = size_field("size", "Their size")
PINNED_BY = measure("pinned_by", "Pinned under", WEIGHT)
BANDS: dict[str, Field[Bands | None]] = {
    part: Field(f"{part}_bands", part.title(), _read_bands, None, placeholder="like 6/12/15")
    for part in PARTS
}
_PLACES = {place: spoken(place).capitalize() for place in LOCATIONS}
ARMOR = [armor_field(f"{place}_armor", label, placeholder="0") for place, label in _PLACES.items()]
DAMAGE = [tally(f"{place}_before", label) for place, label in _PLACES.items()]
BLEED = [
    integer(f"{place}_bleed", f"{label} bleed", None, 0, 3) for place, label in _PLACES.items()
]
HIT_ARMOR = armor_field("armor", "Armour there", placeholder="as worn")
"""For one event, in place of what the sheet has on each location."""

STATS = Section((CON, STR, CON_MOD, RACE))
WOUNDS = Section(
    (*(field for pair in zip(DAMAGE, BLEED, strict=True) for field in pair), PINNED_BY),
    "Wounds so far",
    help="A bleed left blank is that of an untreated wound.",
)
WORN = Section(
    tuple(ARMOR),
    "Armour worn",
    help="One value, or four: piercing/slashing/cleaving/bludgeoning.",
)
OWN_BANDS = Section(
    tuple(BANDS.values()),
    "Bands from the sheet",
    help="The tops of Slight, Serious and Critical. Custom needs all four; for a species, any "
    "typed here replace the usual ones.",
)


def sections(*in_view: Field[Any]) -> tuple[Section, ...]:
    """The whole sheet, with the fields that matter to one event in view and the rest folded."""
    rest = tuple(field for field in (NAME, CLIMBING, LIFT, SIZE, HIT_ARMOR) if field not in in_view)
    return (STATS, Section(in_view), Section(rest, "Name and more"), WOUNDS, WORN, OWN_BANDS)


def con_mod(row: Row) -> int:
    typed = row[CON_MOD]
    return usual_con_mod(row[CON] or 0) if typed is None else typed


def missing(row: Row) -> list[str]:
    """The blank fields without which there is no body."""
    untyped = [field.name for field in BANDS.values() if not row[field]]
    if untyped and row[RACE] != "custom":
        return [field.name for field in (CON, STR) if row[field] is None]
    return untyped + [CON_MOD.name] * (row[CON] is None and row[CON_MOD] is None)


def _body(row: Row) -> Body | None:
    if missing(row):
        return None
    typed = tuple(row[BANDS[part]] for part in PARTS)
    return sheet_body(row[RACE], row[CON] or 0, row[STR] or 0, con_mod(row), typed)


def _wounds(row: Row, body: Body) -> Wounds:
    wounds = []
    for location, damage, bleed in zip(body, DAMAGE, BLEED, strict=True):
        taken, typed = row[damage], row[bleed]
        wounds.append(
            hurt(location.bands, Wound(), taken) if typed is None else Wound(taken, typed)
        )
    return settled(body, tuple(wounds))


def character(row: Row) -> Character:
    body, lift, here = _body(row), row[LIFT], row[HIT_ARMOR]
    armor = [here] * len(ARMOR) if here else [row[worn] for worn in ARMOR]
    return Character(
        body,
        _wounds(row, body) if body else UNHURT,
        row[STR],
        lift.amount if lift else None,
        row[CLIMBING],
        row[SIZE],
        tuple(values or NO_ARMOR for values in armor),
        row[CON_MOD] is None,
    )


def written(wounds: Wounds) -> dict[str, str]:
    """Wounds as a sheet's text. An unhurt location is left blank."""
    texts = {}
    for wound, damage, bleed in zip(wounds, DAMAGE, BLEED, strict=True):
        texts[damage.name], texts[bleed.name] = map(str, wound) if any(wound) else ("", "")
    return texts
