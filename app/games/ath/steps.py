"""The ATH rules as numbered steps, in a table's own units and under its rulings."""

from app.forms.fields import Values
from rules.ath import collision, fall
from rules.ath.bodies import HEAVIER_ABOVE_FEET, LARGE_OVER_FEET, LARGE_OVER_POUNDS
from rules.ath.collision import MPH_PER_DODGE_ROW, MPH_PER_RATING_ROW, STH_PENALTY
from rules.ath.fall import FEET_PER_ROW
from rules.ath.harm import ORDINALS
from rules.ath.rulings import (
    BAND_WIDTH,
    BRAKING,
    CRASH,
    DIFFICULTY_CAP,
    FALL_TIME,
    FLUID_COLLISION,
    FOUR_NUMBERS,
    ORDER,
    SEEN,
    SLOW_DODGE,
    SUCCESS,
)
from rules.rulings import METRES, ROUNDING
from rules.text import listed
from rules.units import LENGTH, SPEED, STATURE, WEIGHT
from rules.working import Step


def falling(values: Values) -> list[Step]:
    """Write the steps of a fall, from the time in the air to the ATH roll."""
    units = values.units
    metres = (METRES,) if units.metric else ()
    terminal = units.both(fall.TERMINAL_FEET, LENGTH)
    return [
        Step(
            f"A round lasts {fall.ROUND_SECONDS} seconds, and the first one covers "
            f"{units.both(fall.FEET_BY_ROUND[0], LENGTH, up_to=True)}. For a longer drop with "
            "nothing to slow it, see the Time to fall table.",
            metres,
        ),
        Step(
            "Count a round that has begun as a whole one. Past the end of that table, each round "
            f"covers {units.both(fall.LATER_ROUND_FEET, LENGTH, up_to=True)}.",
            (FALL_TIME, *metres),
        ),
        Step(
            "Look up the height in the Falls table for the difficulty and the damage rating, which "
            f"has four numbers. The rating is at its worst from {terminal}.",
            metres,
        ),
        Step(
            "Between two rows, use the lower one. "
            f"The difficulty also stops rising at {terminal}, whatever the body.",
            (ROUNDING, DIFFICULTY_CAP, *metres),
        ),
        Step("Change the rating for an unusual body, as “Bodies in a fall” explains."),
        Step("If they land on something like spikes, add its own damage rating."),
        Step(
            "If a cushion, a parachute, flight, magic or the like softens the fall, the GM picks "
            "a modifier for the roll or for the rating."
        ),
        Step(
            "Apply the body first, then the surface, and the GM's changes last. "
            "A number that ends below 0 counts as 0.",
            (ORDER,),
        ),
        Step(
            "The faller rolls ATH against the difficulty. "
            "For the result, see “From the roll to the damage”."
        ),
    ]


def being_hit(values: Values) -> list[Step]:
    """Write the steps of a collision, in which a vehicle or a large object hits a person."""
    units = values.units
    dodge_row, rating_row = MPH_PER_DODGE_ROW, MPH_PER_RATING_ROW
    harder = collision.dodge_difficulty(2 * dodge_row) - collision.dodge_difficulty(dodge_row)
    worse = collision.speed_rating(rating_row)[0] - collision.speed_rating(0)[0]
    return [
        Step(
            "If the vehicle is already braking, its speed at impact sets the damage. An ordinary "
            f"car loses {units.both(collision.CAR_BRAKING_RATE, SPEED)} each second."
        ),
        Step(
            "Look up the speed in the Collisions table for the dodge difficulty and the damage "
            f"rating. Past its end, each {units.both(rating_row, SPEED)} adds {worse} to the "
            "rating."
        ),
        Step(
            "The dodge also uses the speed at impact, and a vehicle that stops short does no harm. "
            "Between two rows use the lower one, and under "
            f"{units.both(dodge_row, SPEED)} use the first. Past "
            f"{units.both(collision.LAST_DODGE_ROW_MPH, SPEED)}, each "
            f"{units.both(dodge_row, SPEED)} adds {harder} to the difficulty.",
            (BRAKING, ROUNDING, SLOW_DODGE),
        ),
        Step(
            "Find whatever hits them in the Vehicle sizes table, and add its modifier to the "
            "rating."
        ),
        Step(
            "A driver who is not yet braking rolls AWA against the person's STH. A driver who wins "
            f"or ties brakes at the last second, which takes {-collision.LAST_SECOND_BRAKING} off "
            "the rating.",
            (SEEN, BRAKING),
        ),
        Step(
            f"For that roll, take {STH_PENALTY['lights']} off the STH if the vehicle's lights are "
            f"on, or {STH_PENALTY['daylight']} in full daylight with a clear view. "
            "Only the larger counts.",
            (SEEN,),
        ),
        Step(
            f"A fluid body now halves the rating, rounding {values.rulings[ROUNDING]}, and takes "
            "only stun. No other kind of body matters here.",
            (FLUID_COLLISION, ROUNDING),
        ),
        Step(
            "The person rolls ATH against the difficulty, which is set for a leap at the last "
            "instant. If the vehicle is still a little way off, the GM makes the roll much easier."
        ),
        Step("For the result, see “From the roll to the damage”."),
    ]


def crashing(values: Values) -> list[Step]:
    """Write the steps of a crash between two vehicles, all of which are our ruling."""
    ours = (CRASH,)
    return [
        Step(
            "The game says only that a crash is much like a collision, so these steps are ours.",
            ours,
        ),
        Step(
            "Find the closing speed: add the two speeds head-on, or take the struck vehicle's from "
            "the striking one's in a crash from behind. If nothing is left, there is no crash.",
            ours,
        ),
        Step("From the side, or into a wall, use the striking vehicle's speed alone.", ours),
        Step(
            "Look up the damage rating for that speed in the Collisions table. Each vehicle adds "
            "the size modifier of the other one, and the GM picks a size for a wall.",
            ours,
        ),
        Step(
            "Occupants face the same rating as their vehicle. A fluid body halves it, rounding "
            f"{values.rulings[ROUNDING]}, and takes only stun.",
            (CRASH, FLUID_COLLISION, ROUNDING),
        ),
        Step("Take off whatever protection the GM allows each occupant, down to 0.", ours),
        Step(
            "Nobody rolls. The GM picks which of the four numbers each vehicle and each occupant "
            "takes as damage.",
            ours,
        ),
    ]


def from_roll_to_damage(values: Values) -> list[Step]:
    """Write the steps that turn an ATH roll into damage, in a fall or a collision."""
    by_margin = values.rulings[FOUR_NUMBERS] == "margin"
    success = "A total that meets the difficulty is a safe landing or a dodge"
    if values.rulings[SUCCESS] == "none":
        success += ", and does no damage."
    else:
        success += ". Only a surface such as spikes still hurts: add the GM's modifier to its own "
        success += "rating, and " + (
            "take the first number." if by_margin else "use that as the thresholds below."
        )
    return [
        Step("Roll ATH with the dice that your table uses, and add any modifier from the GM."),
        Step(success, (SUCCESS,)),
        Step("On a failure, see how far the total fell short. The worse the miss, the more harm."),
        *(_by_margin(values.rulings[BAND_WIDTH]) if by_margin else _by_thresholds()),
    ]


def _by_margin(width: int) -> list[Step]:
    """Write the step in which the margin of failure picks one of the rating's four numbers."""
    *milder, worst = ORDINALS
    bands = []
    for index, ordinal in enumerate(milder):
        least, most = index * width + 1, (index + 1) * width
        bands.append(f"the {ordinal} for a miss by {least if width == 1 else f'{least}–{most}'}")
    bands.append(f"the {worst} for {len(milder) * width + 1} or more")
    text = f"The damage is one of the rating's four numbers: {listed(bands)}."
    return [Step(text, (FOUR_NUMBERS, BAND_WIDTH))]


def _by_thresholds() -> list[Step]:
    """Write the steps in which a damage roll is made against the rating's four numbers."""
    return [
        Step(
            "Add that margin to each of the rating's four numbers, to make four thresholds.",
            (FOUR_NUMBERS,),
        ),
        Step(
            "Make a damage roll. They take one level of harm for each threshold that is above it.",
            (FOUR_NUMBERS,),
        ),
    ]


def bodies(values: Values) -> list[Step]:
    """Write the steps that change a fall's damage rating for an unusual body."""
    units = values.units
    metres = (METRES,) if units.metric else ()
    large, brittle = (
        f"adds {fall.body_bonus(body, above + FEET_PER_ROW)} to the rating for each "
        f"{units.both(FEET_PER_ROW, LENGTH)} of the fall above {units.both(above, LENGTH)}"
        for body, above in HEAVIER_ABOVE_FEET.items()
    )
    return [
        Step(
            f"A body is large if it weighs over {units.both(LARGE_OVER_POUNDS, WEIGHT)} or stands "
            f"over {units.both(LARGE_OVER_FEET, STATURE)}. The GM decides whether to count armour "
            "in the weight."
        ),
        Step(f"A large body {large}.", metres),
        Step(f"A brittle body {brittle}. One that is also large adds both.", metres),
        Step(
            "A tiny body halves the rating, and reads it for a fall of at most "
            f"{units.both(fall.TINY_TERMINAL_FEET, LENGTH)}.",
            metres,
        ),
        Step(
            "A fluid body halves the rating and takes only stun. "
            "A special build, like that of ant folk, halves it too."
        ),
        Step(
            "Add for full steps of height only, and before any halving. Then halve once for each "
            f"reason to, rounding {values.rulings[ROUNDING]}.",
            (ORDER, ROUNDING),
        ),
        Step(
            "An immune body takes nothing from the fall itself, but a surface such as spikes "
            "still hurts it.",
            (ORDER,),
        ),
        Step("The GM sets a modifier for any other resistance, protection or weakness."),
    ]
