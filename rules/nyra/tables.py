"""Nyra's tables, drawn from the data that resolves an event."""

from fractions import Fraction

from rules.nyra import crush, fall, sizes
from rules.nyra.character import LIFT_BY_STR
from rules.nyra.treatment import TREATMENTS
from rules.tables import Table

FALLS = Table(
    "Falls",
    ("Height", "Damage to each of two locations"),
    tuple((f"{feet} ft", str(fall.dice(Fraction(feet)))) for feet in (10, 20, 30, 40, 50, 100)),
    "1d10 per 10 ft, with no cap. Two d6 pick the locations.",
)
CRUSHING = Table(
    "Crushing",
    ("Weight", "Damage to every location"),
    tuple(
        (f"{below + 1:,}–{top:,} lb", str(dice) if dice.number else "None")
        for below, (top, dice) in zip((0, *crush.ROWS), crush.ROWS.items(), strict=False)
    ),
)
SIZES = Table(
    "Sizes",
    ("Size", "Like", "Can surround one target"),
    tuple((name, like, str(swarm)) for name, (like, swarm) in sizes.SIZES.items()),
    "A strike's delay damage drops by 1 for each size that the target has over the attacker.",
)
SPECIES = Table(
    "Tops of Slight and Serious",
    ("Location", "Human, Qesis", "Utwesh"),
    (
        ("Head", "CON, 2×CON", "2×CON, 3×CON"),
        ("Chest", "2×CON+STR, 4×CON+STR", "As human"),
        ("Arms", "CON+STR, 2×(CON+STR)", "As human"),
        ("Legs", "CON+STR, 2×(CON+STR)", "The human's, each −2"),
    ),
    "Critical's top is Serious's plus the CON modifier; for Qesis, plus 7 on the head and 6 "
    "elsewhere. Some of these come from older versions of the game's pages: check the sheet.",
)
STATES = Table(
    "Wounds",
    ("Damage", "State", "Effect"),
    (
        ("Up to Slight's top", "slight", "None"),
        ("Up to Serious's top", "serious", "Bleeds 1 a turn"),
        ("Up to Critical's top", "critical", "Bleeds 2 more a turn"),
        ("More, on head or chest", "dead", "Permanent"),
        ("More, on a limb, within the CON modifier", "restorable", "Mangled until Restored"),
        ("Further, on a limb", "unsalvageable", "Mangled for good"),
    ),
)
TREATMENT = Table(
    "Treatment",
    ("Treatment", "Needs", "Treats", "Change in damage"),
    tuple((name, t.needs, t.state or "any bleed", t.effect) for name, t in TREATMENTS.items()),
    "Each also ends the location's bleed. Where Restore leaves the limb is our ruling.",
)
LIFTING = Table(
    "Lift",
    ("STR", "Lifts"),
    tuple((str(strength), f"{pounds:,} lb") for strength, pounds in enumerate(LIFT_BY_STR, 1)),
    "This is the creatures' table. Using it for characters is our ruling.",
)

ALL = (FALLS, CRUSHING, SIZES, SPECIES, STATES, TREATMENT, LIFTING)
