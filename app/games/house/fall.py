"""A fall by the table's own rule."""

from collections.abc import Mapping
from functools import partial

from app.forms.fields import Section, Values
from app.forms.kinds import check_dice, integer, one_of, roll, switch
from app.games.declare import Event, EventValues, Question, Role, Rules
from app.games.ground import ADJUST, Ground, dice_with_adjustment, drop_of, fall_title, why_harmless
from app.games.hit_points.care import member_sheet
from app.games.hit_points.fall_dice import FallDiceFields
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow, outcome
from app.games.hit_points.sheet import HitPointSheet
from app.games.house import steps
from app.games.outcomes import (
    FALLS,
    NO_SCENE,
    Headline,
    LazySteps,
    Need,
    Outcome,
    Resolved,
    Scene,
    Verdict,
    dice_headline,
)
from rules.checked import Amount
from rules.hit_points import FallDice
from rules.house import Faller, Rule, Vitals, fall
from rules.tables import Table

_ON_SAVE: Mapping[fall.OnSave, str] = {"half": "Half", "none": "None"}


def _has_check(values: Values) -> bool:
    return values[DC] is not None


def _rule(values: Values) -> Rule:
    """Build the table's falling rule from the form's values."""
    return Rule(
        DICE.rule(values),
        values[DC],
        values[DC_STEP],
        values[UNDER],
        values[ON_SAVE],
        values[ADJUST],
    )


def _table(values: Values) -> Table:
    """Build the reference table of falls by height, under the table's rule."""
    return _rule(values).table(values.units)


def _calls_for_check(values: Values) -> bool:
    """Return whether the rule calls for a check at the height that was given."""
    given = values[DICE.height]
    return bool(given and _rule(values).target(given.amount) is not None)


def _may_be_hurt(values: Values) -> bool:
    """Return whether damage may still be rolled: neither the GM nor a passed check rules it out.

    It is False while there is no height.
    """
    given = values[DICE.height]
    if not given or values[ADJUST] == "none":
        return False
    if not (_has_check(values) and values[ON_SAVE] == "none"):
        return True
    return not fall.passes(_rule(values), given.amount, _faller(values), values[CHECK_ROLL])


def _faller(values: Values) -> Faller:
    """Build the rules' `Faller` from one person's check dice and damage reduction."""
    return Faller(values[CHECK], values[REDUCE])


DICE = FallDiceFields(FallDice())
DC = integer("dc", "Check DC", None, control="text", placeholder="no check")
DC_STEP = integer("dc_step", "DC added each step", 0, when=_has_check)
UNDER = switch("under", "Roll at or under the DC", when=_has_check)
ON_SAVE = one_of("on_save", "A success takes", _ON_SAVE, control="menu", when=_has_check)
RULE = Section("Your rule", (*DICE.fields, DC, DC_STEP, UNDER, ON_SAVE), DICE.presets, table=_table)

CHECK = check_dice("check", "Check", placeholder="d20+3")
REDUCE = integer("reduce", "Damage reduced by", 0, 0)
ROLL = roll("roll", "", DICE.dice, when=_may_be_hurt)
CHECK_ROLL = roll("check_roll", "check", lambda values: values[CHECK], when=_calls_for_check)
_ROLLS = (CHECK_ROLL, ROLL)

HIT_POINTS = HitPointSheet(
    more=(Section("Check and reduction", (CHECK, REDUCE)),),
    make=lambda _, pool: Vitals(pool),
    describe=lambda values: [f"check {values[CHECK]}"] if values[CHECK] else [],
    can_die=False,
)


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the scene and everyone's outcome, or ask for the height if it is blank."""
    given, rule, units = (
        event_values.scene[DICE.height],
        _rule(event_values.scene),
        event_values.scene.units,
    )
    if not given:
        need = Need("How far do they fall?", DICE.height)
        return NO_SCENE._replace(notes=[rule.sentence(units)], need=need), {}
    dice, target = rule.dice.dice(given.amount), rule.target(given.amount)
    deals = dice_with_adjustment(dice, rule.adjust)
    instruction = f"{deals} damage" if deals else why_harmless(rule.adjust)
    title = fall_title(given.amount, event_values.scene)
    lines = [rule.dice.working(given.amount)]
    scene = Scene(
        title, instruction, dice_headline(deals), {"dice": dice}, [rule.sentence(units)], lines
    )
    scene = scene._replace(drop=drop_of(given.amount, event_values.scene))
    if target is not None:
        check = f"check {target}{' or under' if rule.under else ''}"
        gain = "for half" if rule.on_save == "half" else "to avoid"
        scene = scene._replace(
            instruction=f"{deals}, {check} {gain}",
            summary=f"{title}: {instruction}, {check} {gain}",
            headline=dice_headline(deals, terms=f"{check.capitalize()} {gain}."),
        )
    outcomes = {
        each.key: _outcome(rule, given.amount, each, scene.headline) for each in event_values.people
    }
    return scene, outcomes


def _risk(rule: Rule, feet: Amount, values: Values) -> Risk[Vitals]:
    """Return the damage that the fall may deal this person, given the rolls made so far."""
    faller, dice = _faller(values), rule.dice.dice(feet)
    return Risk(
        max(dice, faller.check or dice, key=lambda each: len(each.rolls)),
        lambda: fall.damage_spread(
            rule, feet, faller, values.rulings, roll=values[ROLL], check_roll=values[CHECK_ROLL]
        ),
    )


def _blow(rule: Rule, feet: Amount, values: Values, headline: Headline) -> Blow[Vitals]:
    """Work out the fall's damage to one person and the words for it, before their hit points."""
    faller = _faller(values)
    rolls = values[ROLL], values[CHECK_ROLL]
    passed = fall.passes(rule, feet, faller, values[CHECK_ROLL])
    how = {True: "Made the check", False: "Failed the check", None: ""}[passed]
    return Blow(
        fall.damage(rule, feet, faller, *rolls, values.rulings),
        f"checks with {faller.check}" if passed is None else FALLS,
        headline if rule.dice.dice(feet).number and not rolls[0] else headline._replace(text=""),
        partial(_risk, rule, feet),
        _ROLLS,
        working=LazySteps(lambda: fall.working(rule, feet, faller, *rolls, values.rulings)),
        how="" if rule.target(feet) is None else how,
        defences=[f"Reduced by {faller.reduce:,}"] if faller.reduce else (),
    )


def _outcome(rule: Rule, feet: Amount, values: Values, headline: Headline) -> Outcome:
    """Work out what the fall does to one person, or ask for their check's dice if it needs them."""
    if not values[CHECK] and _calls_for_check(values):
        need = Need("needs dice for the check", CHECK)
        return Outcome(Verdict(need.says), headline, need=need)
    return outcome(HIT_POINTS, values, _blow(rule, feet, values, headline))


def _least_height(values: Values) -> int | None:
    """Return 1, or None if the check gets easier with height, so that there are no limits."""
    harder_by = -values[DC_STEP] if values[UNDER] else values[DC_STEP]
    return None if harder_by < 0 else 1


EVENT = Event(
    id="fall",
    title="Fall",
    picture="fall",
    shown=(DICE.height,),
    ground=Ground(),
    folded=(RULE._replace(table=None),),
    role=Role(
        sheet=member_sheet(HIT_POINTS),
        dice=_ROLLS,
        calls_for=lambda values: (CHECK,) if _has_check(values) else (),
    ),
    question=Question(least=_least_height),
    rules=Rules("Falling", lambda values: steps.falling(_rule(values), values.units)),
    resolve=_resolve,
    tables=(_table,),
)
