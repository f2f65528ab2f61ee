"""The Lur-Asko event in which a vehicle falls with its occupants."""

from app.forms.fields import Values
from app.forms.kinds import roll
from app.games.declare import Event, EventValues, Question, Role, Rules, ask_for, tables_from_rules
from app.games.ground import Ground, title_with_ground
from app.games.lurasko import impact, sheet, steps
from app.games.lurasko.impact import ALTITUDE, DIE, SharedFall
from app.games.outcomes import Outcome, Pose, Resolved, Scene, Severity
from rules.lurasko import tables, vehicle, working

_DEDUCTIONS = "less 2 × its armour, or 2 × CON for anyone in it."
_EVEN_CHANCE = "50% to overturn"
OVERTURN_DIE = roll("overturn_die", "overturn", lambda _: vehicle.OVERTURN_DIE, wide=True)


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the scene and each vehicle's and occupant's outcome, or ask for the altitude."""
    altitude, die = event_values.scene[ALTITUDE], impact.damage_die(event_values.scene)
    if not altitude:
        return ask_for("From what altitude?", ALTITUDE)
    title = title_with_ground(f"Vehicle falls from {altitude} range", event_values.scene)
    is_blank_by_die = {
        "d2 to overturn": any(each[OVERTURN_DIE] is None for each in event_values.people)
    }
    all_dice = "d2 to overturn"
    if die:
        die_name = f"d{die.rolls[-1]}"
        is_blank_by_die = {
            die_name: any(each[DIE] is None for each in event_values.people),
            **is_blank_by_die,
        }
        all_dice = f"{die_name} for all, {all_dice}"
    scene = Scene(
        title,
        impact.dice_to_roll_text(is_blank_by_die).replace(", and", ","),
        impact.formula_headline(altitude, event_values.scene, _DEDUCTIONS),
        notes=[
            "After any fall, a vehicle has an even chance of overturning.",
            "This is not for crash landings.",
        ],
        summary=f"{title}: Roll {all_dice}",
    )
    scene = impact.with_drop_and_ruling(scene, altitude, event_values.scene)
    outcomes = {}
    for values in event_values.people:
        shared = SharedFall(altitude, values, _DEDUCTIONS)
        pose = _pose(values)
        outcomes[values.key] = _vehicle_outcome(values, shared)._replace(pose=pose)
        for each in event_values.riders[values.key]:
            occupant = impact.character_outcome(each, shared, [working.OCCUPANT])
            outcomes[each.key] = occupant._replace(pose=pose)
    return scene, outcomes


def _pose(values: Values) -> Pose:
    """Return the vehicle's pose in the picture: "hit" if it is overturned, and otherwise "landed".

    The pose is blank until the overturn die is rolled. The vehicle's picture stands for its
    occupants too.
    """
    die = values[OVERTURN_DIE]
    if die is None:
        return ""
    return "hit" if vehicle.overturns(die) or values[sheet.OVERTURNED] else "landed"


def _vehicle_outcome(values: Values, shared: SharedFall) -> Outcome:
    """Return what the fall does to the vehicle itself: its damage, and whether it overturns.

    The outcome cannot be applied until the overturn die is rolled.
    """
    body, die = sheet.vehicle_body(values), values[OVERTURN_DIE]
    if not body:
        return impact.missing_stats_outcome(sheet.VEHICLE.missing(values), shared)
    first_steps = [working.of_vehicle(body)]
    outcome = impact.outcome(values, body, sheet.FAILURES, shared, first_steps, waits=die is None)
    if die is None:
        return outcome._replace(change=None, verdict=outcome.verdict.with_detail(_EVEN_CHANCE))
    overturned, change = vehicle.overturns(die), outcome.change
    verdict = outcome.verdict
    verdict = (
        verdict.with_lead("Overturned") if overturned else verdict.with_detail("Does not overturn")
    )
    if overturned and change is not None:
        change = {**change, sheet.OVERTURNED.name: "yes"}
        verdict = verdict._replace(severity=max(verdict.severity, Severity.SERIOUS))
        if not outcome.results["damage"]:
            verdict = verdict._replace(says="overturns", lead="No damage", more=())
    return outcome._replace(
        verdict=verdict,
        results={**outcome.results, "overturned": overturned},
        change=change,
        working=[*outcome.working, working.of_overturning(die)],
    )


EVENT = Event(
    id="vehicle",
    title="Vehicle",
    picture="vehicle",
    shown=(ALTITUDE,),
    ground=Ground(),
    folded=(),
    role=Role(noun="Vehicle", sheet=sheet.VEHICLE, dice=(DIE, OVERTURN_DIE), is_in_hazard=True),
    question=Question(full="How far can it fall?"),
    rules=Rules("Falling in a vehicle", steps.falling_in_a_vehicle),
    resolve=_resolve,
    tables=tables_from_rules(tables.falls, tables.vehicles),
    carried=impact.carried_role("Occupant"),
)
