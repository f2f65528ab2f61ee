"""The ATH event in which a vehicle or an object hits a person."""

from collections.abc import Mapping

from app.forms.fields import Field, Option, Section, Values
from app.forms.kinds import amount, chips, integer, measure, one_of
from app.games.ath import harm, sheet, steps, vehicles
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
from app.games.outcomes import Need, Outcome, Resolved, Scene, dice_headline
from rules.ath import Collision, collision, tables, working
from rules.ath.collision import Light
from rules.units import DURATION, SPEED, Measure


def _collision(values: Values) -> Collision | None:
    """Build the collision that the form describes, or return None if the speed is blank."""
    speed, rate = values[MPH], amount(values[RATE]) or collision.CAR_BRAKING_RATE
    if not speed:
        return None
    return Collision(
        speed.amount, SIZE.of(values), amount(values[BRAKING]), rate, values[AWA], values[LIGHT]
    )


def _dodge_preview(values: Values) -> str:
    """Return a chip's preview of the dodge difficulty, such as "need 11".

    It is "stops" if the vehicle stops short, and blank without a speed.
    """
    event = _collision(values)
    if not event:
        return ""
    return f"need {collision.dodge_difficulty(event.impact_mph)}" if event.impact_mph else "stops"


def _is_braking(values: Values) -> bool:
    return bool(amount(values[BRAKING]))


def _may_brake_late(values: Values) -> bool:
    """Return whether the driver can brake at the last second, as they are not braking yet."""
    return not _is_braking(values)


def _may_hit(values: Values) -> bool:
    """Return False only if the values entered show that the vehicle brakes to a stop in time."""
    event = _collision(values) if _is_braking(values) else None
    return not event or event.impact_mph > 0


def _calls_for_sth(values: Values) -> bool:
    """Return whether the person must roll STH against the driver's AWA roll to notice them."""
    event = _collision(values)
    return bool(event and event.calls_for_sth)


_LIGHTS: Mapping[Light, str] = {
    "none": "Neither",
    "lights": "Lights on",
    "daylight": "Clear daylight",
}

MPH: Field[Measure | None] = vehicles.speed("speed", "Speed", preview=_dodge_preview)
SIZE = vehicles.size("size", "Size")
BRAKING: Field[Measure | None] = measure(
    "braking",
    "Braking for",
    DURATION,
    allow_zero=True,
    placeholder="0",
    options=(Option("", "None"), *chips((1, 2, 3), "s")),
    preview=_dodge_preview,
)
RATE = measure("braking_rate", "Speed lost a second", SPEED, placeholder="10 mph", when=_is_braking)
AWA = integer(
    "awa",
    "Driver's AWA roll",
    None,
    when=_may_brake_late,
    spent=True,
    note=lambda _: "If it meets their STH, the driver brakes at the last second.",
)
LIGHT = one_of("light", "Light", _LIGHTS, when=lambda values: values[AWA] is not None)
STH = integer("sth", "STH", None, control="text", when=_calls_for_sth)
ATH = harm.AthRoll(_may_hit)
WORDS = harm.SuccessWording("dodges it", "dodge it")


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the collision's scene and each person's outcome, or ask for a missing speed."""
    event, units = _collision(event_values.scene), event_values.scene.units
    if not event:
        return ask_for("How fast is it going?", MPH)
    title, mph = f"Collision at {units.show(event.mph, SPEED)}", event.impact_mph
    scene = Scene(
        title, "It stops short", dice_headline("", terms="It stops short."), {"hit": False}
    )
    if mph:
        difficulty = collision.dodge_difficulty(mph)
        notes = [f"It hits at {units.show(mph, SPEED)}."] if event.braking_seconds else []
        if LIGHT in event_values.scene.conditional and _may_brake_late(event_values.scene):
            notes += ["The light helps only the driver's AWA roll."] if event.awa is None else []
        results = {"hit": True, "difficulty": difficulty}
        headline = harm.headline_before_rolling(difficulty)._replace(label="to dodge")
        scene = Scene(title, f"Dodge with ATH, need {difficulty}", headline, results, notes)
    outcomes = {values.key: _outcome(event, values) for values in event_values.people}
    return harm.with_damage_roll_instruction(scene, ATH, outcomes.values()), outcomes


def _outcome(event: Collision, values: Values) -> Outcome:
    """Return what the collision does to one person, and whether the driver brakes for them."""
    person, sth = sheet.character(values), values[STH]
    threat = collision.threat(event, person, sth, values.rulings)
    explained = working.of_collision(event, person, sth, threat)
    need = Need("needs a STH roll against the driver's AWA", STH)
    lacks_sth = event.calls_for_sth and sth is None
    outcome = harm.outcome(
        values, ATH, threat, explained, WORDS, still_needs=need if lacks_sth else None
    )
    if outcome.bands and lacks_sth:
        terms = "Roll STH too. These hold if the driver never sees them."
        return outcome._replace(headline=outcome.headline._replace(terms=terms))
    if not event.calls_for_sth or sth is None:
        return outcome
    driver = (
        "The driver brakes" if collision.driver_brakes(event, sth) else "The driver never brakes"
    )
    return outcome._replace(verdict=outcome.verdict.with_detail(driver))


EVENT = Event(
    id="collision",
    title="Collision",
    picture="collision",
    shown=(MPH, SIZE.example, BRAKING),
    folded=(Section("", (AWA, LIGHT, RATE)), vehicles.size_modifier_section(SIZE)),
    role=Role(
        sheet=sheet.SHEET,
        sheet_sections=sheet.sections_for_impacts,
        dice=(STH, *ATH.fields),
        own_dice=ATH.own_dice,
        asked=(sheet.body_menu("fluid"),),
        folded=(
            harm.modifiers(
                "A vehicle that is still some feet away is easier to dodge. "
                "The game leaves how much to the GM."
            ),
        ),
    ),
    question=Question("How fast?", "How fast a vehicle can they dodge?"),
    what_ifs=(
        WhatIf("Lights on", LIGHT, "lights", opens=AWA),
        WhatIf("Daylight", LIGHT, "daylight", opens=AWA),
        WhatIf("Some feet away", sheet.ATH_MOD, ""),
    ),
    rules=Rules("Being hit by a vehicle", steps.being_hit),
    resolve=_resolve,
    tables=tables_from_rules(tables.speeds, tables.sizes),
)
