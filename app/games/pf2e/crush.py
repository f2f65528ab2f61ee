"""Being landed on in Pathfinder."""

from collections import Counter
from functools import partial

from app.forms.fields import Field, Option, Values
from app.forms.kinds import roll
from app.games.declare import Cast, Event, Role, asking, from_rules
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow, outcome
from app.games.outcomes import Outcome, Resolved, Scene, once
from app.games.pf2e import fields, sheet
from rules.hit_points import Branch
from rules.hit_points.odds import certain, equally_likely
from rules.odds import faces
from rules.pf2e import Character, Vitals, crush, reflex, tables, working
from rules.pf2e.checks import D20
from rules.text import read_sum, signed

TAKEN: Field[int | None] = Field(
    "taken",
    "Faller took",
    lambda text, _: read_sum(text, 0, label="Faller took"),
    None,
    control="number",
    takes="A whole number, or a sum",
    options=tuple(Option(str(n), str(n)) for n in (5, 10, 15, 20, 30, 50)),
)
SAVE_ROLL = roll("save_roll", "save", lambda _: D20, when=lambda values: values[TAKEN] is not None)


def _resolve(cast: Cast) -> Resolved:
    taken = cast.scene[TAKEN]
    if taken is None:
        return asking("How much damage did the faller take?", TAKEN)
    scene = Scene(f"Landed on for {taken:,}", f"Reflex save, DC {crush.DC}")
    return scene, {values.key: _outcome(taken, values) for values in cast.people}


def _hurt(crushed: crush.Crushed, life: Vitals, damage: int) -> Vitals:
    return life.hurt(damage, fumbled=crushed.save == "critical failure")


def _risk(taken: int, person: Character, values: Values) -> Risk[Vitals]:
    rolls = faces(D20, values[SAVE_ROLL])
    every = once(lambda: [crush.resolve(taken, person, each) for each in rolls])

    def branches(life: Vitals) -> list[Branch]:
        return [
            Branch(n, certain(each.damage), partial(_hurt, each, life))
            for each, n in Counter(every()).items()
        ]

    return Risk(D20, lambda: equally_likely([each.damage for each in every()]), branches)


def _outcome(taken: int, values: Values) -> Outcome:
    person = fields.character(values)
    waiting = f"saves at {signed(reflex.modifier(person))}"
    blow = Blow(None, waiting, partial(_risk, taken, person), (SAVE_ROLL,))
    if rolled := values[SAVE_ROLL]:
        crushed = crush.resolve(taken, person, rolled)
        blow = blow._replace(
            damage=crushed.damage,
            working=working.of_crush(taken, person, rolled),
            how=f"Reflex: {crushed.save}",
            prone=False,
            hurt=partial(_hurt, crushed),
        )
    return outcome(sheet.HIT_POINTS, values, blow)


EVENT = Event(
    id="crush",
    title="Landed on",
    shown=(TAKEN,),
    folded=(),
    role=Role(noun="Victim", sheet=sheet.SHEET, dice=(SAVE_ROLL,), shown=(sheet.SAVE,)),
    resolve=_resolve,
    tables=from_rules(tables.crushes),
)
