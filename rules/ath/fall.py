"""A fall: the difficulty of the landing, the damage rating and the time that it takes."""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from rules.ath.bodies import HALVING, Character
from rules.ath.harm import Threat
from rules.ath.rating import NO_RATING, Rating, floored, halved, has_odd, plus, rating_from, written
from rules.ath.rulings import DIFFICULTY_CAP, FALL_TIME, FIRST_ROW, ORDER, SUCCESS
from rules.rulings import ROUNDING, Rulings
from rules.text import counted, show, signed
from rules.working import Working

TERMINAL_FEET = 2_000
TINY_TERMINAL_FEET = 100
HEAVIER_ABOVE_FEET = {"large": 25, "brittle": 10}
ROUND_SECONDS = 3
FEET_BY_ROUND = (
    *(164, 590, 1_300, 2_325, 3_640, 5_200, 7_080, 9_280, 11_750, 14_500, 17_500),
    *(20_800, 24_500, 28_350, 32_600, 37_000, 41_800, 46_900, 52_200, 57_900, 63_800),
)
LATER_ROUND_FEET = FEET_BY_ROUND[-1] - FEET_BY_ROUND[-2]


@dataclass(frozen=True)
class Fall:
    feet: Fraction
    surface: Rating = NO_RATING


class Timing(NamedTuple):
    seconds: int
    fallen: tuple[Fraction | int, ...]
    """Feet fallen by the end of each round."""
    working: Working


def difficulty(feet: int) -> int:
    return 6 if feet < 10 else 6 + min(feet, TERMINAL_FEET) // 5


def table_rating(feet: int, rulings: Rulings) -> Rating:
    return (4, 7, 10, int(rulings[FIRST_ROW])) if feet < 10 else rating_from(3 + feet // 5)


def body_bonus(body: str, feet: int) -> int:
    return 2 * (max(0, feet - HEAVIER_ABOVE_FEET[body]) // 5)


def timing(fall: Fall) -> Timing:
    last = FEET_BY_ROUND[-1]
    later = range(last + LATER_ROUND_FEET, ceil(fall.feet), LATER_ROUND_FEET)
    fallen = (*FEET_BY_ROUND[: bisect_left(FEET_BY_ROUND, fall.feet)], *later, fall.feet)
    seconds = ROUND_SECONDS * len(fallen)
    working = Working()
    working.add(
        f"The fall takes {counted(len(fallen), 'round')} ({seconds} s), with no parachute, wind, "
        "flight or magic.",
        fall.feet > FEET_BY_ROUND[0] and fall.feet not in FEET_BY_ROUND and FALL_TIME,
    )
    if len(fallen) > 1:
        working.add(f"Feet fallen after each round: {' → '.join(map(show, fallen))}.")
    return Timing(seconds, fallen, working)


def threat(fall: Fall, character: Character, rulings: Rulings) -> Threat:
    working, bodies = Working(), character.bodies
    feet = int(fall.feet)
    cap = TINY_TERMINAL_FEET if "tiny" in bodies else TERMINAL_FEET
    working.add(
        f"A fall of {show(fall.feet)} ft is difficulty {difficulty(feet)}.",
        15 <= feet < TERMINAL_FEET and fall.feet % 5 > 0 and ROUNDING,
        feet >= cap + 5 and DIFFICULTY_CAP,
    )
    if character.measures_large and "large" not in bodies:
        bodies |= {"large"}
        working.add("Over 500 lb with any armour given, or over 8 ft tall: a large body.")
    if feet > cap:
        working.add(f"The rating stops rising at {cap:,} ft.")
    rated_feet = min(feet, cap)
    rating = table_rating(rated_feet, rulings)
    working.add(
        f"The table's rating is {written(rating)}.",
        10 <= feet < cap and fall.feet % 5 > 0 and ROUNDING,
        feet < 10 and FIRST_ROW,
    )
    # The order matters only once there are two things to put in order.
    order = len(bodies) + any(fall.surface) + bool(character.damage_mod) > 1 and ORDER
    rating = _for_bodies(rating, bodies, rated_feet, rulings, working)
    if order and bodies:
        working[-1] = working[-1]._replace(rulings=(*working[-1].rulings, ORDER))
    if any(fall.surface):
        rating = tuple(a + b for a, b in zip(rating, fall.surface, strict=True))
        working.add(f"The surface adds {written(fall.surface)}: {written(rating)}.", order)
    harmless = "immune" in bodies and not any(fall.surface)
    if character.damage_mod and not harmless:
        rating = floored(plus(rating, character.damage_mod))
        working.add(f"The GM's {signed(character.damage_mod)}: {written(rating)}.", order)
    surface_hurts = rulings[SUCCESS] == "surface" and any(fall.surface)
    return Threat(
        difficulty(feet),
        rating,
        "fluid" in bodies,
        character.ath_mod,
        working,
        floored(plus(fall.surface, character.damage_mod)) if surface_hurts else None,
        harmless,
    )


def _for_bodies(
    rating: Rating, bodies: frozenset[str], feet: int, rulings: Rulings, working: Working
) -> Rating:
    for body, above in HEAVIER_ABOVE_FEET.items():
        if body in bodies:
            bonus = body_bonus(body, feet)
            rating = plus(rating, bonus)
            working.add(
                f"{body.title()}: +2 per 5 ft above {above} ft is +{bonus}: {written(rating)}."
            )
    for body in HALVING:
        if body in bodies:
            rounds, rating = has_odd(rating), halved(rating, rulings)
            stun = ", and stun only" if body == "fluid" else ""
            working.add(f"{body.title()}: halved{stun}: {written(rating)}.", rounds and ROUNDING)
    if "immune" in bodies:
        rating = NO_RATING
        working.add("Immune: the fall itself does nothing.")
    return rating
