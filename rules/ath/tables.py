"""The ATH rules' tables, drawn from the functions and data that resolve an event."""

from rules.ath import bodies, collision, fall
from rules.ath.rating import written
from rules.rulings import DEFAULTS
from rules.tables import Table
from rules.text import signed

FALLS = Table(
    "Falls",
    ("Height", "ATH difficulty", "Damage rating"),
    tuple(
        (
            f"{feet} ft" if feet >= 10 else "Under 10 ft",
            str(fall.difficulty(feet)),
            written(fall.table_rating(feet, DEFAULTS)),
        )
        for feet in range(5, 101, 5)
    ),
    "Each further 5 ft adds 1, up to a rating of 403/406/409/412 at 2,000 ft.",
)
TIMES = Table(
    "Time to fall",
    ("Height up to", "Rounds", "Seconds"),
    tuple(
        (f"{feet:,} ft", str(rounds), str(rounds * fall.ROUND_SECONDS))
        for rounds, feet in enumerate(fall.FEET_BY_ROUND, 1)
    ),
    "With no parachute, wind, flight or magic.",
)
BODIES = Table(
    "Bodies",
    ("Body", "Effect on the rating", "Such as"),
    tuple(
        (body, effect, ", ".join(n.lower() for n, kind in bodies.PRESETS.items() if kind == body))
        for body, effect in bodies.EFFECTS.items()
    ),
    "Large is over 500 lb or over 8 ft tall. The GM may count armour toward the weight.",
)
SPEEDS = Table(
    "Collisions",
    ("Speed", "Dodge difficulty", "Damage rating"),
    tuple(
        (f"{mph} mph", str(collision.dodge_difficulty(mph)), written(collision.speed_rating(mph)))
        for mph in range(5, 121, 5)
    ),
    "The difficulty rises by 2 per 5 mph, and the rating by 2 per 10 mph. The game prints "
    "ratings every 10 mph; those between use the lower row, by the ruling on rounding.",
)
SIZES = Table(
    "Vehicle sizes",
    ("Size", "Such as", "Modifier"),
    tuple(
        (name, ", ".join(size.examples), signed(size.modifier))
        for name, size in collision.SIZES.items()
    ),
    "For anything larger, the GM picks the modifier.",
)

ALL = (FALLS, TIMES, BODIES, SPEEDS, SIZES)
