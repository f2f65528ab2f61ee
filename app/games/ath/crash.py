"""A crash between two vehicles."""

from collections.abc import Mapping
from typing import Literal

from app.forms.fields import Field, Option, Values
from app.forms.kinds import always, amount, integer, one_of
from app.games.ath import harm, sheet, vehicles
from app.games.declare import Cast, Event, Resolved, Role, asking, from_rules
from app.games.outcomes import Figure, Need, Outcome, Scene, Verdict
from rules.ath import Crash, Harm, Seat, crash, tables, working
from rules.ath.crash import Angle
from rules.ath.harm import ORDINALS
from rules.ath.rating import written
from rules.ath.record import tally_for
from rules.units import SPEED

_ANGLES: Mapping[Angle, str] = {"head-on": "Head-on", "rear": "From behind", "side": "Side or wall"}
_VEHICLES: Mapping[Literal["striking", "struck"], str] = {
    "striking": "Striking",
    "struck": "Struck",
}

MPH = vehicles.speed("speed", "Striking speed")
SIZE = vehicles.size("size", "Striking size", chips_fold=True)
OTHER_MPH = vehicles.speed("other_speed", "Struck speed", may_stand=True, chips_fold=True)
OTHER_SIZE = vehicles.size("other_size", "Struck size", chips_fold=True)
ANGLE = one_of("angle", "Angle", _ANGLES)
VEHICLE = one_of("vehicle", "Rides in", _VEHICLES)
PROTECTION = integer("protection", "Protection", 0, 0)
PICK: Field[int | None] = integer(
    "number",
    "The GM's pick",
    None,
    1,
    len(ORDINALS),
    control="choice",
    options=tuple(Option(str(number), str(number)) for number in range(1, len(ORDINALS) + 1)),
    spent=always,
)


def _resolve(cast: Cast) -> Resolved:
    values = cast.scene
    speed = values[MPH]
    if not speed:
        return asking("How fast is the striking vehicle going?", MPH)
    event = Crash(
        values[ANGLE], speed.amount, values[SIZE], amount(values[OTHER_MPH]), values[OTHER_SIZE]
    )
    seats = (Seat(in_struck_vehicle=False), Seat(in_struck_vehicle=True))
    striking, struck = (written(crash.rating(event, seat, values.rulings)) for seat in seats)
    closing, explained = (
        values.units.show(event.closing_mph, SPEED),
        seats if event.closing_mph else seats[:1],
    )
    scene = Scene(
        f"Crash closing at {closing}",
        f"Striking {striking}, struck {struck}"
        if event.closing_mph
        else "No crash: they are not closing",
        {"rating": striking, "other_rating": struck, "hit": bool(event.closing_mph)},
        [f"They close at {closing}. The game gives no crash rules: all of this is our ruling."],
        [
            step
            for seat in explained
            for step in working.of_crash(event, seat, None, values.rulings)
        ],
    )
    return scene, {each.key: _occupant(event, each) for each in cast.people}


def _occupant(event: Crash, values: Values) -> Outcome:
    seat, pick = (
        Seat(values[VEHICLE] == "struck", values[sheet.BODY], values[PROTECTION]),
        values[PICK],
    )
    rating = written(crash.rating(event, seat, values.rulings))
    damage = None if pick is None else crash.damage(event, seat, pick, values.rulings)
    kind = tally_for(seat.occupant, Harm(damage))
    outcome = Outcome(
        Verdict(f"risks {rating}", f"In the {values[VEHICLE]} vehicle"),
        {"occupant_rating": rating, "stun": seat.occupant.takes_stun, "damage": damage},
        working=working.of_crash(event, seat, pick, values.rulings),
        figures=[Figure("occupant_rating", rating, "rating")],
    )
    if pick is None or damage is None:
        return outcome._replace(need=Need("needs the GM's pick of the four numbers", PICK))
    detail = f"The GM's pick: the {ORDINALS[pick - 1]} of {rating}"
    return outcome._replace(
        verdict=harm.taking(damage, kind, pick, detail),
        change=sheet.recorded(values, damage, kind),
        figures=[Figure("damage", f"{damage:,}", kind), *outcome.figures],
    )


EVENT = Event(
    id="crash",
    title="Crash",
    shown=(MPH, SIZE, OTHER_MPH, OTHER_SIZE, ANGLE),
    folded=(),
    role=Role(noun="Occupant", sheet=sheet.SHEET, dice=(PICK,), shown=(VEHICLE, PROTECTION)),
    resolve=_resolve,
    tables=from_rules(tables.speeds, tables.sizes),
    needs_someone=False,
)
