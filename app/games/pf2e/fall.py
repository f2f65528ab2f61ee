"""A fall in Pathfinder."""

from collections.abc import Iterator
from dataclasses import replace

from app.forms.fields import Field, Section, Texts, Values
from app.forms.kinds import HIDDEN, SECRET, TITLE, amount, height, measure, roll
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
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow, all_caught, outcome
from app.games.outcomes import (
    NO_HEADLINE,
    FollowUp,
    Headline,
    LazySteps,
    Outcome,
    Resolved,
    Scene,
    damage_headline,
)
from app.games.pf2e import crush, fields, reflex, sheet, steps
from app.games.pf2e.fields import DEPTH, EDGE_DC, LANDING
from app.games.pf2e.sheet import HIT_POINTS
from rules.checked import Amount
from rules.dice import Dice
from rules.hit_points.odds import equally_likely
from rules.odds import Spread, faces
from rules.pf2e import Character, Fall, Vitals, fall, tables, working
from rules.pf2e.checks import D20
from rules.rulings import DEFAULTS, Rulings
from rules.text import counted, signed
from rules.units import GRID_LENGTH, Measure


def _usual_damage(event: Fall) -> int:
    """Return what the fall deals to a character with no feats or defences."""
    return fall.resolve(event, Character()).damage


def _full_fall_headline(event: Fall, person: Character, rulings: Rulings = DEFAULTS) -> Headline:
    """Return the damage of the whole fall, which is not final while there is an edge to grab."""
    damage = fall.resolve(replace(event, edge_dc=None, edge_at=0), person, None, rulings).damage
    if event.edge_dc is None:
        return damage_headline(damage)
    return Headline(f"{damage:,}", "damage if they fall", f"Grab the edge at DC {event.edge_dc}.")


def _defences(event: Fall, person: Character) -> list[str]:
    """Name what this person has that lessens a fall, or nothing if the fall would hurt nobody."""
    has = {
        "Gentle Landing": person.gentle,
        f"Cat Fall, {person.cat_fall}": person.cat_fall != "none",
        "Unbreakable Goblin": person.half_distance,
        "They dive": person.dive,
    }
    names = [*(name for name, has_it in has.items() if has_it), *reflex.resistance(person)]
    return names if _usual_damage(replace(event, edge_dc=None, edge_at=0)) else []


def _preview(feet: Amount, values: Values) -> str:
    """Return the usual damage from this height, as a height's chip shows it: "15 dmg"."""
    event = Fall(feet, fields.is_soft(values), fields.depth(values), adjust=values[ADJUST])
    return f"{_usual_damage(event)} dmg"


def _edge_error(values: Values) -> str:
    """Return an error message if the edge is at or below the ground, or else ''."""
    return (
        "Use less than the height."
        if values[HEIGHT] and amount(values[EDGE_AT]) >= amount(values[HEIGHT])
        else ""
    )


HEIGHT: Field[Measure | None] = height(_preview, GRID_LENGTH)
EDGE_AT: Field[Measure | None] = measure(
    "edge_at",
    "Fall to the edge",
    GRID_LENGTH,
    allow_zero=True,
    placeholder="0",
    check=_edge_error,
    when=lambda values: values[EDGE_DC] is not None,
)
EDGE_ROLL = roll("edge_roll", "grab", lambda _: D20, when=fields.can_grab)


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the scene and everyone's outcome, or ask for the height if it is blank."""
    values = event_values.scene
    given = values[HEIGHT]
    if not given:
        return ask_for("How far do they fall?", HEIGHT)
    event = Fall(
        given.amount,
        fields.is_soft(values),
        fields.depth(values),
        values[EDGE_DC],
        amount(values[EDGE_AT]),
        values[ADJUST],
    )
    rounds, damage = fall.rounds(event), f"{_usual_damage(event):,} damage"
    title = fall_title(event.feet, values)
    outcomes = {each.key: _outcome(event, each) for each in event_values.people}
    takes_long = rounds > 1 and not all_caught(outcomes)
    notes = [f"A free fall takes {counted(rounds, 'round')}."] if takes_long else []
    scene = Scene(
        title,
        f"{damage}, no dice",
        _full_fall_headline(event, Character()),
        {"rounds": rounds},
        notes,
        fields_mentioned=(EDGE_DC,),
        drop=drop_of(event.feet, values),
    )
    if event.edge_dc is not None:
        scene = scene._replace(
            instruction=f"Grab DC {event.edge_dc}, or {damage}",
            summary=f"{title}: Grab the edge at DC {event.edge_dc}, or {damage}",
        )
    return scene, outcomes


def _risk(event: Fall, person: Character, rulings: Rulings, edge_roll: int | None) -> Risk[Vitals]:
    """Return the damage that the fall may deal, over each roll to grab the edge if that is due."""
    grabs = fall.can_grab(event, person)

    def spread() -> Spread:
        rolls = faces(D20, edge_roll) if grabs else [None]
        return equally_likely([fall.resolve(event, person, each, rulings).damage for each in rolls])

    return Risk(D20 if grabs else Dice(), spread)


def _blow(event: Fall, person: Character, values: Values) -> Blow[Vitals]:
    """Work out the fall's damage to one person and the words for it, before their hit points.

    The damage is None while they have yet to roll to grab the edge.
    """
    edge_roll = values[EDGE_ROLL]
    waiting = Blow(
        None,
        f"grabs at {signed(person.grab)}",
        _full_fall_headline(event, person, values.rulings) if event.edge_dc else NO_HEADLINE,
        lambda given: _risk(event, person, values.rulings, given[EDGE_ROLL]),
        (EDGE_ROLL,),
    )
    if fall.can_grab(event, person) and edge_roll is None:
        return waiting
    landing = fall.resolve(event, person, edge_roll, values.rulings)
    missed = "No hand free for the edge" if landing.grab == "success" else "Missed the edge"
    missed = "Fumbled the edge, which hurts more" if landing.from_fumble else missed
    return waiting._replace(
        damage=landing.damage,
        working=LazySteps(lambda: working.of_fall(event, person, edge_roll, values.rulings)),
        how="" if not landing.grab else "Caught the edge" if landing.caught else missed,
        prone=landing.prone,
        defences=() if landing.damage else _defences(event, person),
        pose="caught" if landing.caught else None,
        results={"caught": None if event.edge_dc is None else landing.caught},
    )


def _outcome(event: Fall, values: Values) -> Outcome:
    """Work out what the fall does to one person.

    If they fall and are hurt, it offers the follow-up in which they land on someone.
    """
    person = fields.character(values)
    blow = _blow(event, person, values)
    is_caught = blow.pose == "caught"
    is_spared = is_caught or person.gentle or person.cat_fall == "legendary"
    result = outcome(HIT_POINTS, values, blow)
    result = result._replace(is_spared=True) if is_spared else result
    if person.gentle and not is_caught and fall.rounds(event) > 1:
        result = result._replace(notes=["Gentle Landing is slower than a free fall."])
    if is_caught and result.results.get("state", "up") != "up":
        result = result._replace(
            verdict=result.verdict.with_detail("Whether they drop is the GM's call")
        )
    elif blow.damage and not is_caught:
        result = result._replace(
            follow_up=FollowUp(
                "They land on someone", crush.EVENT.id, {crush.TAKEN.name: str(blow.damage)}
            )
        )
    return result


def _ready_made(_: Values) -> Iterator[Texts]:
    """Yield the field texts of each of the game's pit traps. Each starts hidden."""
    for title, pit in fall.PITS.items():
        water = {LANDING.name: "soft", DEPTH.name: str(pit.depth)} if pit.soft else {}
        secret = f"Stealth DC {fall.STEALTH_DCS[title]}"
        hidden = {SECRET.name: secret, HIDDEN.name: "yes"}
        yield {TITLE.name: title, **hidden, HEIGHT.name: str(pit.feet), **water}


EVENT = Event(
    id="fall",
    title="Fall",
    picture="fall",
    shown=(HEIGHT,),
    ground=Ground(
        (LANDING, DEPTH),
        lambda values: "water or snow" if fields.is_soft(values) else "",
        lambda values: "water" if fields.is_soft(values) else "",
    ),
    folded=(Section("An edge to grab", (EDGE_DC, EDGE_AT)),),
    role=Role(
        sheet=sheet.SHEET,
        dice=(EDGE_ROLL,),
        unused=lambda _: (sheet.SAVE, sheet.EDGE, sheet.EVASION),
        folded=(Section("This fall", (fields.DIVE, fields.GENTLE, fields.HAND_FREE)),),
        calls_for=lambda values: (sheet.SAVE, sheet.EDGE) if fields.can_grab(values) else (),
    ),
    question=Question(least=lambda values: int(amount(values[EDGE_AT])) + 1),
    what_ifs=(
        WhatIf("Cat Fall", sheet.CAT_FALL, ""),
        WhatIf("An edge to grab", EDGE_DC, ""),
        WhatIf("Into water", LANDING, "soft"),
    ),
    rules=Rules("Falling", steps.falling),
    resolve=_resolve,
    tables=tables_from_rules(tables.falls, tables.edges),
    ready_made=_ready_made,
)
