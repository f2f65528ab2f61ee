"""What the ATH rules leave open."""

from typing import Literal

from rules.rulings import METRES, ROUNDING, Adjustable, Ruling, choice
from rules.text import read_integer

SUCCESS: Adjustable[Literal["none", "surface"]] = choice(
    "ath.success",
    "Meeting the difficulty",
    "The text gives a difficulty to land safely or dodge, but not what a success is worth.",
    "Meeting the difficulty is a safe landing or a dodge. If the surface still hurts, its rating "
    "and the GM's modifier are read as for the narrowest failure.",
    {"none": "No damage", "surface": "Only the surface hurts"},
)
FOUR_NUMBERS: Adjustable[Literal["margin", "thresholds"]] = choice(
    "ath.four_numbers",
    "The four numbers",
    "The text says that damage depends on how badly the roll failed, and also that a rating is "
    "rolled against. It explains neither.",
    "By margin, failing by 1–3 takes the first number, 4–6 the second, 7–9 the third and more the "
    "fourth. As thresholds, the margin is added to all four, and the damage is how many of them "
    "a damage roll falls short of: levels, which are recorded apart from points.",
    {"margin": "Margin picks a number", "thresholds": "Thresholds to roll against"},
)
BAND_WIDTH = Adjustable(
    "ath.band_width",
    "Width of a margin band",
    "The text does not say how much worse a failure must be to take the next number.",
    "Each band is this many points of failure wide.",
    default=3,
    read=lambda text: read_integer(text, 1),
)
FIRST_ROW: Adjustable[Literal["14", "13"]] = choice(
    "ath.first_row",
    "The first row's 14",
    "Under 10 ft the table prints 4/7/10/14, though every other rating rises in threes.",
    "The fourth number is as chosen.",
    {"14": "14, as printed", "13": "13, as the pattern"},
)
DIFFICULTY_CAP = Ruling(
    "ath.difficulty_cap",
    "Where the difficulty stops",
    "The text caps the damage, at 2,000 ft or at 100 ft for tiny beings, but not the difficulty.",
    "The difficulty stops rising at 2,000 ft, for tiny bodies too.",
)
FALL_TIME = Ruling(
    "ath.fall_time",
    "Time between rows",
    "The time table has no rule for heights between its rows or past its end.",
    "A round begun counts whole, so 164 ft takes 3 s and 165 ft takes 6 s. Past 63,800 ft each "
    "round covers 5,900 ft, as the last row does.",
)
ORDER = Ruling(
    "ath.order",
    "Order of modifiers",
    "The text does not say in what order bodies, surfaces and the GM's modifier apply.",
    "Cap the height; read the table; add for large and brittle; halve once for each halving "
    "body; zero it if immune; add the surface; make the GM's call and add the GM's modifier, "
    "unless the body is immune and there is no surface. In any event, a number below 0 becomes 0 "
    "only at the end, or after the call.",
)
SLOW_DODGE = Ruling(
    "ath.slow_dodge",
    "Dodging past the table's ends",
    "The dodge table starts at 5 mph and ends at 100 mph.",
    "Anything slower uses the first row, difficulty 3. Past the last row, the difficulty goes on "
    "rising by 2 for each 5 mph.",
)
SEEN = Ruling(
    "ath.seen",
    "Last-second braking",
    "The text does not say which roll the −3 and −6 for light come off, who wins a tie, or what "
    "a vehicle's damage roll is.",
    "They come off the STH, and only the larger applies. The driver wins a tie. "
    "The −6 for braking comes off the rating.",
)
BRAKING = Ruling(
    "ath.braking",
    "Sustained braking",
    "The text takes the damage from the speed after braking, and says nothing of the dodge.",
    "The dodge and the rating both use the speed at impact. At 0 or less the vehicle stops short. "
    "The last-second −6 does not apply as well.",
)
FLUID_COLLISION = Ruling(
    "ath.fluid_collision",
    "Bodies in a collision",
    "The text describes bodies for falls, but speaks of fluid ones for any concussive harm.",
    "Only a fluid body counts: stun only, halved after size and braking and before the GM's "
    "modifier.",
)
CRASH = Ruling(
    "ath.crash",
    "Crashes",
    "The text says that a crash is much like a collision, with variants, and stops there.",
    "The closing speed is the sum head-on, the difference from the rear, and the striking "
    "vehicle's from the side or into a wall. Each vehicle faces the collision rating for that "
    "speed with the other's size. So do its occupants, less the protection that the GM allows; "
    "the GM picks which of the four numbers each takes.",
)

RULINGS = (
    SUCCESS,
    FOUR_NUMBERS,
    BAND_WIDTH,
    FIRST_ROW,
    DIFFICULTY_CAP,
    FALL_TIME,
    ORDER,
    SLOW_DODGE,
    SEEN,
    BRAKING,
    FLUID_COLLISION,
    CRASH,
    ROUNDING,
    METRES,
)
"""Every ruling that applies to the ATH rules."""
