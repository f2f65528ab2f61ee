"""The working of each ATH event, in words. Every figure comes from the other modules."""

from collections.abc import Sequence
from itertools import pairwise

from rules import adjustment
from rules.ath import collision, crash, fall
from rules.ath.bodies import HALVING, HEAVIER_ABOVE_FEET, Character
from rules.ath.harm import ORDINALS, Harm, Threat
from rules.ath.rating import Stage, written
from rules.ath.rulings import (
    BAND_WIDTH,
    BRAKING,
    CRASH,
    DIFFICULTY_CAP,
    FALL_TIME,
    FIRST_ROW,
    FLUID_COLLISION,
    FOUR_NUMBERS,
    ORDER,
    SEEN,
    SLOW_DODGE,
    SUCCESS,
)
from rules.checked import Amount
from rules.rulings import DEFAULTS, ROUNDING, Rulings
from rules.text import counted, show, signed
from rules.working import Steps, Working


def of_time(event: fall.Fall) -> Steps:
    """Explain how long a fall takes, and how far it has gone after each round."""
    working, fallen = Working(), fall.fallen_by_round(event)
    working.add(
        f"The fall takes {counted(len(fallen), 'round')} ({fall.seconds(event)} s), with no "
        "parachute, wind, flight or magic.",
        len(fallen) > 1 and event.feet not in fall.FEET_BY_ROUND and FALL_TIME,
    )
    if len(fallen) > 1:
        working.add(f"Feet fallen after each round: {' → '.join(map(show, fallen))}.")
    return working


def of_fall(event: fall.Fall, character: Character, threat: Threat) -> Steps:
    """Explain the difficulty and the damage rating of a fall."""
    working, feet, cap = Working(), event.feet, fall.terminal_feet(character)
    between_rows = feet % 5 > 0
    working.add(
        f"A fall of {show(feet)} ft is difficulty {threat.difficulty}.",
        15 <= feet < fall.TERMINAL_FEET and between_rows and ROUNDING,
        feet >= cap + 5 and DIFFICULTY_CAP,
    )
    if character.all_bodies != character.bodies:
        working.add("Over 500 lb with any armour given, or over 8 ft tall: a large body.")
    if feet > cap:
        working.add(f"The rating stops rising at {cap:,} ft.")
    working.add(
        f"The table's rating is {written(threat.stages[0].rating)}.",
        10 <= feet < cap and between_rows and ROUNDING,
        feet < 10 and FIRST_ROW,
    )
    # The order matters only once there are two things to put in order.
    ordered = len(character.all_bodies) + any(event.surface) + bool(character.damage_mod) > 1
    for before, stage in pairwise(threat.stages):
        working.add(
            f"{_fall_change(event, character, before, stage)}: {written(stage.rating)}.",
            _was_rounded(event, before, stage) and ROUNDING,
            ordered and stage is threat.stages[-1] and ORDER,
        )
    return working


def _fall_change(event: fall.Fall, character: Character, before: Stage, stage: Stage) -> str:
    match stage.cause:
        case "large" | "brittle" as body:
            bonus = signed(stage.rating[0] - before.rating[0])
            return f"{body.title()}: +2 per 5 ft above {HEAVIER_ABOVE_FEET[body]} ft is {bonus}"
        case "fluid":
            return "Fluid: halved, and stun only"
        case "immune":
            return "Immune: the fall itself does nothing"
        case "surface":
            return f"The surface adds {written(event.surface)}"
        case "call":
            return adjustment.in_full(event.adjust)
        case "modifier":
            return f"The GM's {signed(character.damage_mod)}"
    return f"{'Special build' if stage.cause == 'structure' else stage.cause.title()}: halved"


def _was_rounded(event: fall.Fall, before: Stage, stage: Stage) -> bool:
    if stage.cause == "call":
        return stage.rating != tuple(adjustment.exact(event.adjust, n) for n in before.rating)
    return stage.cause in HALVING and _has_odd(before)


def _has_odd(stage: Stage) -> bool:
    return any(number % 2 for number in stage.rating)


def of_collision(
    event: collision.Collision, character: Character, sth: int | None, threat: Threat
) -> Steps:
    """Explain a collision's braking, dodge difficulty and damage rating."""
    working, mph = Working(), event.impact_mph
    if event.braking_seconds:
        working.add(
            f"Braking from {show(event.mph)} mph for {show(event.braking_seconds)} s, at "
            f"{show(event.braking_rate)} mph a second, "
            + (f"leaves {show(mph)} mph." if mph else "stops it short."),
            BRAKING,
        )
    if not mph:
        return working
    row = mph - mph % collision.MPH_PER_DODGE_ROW
    working.add(
        f"Dodging at {show(mph)} mph is difficulty {threat.difficulty}.",
        not 0 < row <= collision.LAST_DODGE_ROW_MPH and SLOW_DODGE,
        mph > 5 and mph % 5 > 0 and ROUNDING,
    )
    if event.calls_for_sth and sth is not None:
        penalty = collision.STH_PENALTY[event.light]
        against = f"{sth} − {penalty}" if penalty else sth
        does = "brakes" if collision.driver_brakes(event, sth) else "does not brake in time"
        working.add(f"AWA {event.awa} against STH {against}: the driver {does}.", SEEN)
    return working + _of_impact(mph, character, threat.stages)


def _of_impact(mph: Amount, character: Character, stages: Sequence[Stage]) -> Working:
    working = Working()
    working.add(
        f"The rating at {show(mph)} mph is {written(stages[0].rating)}.",
        mph > 10 and mph % 10 > 0 and ROUNDING,
    )
    for before, stage in pairwise(stages):
        by, rating = stage.rating[0] - before.rating[0], written(stage.rating)
        match stage.cause:
            case "size":
                working.add(f"Size {signed(by)}: {rating}.")
            case "braking":
                working.add(f"Last-second braking {signed(by)}: {rating}.", SEEN)
            case "fluid":
                text = f"Fluid: halved, and stun only: {rating}."
                working.add(text, FLUID_COLLISION, _has_odd(before) and ROUNDING)
            case "modifier":
                lifts_a_negative = by > 0 > min(before.rating)
                working.add(f"The GM's {signed(by)}: {rating}.", lifts_a_negative and ORDER)
            case "floor":
                working.add(f"Nothing goes below 0: {rating}.")
    if character.bodies and not character.takes_stun:
        working.add("Only a fluid body changes this kind of harm.", FLUID_COLLISION)
    return working


def of_crash(
    event: crash.Crash, seat: crash.Seat, pick: int | None = None, rulings: Rulings = DEFAULTS
) -> Steps:
    """Explain a crash's closing speed, one seat's damage rating, and the GM's pick."""
    working, mph = Working(), event.closing_mph
    if not mph:
        working.add("The vehicles are not closing, so there is no crash.", CRASH)
        return working
    sign = {"head-on": "+", "rear": "−"}.get(event.angle)
    sums = f"{show(event.mph)} {sign} {show(event.other_mph)} = " if sign else ""
    working.add(
        f"The {'struck' if seat.in_struck_vehicle else 'striking'} vehicle faces a closing speed "
        f"of {sums}{show(mph)} mph, with the other's size.",
        CRASH,
    )
    working += _of_impact(mph, seat.occupant, crash.stages(event, seat, rulings))
    if pick:
        taken = crash.damage(event, seat, pick, rulings)
        working.add(
            f"The GM picks the {ORDINALS[pick - 1]} number: {taken:,}.", CRASH, damage=taken
        )
    return working


def of_harm(threat: Threat, ath: int | None, damage_roll: int | None, harm: Harm) -> Steps:
    """Explain how an ATH roll fares against the difficulty, and the damage that follows."""
    working = Working()
    if ath is None:
        return working
    roll = f"ATH {ath}"
    if threat.ath_mod:
        roll += f" {signed(threat.ath_mod)} = {ath + threat.ath_mod}"
    if harm.margin:
        working.add(f"{roll} fails difficulty {threat.difficulty} by {harm.margin}.")
    else:
        effect = "only the surface hurts" if threat.on_success else "no damage"
        working.add(f"{roll} meets difficulty {threat.difficulty}: {effect}.", SUCCESS)
    if harm.number:
        rating = written(threat.rating if harm.margin else threat.on_success or ())
        working.add(
            f"That takes the {ORDINALS[harm.number - 1]} number of {rating}: {harm.damage}.",
            FOUR_NUMBERS,
            bool(harm.margin) and BAND_WIDTH,
            damage=harm.damage,
        )
    if harm.thresholds:
        text = f"With the margin added, the thresholds are {written(harm.thresholds)}."
        working.add(text, FOUR_NUMBERS)
        if damage_roll is not None:
            text = f"A damage roll of {damage_roll} falls short of {harm.damage} of them."
            working.add(text, FOUR_NUMBERS, damage=harm.damage)
    return working
