"""A fall in 5E."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import Literal

from app.forms.fields import Roll, Section, Texts, Values
from app.forms.kinds import TITLE, dice_field, one_of, roll, rolled
from app.games.declare import Cast, Event, Resolved, Role, asking
from app.games.fifth import sheet
from app.games.fifth.sheet import EDITION, HIT_POINTS
from app.games.hit_points.fall_dice import FallDiceFields, curve_heights
from app.games.hit_points.outcome import Blow, to_roll, with_curve
from app.games.outcomes import Outcome, Scene
from rules.dice import Dice
from rules.fifth import Fall, Vitals, fall, hazards, working
from rules.fifth.character import D20
from rules.notation import read_roll
from rules.tables import Table
from rules.units import LENGTH

_LANDINGS: Mapping[Literal["ground", "water"], str] = {"ground": "The ground", "water": "Water"}

DICE = FallDiceFields(fall.BY_THE_BOOK)
LANDING = one_of("landing", "They land on", _LANDINGS)
SPIKES = dice_field("spikes", "Spikes", placeholder="like 2d8")
HOUSE_RULE = Section("A house rule for the dice", DICE.fields, DICE.presets)


def _fall(values: Values) -> Fall | None:
    given = values[DICE.height]
    if not given:
        return None
    return Fall(
        given.amount, values[LANDING] == "water", values[SPIKES], values[EDITION], DICE.rule(values)
    )


def _can_hurt(values: Values) -> bool:
    event = _fall(values)
    return event is not None and fall.can_hurt(event, sheet.character(values))


def _checks(values: Values) -> bool:
    event = _fall(values) if values[LANDING] == "water" else None
    return event is not None and fall.reaction(event, sheet.character(values)) == "water"


def _throw_check(_: Dice, values: Values, random: Random) -> str:
    """With advantage or disadvantage, the die that counts."""
    faces = (*D20.throw(random), *D20.throw(random))
    return str(
        {"normal": faces[0], "advantage": max(faces), "disadvantage": min(faces)}[
            values[sheet.CHECK_WITH]
        ]
    )


ROLL = roll("roll", "", DICE.dice, when=_can_hurt)
CHECK_ROLL = rolled(
    "check_roll",
    "water",
    Roll(lambda _: D20, lambda text, of, _: read_roll(text, of), _throw_check),
    when=_checks,
)
SPIKES_ROLL = roll(
    "spikes_roll",
    "spikes",
    lambda values: values[SPIKES],
    when=lambda values: bool(values[DICE.height]),
)


def _resolve(cast: Cast) -> Resolved:
    event, units = _fall(cast.scene), cast.scene.units
    if not event:
        return asking("How far do they fall?", DICE.height)
    hurts = event.rule.steps(event.feet)
    call = f"{event.rule.damage_text(event.feet)}, and prone" if hurts else "Too low to hurt"
    if event.spikes:
        call = (
            f"{call}; {event.spikes} from spikes" if hurts else f"{event.spikes} from spikes alone"
        )
    notes = []
    if event.rule != fall.BY_THE_BOOK:
        notes.append(f"House rule: {event.rule.sentence(units)}.")
    if event.water and event.edition == "2014":
        notes.append("In the 2014 rules, water is as hard as stone.")
    scene = Scene(
        f"Fall of {units.show(event.feet, LENGTH)}",
        call,
        {"dice": event.dice},
        notes,
        [event.rule.working(event.feet)],
        told=(SPIKES,),
    )
    return scene, {values.key: _outcome(event, values) for values in cast.people}


def _blow(event: Fall, values: Values, rolls: fall.Rolls) -> Blow[Vitals]:
    person = sheet.character(values)
    landing, reaction = fall.resolve(event, person, rolls), fall.reaction(event, person)
    how = f"Slow Fall −{fall.slowed_by(event, person)}" if reaction == "slow_fall" else ""
    if reaction == "water":
        how = f"DC {fall.WATER_DC} to halve it"
        if rolls.check:
            how = (
                "Halved by the water"
                if fall.enters_cleanly(rolls.check, person)
                else "Failed the water's check"
            )
    blank = (
        D20 if reaction == "water" and rolls.check is None else None,
        event.dice if fall.can_hurt(event, person) and rolls.damage is None else None,
        event.spikes if landing.piercing is None else None,
    )
    return Blow(
        landing.damage,
        to_roll(*blank),
        event.dice,
        partial(fall.damage_spread, event, person),
        working.of_fall(event, person, rolls),
        how,
        landing.prone,
    )


def _outcome(event: Fall, values: Values) -> Outcome:
    result = sheet.struck(
        values,
        _blow(event, values, fall.Rolls(values[ROLL], values[CHECK_ROLL], values[SPIKES_ROLL])),
    )
    heights = curve_heights(event.rule)
    return with_curve(
        result,
        HIT_POINTS,
        values,
        event.feet,
        heights,
        lambda feet: _blow(replace(event, feet=feet), values, fall.Rolls()),
    )


def _ready_made(values: Values) -> Iterator[Texts]:
    for title, pit in hazards.pits(values[EDITION]):
        yield {
            TITLE.name: title,
            DICE.height.name: str(pit.feet),
            SPIKES.name: str(pit.spikes or ""),
        }


def falls_table(values: Values) -> Table:
    rule = DICE.rule(values)
    house = "" if rule == fall.BY_THE_BOOK else "House rule: "
    return rule.table(
        values.units, f"{house}{rule.sentence(values.units)}. Anyone hurt by it lands prone."
    )


def pits_table(values: Values) -> Table:
    rows = tuple(
        (title, values.units.both(pit.feet, LENGTH), str(pit.spikes or "None"))
        for title, pit in hazards.pits(values[EDITION])
    )
    return Table(f"Pits, {values[EDITION]}", ("Pit", "Depth", "Spikes"), rows)


EVENT = Event(
    id="fall",
    title="Fall",
    shown=(DICE.height,),
    folded=(Section("", (LANDING, SPIKES, EDITION)), HOUSE_RULE),
    role=Role(
        noun="Faller",
        sheet=HIT_POINTS.sheet,
        dice=(CHECK_ROLL, ROLL, SPIKES_ROLL),
        shown=(sheet.RAGE, sheet.FEATHER),
        folded=(
            Section(
                "This fall", (sheet.CONCENTRATING, sheet.REDUCE, sheet.REACTION, sheet.CHECK_WITH)
            ),
        ),
        calls_for=lambda values: (
            (sheet.CHECK,) if values[LANDING] == "water" and values[EDITION] == "2024" else ()
        ),
    ),
    resolve=_resolve,
    tables=(falls_table,),
    ready_made=_ready_made,
)
