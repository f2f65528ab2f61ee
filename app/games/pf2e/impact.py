"""A deadfall, a rockslide or a slamming door in Pathfinder."""

from collections.abc import Mapping
from functools import partial

from app.forms.fields import Field, Option, Section, Values
from app.forms.kinds import damage_field, integer, one_of, roll, switch
from app.games.declare import Event, EventValues, Role, Rules, ask_for, tables_from_rules
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow, outcome
from app.games.outcomes import IS_HIT, Headline, LazySteps, Outcome, Resolved, Scene
from app.games.pf2e import fields, reflex, sheet, steps
from rules.pf2e import Impact, Vitals, impact, tables, working
from rules.pf2e.checks import D20

_ON_SAVE: Mapping[impact.OnSave, str] = {"basic": "Basic", "none": "All or none"}


def _has_save(values: Values) -> bool:
    return values[DC] is not None


DICE = damage_field(
    "dice",
    "Damage",
    "bludgeoning",
    options=tuple(Option(dice, dice) for dice in ("2d6", "3d8", "4d6", "4d10", "8d6")),
    placeholder="2d6+5",
)
DC: Field[int | None] = integer("dc", "Reflex DC", None, 1, placeholder="no save")
ON_SAVE = one_of("on_save", "The save is", _ON_SAVE, control="menu", when=_has_save)
TOPPLES = switch("topples", "A failure knocks prone")
ROLL = roll("roll", "", lambda values: values[DICE])
SAVE_ROLL = roll("save_roll", "save", lambda _: D20, when=_has_save)


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the scene and everyone's outcome, or ask for the damage dice if they are blank."""
    values = event_values.scene
    dice = values[DICE]
    if not dice:
        return ask_for("What dice does it deal?", DICE)
    event = Impact(dice, values[DC], values[ON_SAVE], values[TOPPLES])
    save = f"basic Reflex DC {event.dc}"
    if event.on_save == "none":
        save = f"Reflex DC {event.dc} to avoid it"
    instruction = f"{dice}, {'no save' if event.dc is None else save}"
    terms = "There is no save." if event.dc is None else f"{save[0].upper()}{save[1:]}."
    headline = Headline(str(dice), "damage", terms)
    scene = Scene(
        f"Hit for {dice}",
        instruction,
        headline,
        fields_mentioned=(DC, ON_SAVE),
        summary=f"Hit for {instruction}",
    )
    return scene, {each.key: _outcome(event, each, headline) for each in event_values.people}


def _outcome(event: Impact, values: Values, headline: Headline) -> Outcome:
    """Work out what the impact does to one person. `headline` is the scene's."""
    person = fields.character(values)
    rolls = values[ROLL], values[SAVE_ROLL]
    damage, save, prone = impact.resolve(event, person, *rolls)

    def risk(given: Values) -> Risk[Vitals]:
        saves = impact.saves(event, person, given[SAVE_ROLL])
        return reflex.risk(saves, partial(impact.damage, event, person), given[ROLL])

    blow = Blow(
        damage,
        IS_HIT if save else reflex.save_to_roll_text(person),
        headline if event.dice.number and values[ROLL] is None else headline._replace(text=""),
        risk,
        (ROLL, SAVE_ROLL),
        working=LazySteps(lambda: working.of_impact(event, person, *rolls)),
        how=reflex.save_result_text(person, event.dc, rolls[1]) if event.dc and rolls[1] else "",
        defences=reflex.resistance(person),
        prone=prone,
        hurt=partial(reflex.hurt, save),
    )
    return outcome(sheet.HIT_POINTS, values, blow)


EVENT = Event(
    id="impact",
    title="Impact",
    picture="rock",
    shown=(DICE, DC, ON_SAVE),
    folded=(Section("", (TOPPLES,)),),
    role=Role(
        sheet=sheet.SHEET,
        unused=lambda _: sheet.ONLY_FOR_FALLS,
        dice=(SAVE_ROLL,),
        calls_for=lambda values: (sheet.SAVE, sheet.EVASION) if _has_save(values) else (),
    ),
    rules=Rules("Impacts", steps.impacts),
    resolve=_resolve,
    tables=tables_from_rules(tables.impacts),
    dice=(ROLL,),
)
