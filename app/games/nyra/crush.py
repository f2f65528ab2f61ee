"""The Nyra event in which an object or a creature crushes people."""

from collections.abc import Mapping
from typing import Literal

from app.forms.fields import Field, Section, Values
from app.forms.kinds import amount, chips, measure, one_of, roll
from app.games.declare import (
    Event,
    EventValues,
    Question,
    Role,
    Rules,
    WhatIf,
    ask_for,
    tables_from_rules,
)
from app.games.nyra import care, results, sheet, steps
from app.games.outcomes import IS_CRUSHED, NO_DAMAGE, Headline, Outcome, Resolved, Scene, Verdict
from rules.dice import Dice
from rules.nyra import Crush, crush, tables
from rules.nyra.blow import Blow
from rules.nyra.checks import CHECK_DIE, succeeds
from rules.units import WEIGHT, Measure


def _crush(values: Values) -> Crush | None:
    """Build the rules' `Crush` from the form, or return None if the weight is blank."""
    pounds, size = values[POUNDS], values[CREATURE_SIZE] if values[BY] == "creature" else None
    return Crush(pounds.amount, size) if pounds else None


def _has_check(values: Values) -> bool:
    """Return whether this person gets a STR check to avoid being crushed."""
    event = _crush(values)
    return event is not None and crush.has_check(event, sheet.character(values))


def _needs_damage_roll(values: Values) -> bool:
    """Return whether the weight can hurt this person and no STR check has yet saved them."""
    event = _crush(values)
    if not event:
        return False
    person = sheet.character(values)
    face = values[STR_ROLL]
    return crush.threatens(event, person) and not (face and succeeds(face, person.strength or 0))


def _damage_dice(values: Values) -> Dice | None:
    """Return the damage dice for the weight entered, or None if it is blank."""
    pounds = values[POUNDS]
    return crush.dice(pounds.amount) if pounds else None


_TOO_LIGHT = NO_DAMAGE._replace(terms="Too light to hurt.")
_CRUSHER_LABELS: Mapping[Literal["object", "creature"], str] = {
    "object": "An object",
    "creature": "A creature",
}

POUNDS: Field[Measure | None] = measure(
    "weight",
    "Weight",
    WEIGHT,
    options=chips((25, 50, 100, 200, 300, 1_000), "lb"),
    metric_options=chips((10, 20, 40, 80, 150, 500), "kg", bare=False),
    preview=lambda values: str(_damage_dice(values)),
)
BY = one_of("by", "Crushed by", _CRUSHER_LABELS)
CREATURE_SIZE = sheet.size_field(
    "attacker_size", "The creature's size", when=lambda values: values[BY] == "creature"
)
STR_ROLL = roll("str_roll", "STR", lambda _: CHECK_DIE, when=_has_check)
ROLL = roll("roll", "", _damage_dice, when=_needs_damage_roll)
DICE = (STR_ROLL, ROLL)


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the crush's scene and each person's outcome, or ask for a missing weight."""
    event = _crush(event_values.scene)
    if not event:
        return ask_for("How heavy is it?", POUNDS)
    dice = crush.dice(event.pounds)
    scene = Scene(
        f"Crushed by {event_values.scene.units.show(event.pounds, WEIGHT)}",
        f"{dice} to every location" if dice.number else "Too light to hurt",
        Headline(str(dice), "to every location") if dice.number else _TOO_LIGHT,
        {"dice": dice},
    )
    return scene, {
        values.key: _outcome(event, values, scene.headline) for values in event_values.people
    }


def _outcome(event: Crush, values: Values, to_roll: Headline) -> Outcome:
    """Return what the crush does to one person: their STR check, wounds and any pinning.

    `to_roll` is the headline to show until the damage is known.
    """
    person = sheet.character(values)

    def blow_given(given: Values) -> Blow:
        return crush.blow(event, person, values.rulings, str_roll=given[STR_ROLL], roll=given[ROLL])

    resolved, pinned = crush.resolve(event, person, values[STR_ROLL], values[ROLL], values.rulings)
    has_check = crush.has_check(event, person)
    must_check = has_check and values[STR_ROLL] is None
    pending_verdict = Verdict(IS_CRUSHED)
    if must_check:
        aim = "hold it off" if event.creature_size else "catch it"
        pending_verdict = Verdict(f"needs {blow_given(values).escapes} or under to {aim}")
    spared = "holds it off" if event.creature_size else "catches it"
    outcome = results.outcome(values, blow_given, DICE, resolved, pending_verdict, to_roll, spared)
    verdict = outcome.verdict
    delay = None
    notes = list(outcome.notes)
    if crush.too_small(event, person):
        verdict = verdict.with_detail("It cannot crush them: it is not two sizes larger")
    elif event.creature_size:
        delay = crush.CREATURE_DELAY
        notes.append(f"It costs the creature {delay} delay.")
    if has_check and not must_check and not resolved.avoided:
        verdict = verdict.with_detail("STR check failed")
    change = outcome.change
    if pinned and (weight := values[POUNDS]) and change is not None:
        pounds_before = amount(values[sheet.PINNED_BY])
        pounds_pinning = crush.weight_pinning(pounds_before, event)
        is_stuck = crush.is_too_heavy(person, pounds_pinning) and not outcome.results["dead"]
        verdict = verdict.with_lead("Pinned, and cannot lift it" if is_stuck else "Pinned")
        if pounds_pinning != pounds_before:
            change = {**change, sheet.PINNED_BY.name: weight.text}
    marks = sheet.unused_armor_marks(values) if _needs_damage_roll(values) else []
    all_results = {**outcome.results, "pinned": pinned, "delay": delay}
    return outcome._replace(
        verdict=verdict, results=all_results, change=change, notes=notes, marks=marks
    )


EVENT = Event(
    id="crush",
    title="Crush",
    picture="rock",
    shown=(POUNDS,),
    folded=(Section("", (BY, CREATURE_SIZE)),),
    role=Role(
        sheet=care.SHEET,
        dice=DICE,
        unused=lambda values: (sheet.CLIMBING, sheet.SIZE, *sheet.unused_in_impacts(values)),
        shown=(sheet.IMPACT_ARMOR,),
        calls_for=lambda values: (sheet.SIZE,) if values[BY] == "creature" else (),
    ),
    question=Question("How heavy?", "How much weight can they take?"),
    what_ifs=(
        WhatIf("By a creature", BY, "creature", opens=CREATURE_SIZE),
        WhatIf("What they can lift", sheet.LIFT, ""),
    ),
    rules=Rules("Crushing", steps.crushing),
    resolve=_resolve,
    tables=tables_from_rules(tables.crushing),
)
