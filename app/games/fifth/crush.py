"""Falling rock or a rolling stone in 5E."""

from collections.abc import Iterator, Mapping
from functools import partial

from app.forms.fields import Option, Section, Texts, Values
from app.forms.kinds import TITLE, damage_field, one_of, roll, switch
from app.games.declare import Event, EventValues, Role, Rules, WhatIf, ask_for
from app.games.fifth import fields, sheet, steps
from app.games.fifth.fields import DC, SAVE_ROLL
from app.games.fifth.outcome import blow_outcome, defences, save_needed
from app.games.fifth.switches import CONCENTRATING, EDITION, RAGE
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow
from app.games.hit_points.pool import text_of
from app.games.outcomes import IS_HIT, Headline, Outcome, Resolved, Scene
from rules.fifth import Crush, Vitals, crush, hazards, working
from rules.tables import Table

_ON_SAVE: Mapping[crush.OnSave, str] = {"half": "Half", "none": "None"}

DICE = damage_field(
    "dice",
    "Damage",
    "bludgeoning",
    options=tuple(Option(f"{n}d10", f"{n}d10") for n in (2, 4, 10, 18)),
    placeholder="4d10",
)
ON_SAVE = one_of(
    "on_save", "A save takes", _ON_SAVE, control="menu", when=lambda values: values[DC] is not None
)
TOPPLES = switch("topples", "A failure knocks prone")
ROLL = roll("roll", "", lambda values: values[DICE])


def _save_text(event: Crush) -> str:
    """Describe the save, as in "DEX save DC 15 for half", or return '' if there is none."""
    gain = "for half" if event.on_save == "half" else "to avoid it"
    return "" if event.dc is None else f"DEX save DC {event.dc} {gain}"


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the scene and everyone's outcome, or ask for the damage dice if they are blank."""
    values = event_values.scene
    dice = values[DICE]
    if not dice:
        return ask_for("What dice does it deal?", DICE)
    event = Crush(dice, values[DC], values[ON_SAVE], values[TOPPLES], values[EDITION])
    instruction = f"{dice}, {_save_text(event) or 'no save'}"
    headline = Headline(str(dice), "damage", f"{_save_text(event) or 'There is no save'}.")
    title, summary = f"Crushed for {dice}", f"Crushed for {instruction}"
    scene = Scene(title, instruction, headline, fields_mentioned=(DC, ON_SAVE), summary=summary)
    return scene, {each.key: _outcome(event, each, headline) for each in event_values.people}


def _outcome(event: Crush, values: Values, headline: Headline) -> Outcome:
    """Work out what the crush does to one person. `headline` is the scene's."""
    person = fields.character(values)
    rolls = values[ROLL], values[SAVE_ROLL]
    damage, saved, prone = crush.resolve(event, person, *rolls)
    waiting = IS_HIT
    how = ""
    if saved is None and event.dc is not None:
        waiting = save_needed(event.dc, person)
    elif event.dc is not None:
        how = "Made the DEX save" if saved else "Failed the DEX save"
    if how and crush.evades(event, person):
        how += ", with Evasion"

    def risk(given: Values) -> Risk[Vitals]:
        spread = partial(crush.damage_spread, event, person, given[ROLL], given[SAVE_ROLL])
        return Risk(event.dice, spread)

    lines = working.of_crush(event, person, *rolls)
    to_roll = headline if event.dice.number and values[ROLL] is None else headline._replace(text="")
    blow = Blow(damage, waiting, to_roll, risk, (ROLL, SAVE_ROLL), lines, how, prone=prone)
    return blow_outcome(values, blow._replace(defences=() if saved else defences(person)))


def _ready_made(values: Values) -> Iterator[Texts]:
    """Yield the field texts of each falling-rock trap in the chosen edition."""
    for title, rock in hazards.rocks(values[EDITION]):
        yield {
            TITLE.name: title,
            DICE.name: str(rock.dice),
            DC.name: str(rock.dc),
            ON_SAVE.name: rock.on_save,
            TOPPLES.name: text_of(rock.topples),
        }


def rocks_table(values: Values) -> Table:
    """Build the reference table of the chosen edition's falling-rock traps."""
    rows = tuple(
        (title, str(rock.dice), str(rock.dc), rock.on_save)
        for title, rock in hazards.rocks(values[EDITION])
    )
    note = "A rolling stone knocks prone whoever fails."
    return Table(
        f"Falling rock, {values[EDITION]}", ("Trap", "Damage", "DC", "A save takes"), rows, note
    )


EVENT = Event(
    id="crush",
    title="Crush",
    picture="rock",
    shown=(DICE, DC, ON_SAVE),
    folded=(Section("", (TOPPLES,)), fields.EDITIONS),
    role=Role(
        sheet=sheet.SHEET,
        dice=(SAVE_ROLL,),
        unused=lambda _: (sheet.MONK, sheet.CHECK, sheet.SAVE, sheet.PIERCING),
        shown=(RAGE, CONCENTRATING),
        folded=(Section("This blow", (fields.SAVE_WITH,)),),
        calls_for=lambda values: (sheet.SAVE,) if fields.has_save(values) else (),
    ),
    what_ifs=(WhatIf("Rage", RAGE), WhatIf("Evasion", sheet.EVASION)),
    rules=Rules("Crushing", steps.crushing),
    resolve=_resolve,
    tables=(rocks_table,),
    dice=(ROLL,),
    ready_made=_ready_made,
)
