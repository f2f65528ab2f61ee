"""Nyra's rules as numbered steps, in a table's own units and under its rulings."""

from app.forms.fields import Values
from rules.nyra import crush, fall
from rules.nyra.blow import LOCATION_DIE
from rules.nyra.body import VITAL, spoken, usual_con_mod
from rules.nyra.character import DAMAGE_TYPES
from rules.nyra.checks import CHECK_SIDES
from rules.nyra.rulings import (
    ARMOR,
    BANDS,
    BLEED,
    CLIMBING,
    CRUSH_ROWS,
    D6,
    GRAB,
    LIFT,
    PINNING,
    RESTORE,
    SAME_LOCATION,
    STAT_CHECK,
)
from rules.nyra.wounds import CRITICAL_BLEED, SERIOUS_BLEED
from rules.rulings import METRES, ROUNDING
from rules.text import listed
from rules.units import LENGTH, WEIGHT
from rules.working import Step

_D6 = f"d{LOCATION_DIE.rolls[-1]}"
_CHECK_LIMITS = f"A 1 always succeeds, and a {CHECK_SIDES} always fails."
_IF_BOTH_AGREE = {
    "twice": "that location takes the damage twice",
    "once": "that location takes the damage only once",
    "reroll": "roll the second again until they differ",
}


def _faces(values: Values) -> str:
    """List the location for each face of the d6: "1 head, 2 chest" and so on."""
    return listed(f"{face} {spoken(place)}" for face, place in enumerate(values.rulings[D6], 1))


def _impact_armor(values: Values) -> Step:
    """Write the step that says whether armour helps against a fall or crushing."""
    if values.rulings[ARMOR] == "bludgeoning":
        return Step("Take each location's bludgeoning armour off each hit on it.", (ARMOR,))
    return Step("Armour does not reduce this damage.", (ARMOR,))


def falling(values: Values) -> list[Step]:
    """Write the steps of a fall, from grabbing on to the locations that are hurt."""
    rulings = values.rulings
    lower, higher = (
        f"{fall.cancelled_percent(rank, rulings)}% at rank {rank}" for rank in fall.CLIMBING_RANKS
    )
    return [
        Step(
            "A faller who passes something climbable can catch hold of it and end the fall, "
            "if they pass a Difficult check."
        ),
        Step(
            f"To grab on and take no damage, roll a d{CHECK_SIDES} at or under half of Climbing, "
            f"rounded {rulings[ROUNDING]}. {_CHECK_LIMITS}",
            (GRAB, ROUNDING),
        ),
        Step(
            f"Otherwise roll {fall.dice(fall.FEET_PER_DIE)} for each full "
            f"{values.units.both(fall.FEET_PER_DIE, LENGTH)} fallen.",
            (ROUNDING, METRES) if values.units.metric else (ROUNDING,),
        ),
        Step(
            f"Climbing cancels part of the total: {lower} and {higher}. "
            f"Round the cancelled part {rulings[ROUNDING]}.",
            (CLIMBING, ROUNDING),
        ),
        Step(f"Roll two {_D6} to pick two locations. Each of them takes the whole damage."),
        Step(f"The faces are {_faces(values)}.", (D6,)),
        Step(f"If both dice agree, {_IF_BOTH_AGREE[rulings[SAME_LOCATION]]}.", (SAME_LOCATION,)),
        _impact_armor(values),
    ]


def crushing(values: Values) -> list[Step]:
    """Write the steps of being crushed by an object or a creature, and of getting free."""
    units = values.units
    pins = "pins them too" if values.rulings[PINNING] == "creatures" else "does not pin them"
    return [
        Step(
            "Someone who could lift a falling object may make a STR check to catch it and throw "
            "it clear, unhurt."
        ),
        Step(
            f"For {crush.CREATURE_DELAY} delay, a creature can try to crush anyone at least "
            f"{crush.SIZES_TO_CRUSH} sizes smaller. They avoid it with a STR check, whatever it "
            "weighs."
        ),
        Step(
            f"For a STR check, roll a d{CHECK_SIDES} at or under STR. {_CHECK_LIMITS}",
            (STAT_CHECK,),
        ),
        Step("If their sheet does not say what they can lift, use the Lift table.", (LIFT,)),
        Step(
            "If the check fails, or the object is too heavy to catch, every location takes the "
            "damage for that weight in the Crushing table."
        ),
        Step(
            "Roll once for all locations, and count part of a pound as a whole one. A weight of "
            f"{units.both(min(crush.ROWS), WEIGHT)} or less needs no check and pins nobody, and "
            f"past {units.both(max(crush.ROWS), WEIGHT)} each new row doubles both the weight and "
            "the bonus.",
            (CRUSH_ROWS,),
        ),
        _impact_armor(values),
        Step(
            "An object that lands on them pins them. If they can lift it, they can push it off "
            "with a STR check when their turn comes."
        ),
        Step(
            f"A creature {pins}. Under several weights, they must push off the heaviest.",
            (PINNING,),
        ),
    ]


def striking(values: Values) -> list[Step]:
    """Write the steps of a strike that has hit."""
    return [
        Step(
            "Once an attack has hit, roll the weapon's dice, which are its variable damage. "
            "Double their total on a critical hit."
        ),
        Step(
            "Add the flat damage, which is all that is not rolled, such as the modifiers from the "
            "attacker's statistics."
        ),
        Step(f"If the location is not already known, roll a {_D6}: {_faces(values)}.", (D6,)),
        Step(
            f"A melee strike is {listed(DAMAGE_TYPES, 'or')}. Take off that location's armour "
            "against its type, and the location takes the rest."
        ),
        Step(
            "Any special wound of that type comes from the attacker's rank in the weapon's skill."
        ),
        Step(
            "The target takes 1 less delay damage for each size by which it is larger than the "
            "attacker, down to 0."
        ),
        Step("The Sizes table says how many attackers of one size can surround a target."),
    ]


def wounds(_: Values) -> list[Step]:
    """Write the steps on wound bands, bleeding, mangled limbs and death."""
    return [
        Step(
            "Each location keeps its own total of damage, which passes through three bands: "
            "Slight, Serious and Critical. The table of their tops gives them by species."
        ),
        Step("A total that equals the top of a band is still in that band.", (BANDS,)),
        Step(
            f"A location that becomes Serious bleeds {SERIOUS_BLEED} a turn. One that becomes "
            f"Critical bleeds {CRITICAL_BLEED} more, for {SERIOUS_BLEED + CRITICAL_BLEED} in all."
        ),
        Step(
            "From the character's next turn, each location adds its bleed to its own total, which "
            "can carry it into the next band. One hit through both bands starts both bleeds.",
            (BLEED,),
        ),
        Step(f"Damage past Critical on the {listed(VITAL, 'or')} kills the character for good."),
        Step(
            "A limb past Critical is mangled and useless. It is beyond saving once it is past by "
            "more than the CON modifier."
        ),
        Step(
            "The CON modifier is half of CON, rounded down, except that a CON of 1 gives "
            f"+{usual_con_mod(1)}."
        ),
        Step("A mangled limb bleeds on, but never kills. Death ends all bleeding.", (BLEED,)),
    ]


def treatment(_: Values) -> list[Step]:
    """Write the steps that stop a bleed and treat a wound."""
    return [
        Step("To stop a bleed takes a Doctor, or someone who has both Medical and a Suture."),
        Step(
            "A Doctor of high enough rank can also take damage off a location, which stops its "
            "bleed too. The Treatment table gives the rank and the effect for each band."
        ),
        Step("A Doctor can Restore a mangled limb that is not yet beyond saving."),
        Step("A restored limb is at the top of Critical, and does not bleed.", (RESTORE,)),
        Step("A treated location bleeds again only when it enters a band anew.", (BLEED,)),
    ]
