"""Lur-Asko's rules as numbered steps, in a table's own units and under its rulings."""

from fractions import Fraction

from app.forms.fields import Values
from rules.lurasko import injury, vehicle
from rules.lurasko.impact import DEX_DIE, con_multiple
from rules.lurasko.rulings import AUTOMOUNT, DEX, FORMULA, OCCUPANTS, VEHICLE_WEIGHT
from rules.rulings import ROUNDING
from rules.units import WEIGHT
from rules.working import Step


def falling(values: Values) -> list[Step]:
    """Write the steps of a character's fall, from the altitude to the damage."""
    formula = (
        "Add the row's number to the die, and multiply the sum by the faller's WGT."
        if values.rulings[FORMULA] == "brackets"
        else "Multiply the row's number by the faller's WGT, and add the die."
    )
    passes = "under" if values.rulings[DEX] == "under" else "at or under"
    return [
        Step(
            "Pick the altitude in the Falling damage table, and roll the die in its row. "
            "A fall from engagement range does no damage."
        ),
        Step(formula, (FORMULA,)),
        Step(
            f"A faller who can act may roll a d{DEX_DIE.rolls[-1]} on DEX. One who is paralysed, "
            "incapacitated or otherwise helpless gets no roll."
        ),
        Step(f"The roll passes if it is {passes} their DEX.", (DEX,)),
        Step(
            f"Take off {con_multiple(True)} × CON if it passed, or {con_multiple(False)} × CON if "
            "not. Armour is no help."
        ),
        Step(
            "Whatever is left is the damage. Count its degrees as “Weight and injury” explains, "
            "and then see “Timing, knockdown and stealth”."
        ),
    ]


def falling_in_a_vehicle(values: Values) -> list[Step]:
    """Write the steps of a vehicle's fall, for the vehicle and its occupants."""
    die = vehicle.OVERTURN_DIE
    overturning = [face for face in die.rolls if vehicle.overturns(face)]
    chance = Fraction(len(overturning), len(die.rolls))
    return [
        Step(
            "A vehicle falls as a character does, but with no DEX roll. "
            "A crash landing has rules of its own, which are not covered here."
        ),
        Step(
            f"It has 1 WGT for each {values.units.both(vehicle.POUNDS_PER_WGT, WEIGHT)} that it "
            "weighs. For CON, use the number that its armour range starts at."
        ),
        Step(
            f"Keep any fraction of WGT, and round the damage {values.rulings[ROUNDING]}.",
            (VEHICLE_WEIGHT, ROUNDING),
        ),
        Step(
            "The vehicle suffers Structural Failures in place of injuries: one for each multiple "
            "of its failure factor that its total damage reaches."
        ),
        Step(
            f"Even a harmless fall overturns it {chance * 100}% of the time. "
            f"Roll a d{die.rolls[-1]}, and it overturns on a {overturning[0]}."
        ),
        Step(
            "Everyone inside works out their damage from the vehicle's die and their own WGT. "
            "None of them rolls on DEX."
        ),
        Step(f"Each occupant takes off {con_multiple(False)} × their own CON.", (OCCUPANTS,)),
    ]


def riders(_: Values) -> list[Step]:
    """Write the steps for those who ride or are carried, and for automounts."""
    return [
        Step(
            "When a mount falls, roll one damage die and make one DEX roll, the mount's. "
            "Both count for its rider, who rolls nothing."
        ),
        Step("Mount and rider each work out their damage with their own WGT and CON."),
        Step("Treat anyone whom another character is carrying as a rider."),
        Step(
            "An automount falls as a character, and not as a vehicle. "
            "It rolls on the lower of its own DEX and its rider's."
        ),
        Step(
            "An automount has no CON, so take nothing off its damage unless the GM gives it one. "
            "Count its degrees only if the GM gives it an injury factor.",
            (AUTOMOUNT,),
        ),
    ]


def weight_and_injury(values: Values) -> list[Step]:
    """Write the steps that give WGT and the injury factor, and turn damage into degrees."""
    return [
        Step(
            f"A character has 1 WGT for each {values.units.both(injury.POUNDS_PER_WGT, WEIGHT)} "
            "of their weight, or part of that."
        ),
        Step(
            f"For AWGT, count WGT in full up to {injury.FULL_WGT_UP_TO}, by half from there to "
            f"{injury.HALF_WGT_UP_TO}, and by a quarter beyond. Round down."
        ),
        Step(
            f"The injury factor is CON × AWGT / {injury.FACTOR_DIVISOR}, rounded down, and at "
            f"least {injury.MIN_FACTOR}."
        ),
        Step(
            "Add new damage to what they already have. They take a degree of injury for each "
            "further multiple of the factor that the total reaches."
        ),
        Step("A fall's degrees are Mobility Injuries. They never sever a limb or start a bleed."),
    ]


def timing_and_aftermath(_: Values) -> list[Step]:
    """Write the steps on when a fall happens, and what it does to movement and stealth."""
    return [
        Step("Someone whose own action makes them fall drops at once."),
        Step(
            "A fall that someone else causes waits for the next movement phase. A flier can "
            "escape it by taking to the air then, and allies who act sooner can try a rescue."
        ),
        Step(
            "A fall from terminal altitude can last several rounds. "
            "The first of them usually carries the faller clear of the fight."
        ),
        Step("In combat, a fall that gives any degree of injury also knocks the faller down."),
        Step(
            "A knockdown during their own movement ends their movement phase. "
            "With no knockdown, they can keep moving."
        ),
        Step(
            "If their own movement or action caused the fall, they can still use their turn to "
            "recover from the knockdown, if they are able."
        ),
        Step(
            "A deliberate drop from below long range leaves stealth as it was. "
            "Every other fall puts them at Low Stealth."
        ),
        Step("A fall is not deliberate if a failed roll or someone else caused it."),
    ]
