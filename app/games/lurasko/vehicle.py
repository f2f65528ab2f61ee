"""A vehicle falls in Lur-Asko, with its occupants."""

from app.forms.fields import Values
from app.forms.kinds import roll
from app.games.declare import Event, EventValues, Role, ask_for, tables_from_rules
from app.games.ground import Ground, title_with_ground
from app.games.lurasko import impact, sheet
from app.games.lurasko.impact import ALTITUDE, DIE, SharedFall
from app.games.outcomes import Outcome, Pose, Resolved, Scene, Severity
from rules.lurasko import tables, vehicle, working

_TERMS = "less 2 × its armour, or 2 × CON for anyone in it."
OVERTURN_DIE = roll("overturn_die", "flip", lambda _: vehicle.OVERTURN_DIE)


def _resolve(cast: EventValues) -> Resolved:
    altitude, die = cast.scene[ALTITUDE], impact.damage_die(cast.scene)
    if not altitude:
        return ask_for("From what altitude?", ALTITUDE)
    title = title_with_ground(f"Vehicle falls from {altitude} range", cast.scene)
    blank = {"d2 to flip": any(each[OVERTURN_DIE] is None for each in cast.people)}
    in_full = "d2 to overturn"
    if die:
        damage = f"d{die.rolls[-1]}"
        blank = {damage: any(each[DIE] is None for each in cast.people), **blank}
        in_full = f"{damage} for all, {in_full}"
    scene = Scene(
        title,
        impact.dice_to_roll_text(blank),
        impact.formula_headline(altitude, cast.scene, _TERMS),
        notes=["This is not for crash landings."],
        summary=f"{title}: Roll {in_full}",
    )
    scene = impact.with_the_drop(scene, altitude, cast.scene)
    outcomes = {}
    for values in cast.people:
        landing = SharedFall(altitude, values, _TERMS)
        pose = _pose(values)
        outcomes[values.key] = _vehicle(values, landing)._replace(pose=pose)
        for each in cast.riders[values.key]:
            occupant = impact.character_outcome(each, landing, [working.OCCUPANT])
            outcomes[each.key] = occupant._replace(pose=pose)
    return scene, outcomes


def _pose(values: Values) -> Pose:
    """Return how the vehicle ends up. Its picture stands for its occupants too."""
    die = values[OVERTURN_DIE]
    if die is None:
        return ""
    return "hit" if vehicle.overturns(die) or values[sheet.OVERTURNED] else "landed"


def _vehicle(values: Values, landing: SharedFall) -> Outcome:
    body, die = sheet.vehicle_body(values), values[OVERTURN_DIE]
    if not body:
        return impact.without_numbers(sheet.VEHICLE.missing(values), landing)
    before = [working.of_vehicle(body)]
    outcome = impact.outcome(values, body, sheet.FAILURES, landing, before, waits=die is None)
    if die is None:
        return outcome._replace(change=None)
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
    resolve=_resolve,
    tables=tables_from_rules(tables.falls, tables.vehicles),
    carried=impact.carried_role("Occupant"),
)
