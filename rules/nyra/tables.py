"""Nyra's tables, drawn from the data that resolves an event."""

from rules.nyra import crush, fall
from rules.nyra.body import PARTS, QESIS_CRITICAL_WIDTH, SLIGHT_AND_SERIOUS, Top, spoken
from rules.nyra.character import LIFT_BY_STR
from rules.nyra.rulings import BANDS, BLEED, CLIMBING, CRUSH_ROWS, D6, LIFT, RESTORE, SAME_LOCATION
from rules.nyra.sizes import SIZES
from rules.nyra.treatment import TREATMENTS
from rules.nyra.wounds import CRITICAL_BLEED, SERIOUS_BLEED
from rules.tables import Table
from rules.text import signed
from rules.units import LENGTH, WEIGHT, Units


def falls(units: Units) -> Table:
    """Build the table of damage dice by height."""
    rulings = units.rulings
    faces = ", ".join(f"{face} {spoken(place)}" for face, place in enumerate(rulings[D6], 1))
    at_rank_5, at_rank_10 = rulings[CLIMBING]
    return Table(
        "Falls",
        ("Height", "Damage to each of two locations"),
        tuple(
            (units.both(feet, LENGTH), str(fall.dice(feet))) for feet in (10, 20, 30, 40, 50, 100)
        ),
        f"1d10 per {units.both(fall.FEET_PER_DIE, LENGTH)}, with no cap. Two d6 pick the "
        f"locations: {faces}. If they agree: "
        f"{SAME_LOCATION.label(rulings[SAME_LOCATION]).lower()}. "
        f"Climbing cancels {at_rank_5}% at rank 5 and {at_rank_10}% at rank 10.",
        (D6, SAME_LOCATION, CLIMBING),
    )


def crushing(units: Units) -> Table:
    """Build the table of damage dice by weight."""

    def weights(below: int, top: int) -> str:
        own = f"{below + 1:,}–{top:,} lb"
        return f"{own} (up to {units.edge(top, WEIGHT)})" if units.metric else own

    rows = tuple(
        (weights(below, top), str(dice) if dice.number else "None")
        for below, (top, dice) in zip((0, *crush.ROWS), crush.ROWS.items(), strict=False)
    )
    return Table("Crushing", ("Weight", "Damage to every location"), rows, "", (CRUSH_ROWS,))


def sizes(_: Units) -> Table:
    """Build the table of size categories."""
    return Table(
        "Sizes",
        ("Size", "Like", "Can surround one target"),
        tuple((name, like, str(swarm)) for name, (like, swarm) in SIZES.items()),
        "A strike's delay damage drops by 1 for each size that the target has over the attacker.",
    )


def _formula(top: Top) -> str:
    stats = (("CON", top.con), ("STR", top.strength))
    terms = "+".join(stat if times == 1 else f"{times}×{stat}" for stat, times in stats if times)
    return terms + signed(top.plus) if top.plus else terms


def species(_: Units) -> Table:
    """Build the table of each species' formulas for its wound bands."""
    tops = SLIGHT_AND_SERIOUS["human"], SLIGHT_AND_SERIOUS["utwesh"]
    return Table(
        "Tops of Slight and Serious",
        ("Location", "Human, Qesis", "Utwesh"),
        tuple((p.title(), *(", ".join(map(_formula, each[p])) for each in tops)) for p in PARTS),
        "Critical's top is Serious's plus the CON modifier; for Qesis, plus "
        f"{QESIS_CRITICAL_WIDTH['head']} on the head and {QESIS_CRITICAL_WIDTH['chest']} "
        "elsewhere. Some of these come from older versions of the game's pages: check the sheet.",
        (BANDS,),
    )


def states(_: Units) -> Table:
    """Build the table of wound states and their effects."""
    rows = (
        ("Up to Slight's top", "Slight", "None"),
        ("Up to Serious's top", "Serious", f"Bleeds {SERIOUS_BLEED} a turn"),
        ("Up to Critical's top", "Critical", f"Bleeds {CRITICAL_BLEED} more a turn"),
        ("More, on head or chest", "Dead", "Permanent"),
        ("More, on a limb, within the CON modifier", "Mangled", "Can be restored"),
        ("Further, on a limb", "Mangled", "Lost for good"),
    )
    return Table("Wounds", ("Damage", "State", "Effect"), rows, "", (BLEED,))


_TREATS = {"": "Any bleed", "restorable": "A mangled limb that is not lost"}


def treatments(_: Units) -> Table:
    """Build the table of treatments, with what each needs and does."""
    return Table(
        "Treatment",
        ("Treatment", "Needs", "Treats", "Change in damage"),
        tuple(
            (name, t.needs, _TREATS.get(t.state or "", str(t.state).capitalize()), t.effect)
            for name, t in TREATMENTS.items()
        ),
        "Each also ends the location's bleed.",
        (RESTORE,),
    )


def lifting(units: Units) -> Table:
    """Build the table of the weight that each STR can lift."""
    rows = tuple((str(n), units.both(pounds, WEIGHT)) for n, pounds in enumerate(LIFT_BY_STR, 1))
    return Table("Lift", ("STR", "Lifts"), rows, "This is the creatures' table.", (LIFT,))


TABLES = (falls, crushing, sizes, species, states, treatments, lifting)
"""The functions that build this game's reference tables."""
