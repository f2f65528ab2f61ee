"""A fall in Nyra."""

from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from app.forms.faces import BLANK_FACE
from app.forms.fields import Field, Roll, Section, Values
from app.forms.kinds import custom_roll, height, roll, switch
from app.games.declare import Event, EventValues, Role, ask_for, tables_from_rules
from app.games.ground import (
    ADJUST,
    Ground,
    dice_with_the_call,
    drop_of,
    fall_title,
    on_a_chip,
    why_harmless,
)
from app.games.nyra import care, results, sheet
from app.games.outcomes import (
    FALLS,
    Curve,
    Headline,
    Outcome,
    Resolved,
    Scene,
    Verdict,
    dice_headline,
)
from rules import adjustment
from rules.dice import Dice, d
from rules.notation import read_faces, read_roll
from rules.nyra import Character, Fall, fall, odds, tables
from rules.nyra.blow import LOCATION_DIE, Blow
from rules.nyra.checks import CHECK_DIE, succeeds
from rules.nyra.rulings import SAME_LOCATION
from rules.odds import MAX_EXACT_DICE
from rules.rulings import Rulings
from rules.text import Refusal, fold
from rules.units import LENGTH

CURVE_POINTS = 20


def _damage_dice(values: Values) -> Dice | None:
    given = values[HEIGHT]
    return fall.dice(given.amount) if given else None


def _can_hurt(values: Values) -> bool:
    given = values[HEIGHT]
    return given is not None and adjustment.can_hurt(
        values[ADJUST], is_high_enough=given.amount >= fall.FEET_PER_DIE
    )


def _may_land(values: Values) -> bool:
    if face := values[GRAB_ROLL]:
        return not succeeds(face, fall.grab_rating(values[sheet.CLIMBING], values.rulings))
    return _can_hurt(values)


def _read_locations(text: str, dice: Dice, _: Values) -> tuple[int | None, ...]:
    each = text.split(",")
    if len(each) == 2 and each.count(BLANK_FACE) == 1:
        faces = tuple((read_faces(face, LOCATION_DIE) or [None])[0] for face in each)
    else:
        # In a link, 25 is 2 and 5.
        digits = fold(text).replace(".", "")
        faces = read_faces(" ".join(digits) if len(digits) == 2 else text, dice) or ()
    if not any(faces):
        raise Refusal("Type one face in each box, from 1 to 6. They are not added up.")
    return faces


def _second_faces(values: Values) -> tuple[int, ...]:
    return fall.second_die_faces(values[LOCATIONS], values.rulings)


def _read_second(text: str, dice: Dice, values: Values) -> int:
    face = read_roll(text, dice)
    if face not in _second_faces(values):
        raise Refusal(f"That is {face} again: roll until it differs.")
    return face


def _throw_locations(dice: Dice, values: Values, random: Random) -> str:
    given = values[LOCATIONS]
    each = zip(given or (None, None), dice.throw(random), strict=True)
    return ",".join(str(typed or thrown) for typed, thrown in each)


HEIGHT = height(lambda feet, values: on_a_chip(fall.dice(feet), values[ADJUST]))
CLIMBABLE = switch(
    "climbable", "Something to grab", when=lambda values: not values[HEIGHT] or _can_hurt(values)
)
GRAB_ROLL = roll(
    "grab_roll",
    "grab",
    lambda _: CHECK_DIE,
    when=lambda values: values[CLIMBABLE] and _can_hurt(values),
)
ROLL = roll("roll", "", _damage_dice, when=_may_land)
LOCATIONS: Field[tuple[int | None, ...] | None] = custom_roll(
    "locations",
    "where",
    Roll(lambda _: d(6, 2), _read_locations, _throw_locations, is_sum=False),
    takes="Both faces: `2,5` or `25`; `2,_` while one is to come",
    when=_may_land,
)
SECOND: Field[int | None] = custom_roll(
    "second_location",
    "again",
    Roll(
        lambda values: LOCATION_DIE if _second_faces(values) else None,
        _read_second,
        lambda _, values, random: str(random.choice(_second_faces(values))),
    ),
)
DICE = (GRAB_ROLL, ROLL, LOCATIONS, SECOND)


def _resolve(cast: EventValues) -> Resolved:
    given = cast.scene[HEIGHT]
    if not given:
        return ask_for("How far do they fall?", HEIGHT)
    event = Fall(given.amount, cast.scene[CLIMBABLE], cast.scene[ADJUST])
    title, dice = fall_title(event.feet, cast.scene), fall.dice(event.feet)
    deals = dice_with_the_call(dice, event.adjust)
    call = f"{deals} to two places" if deals else why_harmless(event.adjust)
    scene = Scene(
        title,
        call,
        dice_headline(deals, "to two places", "" if deals else f"{call}."),
        {"dice": dice},
        fields_mentioned=(CLIMBABLE,),
        drop=drop_of(event.feet, cast.scene),
    )
    if event.climbable:
        scene = scene._replace(summary=f"{title}: Grab on, or {call}")
        if not cast.people or any(each[GRAB_ROLL] is None for each in cast.people):
            scene = scene._replace(instruction=f"Grab on, or take {deals}")
    return scene, {values.key: _outcome(event, values, scene.headline) for values in cast.people}


def _rolls(values: Values) -> fall.Rolls:
    return fall.Rolls(values[ROLL], values[LOCATIONS], values[SECOND], values[GRAB_ROLL])


def _outcome(event: Fall, values: Values, to_roll: Headline) -> Outcome:
    person = sheet.character(values)
    rolls = _rolls(values)

    def blow_given(given: Values) -> Blow:
        return fall.blow(event, person, values.rulings, _rolls(given))

    resolved = fall.resolve(event, person, rolls, values.rulings)
    must_grab = event.climbable and rolls.grab is None
    before = Verdict(FALLS)
    if must_grab:
        before = Verdict(f"needs {blow_given(values).escapes} or under to grab on")
    outcome = results.outcome(values, blow_given, DICE, resolved, before, to_roll, "grabs on")
    verdict = outcome.verdict
    if event.climbable and not must_grab and not resolved.avoided:
        verdict = verdict.with_detail("Missed the grab")
    if resolved.hits and (
        cancelled := fall.cancelled(event, person, rolls.damage or 0, values.rulings)
    ):
        verdict = verdict.with_detail(f"Climbing took off {cancelled:,}")
    outcome = outcome._replace(verdict=verdict, is_spared=resolved.avoided)
    if any(SAME_LOCATION in step.rulings for step in resolved.working):
        outcome = outcome._replace(decisive_ruling=SAME_LOCATION)
    return outcome._replace(curve=partial(_curve, event, values) if person.body else None)


def _curve(event: Fall, values: Values) -> Curve:
    heights, each = _by_height(sheet.character(values), replace(event, feet=1), values.rulings)
    return Curve(
        [values.units.show(feet, LENGTH) for feet in heights],
        {
            "Die on impact": [chances.death for chances in each],
            "Die without a medic": [chances.death_untreated for chances in each],
            "Mangle a limb": [chances.mangled for chances in each],
        },
        float(event.feet / heights.step - 1),
        values.units.show(event.feet, LENGTH),
        note="Only a hit to the head or chest kills, so no height makes death certain.",
    )


@lru_cache(maxsize=8)
def _by_height(
    person: Character, event: Fall, rulings: Rulings
) -> tuple[range, tuple[odds.Chances, ...]]:
    """The height of `event` plays no part, so any one serves every input."""
    assert person.body
    # Reach about where an average roll is twice what the toughest location can take.
    dice = max(location.bands.critical for location in person.body) * 4 // 11
    step = min(dice // CURVE_POINTS + 1, MAX_EXACT_DICE // CURVE_POINTS) * fall.FEET_PER_DIE
    heights = range(step, step * CURVE_POINTS + 1, step)
    each = (fall.blow(replace(event, feet=feet), person, rulings) for feet in heights)
    return heights, tuple(odds.chances(blow, person.body, person.wounds) for blow in each)


EVENT = Event(
    id="fall",
    title="Fall",
    picture="fall",
    shown=(HEIGHT,),
    ground=Ground(),
    folded=(Section("", (CLIMBABLE,)),),
    role=Role(
        sheet=care.SHEET,
        dice=DICE,
        shown=(sheet.CLIMBING, sheet.IMPACT_ARMOR),
        calls_for=lambda values: (sheet.CLIMBING,) if values[CLIMBABLE] else (),
    ),
    resolve=_resolve,
    tables=tables_from_rules(tables.falls),
)
