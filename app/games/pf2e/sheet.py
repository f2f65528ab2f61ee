"""A Pathfinder character."""

from app.forms.fields import Section, Texts, Values
from app.forms.kinds import always, integer, one_of, switch, titled
from app.games.hit_points.sheet import DEAD, KIND, PRONE, Dying, HitPointSheet, at_zero, text_of
from rules.hit_points import Pool
from rules.pf2e import Character, Vitals, working
from rules.pf2e.character import CAT_FALL_FEET

CAT_FALL = one_of("cat_fall", "Cat Fall", titled(CAT_FALL_FEET), control="menu")
HALF_DISTANCE = switch("half_distance", "Unbreakable Goblin")
EDGE = integer("edge", "To Grab an Edge", 0)
SAVE = integer("save", "Reflex", 0)
WEAKNESS = integer("weakness", "Weakness", 0, 0)
RESISTANCE = integer("resistance", "Resistance", 0, 0)
DIEHARD = switch("diehard", "Diehard")
DYING = integer("dying", "Dying", 0, 0)
WOUNDED = integer("wounded", "Wounded", 0, 0)
DOOMED = integer("doomed", "Doomed", 0, 0)

GENTLE = switch("gentle", "Gentle Landing", spent=always)
DIVE = switch("dive", "Dives", spent=always)
HAND_FREE = switch("hand_free", "A hand is free", default=True)


def character(values: Values) -> Character:
    return Character(
        values[CAT_FALL],
        values[HALF_DISTANCE],
        values[GENTLE],
        values[DIVE],
        values[HAND_FREE],
        values[EDGE],
        values[SAVE],
        values[WEAKNESS],
        values[RESISTANCE],
        at_zero(values),
    )


def _vitals(values: Values, pool: Pool) -> Vitals:
    dying = 0 if pool.hp else values[DYING]
    return Vitals(
        pool,
        values[KIND] == "monster",
        dying,
        values[WOUNDED],
        values[DOOMED],
        values[DIEHARD],
        values[DEAD],
    )


def _written(_: Values, life: Vitals) -> Texts:
    return {
        DYING.name: text_of(life.dying),
        WOUNDED.name: text_of(life.wounded),
        DEAD.name: text_of(life.killed),
    }


def _conditions(life: Vitals) -> str:
    counts = {"dying": life.dying, "wounded": life.wounded, "doomed": life.doomed}
    return ", ".join(f"{name} {value}" for name, value in counts.items() if value).capitalize()


def _describe(values: Values) -> list[str]:
    cat_fall = [] if values[CAT_FALL] == "none" else [f"Cat Fall, {values[CAT_FALL]}"]
    return [*cat_fall, *(field.label for field in (HALF_DISTANCE, DIEHARD) if values[field])]


HIT_POINTS = HitPointSheet(
    more=(
        Section("Feats and saves", (CAT_FALL, EDGE, SAVE, HALF_DISTANCE, DIEHARD, KIND)),
        Section("Against bludgeoning", (WEAKNESS, RESISTANCE)),
        Section(
            "State",
            (DYING, WOUNDED, DOOMED, DEAD, PRONE),
            help="Dying counts only at 0 hit points.",
        ),
    ),
    make=_vitals,
    describe=_describe,
    harm=(DYING, WOUNDED, DEAD, PRONE),
    write=_written,
    counts=_conditions,
    results=lambda life: {"dying": life.dying if life.state == "dying" else None},
    explain=working.of_blow,
    dying=Dying("Recovery check", Vitals.recovery_check, working.of_recovery, Vitals.stabilised),
    ends_on_waking=(DYING, DEAD),
    begins_on_dropping=lambda values: {DYING.name: str(1 + values[WOUNDED])},
)
