"""The Lur-Asko event in which a character or a mount falls, with any riders."""

from collections.abc import Mapping, Sequence

from app.forms.fields import Section, Values
from app.forms.kinds import one_of, switch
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
from app.games.ground import ADJUST, Ground, title_with_ground
from app.games.lurasko import impact, sheet, steps
from app.games.lurasko.impact import ABLE, ALTITUDE, DEX_ROLL, DIE, SharedFall
from app.games.outcomes import LazySteps, Need, Outcome, Resolved, Scene, Verdict
from rules.lurasko import Fall, Faller, fall, tables, working
from rules.lurasko.fall import Cause
from rules.working import Step

_DEDUCTIONS = "less 2 × CON, or 4 × CON if they make a DEX roll. Armour does not count."
_CAUSES: Mapping[Cause, str] = {
    "movement": "Own move",
    "action": "Own action",
    "other": "Someone else",
}


def _may_keep_stealth(values: Values) -> bool:
    """Return whether a deliberate fall with this altitude and cause could keep stealth.

    It is True while no altitude is chosen.
    """
    altitude = values[ALTITUDE]
    return not altitude or fall.keeps_stealth(Fall(altitude, cause=values[CAUSE], deliberate=True))


CAUSE = one_of("cause", "Caused by", _CAUSES)
COMBAT = switch("combat", "In combat", default=True, when=impact.may_hurt)
DELIBERATE = switch("deliberate", "Deliberate", when=_may_keep_stealth)


def _instruction(values: Values, people: Sequence[Values]) -> str:
    """Write the line that says which dice are still to roll, or why the fall cannot hurt.

    If none of `people` has a blank die, it names all the dice.
    """
    if not impact.may_hurt(values):
        return "No damage" if values[ADJUST] == "none" else "No harm from this height"
    is_blank_by_die = {"d20 on DEX": any(each[ABLE] and each[DEX_ROLL] is None for each in people)}
    if die := impact.damage_die(values):
        is_blank_by_die = {
            f"d{die.rolls[-1]}": any(each[DIE] is None for each in people),
            **is_blank_by_die,
        }
    return impact.dice_to_roll_text(is_blank_by_die)


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the scene and each faller's and rider's outcome, or ask for a missing altitude."""
    values = event_values.scene
    altitude = values[ALTITUDE]
    if not altitude:
        return ask_for("From what altitude?", ALTITUDE)
    event = Fall(altitude, values[COMBAT], values[CAUSE], values[DELIBERATE])
    stealthy = fall.keeps_stealth(event)
    title = title_with_ground(f"Fall from {altitude} range", values)
    scene = Scene(
        title,
        _instruction(values, event_values.people),
        impact.formula_headline(altitude, values, _DEDUCTIONS),
        {"stealth": "kept" if stealthy else "low"},
        [*fall.timing(event), "Stealth is kept." if stealthy else "It leaves them at Low Stealth."],
        [working.STEALTH],
        summary=f"{title}: {_instruction(values, ())}",
    )
    scene = impact.with_drop_and_ruling(scene, altitude, values)
    outcomes: dict[str, Outcome] = {}
    for each in event_values.people:
        outcomes |= _outcomes(event, each, event_values.riders[each.key])
    return scene, outcomes


def _outcomes(event: Fall, values: Values, riders: Sequence[Values]) -> dict[str, Outcome]:
    """Return the outcomes of one faller and their riders, by each person's key.

    The faller's dice count for them all. If the damage depends on a DEX that is unknown, the person
    who lacks it is asked for it.
    """
    own_dex = values[sheet.DEX]
    roll = values[DEX_ROLL]
    harmless = not impact.may_hurt(values)
    dex = fall.rolling_dex(values[sheet.KIND], own_dex, [rider[sheet.DEX] for rider in riders])
    faller = Faller(dex, values[ABLE])
    passed = fall.dex_passed(faller, roll, values.rulings)
    dex_text = "" if harmless else _dex_roll_text(faller, passed)
    terms = _DEDUCTIONS if faller.able else "less 2 × CON. Armour does not count."
    shared = SharedFall(event.altitude, values, terms, faller, dex_text, event)

    def dex_steps() -> list[Step]:
        lines = [] if harmless else list(working.of_dex(faller, roll, values.rulings))
        if lines and dex is not None and values[sheet.KIND] == "automount" and riders:
            return [working.of_automount(dex), *lines]
        return lines

    outcomes = {values.key: impact.character_outcome(values, shared, LazySteps(dex_steps))}
    for rider in riders:
        outcomes[rider.key] = impact.character_outcome(rider, shared, [*dex_steps(), working.RIDER])
    is_stuck = any(each.change is None and not each.need for each in outcomes.values())
    if is_stuck and passed is None and not shared.has_odds:
        without_dex = values if own_dex is None else riders[0]
        need = Need(
            "needs DEX" if without_dex is values else "needs DEX, for the automount", sheet.DEX
        )
        if not outcomes[without_dex.key].need:
            outcomes[without_dex.key] = outcomes[without_dex.key]._replace(
                verdict=Verdict(need.says), need=need
            )
    return outcomes


def _dex_roll_text(faller: Faller, passed: bool | None) -> str:
    """Say how the DEX roll stands, such as "DEX 12 to soften it" or "DEX roll passed"."""
    if not faller.able:
        return "No DEX roll"
    if passed is None:
        return "" if faller.dex is None else f"DEX {faller.dex} to soften it"
    return "DEX roll passed" if passed else "DEX roll failed"


EVENT = Event(
    id="fall",
    title="Fall",
    picture="fall",
    shown=(ALTITUDE,),
    ground=Ground(),
    folded=(
        Section("", (CAUSE,)),
        Section("Combat and stealth", (COMBAT, DELIBERATE)),
    ),
    over_a_roster=(CAUSE,),
    role=Role(sheet=sheet.CHARACTER, dice=(DIE, DEX_ROLL), shown=(ABLE,)),
    question=Question(),
    what_ifs=(
        WhatIf("Deliberate jump", DELIBERATE),
        WhatIf("Cannot act", ABLE, "no"),
        WhatIf("No combat", COMBAT, "no"),
    ),
    rules=Rules("Falling", steps.falling),
    resolve=_resolve,
    tables=tables_from_rules(tables.falls),
    carried=impact.carried_role("Rider", Section("On an automount", (sheet.DEX,), is_folded=True)),
)
