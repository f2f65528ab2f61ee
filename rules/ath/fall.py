"""A fall: the difficulty of the landing, the damage rating and the time that it takes."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from rules import adjustment
from rules.adjustment import Adjustment
from rules.ath.bodies import HALVING, HEAVIER_ABOVE_FEET, Body, Character
from rules.ath.harm import Threat
from rules.ath.rating import NO_RATING, Rating, Stage, floored, halved, plus, rating_from
from rules.ath.rulings import FIRST_ROW, SUCCESS
from rules.checked import Amount, keep_exact, whole
from rules.damage import after, as_ruled
from rules.rulings import DEFAULTS, Rulings
from rules.text import Refusal

FEET_PER_ROW = 5
"""The height between two rows of the falling table."""
TERMINAL_FEET = 2_000
"""The height past which a fall's difficulty and damage stop rising."""
TINY_TERMINAL_FEET = 100
"""The height past which a tiny body's damage stops rising."""

ROUND_SECONDS = 3
FEET_BY_ROUND = (
    *(164, 590, 1_300, 2_325, 3_640, 5_200, 7_080, 9_280, 11_750, 14_500, 17_500),
    *(20_800, 24_500, 28_350, 32_600, 37_000, 41_800, 46_900, 52_200, 57_900, 63_800),
)
"""The total distance fallen by the end of each round, as in the game's table."""
LATER_ROUND_FEET = FEET_BY_ROUND[-1] - FEET_BY_ROUND[-2]
"""The distance fallen in each round after the table ends."""


@dataclass(frozen=True)
class Fall:
    """A fall: its height, the damage rating that the surface adds, and the GM's call."""

    feet: Amount
    surface: Rating = NO_RATING
    adjust: Adjustment = 0

    def __post_init__(self) -> None:
        keep_exact(self, "feet")
        adjustment.check(self.adjust)
        if len(self.surface) != len(NO_RATING):
            raise Refusal("A surface's rating has four numbers.")
        for number in self.surface:
            whole(number, "A surface's rating", 0)


def difficulty(feet: Amount) -> int:
    """Return the ATH difficulty of landing safely from this height."""
    return 6 if feet < 10 else 6 + min(feet, TERMINAL_FEET) // FEET_PER_ROW


def table_rating(feet: Amount, rulings: Rulings = DEFAULTS) -> Rating:
    """Return the table's damage rating for a height, before any cap or modifier."""
    return (
        (4, 7, 10, int(rulings[FIRST_ROW])) if feet < 10 else rating_from(3 + feet // FEET_PER_ROW)
    )


def body_bonus(body: Body, feet: Amount) -> int:
    """Return what a large or brittle body adds to the damage rating at this height."""
    return 2 * (max(0, feet - HEAVIER_ABOVE_FEET[body]) // FEET_PER_ROW)


def terminal_feet(character: Character) -> int:
    """Return the height past which this character's damage rating stops rising."""
    return TINY_TERMINAL_FEET if "tiny" in character.bodies else TERMINAL_FEET


def is_immune(fall: Fall, character: Character) -> bool:
    """Return whether the character is immune to falls and the surface adds no damage."""
    return "immune" in character.bodies and not any(fall.surface)


def is_harmless(fall: Fall, character: Character) -> bool:
    """Return whether immunity or the GM's call rules out all damage."""
    return fall.adjust == "none" or is_immune(fall, character)


def fallen_by_round(fall: Fall) -> tuple[Amount, ...]:
    """Return the total feet fallen by the end of each round."""
    later = range(FEET_BY_ROUND[-1] + LATER_ROUND_FEET, ceil(fall.feet), LATER_ROUND_FEET)
    return (*FEET_BY_ROUND[: bisect_left(FEET_BY_ROUND, fall.feet)], *later, fall.feet)


def seconds(fall: Fall) -> int:
    """Return how many seconds the fall takes, counting a round begun as a whole one."""
    return ROUND_SECONDS * len(fallen_by_round(fall))


def stages(fall: Fall, character: Character, rulings: Rulings) -> Iterator[Stage]:
    """Yield a fall's damage rating from the table, and again after each modifier.

    The ruling `ath.order` sets the order.
    """
    feet, bodies = min(int(fall.feet), terminal_feet(character)), character.all_bodies
    yield Stage("table", rating := table_rating(feet, rulings))
    for body in HEAVIER_ABOVE_FEET:
        if body in bodies:
            yield Stage(body, rating := plus(rating, body_bonus(body, feet)))
    for body in HALVING:
        if body in bodies:
            yield Stage(body, rating := halved(rating, rulings))
    if "immune" in bodies:
        yield Stage("immune", rating := NO_RATING)
    if any(fall.surface):
        rating = tuple(own + more for own, more in zip(rating, fall.surface, strict=True))
        yield Stage("surface", rating)
    if fall.adjust and not is_immune(fall, character):
        call = adjustment.effects(fall.adjust, as_ruled(rulings))
        yield Stage("call", rating := tuple(after(number, call) for number in rating))
    if character.damage_mod and not is_harmless(fall, character):
        yield Stage("modifier", floored(plus(rating, character.damage_mod)))


def threat(fall: Fall, character: Character, rulings: Rulings = DEFAULTS) -> Threat:
    """Return the difficulty and damage rating that a character faces in a fall."""
    surface_hurts = rulings[SUCCESS] == "surface" and any(fall.surface) and fall.adjust != "none"
    return Threat(
        difficulty(fall.feet),
        tuple(stages(fall, character, rulings)),
        character.ath_mod,
        floored(plus(fall.surface, character.damage_mod)) if surface_hurts else None,
        is_harmless(fall, character),
    )
