"""5E's rules as numbered steps, for a table's edition, dice and units."""

from collections.abc import Iterator

from app.forms.fields import Values
from app.games.fifth.switches import EDITION
from rules.fifth import fall, hazards, vitals
from rules.fifth.rulings import ORDER, SPEED
from rules.hit_points import ONE_BLOW, SOAKED, FallDice
from rules.rulings import METRES
from rules.units import LENGTH
from rules.working import Step


def falling(dice: FallDice, values: Values) -> Iterator[Step]:
    """Yield the steps of a fall. `dice` is the table's rule for turning a height into dice."""
    units = values.units
    yield Step(
        "If the adventure or the GM allows a DEX save, whoever makes it does not fall. Evasion "
        "plays no part, and anyone at 0 hit points fails without rolling."
    )
    if units.metric:
        feet = fall.BY_THE_BOOK.step
        yield Step(
            f"The game measures in feet, so count {units.show(feet, LENGTH)} as {feet} ft.",
            (METRES,),
        )
    roll = "Roll" if dice == fall.BY_THE_BOOK else "By this table's house rule, roll"
    yield Step(f"{roll} {dice.sentence(units)}. The damage is bludgeoning.")
    yield Step(
        "Feather Fall cancels that damage. It lowers someone "
        f"{units.show(fall.FEATHER_ROUND_FEET, LENGTH)} a round, and runs out after "
        f"{units.show(fall.FEATHER_FEET, LENGTH)}."
    )
    yield Step(
        f"A monk of level {fall.SLOW_FALL_LEVEL} or higher may spend their reaction on Slow Fall, "
        f"which takes {fall.SLOW_FALL_PER_LEVEL} × their monk level off the damage. Nobody at 0 "
        "hit points has a reaction."
    )
    if values[EDITION] == "2024":
        yield Step(
            "Someone who falls into water may spend their one reaction on a "
            f"DC {fall.WATER_DC} Athletics or Acrobatics check instead. A success halves the "
            "damage, rounded down."
        )
        yield Step("Subtract any other feature's reduction before the water halves it.", (ORDER,))
    else:
        yield Step("Subtract any other feature's reduction. Water does not soften a fall.")
    yield Step(
        "Apply immunity, resistance and vulnerability, as in Taking damage. If any damage is left "
        "they land prone, even if temporary hit points absorb it."
    )
    yield Step(
        f"If the time matters, a free fall covers {units.show(fall.ROUND_FEET, LENGTH)} a round, "
        "and a round begun counts as a whole one.",
        (SPEED,),
    )


def crushing(values: Values) -> Iterator[Step]:
    """Yield the steps for falling rock or a rolling stone."""
    yield Step(
        "Roll the hazard's bludgeoning damage once for everyone. The table has the game's own "
        "traps."
    )
    yield Step(
        "If the hazard has a DC, each victim makes a DEX save. Anyone at 0 hit points fails "
        "without rolling."
    )
    yield Step(
        "A failure, or a hazard with no save, deals all the damage. A success takes half, rounded "
        "down, or none, as the hazard says."
    )
    at_zero = "does not work" if values[EDITION] == "2024" else "works even"
    yield Step(
        "Where a success would take half, someone with Evasion takes none on a success and half "
        f"on a failure. Evasion {at_zero} at 0 hit points."
    )
    yield Step("Apply immunity, resistance and vulnerability last, as in Taking damage.")
    yield Step("Some hazards, such as a rolling stone, also knock prone whoever fails.")


def taking_damage(values: Values) -> Iterator[Step]:
    """Yield the steps from a blow's damage to hit points and concentration."""
    yield Step(
        "Immunity to a type of damage cancels it. Otherwise resistance halves it, rounded down, "
        "and then vulnerability doubles it."
    )
    yield Step(
        "Rage gives resistance to bludgeoning and piercing. Having resistance twice still halves "
        "the damage only once."
    )
    yield Step(
        "Add up all the damage of one event, such as a fall and its spikes, and treat it as one "
        "blow.",
        (ONE_BLOW,),
    )
    yield Step("Take the blow off temporary hit points first, and then off hit points, down to 0.")
    cap = f" and at most {vitals.CONCENTRATION_CAP_2024}" if values[EDITION] == "2024" else ""
    yield Step(
        "Someone who is hurt while concentrating makes a CON save to keep it up. The DC is half "
        "the blow, counting what temporary hit points absorbed, but at least "
        f"{vitals.CONCENTRATION_DC}{cap}."
    )


def at_zero(_: Values) -> Iterator[Step]:
    """Yield the steps for dropping to 0 hit points, and for death saves."""
    yield Step(
        "A monster dies at 0 hit points. A character dies at once if the damage left over at 0 is "
        "their hit point maximum or more."
    )
    yield Step(
        "Otherwise a character with Relentless Endurance spends it, and keeps 1 hit point. Anyone "
        "else is prone and dying, and their Rage and concentration end."
    )
    yield Step(
        "On each of their turns, the dying roll a death save: a d20 plus any bonus, which "
        f"succeeds on {vitals.DEATH_SAVE_DC} or more. Whatever the bonus, a natural 1 is two "
        "failures, and a natural 20 wakes them with 1 hit point."
    )
    yield Step(
        f"With {vitals.SAVES_NEEDED} successes they are stable and stop rolling. With "
        f"{vitals.SAVES_NEEDED} failures they die."
    )
    yield Step(
        "A blow to someone already at 0 is one failure, or two if it is a critical hit, and they "
        "are no longer stable. It kills them if it is their hit point maximum or more."
    )
    yield Step(
        "At 0, count only the damage that gets past temporary hit points. A blow that they absorb "
        "whole does nothing more.",
        (SOAKED,),
    )
    yield Step(
        "Being healed or stabilised clears their successes and failures. Healing also wakes them, "
        "but they are prone until they stand up."
    )


def pits(values: Values) -> Iterator[Step]:
    """Yield the steps for a hidden pit, and for spikes at the bottom of a fall."""
    yield Step(
        f"It takes a DC {hazards.NOTICE_DC} {hazards.NOTICE_SKILLS[values[EDITION]]} check to "
        "notice one of the game's own pits, which are in the table."
    )
    yield Step("Those pits allow no save. Whoever steps on one falls its depth, as in Falling.")
    yield Step(
        "Roll any spikes separately, as piercing damage. Only defences against piercing change "
        "it, and spikes alone knock nobody prone."
    )
    yield Step("Spikes still hurt someone under Feather Fall.", (ORDER,))
