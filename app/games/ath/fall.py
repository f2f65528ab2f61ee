"""The ATH event in which people fall."""

from functools import partial

from app.forms.fields import Field, Values
from app.forms.kinds import height
from app.games.ath import harm, sheet, steps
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
from app.games.ground import ADJUST, Ground, drop_of, fall_title
from app.games.outcomes import LazySteps, Outcome, Resolved, Scene
from rules.ath import Fall, fall, tables, working
from rules.ath.rating import NO_RATING
from rules.text import counted, read_four
from rules.units import LENGTH

HEIGHT = height(lambda feet, _: f"need {fall.difficulty(feet)}")
SURFACE = Field(
    "surface",
    "The surface's rating",
    lambda text, _: read_four(text, "like 2/4/6/8"),
    NO_RATING,
    placeholder="4, or 2/4/6/8",
    takes="One number, or four",
    wide=True,
    note=lambda _: "For spikes and the like. It is added to the fall's.",
)
ATH = harm.AthRoll()
WORDS = harm.SuccessWording("lands safely", "land safely")
MAX_ROUNDS_LISTED = 6


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the fall's scene and each person's outcome, or ask for the height if it is blank."""
    distance, units = event_values.scene[HEIGHT], event_values.scene.units
    if not distance:
        return ask_for("How far do they fall?", HEIGHT)
    event = Fall(distance.amount, event_values.scene[SURFACE], event_values.scene[ADJUST])
    difficulty, fallen = fall.difficulty(event.feet), fall.fallen_by_round(event)
    notes = [f"The fall takes {counted(len(fallen), 'round')} ({fall.seconds(event)} seconds)."]
    if 1 < len(fallen) <= MAX_ROUNDS_LISTED:
        notes.append(f"Fallen by round: {' → '.join(units.show(f, LENGTH) for f in fallen)}.")
    scene = Scene(
        fall_title(event.feet, event_values.scene),
        f"Roll ATH, need {difficulty}",
        harm.headline_before_rolling(difficulty),
        {"difficulty": difficulty, "seconds": fall.seconds(event)},
        notes,
        working.of_time(event),
        drop=drop_of(event.feet, event_values.scene),
    )
    outcomes = {values.key: _outcome(event, values) for values in event_values.people}
    return harm.with_damage_roll_instruction(scene, ATH, outcomes.values()), outcomes


def _outcome(event: Fall, values: Values) -> Outcome:
    """Return what the fall does to one person."""
    person = sheet.character(values)
    threat = fall.threat(event, person, values.rulings)
    explained = LazySteps(partial(working.of_fall, event, person, threat))
    outcome = harm.outcome(values, ATH, threat, explained, WORDS)
    lands_safely = outcome.results["failed"] is False and not threat.harmless
    return outcome._replace(is_spared=lands_safely or fall.is_immune(event, person))


EVENT = Event(
    id="fall",
    title="Fall",
    picture="fall",
    shown=(HEIGHT,),
    ground=Ground(
        (SURFACE,),
        lambda values: "a surface" if any(values[SURFACE]) else "",
        lambda values: "spikes" if any(values[SURFACE]) else "",
    ),
    folded=(),
    role=Role(
        sheet=sheet.SHEET,
        dice=ATH.fields,
        own_dice=ATH.own_dice,
        folded=(harm.modifiers("For parachutes, cushions, magic, resistance or weakness."),),
    ),
    question=Question(),
    what_ifs=(
        WhatIf("Spikes", SURFACE, ""),
        WhatIf("Something breaks the fall", sheet.ATH_MOD, ""),
    ),
    rules=Rules("Falling", steps.falling),
    resolve=_resolve,
    tables=tables_from_rules(tables.falls),
)
