"""A fall by the table's own rule."""

from collections.abc import Mapping
from functools import partial

from app.forms.fields import Section, Values
from app.forms.kinds import integer, one_of, real_dice, roll, switch
from app.games.declare import Cast, Event, Resolved, Role
from app.games.hit_points.fall_dice import FallDiceFields, curve_heights
from app.games.hit_points.outcome import Blow, outcome, to_roll, with_curve
from app.games.hit_points.sheet import HitPointSheet
from app.games.outcomes import Need, Outcome, Scene, Verdict
from rules.checked import Amount
from rules.hit_points import FallDice
from rules.house import Faller, Rule, Vitals, fall
from rules.tables import Table
from rules.units import LENGTH

_ON_SAVE: Mapping[fall.OnSave, str] = {"half": "Half", "none": "None"}


def _has_check(values: Values) -> bool:
    return values[DC] is not None


def _rule(values: Values) -> Rule:
    return Rule(DICE.rule(values), values[DC], values[DC_STEP], values[UNDER], values[ON_SAVE])


def _table(values: Values) -> Table:
    return _rule(values).table(values.units)


def _calls_for_check(values: Values) -> bool:
    given = values[DICE.height]
    return bool(given and _rule(values).target(given.amount) is not None)


DICE = FallDiceFields(FallDice())
DC = integer("dc", "Check DC", None, control="text", placeholder="no check")
DC_STEP = integer("dc_step", "DC added each step", 0, when=_has_check)
UNDER = switch("under", "Roll at or under the DC", when=_has_check)
ON_SAVE = one_of("on_save", "A success takes", _ON_SAVE, control="menu", when=_has_check)
RULE = Section("Your rule", (*DICE.fields, DC, DC_STEP, UNDER, ON_SAVE), DICE.presets, table=_table)

CHECK = real_dice("check", "Check", placeholder="d20+3")
REDUCE = integer("reduce", "Damage reduced by", 0, 0)
ROLL = roll("roll", "", DICE.dice)
CHECK_ROLL = roll("check_roll", "check", lambda values: values[CHECK], when=_calls_for_check)

HIT_POINTS = HitPointSheet(
    more=(Section("Check and reduction", (CHECK, REDUCE)),),
    make=lambda _, pool: Vitals(pool),
    describe=lambda values: [f"check {values[CHECK]}"] if values[CHECK] else [],
)


def _resolve(cast: Cast) -> Resolved:
    given, rule, units = cast.scene[DICE.height], _rule(cast.scene), cast.scene.units
    if not given:
        return Scene(
            notes=[rule.sentence(units)], need=Need("How far do they fall?", DICE.height)
        ), {}
    dice, target = rule.dice.dice(given.amount), rule.target(given.amount)
    call = f"{dice} damage" if rule.dice.steps(given.amount) else "Too low to hurt"
    gain = "for half" if rule.on_save == "half" else "to avoid it"
    scene = Scene(
        f"Fall of {units.show(given.amount, LENGTH)}",
        call
        if target is None
        else f"{call}, check {target}{' or under' if rule.under else ''} {gain}",
        {"dice": dice},
        [rule.sentence(units)],
        [rule.dice.working(given.amount)],
    )
    return scene, {values.key: _outcome(rule, given.amount, values) for values in cast.people}


def _blow(
    rule: Rule, values: Values, feet: Amount, rolls: tuple[int | None, int | None] = (None, None)
) -> Blow[Vitals]:
    faller, dice = Faller(values[CHECK], values[REDUCE]), rule.dice.dice(feet)
    passed = None if rule.target(feet) is None else fall.passes(rule, feet, faller, rolls[1])
    checks = rule.target(feet) is not None and passed is None
    return Blow(
        fall.damage(rule, feet, faller, *rolls, values.rulings),
        to_roll(faller.check if checks else None, dice if rolls[0] is None else None),
        max(dice, faller.check or dice, key=lambda each: len(each.rolls)),
        partial(fall.damage_spread, rule, feet, faller, values.rulings),
        fall.working(rule, feet, faller, *rolls, values.rulings),
        {True: "Made the check", False: "Failed the check", None: ""}[passed],
    )


def _outcome(rule: Rule, feet: Amount, values: Values) -> Outcome:
    if _calls_for_check(values) and not values[CHECK]:
        need = Need("needs dice for the check", CHECK)
        return Outcome(Verdict(need.says), need=need)
    result = outcome(
        HIT_POINTS, values, _blow(rule, values, feet, (values[ROLL], values[CHECK_ROLL]))
    )
    return with_curve(
        result, HIT_POINTS, values, feet, curve_heights(rule.dice), partial(_blow, rule, values)
    )


EVENT = Event(
    id="fall",
    title="Fall",
    shown=(DICE.height,),
    folded=(RULE,),
    role=Role(
        noun="Faller",
        sheet=HIT_POINTS.sheet,
        dice=(CHECK_ROLL, ROLL),
        calls_for=lambda values: (CHECK,) if _has_check(values) else (),
    ),
    resolve=_resolve,
    tables=(_table,),
    folded_title="The rule",
)
