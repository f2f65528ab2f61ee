"""The working of Lur-Asko's events, in words. Every figure comes from the other modules."""

from rules import adjustment
from rules.adjustment import Adjustment
from rules.lurasko import fall, impact, vehicle
from rules.lurasko.impact import ALTITUDES, Altitude, Body
from rules.lurasko.injury import adjusted_wgt
from rules.lurasko.rulings import AUTOMOUNT, DEX, FORMULA, OCCUPANTS, VEHICLE_WEIGHT
from rules.rulings import DEFAULTS, ROUNDING, Rulings
from rules.text import counted, show
from rules.working import Step, Steps, Working

STEALTH = Step("Stealth is kept only on a deliberate fall from below long range.")
"""The line of working that says when a fall keeps stealth."""
RIDER = Step("A rider shares the carrier's die and DEX roll, with their own WGT and CON.")
"""The line of working that says how a rider shares a fall."""
OCCUPANT = Step(
    "An occupant shares the vehicle's die, with their own WGT and CON and no DEX roll.",
    (OCCUPANTS,),
)
"""The line of working that says how a vehicle's occupant shares a fall."""


def of_automount(dex: int) -> Step:
    """Explain which DEX an automount rolls against."""
    return Step(f"An automount's DEX is the lower of its own and its rider's: {dex}.")


def of_dex(faller: fall.Faller, roll: int | bool | None, rulings: Rulings = DEFAULTS) -> Steps:
    """Explain the result of the DEX roll, or return no lines while it is unknown."""
    passed = fall.dex_passed(faller, roll, rulings)
    if not faller.able:
        return [Step("Unable to act, so there is no DEX roll.")]
    if passed is None:
        return []
    if isinstance(roll, bool):
        return [Step(f"The GM says that the DEX roll {'passed' if roll else 'failed'}.")]
    does = "passes" if passed else "fails"
    if roll is None:
        return [Step(f"Every d20 {does} DEX {faller.dex}.", (DEX,))]
    return [Step(f"d20 {roll} on DEX {faller.dex} {does}.", (DEX,))]


def of_vehicle(body: Body) -> Step:
    """Explain where a vehicle's WGT and CON come from."""
    return Step(
        f"WGT is {show(body.wgt * vehicle.POUNDS_PER_WGT)} lb / {vehicle.POUNDS_PER_WGT}, and CON "
        f"is the armour's first number, {body.con}. There is no DEX roll."
    )


def of_overturning(die: int) -> Step:
    """Explain whether a fallen vehicle overturns."""
    does = "overturns" if vehicle.overturns(die) else "stays upright"
    return Step(f"Any fall overturns it half the time. d2 {die}: it {does}.")


def of_impact(
    altitude: Altitude,
    body: Body,
    die: int | None,
    dex_passed: bool | None,
    rulings: Rulings = DEFAULTS,
    adjust: Adjustment = 0,
) -> Steps:
    """Explain the damage and the degrees of injury that a fall causes one body."""
    if altitude == "engagement" and not impact.can_hurt(altitude, adjust):
        return [Step("A fall from engagement range does no damage.")]
    if adjust == "none":
        return [Step(f"{adjustment.in_full(adjust)}.")]
    dealt, degrees = impact.resolve(altitude, body, die, dex_passed, rulings, adjust)
    if dealt is None:
        return []
    working, (_, dice, bonus) = Working(), ALTITUDES[altitude]
    face, passed = die or dice.rolls[-1], bool(dex_passed)
    rolled = f"d{dice.rolls[-1]} {face} + {bonus}"
    said = f"{f'({rolled})' if rulings[FORMULA] == 'brackets' else rolled} × WGT {show(body.wgt)}"
    if (die is None and dice.number) or dex_passed is None:
        said = f"Even at worst, {said}"
    if adjust:
        force = impact.force(altitude, face, body, rulings)
        if dice.number:
            working.add(f"{said} = {show(force)}.", FORMULA)
        else:
            working.add("A fall from engagement range deals 0.")
        said = show(adjustment.exact(adjust, force))
        working.add(f"{adjustment.in_full(adjust)}: {said}.")
    exact = impact.exact_damage(altitude, face, body, passed, rulings, adjust)
    ends = f"{dealt:,}" if exact == dealt else f"{show(exact)}, so {dealt:,}"
    working.add(
        f"{said} − {impact.con_multiple(passed)} × CON {body.con} = {ends} damage.",
        not adjust and FORMULA,
        body.kind == "automount" and AUTOMOUNT,
        body.wgt.denominator > 1 and VEHICLE_WEIGHT,
        exact.denominator > 1 and exact > 0 and ROUNDING,
        damage=dealt,
    )
    return working + of_degrees(body, dealt, degrees) if dealt else working


def of_degrees(body: Body, dealt: int, degrees: int | None) -> Working:
    """Explain the injury factor, and how many degrees the damage adds."""
    working = Working()
    if degrees is None:
        text = f"With no factor typed, {body.degree_name}s are not counted."
        working.add(text, body.kind == "automount" and AUTOMOUNT)
        return working
    if not body.sheet_factor:
        product = f"CON {body.con} × AWGT {adjusted_wgt(int(body.wgt))}"
        working.add(f"Injury factor: {product} / 5, at least 2, is {body.factor}.")
    working.add(
        f"Going from {body.damage_before:,} to {body.damage_before + dealt:,} damage, "
        f"at {body.factor:,} each, is {counted(degrees, body.degree_name)}."
    )
    return working
