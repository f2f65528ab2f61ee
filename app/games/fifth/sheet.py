"""A 5E character."""

from collections.abc import Mapping

from app.forms.fields import Section, Texts, Values
from app.forms.kinds import always, choice, integer, many, one_of, switch, titled
from app.games.hit_points.outcome import Blow, outcome
from app.games.hit_points.sheet import DEAD, KIND, PRONE, Dying, HitPointSheet, at_zero, text_of
from app.games.outcomes import Outcome
from rules.fifth import Character, Vitals, vitals, working
from rules.fifth.character import DEFENCES, CheckWith, Edition, Reaction, raging
from rules.hit_points import Pool
from rules.working import Step

_EDITIONS: Mapping[Edition, str] = {"2024": "2024", "2014": "2014"}
_REACTIONS: Mapping[Reaction, str] = {
    "slow_fall": "Slow Fall",
    "water": "Hit the water well",
    "none": "None",
}
_CHECKS: tuple[CheckWith, ...] = ("normal", "advantage", "disadvantage")

EDITION = one_of("edition", "Edition", _EDITIONS)
EDITIONS = Section("", (EDITION,))

MONK = integer("monk", "Monk level", 0, 0, 20)
CHECK = integer("check", "Athletics or Acrobatics", 0)
SAVE = integer("save", "DEX save", 0)
EVASION = switch("evasion", "Evasion")
RELENTLESS = switch("relentless", "Relentless Endurance")
BLUDGEONING = many("bludgeoning", "Against bludgeoning", titled(DEFENCES))
PIERCING = many("piercing", "Against piercing", titled(DEFENCES))
SUCCESSES = integer("successes", "Death saves made", 0, 0, vitals.SAVES_NEEDED)
FAILURES = integer("failures", "Death saves failed", 0, 0, vitals.SAVES_NEEDED)
STABLE = switch("stable", "Stable")
SPENT = switch("relentless_spent", "Relentless is spent")

RAGE = switch("rage", "Rage", spent=always, when=lambda values: not at_zero(values))
CONCENTRATING = switch("concentrating", "Concentrating", spent=always)
FEATHER = switch("feather", "Feather Fall", spent=always)
REDUCE = integer("reduce", "Other reduction", 0, 0, spent=always)
REACTION = choice(
    "reaction",
    "Reaction",
    _REACTIONS,
    None,
    unset="The first usable",
    spent=always,
)
CHECK_WITH = one_of("check_with", "The water's check", titled(_CHECKS))


def character(values: Values) -> Character:
    bludgeoning, piercing = values[BLUDGEONING], values[PIERCING]
    rages = values[RAGE] and not at_zero(values)  # Falling unconscious ends a rage.
    return Character(
        raging(bludgeoning) if rages else bludgeoning,
        raging(piercing) if rages else piercing,
        values[MONK],
        values[FEATHER],
        values[REDUCE],
        values[REACTION],
        values[CHECK],
        values[CHECK_WITH],
        values[SAVE],
        values[EVASION],
        at_zero(values),
    )


def _vitals(values: Values, pool: Pool) -> Vitals:
    relentless = values[RELENTLESS] and not values[SPENT]
    return Vitals(
        pool,
        values[KIND] == "monster",
        relentless,
        values[STABLE],
        values[SUCCESSES],
        values[FAILURES],
        values[DEAD],
    )


def _written(values: Values, life: Vitals) -> Texts:
    return {
        STABLE.name: text_of(life.stable),
        SUCCESSES.name: text_of(life.successes),
        FAILURES.name: text_of(life.failures),
        DEAD.name: text_of(life.killed),
        SPENT.name: text_of(values[RELENTLESS] and not life.relentless),
    }


def _death_saves(life: Vitals) -> str:
    if life.state != "dying" or not (life.successes or life.failures):
        return ""
    return f"Death saves: {life.successes} made, {life.failures} failed"


def _describe(values: Values) -> list[str]:
    features = [field.label for field in (EVASION, RELENTLESS) if values[field]]
    monk = [f"Monk {values[MONK]}"] if values[MONK] else []
    return [*monk, *features, *(f"{each} to bludgeoning" for each in sorted(values[BLUDGEONING]))]


_AT_ZERO = (SUCCESSES, FAILURES, STABLE, DEAD)
HIT_POINTS = HitPointSheet(
    more=(
        Section("Features", (MONK, CHECK, SAVE, EVASION, RELENTLESS, KIND)),
        Section("Resistances", (BLUDGEONING, PIERCING)),
        Section("State", (*_AT_ZERO, SPENT, PRONE)),
    ),
    make=_vitals,
    describe=_describe,
    harm=(*_AT_ZERO, SPENT, PRONE),
    write=_written,
    counts=_death_saves,
    results=lambda life: {"failures": life.failures if life.state == "dying" else None},
    explain=working.of_blow,
    dying=Dying(
        "Death save",
        Vitals.death_save,
        lambda _, roll: working.of_death_save(roll),
        Vitals.stabilised,
    ),
    ends_on_waking=_AT_ZERO,
    ends_on_stabilising=(SUCCESSES, FAILURES),
)


def struck(values: Values, blow: Blow[Vitals]) -> Outcome:
    """The outcome, with Relentless Endurance and concentration said."""
    result, life = outcome(HIT_POINTS, values, blow), HIT_POINTS.life(values)
    after = life.hurt(blow.damage) if life and blow.damage else None
    if life and after and life.relentless != after.relentless:
        result = result._replace(verdict=result.verdict.adding("Relentless Endurance"))
    is_up = after.state == "up" if after else not at_zero(values)
    if not (values[CONCENTRATING] and blow.damage and is_up):
        return result
    dc = vitals.concentration_dc(blow.damage, values[EDITION])
    capped = f" and at most {vitals.CONCENTRATION_CAP_2024}" if values[EDITION] == "2024" else ""
    why = (
        f"Concentration is DC {dc}: half of {blow.damage:,}, "
        f"but at least {vitals.CONCENTRATION_DC}{capped}."
    )
    return result._replace(
        verdict=result.verdict.adding(f"Concentration DC {dc}"),
        results={**result.results, "concentration_dc": dc},
        working=[*result.working, Step(why)],
    )
