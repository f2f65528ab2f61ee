"""What Nyra leaves open."""

import re
from typing import Literal

from rules.nyra.body import LOCATIONS, Place
from rules.rulings import METRES, ROUNDING, Adjustable, Ruling, choice
from rules.text import Refusal, fold, items, keyword, read_integer

SameLocation = Literal["twice", "once", "reroll"]
"""What happens when both of a fall's location dice agree."""


def _in_order(order: tuple[Place, ...]) -> str:
    return ", ".join(order).replace("_", " ")


def _read_order(text: str) -> tuple[Place, ...]:
    by_keyword = {keyword(location): location for location in LOCATIONS}
    order = [keyword(part) for part in re.split("[,;]", text)]
    if sorted(order) != sorted(by_keyword):
        raise Refusal(f"List each location once, with commas: {_in_order(LOCATIONS)}.")
    return tuple(by_keyword[each] for each in order)


def _read_shares(text: str) -> tuple[int, ...]:
    shares = items(text.replace("%", " "))
    is_a_fraction = re.fullmatch("[1-9] ?/ ?[1-9]", fold(text))
    if len(shares) != 2 or is_a_fraction:
        raise Refusal("Give two percentages, for ranks 5 and 10, like 25,50.")
    return tuple(read_integer(share, 0, 100) for share in shares)


SAME_LOCATION: Adjustable[SameLocation] = choice(
    "nyra.same_location",
    "Both d6 agree",
    "A fall hurts two random locations, but the text does not cover rolling the same one twice.",
    "The location is hit as chosen. Twice follows the printed steps with nothing added.",
    {"twice": "Hit twice", "once": "Hit once", "reroll": "New second die"},
)
"""The ruling on whether a location rolled twice is hit twice, hit once or rolled again."""
D6: Adjustable[tuple[Place, ...]] = Adjustable(
    "nyra.d6",
    "Locations on the d6",
    "The text picks a fall's locations with a d6. It does not say which face is which, or how a "
    "strike's location is picked.",
    "Faces 1 to 6 are the locations in this order. A strike that is not aimed rolls the same d6.",
    default=LOCATIONS,
    read=_read_order,
    write=_in_order,
)
"""The ruling on which location each face of the d6 picks."""
CLIMBING: Adjustable[tuple[int, ...]] = Adjustable(
    "nyra.climbing",
    "Climbing's share",
    "Climbing ranks 5 and 10 cancel part of a fall's damage. We have not seen how much.",
    "They cancel these percentages, and the cancelled part is rounded.",
    default=(25, 50),
    read=_read_shares,
    write=lambda shares: ",".join(map(str, shares)),
)
GRAB = Ruling(
    "nyra.grab",
    "Grabbing on",
    "A Difficult check stops a fall beside a climbable surface. The text names no skill.",
    "The check is on Climbing, and success means no damage.",
)
ARMOR: Adjustable[Literal["none", "bludgeoning"]] = choice(
    "nyra.armor",
    "Armour against falls and crushing",
    "The text does not say whether armour helps against falls or crushing.",
    "If it does, its bludgeoning value comes off each hit, after Climbing's share.",
    {"none": "It does not help", "bludgeoning": "Bludgeoning counts"},
)
STAT_CHECK = Ruling(
    "nyra.stat_check",
    "STR checks",
    "The text calls for STR checks, but we have seen only how skill checks are rolled.",
    "A STR check is a d10 at or under STR; 1 always succeeds and 10 always fails.",
)
CRUSH_ROWS = Ruling(
    "nyra.crush_rows",
    "Reading the crush table",
    "The table has whole pounds only and ends at 12,000 lb. The text does not say whether each "
    "location rolls its own damage.",
    "Part of a pound counts as a whole one. Past 12,000 lb the bonus doubles each time the weight "
    "does. One roll serves for all six locations. At 5 lb or less there is no check or pinning.",
)
PINNING: Adjustable[Literal["objects", "creatures"]] = choice(
    "nyra.pinning",
    "What pins",
    "The text pins someone under an object. Of a creature it gives only the damage, and it does "
    "not cover a second object.",
    "A creature pins as chosen. Under several weights, the heaviest is the one to push off.",
    {"objects": "Only objects pin", "creatures": "Creatures pin too"},
)
LIFT = Ruling(
    "nyra.lift",
    "How much STR lifts",
    "We have not seen the players' lifting table.",
    "Lift starts from the creatures' Strength table. Type the sheet's figure over it.",
)
BANDS = Ruling(
    "nyra.bands",
    "Edges of the wound bands",
    "A species has three numbers for each location, with no word on which band each belongs to.",
    "Each number is the last point of its band: Slight, Serious and Critical.",
)
BLEED = Ruling(
    "nyra.bleed",
    "How bleeding runs",
    "The text starts bleeds at Serious and Critical, but not where their damage goes or when "
    "they end.",
    "Each location bleeds onto itself once a turn, starting next turn. A hit through both bands "
    "starts both bleeds, and bleeding can enter the next band. A mangled limb bleeds on but never "
    "kills. Death ends all bleeding. After treatment, only entering a band anew starts its bleed.",
)
RESTORE = Ruling(
    "nyra.restore",
    "Restore",
    "A Doctor can Restore a mangled limb, but the text does not say to what.",
    "The limb goes to the top of Critical, and stops bleeding.",
)

RULINGS = (
    SAME_LOCATION,
    D6,
    CLIMBING,
    GRAB,
    ARMOR,
    STAT_CHECK,
    CRUSH_ROWS,
    PINNING,
    LIFT,
    BANDS,
    BLEED,
    RESTORE,
    ROUNDING,
    METRES,
)
"""Every ruling that applies to Nyra."""
