"""Being landed on in Pathfinder."""

from collections import Counter
from functools import partial

from app.forms.fields import Field, Option, Values
from app.forms.kinds import roll
from app.games.declare import Event, EventValues, Role, Rules, ask_for, tables_from_rules
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow, outcome
from app.games.outcomes import Headline, Outcome, Resolved, Scene
from app.games.pf2e import fields, reflex, sheet, steps
from rules.odds import faces
from rules.pf2e import Character, Vitals, crush, tables, working
from rules.pf2e.checks import D20
from rules.pf2e.reflex import save
from rules.text import read_sum

TAKEN: Field[int | None] = Field(
    "taken",
    "The fall dealt",
    lambda text, _: read_sum(text, 0, label="The fall dealt"),
    None,
    control="number",
    takes="A whole number, or a sum",
    options=tuple(Option(str(n), str(n)) for n in (5, 10, 15, 20, 30, 50)),
)
SAVE_ROLL = roll("save_roll", "save", lambda _: D20, when=lambda values: values[TAKEN] is not None)


def _save_headline(taken: int) -> Headline:
    """Return the headline that asks for the Reflex save. `taken` is the faller's damage."""
    return Headline(f"DC {crush.DC}", "Reflex save", f"A failure takes half of the {taken:,}.")


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the scene and everyone's outcome, or ask for the fall's damage if it is blank."""
    taken = event_values.scene[TAKEN]
    if taken is None:
        return ask_for("How much damage did the fall deal?", TAKEN)
    scene = Scene(f"Landed on for {taken:,}", f"Reflex save, DC {crush.DC}", _save_headline(taken))
    return scene, {values.key: _outcome(taken, values) for values in event_values.people}


def _risk(taken: int, person: Character, values: Values) -> Risk[Vitals]:
    """Return the damage that this person may take, over every save roll or the one they made."""
    saves = Counter(save(person, crush.DC, each) for each in faces(D20, values[SAVE_ROLL]))
    return reflex.risk(saves, partial(crush.damage, taken, person), None)


def _outcome(taken: int, values: Values) -> Outcome:
    """Work out what being landed on does to one person. `taken` is the faller's damage."""
    person = fields.character(values)
    risk = partial(_risk, taken, person)
    blow = Blow(None, reflex.save_to_roll_text(person), _save_headline(taken), risk, (SAVE_ROLL,))
    if rolled := values[SAVE_ROLL]:
        crushed = crush.resolve(taken, person, rolled)
        blow = blow._replace(
            damage=crushed.damage,
            working=working.of_crush(taken, person, rolled),
            how=reflex.save_result_text(person, crush.DC, rolled),
            defences=reflex.resistance(person),
            prone=False,
            hurt=partial(reflex.hurt, crushed.save),
        )
    return outcome(sheet.HIT_POINTS, values, blow)


EVENT = Event(
    id="crush",
    title="Landed on",
    picture="leap",
    shown=(TAKEN,),
    folded=(),
    role=Role(
        sheet=sheet.SHEET,
        unused=lambda _: sheet.ONLY_FOR_FALLS,
        dice=(SAVE_ROLL,),
        calls_for=lambda _: (sheet.SAVE, sheet.EVASION),
    ),
    rules=Rules("Being landed on", steps.landed_on),
    resolve=_resolve,
    tables=tables_from_rules(tables.crushes),
)
