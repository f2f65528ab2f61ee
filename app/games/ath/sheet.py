"""A character in the ATH rules."""

import re
from fractions import Fraction

from app.answers import Card, number
from app.forms.fields import Field, Form, Option, Preset, Row, Section
from app.forms.kinds import NAME, integer, measure, pick, tally
from app.games.declare import Sheet
from rules.ath.bodies import EFFECTS, PRESETS, Character
from rules.dice import Dice, read_dice
from rules.rulings import Rulings
from rules.text import Refusal, keyword
from rules.units import LENGTH, WEIGHT, Measure

_BODIES = tuple(Option(body, body.title()) for body in EFFECTS)
_BY_CREATURE = {keyword(name): body for name, body in PRESETS.items()}


def _read_bodies(text: str, _: Rulings) -> frozenset[str]:
    bodies = set()
    for part in re.split("[,;+/，]", text):
        if keyword(part) in _BY_CREATURE:
            bodies.add(_BY_CREATURE[keyword(part)])
        else:
            bodies |= {pick(each, _BODIES) for each in part.split()}
    return frozenset(bodies - {""})


def _read_own_dice(text: str, _: Rulings) -> Dice:
    dice = read_dice(text)
    if not dice.number:
        raise Refusal("Type dice like 2d6+3.")
    return dice


def _tiny_and_large(row: Row) -> str:
    if "tiny" in row[BODY] and ("large" in row[BODY] or character(row).measures_large):
        return "A body cannot be both tiny and large (over 500 lb or 8 ft)."
    return ""


BODY: Field[frozenset[str]] = Field(
    "body", "Body", _read_bodies, frozenset(), "many", _BODIES, check=_tiny_and_large
)
POUNDS = measure("weight", "Weight", WEIGHT)
ARMOR_POUNDS = measure("armor_weight", "Armour's weight", WEIGHT, allow_zero=True)
STATURE = measure("stature", "How tall", LENGTH)
OWN_DICE: Field[Dice | None] = Field(
    "ath_dice", "Their ATH dice", _read_own_dice, None, placeholder="like 2d6+3"
)
DAMAGE_BEFORE = tally("damage_before", "Damage so far")
STUN_BEFORE = tally("stun_before", "Stun so far")
ATH_MOD = integer("ath_mod", "To the ATH roll", 0)
DAMAGE_MOD = integer("damage_mod", "To the damage", 0)

BUILD = Section(
    (POUNDS, ARMOR_POUNDS, STATURE),
    "Body by creature or size",
    tuple(Preset(name, {BODY.name: body}) for name, body in PRESETS.items()),
    "Over 500 lb, counting any armour given, or over 8 ft is large.",
)
RECORD = Section((NAME, OWN_DICE, DAMAGE_BEFORE, STUN_BEFORE), "Name, dice and record")
SECTIONS = (Section((BODY,)), BUILD, RECORD)


def amount(given: Measure | None) -> Fraction:
    return given.amount if given else Fraction(0)


def character(row: Row) -> Character:
    return Character(
        row[BODY],
        amount(row[POUNDS]),
        amount(row[ARMOR_POUNDS]),
        amount(row[STATURE]),
        row[ATH_MOD],
        row[DAMAGE_MOD],
    )


def recorded(row: Row, damage: int) -> dict[str, str]:
    """Their sheet after taking some damage, which is stun to a fluid body."""
    total = STUN_BEFORE if "fluid" in row[BODY] else DAMAGE_BEFORE
    return {total.name: str(row[total] + damage)}


def _describe(row: Row) -> str:
    bodies = row[BODY] | ({"large"} if character(row).measures_large else set())
    dice = f" · ATH {row[OWN_DICE]}" if row[OWN_DICE] else ""
    return (", ".join(sorted(bodies)).capitalize() or "Ordinary body") + dice


def _state(row: Row) -> Card:
    return Card(
        [
            number("total_damage", row[DAMAGE_BEFORE], "Total damage"),
            number("total_stun", row[STUN_BEFORE], "Total stun"),
        ]
    )


SHEET = Sheet(
    Form((Section((NAME, BODY, OWN_DICE)), Section((DAMAGE_BEFORE, STUN_BEFORE)), BUILD)),
    (Preset("character", {}),),
    _describe,
    _state,
)
