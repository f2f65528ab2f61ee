"""A Pathfinder character."""

from dataclasses import replace
from functools import partial
from typing import Literal

from app.forms.fields import Field, Section, Texts, Values
from app.forms.kinds import integer, labels_from_terms, one_of, switch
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
from rules.hit_points import Pool
from rules.pf2e import Vitals, working
from rules.pf2e.character import CAT_FALL_FEET
from rules.pf2e.checks import D20
from rules.pf2e.stat_block import read_defence
from rules.pf2e.vitals import BOTH_FEATS_BONUS, ONE_FEAT_BONUS


def _defence_field(name: Literal["resistance", "weakness"]) -> Field[int]:
    """Make the field for a resistance or a weakness. It takes a number or a stat block's line."""
    box = integer(name, name.title(), 0, 0, takes="A whole number, or a stat block's line")
    return replace(box, read=lambda text, _: read_defence(text, name))


CAT_FALL = one_of("cat_fall", "Cat Fall", labels_from_terms(CAT_FALL_FEET), control="menu")
HALF_DISTANCE = switch("half_distance", "Unbreakable Goblin")
EDGE: Field[int | None] = integer("edge", "To Grab an Edge", None, placeholder="Reflex")
SAVE = integer("save", "Reflex", 0)
EVASION = switch("evasion", "Evasion")
ONLY_FOR_FALLS = (CAT_FALL, HALF_DISTANCE, EDGE)
WEAKNESS = _defence_field("weakness")
RESISTANCE = _defence_field("resistance")
DIEHARD = switch("diehard", "Diehard", when=is_character)
DYING_BONUS = integer("dying_bonus", "Recovery DC lowered by", 0, when=is_character)
DYING = integer("dying", "Dying", 0, 0, when=at_zero)
WOUNDED = integer("wounded", "Wounded", 0, 0)
DOOMED = integer("doomed", "Doomed", 0, 0)


def _vitals(values: Values, pool: Pool) -> Vitals:
    """Build the rules' `Vitals` from a sheet's values and its hit points."""
    return Vitals(
        pool,
        monster=not is_character(values),
        dying=0 if pool.hp else values[DYING],
        wounded=values[WOUNDED],
        doomed=values[DOOMED],
        diehard=values[DIEHARD],
        killed=values[DEAD],
        dying_bonus=values[DYING_BONUS],
    )


def _can_start_dying(values: Values) -> bool:
    """Return whether this is a living character with hit points, rather than a monster."""
    life = HIT_POINTS.life(values)
    return life is not None and life.state != "dead" and not life.monster


def _texts_to_write(_: Values, life: Vitals) -> Texts:
    """Return the texts of the sheet's Dying, Wounded and Dead fields for this state."""
    return {
        DYING.name: text_of(life.dying),
        WOUNDED.name: text_of(life.wounded),
        DEAD.name: text_of(life.killed),
    }


def _conditions_text(life: Vitals) -> str:
    """Return their conditions as text, as in "Dying 1, wounded 2", or '' if they have none."""
    counts = {"dying": life.dying, "wounded": life.wounded, "doomed": life.doomed}
    return ", ".join(f"{name} {value}" for name, value in counts.items() if value).capitalize()


def _features(values: Values) -> list[str]:
    """List the character's feats, weakness and resistance that may change a result."""
    cat_fall = [] if values[CAT_FALL] == "none" else [f"Cat Fall, {values[CAT_FALL]}"]
    return [
        *cat_fall,
        *(field.label for field in (EVASION, HALF_DISTANCE, DIEHARD) if values[field]),
        *(f"{f.name} {values[f]}" for f in (WEAKNESS, RESISTANCE) if values[f]),
    ]


HIT_POINTS: HitPointSheet[Vitals] = HitPointSheet(
    more=(
        Section("Feats and saves", (CAT_FALL, SAVE, EDGE, EVASION, HALF_DISTANCE)),
        Section(
            "At 0 hit points",
            (DIEHARD, DYING_BONUS, KIND),
            help="Toughness or Mountain's Stoutness lowers the recovery DC by "
            f"{ONE_FEAT_BONUS}, and both by {BOTH_FEATS_BONUS}.",
        ),
        Section(
            "Against bludgeoning",
            (WEAKNESS, RESISTANCE),
            help="From a stat block's line, the highest that covers it counts.",
        ),
        Section("State", (DYING, WOUNDED, DOOMED, DEAD, PRONE)),
    ),
    make=_vitals,
    describe=_features,
    harm=(DYING, WOUNDED, DOOMED, DEAD, PRONE),
    write=_texts_to_write,
    counts=_conditions_text,
    results=lambda life: {"dying": life.dying if life.state == "dying" else None},
    explain=working.of_blow,
    dying=Dying(
        "Recovery check", D20, Vitals.recovery_check, working.of_recovery, Vitals.stabilised
    ),
    critical=Critical(
        _can_start_dying,
        partial(Vitals.hurt, critical=True),
        partial(working.of_blow, critical=True),
    ),
    rested=lambda values: {DOOMED.name: text_of(max(0, values[DOOMED] - 1))},
    ends_on_waking=(DYING, DEAD),
    begins_on_dropping=lambda values: {DYING.name: str(1 + values[WOUNDED])},
    new_foe=MONSTER,
)
SHEET = member_sheet(HIT_POINTS)
