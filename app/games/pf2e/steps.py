"""Pathfinder's rules as numbered steps, for a table's rulings and units."""

from collections.abc import Iterator

from app.forms.fields import Values
from rules.hit_points import ONE_BLOW, SOAKED
from rules.pf2e import checks, crush, fall, reflex, vitals
from rules.pf2e.character import CAT_FALL_FEET
from rules.pf2e.rulings import EDGE, LEAST, ORDER
from rules.rulings import METRES
from rules.text import listed
from rules.units import LENGTH
from rules.working import Step

_DEFENCES = "Add their weakness to bludgeoning to any damage, and then subtract their resistance."


def falling(values: Values) -> Iterator[Step]:
    """Yield the steps of a fall, from the grab at an edge to the landing."""
    units = values.units

    def length(feet: int) -> str:
        return units.show(feet, LENGTH)

    yield Step(
        "If they pass an edge, anyone above 0 hit points may roll Reflex or Acrobatics against "
        "the GM's DC to grab it: see the Grab an Edge table. Someone caught is hurt only by the "
        "drop to the edge."
    )
    if units.metric:
        feet = fall.SOFT_FEET
        yield Step(f"The game measures in feet, so count {length(feet)} as {feet} ft.", (METRES,))
    cat_fall = (f"{length(feet)} if {rank}" for rank, feet in CAT_FALL_FEET.items() if feet)
    yield Step(
        f"Take the distance fallen, up to {length(fall.MAX_FEET)}. Cat Fall takes off "
        f"{listed((*cat_fall, 'all of it if legendary'))}, and Unbreakable Goblin halves it."
    )
    yield Step(
        f"Water or snow takes off {length(fall.SOFT_FEET)}, or {length(fall.DIVE_FEET)} for "
        "someone who dives in, but never more than its depth. Nobody at 0 hit points can dive."
    )
    order = "halve before you subtract"
    if values.rulings[ORDER] == "subtract":
        order = "subtract before you halve"
    yield Step(
        f"Cap the distance first, and {order}. Only then judge whether it is too short to hurt.",
        (ORDER,),
    )
    yield Step(
        f"If more than {units.edge(fall.HARMLESS_FEET, LENGTH, up_to=True)} is left, they take 1 "
        f"bludgeoning damage for each full {length(fall.FEET_PER_DAMAGE)} of it, with no dice. "
        "Gentle Landing cancels that damage."
    )
    yield Step(
        "Count a critically failed grab's extra damage by the whole distance to the edge, and add "
        "it to the fall's as one blow. No feat or spell above lessens it.",
        (EDGE, ONE_BLOW),
    )
    yield Step(f"{_DEFENCES} If any damage is left, they land prone.")
    yield Step(
        "For someone caught, Cat Fall and halving shorten the drop to the edge, but water or snow "
        "does not. They are not prone, and if the catch knocks them out the GM decides whether "
        "they drop.",
        (EDGE,),
    )
    yield Step(
        f"If the time matters, a free fall covers {length(fall.FIRST_ROUND_FEET)} in the first "
        f"round, and {length(fall.LATER_ROUND_FEET)} in each round after it."
    )


def landed_on(_: Values) -> Iterator[Step]:
    """Yield the steps for someone on whom a creature or an object lands."""
    yield Step("Work out the damage that the falling creature or object takes itself.")
    yield Step(f"Whoever is underneath makes a DC {crush.DC} Reflex save, as in Checks and saves.")
    yield Step(
        "They take the share of that damage that the table gives, rounded down. This is not a "
        f"basic save: a failure takes only {reflex.IN_WORDS[crush.SHARES['failure']]}."
    )
    yield Step("A half or a quarter of any damage is at least 1.", (LEAST,))
    yield Step(_DEFENCES)


def impacts(_: Values) -> Iterator[Step]:
    """Yield the steps for a hazard that deals dice of bludgeoning damage."""
    yield Step(
        "For a hazard such as a deadfall, a rockslide or a slamming door, roll its bludgeoning "
        "damage once for everyone."
    )
    yield Step(
        "Each victim makes a Reflex save against the hazard's DC, as in Checks and saves. If it "
        "allows no save, treat everyone as having failed."
    )
    yield Step(
        "They take the share that the table gives, for a basic save or for all or none, as the "
        "hazard says. Half of any damage rounds down, but is at least 1."
    )
    yield Step(_DEFENCES)
    yield Step("Some hazards also knock prone whoever fails or critically fails.")


def checks_and_saves(_: Values) -> Iterator[Step]:
    """Yield the steps that find a roll's degree of success."""
    yield Step("Roll a d20 and add the modifier. A total that reaches the DC is a success.")
    yield Step(
        f"A total {checks.CRITICAL_MARGIN} or more above the DC is a critical success, and one "
        f"{checks.CRITICAL_MARGIN} or more below it is a critical failure."
    )
    yield Step("A natural 20 then makes the result one degree better, and a natural 1 one worse.")
    yield Step(
        f"Someone unconscious at 0 hit points takes −{reflex.UNCONSCIOUS_PENALTY} on Reflex saves."
    )
    yield Step(
        "With Evasion, a success against being landed on or an impact becomes a critical success."
    )


def at_zero(_: Values) -> Iterator[Step]:
    """Yield the steps for losing hit points, dying and recovering."""
    yield Step(
        "Damage comes off temporary hit points first, and then off hit points, down to 0. One blow "
        "of twice their hit point maximum or more kills, even if temporary hit points take some."
    )
    yield Step(
        "A monster dies at 0. A character who drops to 0, or is hurt there while stable, is "
        "unconscious and prone, at dying 1 plus their wounded value."
    )
    yield Step(
        "A blow to someone already dying raises dying by 1. Either kind of blow adds 1 more if it "
        "is a critical hit, or if they critically failed their save against being landed on or an "
        "impact."
    )
    yield Step("At 0, a blow that temporary hit points absorb whole does nothing more.", (SOAKED,))
    yield Step(
        f"They die at dying {vitals.DEAD_AT}, or at {vitals.DEAD_AT + 1} with Diehard. Their "
        "doomed value lowers that number."
    )
    yield Step(
        "On each of their turns, the dying roll a recovery check: a d20 with no modifier, against "
        f"{vitals.RECOVERY_DC} plus their dying value. The table says how dying changes."
    )
    yield Step(
        f"Toughness or Mountain's Stoutness lowers that DC by {vitals.ONE_FEAT_BONUS}, and the two "
        f"together lower it by {vitals.BOTH_FEATS_BONUS}."
    )
    yield Step(
        "Dying ends when it drops to 0, or when they are stabilised or healed, and wounded then "
        "rises by 1. Without healing they stay unconscious, but stable."
    )
