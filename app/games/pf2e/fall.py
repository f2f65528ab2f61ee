"""A fall in Pathfinder."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from app.forms.fields import Field, Section, Texts, Values
from app.forms.kinds import TITLE, amount, height, integer, measure, one_of, roll
from app.games.declare import Cast, Event, Resolved, Role, asking, from_rules
from app.games.hit_points.outcome import CURVE_POINTS, Blow, outcome, with_curve
from app.games.hit_points.sheet import MAX_HP, at_zero
from app.games.outcomes import Onward, Outcome, Scene
from app.games.pf2e import crush, sheet
from app.games.pf2e.sheet import HIT_POINTS
from rules.checked import Amount
from rules.dice import Dice
from rules.hit_points.odds import equally_likely
from rules.odds import Spread
from rules.pf2e import Character, Fall, Vitals, fall, tables, working
from rules.pf2e.checks import D20
from rules.text import counted
from rules.units import LENGTH, Measure

_LANDINGS: Mapping[Literal["ground", "soft"], str] = {
    "ground": "The ground",
    "soft": "Water or snow",
}


def _usual_damage(event: Fall) -> int:
    return fall.resolve(event, Character()).damage


def _preview(feet: Amount, values: Values) -> str:
    return f"{_usual_damage(Fall(feet, values[LANDING] == 'soft', _depth(values)))} dmg"


def _depth(values: Values) -> Amount | None:
    return amount(values[DEPTH]) if values[DEPTH] else None


def _past_the_ground(values: Values) -> str:
    return (
        "Use less than the height."
        if values[HEIGHT] and amount(values[EDGE_AT]) >= amount(values[HEIGHT])
        else ""
    )


HEIGHT: Field[Measure | None] = height(_preview)
LANDING = one_of("landing", "They land on", _LANDINGS)
DEPTH = measure(
    "depth",
    "Its depth",
    LENGTH,
    allow_zero=True,
    placeholder="deep",
    when=lambda values: values[LANDING] == "soft",
)
EDGE_DC = integer("edge_dc", "DC to grab it", None, 1, placeholder="no edge")
EDGE_AT: Field[Measure | None] = measure(
    "edge_at", "Fall to the edge", LENGTH, allow_zero=True, placeholder="0", check=_past_the_ground
)
EDGE_ROLL = roll(
    "edge_roll",
    "grab",
    lambda _: D20,
    when=lambda values: values[EDGE_DC] is not None and not at_zero(values),
)


def _resolve(cast: Cast) -> Resolved:
    values = cast.scene
    given = values[HEIGHT]
    if not given:
        return asking("How far do they fall?", HEIGHT)
    event = Fall(
        given.amount,
        values[LANDING] == "soft",
        _depth(values),
        values[EDGE_DC],
        amount(values[EDGE_AT]),
    )
    rounds, damage = fall.rounds(event), f"{_usual_damage(event):,} damage"
    scene = Scene(
        f"Fall of {values.units.show(event.feet, LENGTH)}",
        f"{damage}, no dice"
        if event.edge_dc is None
        else f"Grab the edge at DC {event.edge_dc}, or {damage}",
        {"rounds": rounds},
        [f"The fall takes {counted(rounds, 'round')}."] if rounds > 1 else [],
        told=(EDGE_DC,),
    )
    return scene, {each.key: _outcome(event, each) for each in cast.people}


def _blow(event: Fall, values: Values, edge_roll: int | None) -> Blow[Vitals]:
    person = sheet.character(values)
    grabs = fall.can_grab(event, person)

    def spread() -> Spread:
        rolls = D20.rolls if grabs else [None]
        return equally_likely(
            [fall.resolve(event, person, each, values.rulings).damage for each in rolls]
        )

    if grabs and edge_roll is None:
        return Blow(None, f"grabs for the edge at {person.edge:+}", D20, spread)
    landing = fall.resolve(event, person, edge_roll, values.rulings)
    missed = "No hand free for the edge" if landing.grab == "success" else "Missed the edge"
    how = "" if not landing.grab else "Caught the edge" if landing.caught else missed
    steps = working.of_fall(event, person, edge_roll, values.rulings)
    caught = {"caught": None if event.edge_dc is None else landing.caught}
    return Blow(
        landing.damage, "", D20 if grabs else Dice(), spread, steps, how, landing.prone, caught
    )


def _outcome(event: Fall, values: Values) -> Outcome:
    blow = _blow(event, values, values[EDGE_ROLL])
    result = outcome(HIT_POINTS, values, blow)
    if blow.results.get("caught") and result.results.get("state", "up") != "up":
        result = result._replace(
            verdict=result.verdict.adding("Whether they drop is the GM's call")
        )
    elif blow.damage and not blow.results.get("caught"):
        result = result._replace(
            onward=Onward(
                "They land on someone", crush.EVENT.id, {crush.TAKEN.name: str(blow.damage)}
            )
        )
    # Reach about where one blow kills: four feet for each hit point.
    step = 5 * (min(4 * (values[MAX_HP] or 0), fall.MAX_FEET) // (5 * CURVE_POINTS) + 1)
    heights = range(step, step * CURVE_POINTS + 1, step)

    def blow_from(feet: Amount) -> Blow[Vitals]:
        return _blow(
            replace(event, feet=feet)
            if event.edge_at < feet
            else Fall(feet, event.soft, event.depth),
            values,
            None,
        )

    return with_curve(result, HIT_POINTS, values, event.feet, heights, blow_from)


def _ready_made(_: Values) -> Iterator[Texts]:
    for title, pit in fall.PITS.items():
        water = {LANDING.name: "soft", DEPTH.name: str(pit.depth)} if pit.soft else {}
        yield {TITLE.name: title, HEIGHT.name: str(pit.feet), **water}


EVENT = Event(
    id="fall",
    title="Fall",
    shown=(HEIGHT,),
    folded=(Section("", (LANDING, DEPTH)), Section("An edge to grab", (EDGE_DC, EDGE_AT))),
    role=Role(
        noun="Faller",
        sheet=HIT_POINTS.sheet,
        dice=(EDGE_ROLL,),
        folded=(Section("This fall", (sheet.DIVE, sheet.GENTLE, sheet.HAND_FREE)),),
        calls_for=lambda values: () if values[EDGE_DC] is None else (sheet.EDGE,),
    ),
    resolve=_resolve,
    tables=from_rules(tables.falls, tables.edges),
    ready_made=_ready_made,
)
