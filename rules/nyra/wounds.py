"""Wounds, and how they bleed from turn to turn."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rules.nyra.body import LOCATIONS, MANGLED, STATES, Bands, Body, Location, Place, State, spoken
from rules.nyra.rulings import BANDS, BLEED
from rules.working import Working

# Each is both the damage a turn and a flag, so that `|` stacks the two and never doubles either.
SERIOUS_BLEED = 1
CRITICAL_BLEED = 2


class Wound(NamedTuple):
    """The total damage on one location, and how much it bleeds each turn."""

    damage: int = 0
    bleed: int = 0


Wounds = tuple[Wound, ...]
"""A character's wound on each location, in the order of LOCATIONS."""
UNHURT: Wounds = (Wound(),) * len(LOCATIONS)
"""The wounds of a character who has no damage anywhere."""


Fate = Literal["dead", "mangled", "unsalvageable"]
"""What untreated bleeding does next to a location."""


class Countdown(NamedTuple):
    """The turns until bleeding kills someone, mangles a limb or puts it beyond saving."""

    turns: int
    location: Place
    becomes: Fate


def hurt(bands: Bands, wound: Wound, damage: int) -> Wound:
    """Return the wound after more damage, starting the bleed of each band that it enters."""
    total, bleed = wound.damage + damage, wound.bleed
    if wound.damage <= bands.slight < total:
        bleed |= SERIOUS_BLEED
    if wound.damage <= bands.serious < total:
        bleed |= CRITICAL_BLEED
    return Wound(total, bleed)


def untreated(bands: Bands, damage: int) -> Wound:
    """Return the wound that this damage leaves on an unhurt location, with its bleed."""
    return hurt(bands, Wound(), damage)


def corrected_bleed(bleed: int, was: tuple[Location, int], now: tuple[Location, int]) -> int:
    """Return a location's bleed once its damage or its bands are corrected from `was` to `now`.

    It follows the correction, except as far as a treatment or the GM had changed it. A band that
    the correction enters starts its bleed in any case.
    """
    usual, new = (untreated(location.bands, damage).bleed for location, damage in (was, now))
    if bleed == usual or was[0].state(was[1]) == "dead":
        return new
    added_by_hand = bleed & ~usual
    entered = new & ~usual
    return (bleed if added_by_hand else bleed & new) | entered


def states(body: Body, wounds: Wounds) -> list[State]:
    """List the state of each location, in the order of LOCATIONS."""
    return [location.state(wound.damage) for location, wound in zip(body, wounds, strict=True)]


def is_dead(body: Body, wounds: Wounds) -> bool:
    """Return whether the head or the chest is past its Critical band."""
    return "dead" in states(body, wounds)


def total_bleed(wounds: Wounds) -> int:
    """Return the damage that all locations together bleed each turn."""
    return sum(wound.bleed for wound in wounds)


def settled(body: Body, wounds: Wounds) -> Wounds:
    """Return the wounds with all bleeding ended if the character is dead, or else unchanged."""
    return tuple(Wound(wound.damage) for wound in wounds) if is_dead(body, wounds) else wounds


def take(body: Body, wounds: Wounds, damage: list[int], working: Working) -> Wounds:
    """Deal each location its damage at once, add to the working, and return the new wounds."""
    after = []
    for name, location, wound, dealt in zip(LOCATIONS, body, wounds, damage, strict=True):
        new = hurt(location.bands, wound, dealt)
        after.append(new)
        if dealt:
            state, bleeds = location.state(new.damage), new.bleed != wound.bleed
            working.add(
                f"{spoken(name).capitalize()} (bands {'/'.join(map(str, location.bands))}): "
                f"{wound.damage:,} + {dealt:,} = {new.damage:,}, {state}"
                + (f", bleeding {new.bleed} a turn." if bleeds and state != "dead" else "."),
                BANDS,
                bleeds and state != "dead" and BLEED,
            )
    if is_dead(body, tuple(after)) and not is_dead(body, wounds):
        working.add("Past Critical on the head or chest is death, which ends all bleeding.", BLEED)
    return settled(body, tuple(after))


def next_turn(body: Body, wounds: Wounds) -> tuple[Wounds, Working]:
    """Return the wounds after one turn of bleeding, and the working."""
    working = Working()
    working.add("Each bleeding location takes its own bleed.", BLEED)
    return take(body, wounds, [wound.bleed for wound in wounds], working), working


def turns_to_pass(bands: Bands, wound: Wound, top: int) -> int:
    """Count the turns until a bleeding wound has more damage than `top`.

    It works a band at a time, since entering a band can speed the bleeding up.
    """
    turns = 0
    for edge in (min(bands.slight, top), min(bands.serious, top), top):
        if wound.damage <= edge:
            needed = (edge - wound.damage) // wound.bleed + 1
            wound, turns = hurt(bands, wound, needed * wound.bleed), turns + needed
    return turns


def _countdown(name: Place, location: Location, wound: Wound) -> Countdown | None:
    state = location.state(wound.damage)
    top = location.bands.critical
    if not wound.bleed or state in ("dead", "unsalvageable"):
        return None
    becomes: Fate = "dead" if location.vital else "mangled"
    if state in MANGLED:
        top += location.con_mod
        becomes = "unsalvageable"
    return Countdown(turns_to_pass(location.bands, wound, top), name, becomes)


def countdowns(body: Body, wounds: Wounds) -> list[Countdown]:
    """List what untreated bleeding does next to each location, soonest first, up to any death."""
    found = list(filter(None, map(_countdown, LOCATIONS, body, wounds)))
    found.sort(key=lambda countdown: (countdown.turns, countdown.becomes == "dead"))
    deaths = [index for index, countdown in enumerate(found) if countdown.becomes == "dead"]
    return found[: deaths[0] + 1] if deaths else found


def gravity(location: Location, wound: Wound) -> tuple[int, Fraction]:
    """Return a sort key for how grave a wound is: its state, then its share of the Critical top."""
    share = Fraction(wound.damage, location.bands.critical or 1)
    return STATES.index(location.state(wound.damage)), share


def by_urgency(body: Body, wounds: Wounds) -> list[int]:
    """List the indexes of the locations, from the most urgent to treat to the least.

    Whatever is lost soonest comes first, then a life before a limb, and then the gravest wound.
    """

    def time_left(where: int) -> tuple[bool, int, bool]:
        found = _countdown(LOCATIONS[where], body[where], wounds[where])
        return (False, found.turns, found.becomes != "dead") if found else (True, 0, True)

    gravest = sorted(range(len(body)), key=lambda at: gravity(body[at], wounds[at]), reverse=True)
    return sorted(gravest, key=time_left)
