"""A 5E character."""

from dataclasses import replace
from functools import partial

from app.forms.fields import Section, Texts, Values
from app.forms.kinds import integer, labels_from_terms, many, switch
from app.games.declare import SheetChange
from app.games.fifth.switches import RAGE, SWITCHES, after_blow
from app.games.hit_points.care import member_sheet
from app.games.hit_points.pool import text_of
from app.games.hit_points.sheet import (
    DEAD,
    KIND,
    MONSTER,
    PRONE,
    Critical,
    Dying,
    HitPointSheet,
    at_zero,
    is_character,
)
from rules.fifth import Vitals, vitals, working
from rules.fifth.character import D20, DEFENCES
from rules.hit_points import Pool

MONK = integer("monk", "Monk level", 0, 0, 20)
CHECK = integer("check", "Athletics or Acrobatics", 0)
SAVE = integer("save", "DEX save", 0)
EVASION = switch("evasion", "Evasion")
RELENTLESS = switch("relentless", "Relentless Endurance", when=is_character)
DYING_BONUS = integer("dying_bonus", "Death save bonus", 0, when=is_character)
BLUDGEONING = many("bludgeoning", "Against bludgeoning", labels_from_terms(DEFENCES))
PIERCING = many("piercing", "Against piercing", labels_from_terms(DEFENCES))
SUCCESSES = integer("successes", "Death saves made", 0, 0, vitals.SAVES_NEEDED, when=at_zero)
FAILURES = integer("failures", "Death saves failed", 0, 0, vitals.SAVES_NEEDED, when=at_zero)
STABLE = switch("stable", "Stable", when=at_zero)
SPENT = switch("relentless_spent", "Relentless is spent", when=lambda values: values[RELENTLESS])


def _vitals(values: Values, pool: Pool) -> Vitals:
    """Build the rules' `Vitals` from a sheet's values and its hit points."""
    return Vitals(
        pool,
        monster=not is_character(values),
        relentless=values[RELENTLESS] and not values[SPENT],
        stable=values[STABLE],
        successes=values[SUCCESSES],
        failures=values[FAILURES],
        killed=values[DEAD],
        dying_bonus=values[DYING_BONUS],
    )


def _is_unconscious(values: Values) -> bool:
    life = HIT_POINTS.life(values)
    return life is not None and life.state in ("dying", "stable")


def _texts_to_write(values: Values, life: Vitals) -> Texts:
    """Return the sheet's texts for this state, apart from hit points: death saves and the like.

    Rage and concentration are switched off for someone who was, or now is, at 0 hit points.
    """
    ended = SWITCHES if at_zero(values) or life.state != "up" else ()
    return {
        **{field.name: "" for field in ended},
        STABLE.name: text_of(life.stable),
        SUCCESSES.name: text_of(life.successes),
        FAILURES.name: text_of(life.failures),
        DEAD.name: text_of(life.killed),
        SPENT.name: text_of(values[RELENTLESS] and not life.relentless),
    }


def _death_saves_text(life: Vitals) -> str:
    """Return a dying character's tally, as in "Death saves: 1 made, 2 failed", or ''."""
    if life.state != "dying" or not (life.successes or life.failures):
        return ""
    return f"Death saves: {life.successes} made, {life.failures} failed"


def _features(values: Values) -> list[str]:
    """List the character's features that may change a result, such as "Monk 5" or "Evasion"."""
    unspent = (EVASION,) if values[SPENT] else (EVASION, RELENTLESS)
    features = [field.label for field in unspent if values[field]]
    monk = [f"Monk {values[MONK]}"] if values[MONK] else []
    return [*monk, *features, *(f"{each} to bludgeoning" for each in sorted(values[BLUDGEONING]))]


_AT_ZERO = (SUCCESSES, FAILURES, STABLE, DEAD)
HIT_POINTS: HitPointSheet[Vitals] = HitPointSheet(
    more=(
        Section("Features", (MONK, CHECK, SAVE, EVASION, RELENTLESS, DYING_BONUS, KIND)),
        Section("Resistances", (BLUDGEONING, PIERCING)),
        Section("State", (*_AT_ZERO, SPENT, PRONE, *SWITCHES)),
    ),
    make=_vitals,
    describe=_features,
    harm=(*_AT_ZERO, SPENT, PRONE),
    switches=SWITCHES,
    write=_texts_to_write,
    counts=_death_saves_text,
    results=lambda life: {"failures": life.failures if life.state == "dying" else None},
    explain=working.of_blow,
    saved_by=lambda before, after: RELENTLESS.label if before.relentless > after.relentless else "",
    dying=Dying(
        "Death save",
        D20,
        Vitals.death_save,
        lambda life, roll: working.of_death_save(roll, life.dying_bonus),
        Vitals.stabilised,
    ),
    critical=Critical(
        _is_unconscious,
        partial(Vitals.hurt, critical=True),
        partial(working.of_blow, critical=True),
    ),
    ends_on_waking=_AT_ZERO,
    ends_on_stabilising=(SUCCESSES, FAILURES),
    new_foe=MONSTER,
)
_PLAIN_SHEET = member_sheet(HIT_POINTS)


def _hurt(values: Values, damage: int) -> SheetChange:
    """Return the change from taking damage, including what it does to Rage and concentration."""
    change, life = _PLAIN_SHEET.hurt(values, damage), HIT_POINTS.life(values)
    is_up = life is not None and life.hurt(damage).state == "up"
    verdict, _, steps = after_blow(values, change.verdict, damage, is_up=is_up)
    return SheetChange(change.sheet, verdict, [*change.working, *steps])


SHEET = replace(_PLAIN_SHEET, hurt=_hurt, ends_with_the_fight=(RAGE,))
