"""A character in the ATH rules."""

import re
from collections.abc import Mapping
from functools import partial

from app.forms.fields import Field, Option, Preset, Section, Texts, Values
from app.forms.kinds import amount, integer, measure, pick, real_dice, tally, titled
from app.games.declare import CareAction, Change, Sheet
from app.games.outcomes import Condition, Severity, Verdict
from app.games.pictures import PERSON
from rules.ath import Character
from rules.ath.bodies import BODIES, CREATURES, Body
from rules.ath.record import Tally
from rules.rulings import Rulings
from rules.text import Refusal, counted, keyword
from rules.units import STATURE, WEIGHT

_BY_CREATURE = {keyword(name): body for name, body in CREATURES.items()}


def _read_bodies(text: str, _: Rulings) -> frozenset[Body]:
    bodies: set[Body] = set()
    for part in re.split("[,;+/，]", text):
        if keyword(part) not in _BY_CREATURE:
            bodies |= {pick(each, titled(BODIES)) for each in part.split()}
        elif body := _BY_CREATURE[keyword(part)]:
            bodies.add(body)
    return frozenset(bodies)


def _impossible_body(values: Values) -> str:
    try:
        character(values)
    except Refusal as refusal:
        return str(refusal)
    return ""


BODY: Field[frozenset[Body]] = Field(
    "body",
    "Body",
    _read_bodies,
    frozenset(),
    control="many",
    options=tuple(Option(*each) for each in titled(BODIES).items()),
    check=_impossible_body,
)
POUNDS = measure("weight", "Weight", WEIGHT)
ARMOR_POUNDS = measure("armor_weight", "Armour's weight", WEIGHT, allow_zero=True)
FEET_TALL = measure("stature", "How tall", STATURE)
OWN_DICE = real_dice("ath_dice", "Their ATH dice", placeholder="like 2d6+3")
TALLIES: Mapping[Tally, Field[int]] = {
    "damage": tally("damage_before", "Damage so far"),
    "stun": tally("stun_before", "Stun so far"),
    "damage level": tally("levels_before", "Damage levels"),
    "stun level": tally("stun_levels_before", "Stun levels"),
}
ATH_MOD = integer("ath_mod", "To the ATH roll", 0)
DAMAGE_MOD = integer("damage_mod", "To the damage", 0)


def character(values: Values) -> Character:
    return Character(
        values[BODY],
        amount(values[POUNDS]),
        amount(values[ARMOR_POUNDS]),
        amount(values[FEET_TALL]),
        values[ATH_MOD],
        values[DAMAGE_MOD],
    )


def spoken(number: int, kind: Tally) -> str:
    return counted(number, kind) if kind in ("damage level", "stun level") else f"{number:,} {kind}"


def recorded(values: Values, number: int, kind: Tally) -> Texts:
    total = max(0, values[TALLIES[kind]] + number)
    return {TALLIES[kind].name: str(total) if total else ""}


def _describe(values: Values) -> str:
    bodies = ", ".join(sorted(character(values).all_bodies)).capitalize() or "Ordinary body"
    return f"{bodies} · ATH {values[OWN_DICE]}" if values[OWN_DICE] else bodies


def _condition(values: Values) -> Condition:
    taken = [spoken(values[field], kind) for kind, field in TALLIES.items() if values[field]]
    verdict = Verdict("", ", ".join(taken) or "Unhurt", Severity.HURT if taken else Severity.SAFE)
    totals = {f"total_{f.name.removesuffix('_before')}": values[f] for f in TALLIES.values()}
    return Condition(verdict, totals)


def _heal(values: Values, kind: Tally, number: int) -> Change:
    healed = min(number, values[TALLIES[kind]])
    left = f"{spoken(values[TALLIES[kind]] - healed, kind)} left"
    verdict = Verdict(f"heals {spoken(healed, kind)}", left, Severity.SAFE)
    return Change(recorded(values, -healed, kind), verdict)


def _care(values: Values) -> list[CareAction]:
    return [
        CareAction("", f"Heal {kind}", partial(_heal, values, kind), takes="amount", by_hand=True)
        for kind, field in TALLIES.items()
        if values[field]
    ]


SHEET = Sheet(
    type="character",
    stats=Section("", (BODY,)),
    more=(
        Section("Dice", (OWN_DICE,)),
        Section(
            "Body by creature or size",
            (POUNDS, ARMOR_POUNDS, FEET_TALL),
            tuple(Preset(name, {BODY.name: body or ""}) for name, body in CREATURES.items()),
            "Over 500 lb, counting any armour given, or over 8 ft is large.",
        ),
        Section("Harm so far", tuple(TALLIES.values()), help="Levels come from thresholds."),
    ),
    harm=tuple(TALLIES.values()),
    describe=_describe,
    condition=_condition,
    picture=lambda _: PERSON,
    care=_care,
)
