"""The Nyra event in which people fall."""

from random import Random

from app.forms.faces import BLANK_FACE
from app.forms.fields import Field, Roll, Section, Values
from app.forms.kinds import custom_roll, height, roll, switch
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
from app.games.ground import (
    ADJUST,
    Ground,
    chip_text,
    dice_with_adjustment,
    drop_of,
    fall_title,
    why_harmless,
)
from app.games.nyra import care, results, sheet, steps
from app.games.outcomes import (
    FALLS,
    Headline,
    Mark,
    Outcome,
    Resolved,
    Scene,
    Verdict,
    dice_headline,
)
from rules import adjustment
from rules.dice import Dice, d
from rules.notation import read_faces, read_roll
from rules.nyra import Fall, fall, tables
from rules.nyra.blow import LOCATION_DIE, Blow
from rules.nyra.checks import CHECK_DIE, succeeds
from rules.nyra.rulings import CLIMBING, SAME_LOCATION
from rules.text import Refusal, fold


def _damage_dice(values: Values) -> Dice | None:
    """Return the damage dice for the height entered, or None if it is blank."""
    distance = values[HEIGHT]
    return fall.dice(distance.amount) if distance else None


def _can_hurt(values: Values) -> bool:
    """Return whether a height is entered and a fall from it can hurt, after the GM's call."""
    distance = values[HEIGHT]
    return distance is not None and adjustment.can_hurt(
        values[ADJUST], is_high_enough=distance.amount >= fall.FEET_PER_DIE
    )


def _may_take_damage(values: Values) -> bool:
    """Return whether the fall can hurt this person and no grab roll has yet saved them."""
    if face := values[GRAB_ROLL]:
        return not succeeds(face, fall.grab_rating(values[sheet.CLIMBING], values.rulings))
    return _can_hurt(values)


def _read_locations(text: str, dice: Dice, _: Values) -> tuple[int | None, ...]:
    """Parse the two d6 faces that pick where a fall hurts, such as "2,5" or "25".

    In "2,_" one die is still to be rolled, and its face is None. It refuses text that gives no face
    from 1 to 6.
    """
    pieces = text.split(",")
    if len(pieces) == 2 and pieces.count(BLANK_FACE) == 1:
        faces = tuple((read_faces(face, LOCATION_DIE) or [None])[0] for face in pieces)
    else:
        # A link may run the two faces together, so "25" means 2 and 5.
        digits = fold(text).replace(".", "")
        faces = read_faces(" ".join(digits) if len(digits) == 2 else text, dice) or ()
    if not any(faces):
        raise Refusal("Type one face in each box, from 1 to 6. They are not added up.")
    return faces


def _reroll_faces(values: Values) -> tuple[int, ...]:
    """Return the faces allowed when the second location die is rerolled, or () if it is not.

    It is rerolled when both dice match, if the table has so ruled.
    """
    return fall.second_die_faces(values[LOCATIONS], values.rulings)


def _read_reroll(text: str, dice: Dice, values: Values) -> int:
    """Parse the reroll of the second location die, refusing a face that repeats the first die's."""
    face = read_roll(text, dice)
    if face not in _reroll_faces(values):
        raise Refusal(f"That is {face} again: roll until it differs.")
    return face


def _throw_locations(dice: Dice, values: Values, random: Random) -> str:
    """Roll the two location dice, keeping any face already typed, and return text such as "2,5"."""
    given = values[LOCATIONS]
    typed_and_thrown = zip(given or (None, None), dice.throw(random), strict=True)
    return ",".join(str(typed or thrown) for typed, thrown in typed_and_thrown)


HEIGHT = height(lambda feet, values: chip_text(fall.dice(feet), values[ADJUST]))
CLIMBABLE = switch(
    "climbable", "Something to grab", when=lambda values: not values[HEIGHT] or _can_hurt(values)
)
GRAB_ROLL = roll(
    "grab_roll",
    "grab",
    lambda _: CHECK_DIE,
    when=lambda values: values[CLIMBABLE] and _can_hurt(values),
)
ROLL = roll("roll", "", _damage_dice, when=_may_take_damage)
LOCATIONS: Field[tuple[int | None, ...] | None] = custom_roll(
    "locations",
    "where",
    Roll(lambda _: d(6, 2), _read_locations, _throw_locations, is_sum=False),
    takes="Both faces: `2,5` or `25`; `2,_` while one is to come",
    when=_may_take_damage,
)
SECOND: Field[int | None] = custom_roll(
    "second_location",
    "again",
    Roll(
        lambda values: LOCATION_DIE if _reroll_faces(values) else None,
        _read_reroll,
        lambda _, values, random: str(random.choice(_reroll_faces(values))),
    ),
)
DICE = (GRAB_ROLL, ROLL, LOCATIONS, SECOND)


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the fall's scene and each person's outcome, or ask for the height if it is blank."""
    distance = event_values.scene[HEIGHT]
    if not distance:
        return ask_for("How far do they fall?", HEIGHT)
    event = Fall(distance.amount, event_values.scene[CLIMBABLE], event_values.scene[ADJUST])
    title, dice = fall_title(event.feet, event_values.scene), fall.dice(event.feet)
    dice_text = dice_with_adjustment(dice, event.adjust)
    instruction = f"{dice_text} to two places" if dice_text else why_harmless(event.adjust)
    scene = Scene(
        title,
        instruction,
        dice_headline(dice_text, "to two places", "" if dice_text else f"{instruction}."),
        {"dice": dice},
        fields_mentioned=(CLIMBABLE,),
        drop=drop_of(event.feet, event_values.scene),
    )
    if event.climbable:
        scene = scene._replace(summary=f"{title}: Grab on, or {instruction}")
        if not event_values.people or any(each[GRAB_ROLL] is None for each in event_values.people):
            scene = scene._replace(instruction=f"Grab on, or take {dice_text}")
    return scene, {
        values.key: _outcome(event, values, scene.headline) for values in event_values.people
    }


def _rolls(values: Values) -> fall.Rolls:
    """Collect a person's damage, location, reroll and grab dice from the form."""
    return fall.Rolls(values[ROLL], values[LOCATIONS], values[SECOND], values[GRAB_ROLL])


def _outcome(event: Fall, values: Values, to_roll: Headline) -> Outcome:
    """Return what the fall does to one person, including their grab roll and Climbing skill.

    `to_roll` is the headline to show until the damage is known.
    """
    person = sheet.character(values)
    rolls = _rolls(values)

    def blow_given(given: Values) -> Blow:
        return fall.blow(event, person, values.rulings, _rolls(given))

    resolved = fall.resolve(event, person, rolls, values.rulings)
    must_grab = event.climbable and rolls.grab is None
    pending_verdict = Verdict(FALLS)
    if must_grab:
        pending_verdict = Verdict(f"needs {blow_given(values).escapes} or under to grab on")
    outcome = results.outcome(
        values, blow_given, DICE, resolved, pending_verdict, to_roll, "grabs on"
    )
    verdict = outcome.verdict
    if event.climbable and not must_grab and not resolved.avoided:
        verdict = verdict.with_detail("Missed the grab")
    if resolved.hits and (
        cancelled := fall.cancelled(event, person, rolls.damage or 0, values.rulings)
    ):
        verdict = verdict.with_detail(f"Climbing took off {cancelled:,}")
    outcome = outcome._replace(verdict=verdict, is_spared=resolved.avoided)
    marks = []
    if any(SAME_LOCATION in step.rulings for step in resolved.working):
        setting = SAME_LOCATION.label(values.rulings[SAME_LOCATION]).lower()
        marks.append(Mark(f"Our ruling: {setting}", SAME_LOCATION))
    if _may_take_damage(values):
        if share := fall.cancelled_percent(person.climbing, values.rulings):
            marks.append(Mark(f"Our {share}% for Climbing", CLIMBING))
        marks += sheet.unused_armor_marks(values)
    return outcome._replace(marks=marks)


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
        unused=lambda values: (
            sheet.LIFT,
            sheet.SIZE,
            sheet.PINNED_BY,
            *sheet.unused_in_impacts(values),
        ),
        shown=(sheet.CLIMBING, sheet.IMPACT_ARMOR),
        calls_for=lambda values: (sheet.CLIMBING,) if values[CLIMBABLE] else (),
    ),
    question=Question(),
    what_ifs=(WhatIf("Something to grab", CLIMBABLE), WhatIf("Climbing", sheet.CLIMBING, "")),
    rules=Rules("Falling", steps.falling),
    resolve=_resolve,
    tables=tables_from_rules(tables.falls),
)
