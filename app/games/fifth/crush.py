"""Falling rock or a rolling stone in 5E."""

from collections.abc import Iterator, Mapping
from functools import partial

from app.forms.fields import Option, Section, Texts, Values
from app.forms.kinds import TITLE, dice_field, integer, one_of, roll, switch
from app.games.declare import Cast, Event, Resolved, Role, asking
from app.games.fifth import sheet
from app.games.fifth.sheet import EDITION
from app.games.hit_points.outcome import Blow
from app.games.hit_points.sheet import at_zero, text_of
from app.games.outcomes import Outcome, Scene
from rules.fifth import Crush, crush, hazards, working
from rules.fifth.character import D20
from rules.tables import Table

_ON_SAVE: Mapping[crush.OnSave, str] = {"half": "Half", "none": "None"}

DICE = dice_field(
    "dice",
    "Damage",
    options=tuple(Option(f"{n}d10", f"{n}d10") for n in (2, 4, 10, 18)),
    placeholder="4d10",
)
DC = integer("dc", "Save DC", None, 1, placeholder="no save")
ON_SAVE = one_of("on_save", "A save takes", _ON_SAVE, control="menu")
TOPPLES = switch("topples", "A failure knocks prone")
ROLL = roll("roll", "", lambda values: values[DICE])
SAVE_ROLL = roll(
    "save_roll",
    "save",
    lambda _: D20,
    when=lambda values: values[DC] is not None and not at_zero(values),
)


def _resolve(cast: Cast) -> Resolved:
    values = cast.scene
    dice = values[DICE]
    if not dice:
        return asking("What dice does it deal?", DICE)
    event = Crush(dice, values[DC], values[ON_SAVE], values[TOPPLES], values[EDITION])
    gain = "for half" if event.on_save == "half" else "to avoid it"
    call = f"{dice}, no save" if event.dc is None else f"{dice}, DEX save DC {event.dc} {gain}"
    scene = Scene(f"Crushed for {dice}", call, told=(DC, ON_SAVE), summary=f"Crushed for {call}")
    return scene, {each.key: _outcome(event, each) for each in cast.people}


def _needs(face: int) -> str:
    if face <= D20.rolls[0]:
        return "saves on any roll"
    return f"saves on {face} or over" if face in D20.rolls else "fails on any roll"


def _outcome(event: Crush, values: Values) -> Outcome:
    person, rolls = sheet.character(values), (values[ROLL], values[SAVE_ROLL])
    damage, saved, prone = crush.resolve(event, person, *rolls)
    waiting, how = f"faces {event.dice}", ""
    if saved is None and event.dc is not None:
        waiting = _needs(event.dc - person.save)
    elif event.dc is not None:
        how = "Saved" if saved else "Failed the save"
    if how and crush.evades(event, person):
        how += ", with Evasion"
    spread = partial(crush.damage_spread, event, person)
    return sheet.struck(
        values,
        Blow(
            damage, waiting, event.dice, spread, working.of_crush(event, person, *rolls), how, prone
        ),
    )


def _ready_made(values: Values) -> Iterator[Texts]:
    for title, rock in hazards.rocks(values[EDITION]):
        yield {
            TITLE.name: title,
            DICE.name: str(rock.dice),
            DC.name: str(rock.dc),
            ON_SAVE.name: rock.on_save,
            TOPPLES.name: text_of(rock.topples),
        }


def rocks_table(values: Values) -> Table:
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
    shown=(DICE, DC, ON_SAVE),
    folded=(Section("", (TOPPLES, EDITION)),),
    role=Role(
        noun="Victim",
        sheet=sheet.HIT_POINTS.sheet,
        dice=(SAVE_ROLL,),
        shown=(sheet.SAVE, sheet.RAGE),
        folded=(Section("This blow", (sheet.CONCENTRATING,)),),
    ),
    resolve=_resolve,
    tables=(rocks_table,),
    dice=(ROLL,),
    ready_made=_ready_made,
)
