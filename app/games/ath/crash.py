"""The ATH event in which two vehicles crash."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from app.forms.fields import Field, Option, Values
from app.forms.kinds import amount, integer, measure, one_of
from app.games.ath import harm, sheet, steps, vehicles
from app.games.declare import Event, EventValues, Role, Rules, tables_from_rules
from app.games.outcomes import (
    NO_HEADLINE,
    NO_SCENE,
    Headline,
    Need,
    Outcome,
    Resolved,
    Scene,
    Verdict,
    dice_headline,
)
from rules.ath import Crash, Harm, Seat, crash, tables, working
from rules.ath.crash import Angle
from rules.ath.harm import ORDINALS
from rules.ath.rating import written
from rules.ath.record import tally_for
from rules.ath.rulings import CRASH
from rules.units import SPEED

_ANGLES: Mapping[Angle, str] = {"head-on": "Head-on", "rear": "From behind", "side": "Side or wall"}
_VEHICLES: Mapping[Literal["striking", "struck"], str] = {
    "striking": "Striking",
    "struck": "Struck",
}

_SEATS = (Seat(in_struck_vehicle=False), Seat(in_struck_vehicle=True))
"""The striking vehicle and the struck one, each with no occupant."""
_GM_PICKS_NOTE = "The GM picks one of the four."
_PICK_LABELS = ("Lightest", "Second", "Third", "Worst")


def _crash(values: Values) -> Crash | None:
    """Build the crash that the form describes, or return None if the striking speed is blank."""
    speed = values[MPH]
    if not speed:
        return None
    other_mph = amount(values[OTHER_MPH])
    return Crash(values[ANGLE], speed.amount, SIZE.of(values), other_mph, OTHER_SIZE.of(values))


def _may_hurt(values: Values) -> bool:
    """Return False only if the speeds entered show that the vehicles are not closing."""
    event = _crash(values)
    return not event or event.closing_mph > 0


def _pick_field(
    name: str, label: str, blank_label: str, *, spent: bool = False
) -> Field[int | None]:
    """Build a menu in which the GM picks one of a damage rating's four numbers, from 1 to 4."""
    options = (Option(str(number), text) for number, text in enumerate(_PICK_LABELS, 1))
    return integer(
        name,
        label,
        None,
        1,
        len(_PICK_LABELS),
        control="menu",
        options=(Option("", blank_label), *options),
        when=_may_hurt,
        spent=spent,
    )


MPH = vehicles.speed("speed", "Striking speed")
SIZE = vehicles.size("size", "Striking size")
OTHER_SIZE = vehicles.size("other_size", "Struck size")
ANGLE = one_of("angle", "Angle", _ANGLES)
OTHER_MPH = measure(
    "other_speed",
    "Struck speed",
    SPEED,
    allow_zero=True,
    placeholder="0",
    when=lambda values: values[ANGLE] != "side",
)
PICK = _pick_field("pick", "The GM's pick", "How bad?", spent=True)
OWN_PICK = _pick_field("number", "Pick for them", "As for everyone")
VEHICLE = one_of("vehicle", "Rides in", _VEHICLES)
PROTECTION = integer("protection", "Protection", 0, 0, when=_may_hurt)


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the crash's scene and each occupant's outcome, or ask for the speed or pick."""
    values = event_values.scene
    event = _crash(values)
    if not event:
        scene = NO_SCENE._replace(need=Need("How fast is the striking vehicle going?", MPH))
        return scene, {
            each.key: Outcome(
                Verdict("", _seat_text(each)), NO_HEADLINE, fields_mentioned=(VEHICLE,)
            )
            for each in event_values.people
        }
    striking, struck = (written(crash.rating(event, seat, values.rulings)) for seat in _SEATS)
    closing = values.units.show(event.closing_mph, SPEED)
    seats_explained = _SEATS if event.closing_mph else _SEATS[:1]
    instruction = (
        f"{struck} for both"
        if striking == struck
        else f"Striking vehicle {striking}, struck vehicle {struck}"
    )
    scene = Scene(
        f"Crash closing at {closing}",
        instruction if event.closing_mph else "No crash: not closing",
        _vehicles_headline(event, values),
        {"rating": striking, "other_rating": struck, "hit": bool(event.closing_mph)},
        [f"They close at {closing}. The game gives no crash rules: all of this is our ruling."],
        [
            step
            for seat in seats_explained
            for step in working.of_crash(event, seat, None, values.rulings)
        ],
        ruling=CRASH,
    )
    outcomes = {each.key: _occupant_outcome(event, each) for each in event_values.people}
    if any(each.change is None for each in outcomes.values()):
        question = "How bad is it? The GM picks."
        scene = scene._replace(need=Need(question, PICK))
    return scene, outcomes


def _vehicles_headline(event: Crash, values: Values) -> Headline:
    """Return the headline for a crash with nobody in it: each vehicle's damage rating.

    Once the GM has picked one of the four numbers, that number is shown in place of the rating.
    """
    if not event.closing_mph:
        return dice_headline("", terms="They are not closing.")
    pick, ratings = values[PICK], (crash.rating(event, seat, values.rulings) for seat in _SEATS)
    striking, struck = (f"{each[pick - 1]:,}" if pick else written(each) for each in ratings)
    struck_note = "" if striking == struck else f"And {struck} for the struck vehicle. "
    label = "for the striking vehicle" if struck_note else "for both"
    return Headline(striking, label, struck_note + ("" if pick else _GM_PICKS_NOTE))


def _seat_text(values: Values) -> str:
    """Say which vehicle the person is in, such as "Rides in the struck vehicle"."""
    return f"{VEHICLE.label} the {values[VEHICLE]} vehicle"


def _occupant_outcome(event: Crash, values: Values) -> Outcome:
    """Return what the crash does to one occupant, or what they risk until the GM picks a number."""
    seat = Seat(values[VEHICLE] == "struck", values[sheet.BODY], values[PROTECTION])
    pick = values[OWN_PICK] or values[PICK]
    rating = written(crash.rating(event, seat, values.rulings))
    damage = None if event.closing_mph else 0
    if pick:
        damage = crash.damage(event, seat, pick, values.rulings)
    kind = tally_for(seat.occupant, Harm(damage))
    outcome = Outcome(
        Verdict(f"risks {rating}", _seat_text(values)),
        Headline(rating, f"for them, in the {values[VEHICLE]} vehicle", _GM_PICKS_NOTE),
        {"occupant_rating": rating, "stun": seat.occupant.takes_stun, "damage": damage},
        working=working.of_crash(event, seat, pick, values.rulings),
        already_said=(f"risks {rating}", _seat_text(values)),
        fields_mentioned=(VEHICLE,),
    )
    if damage is None:
        return outcome
    detail = f"The GM's pick: the {ORDINALS[pick - 1]} of {rating}" if pick else "No crash"
    return outcome._replace(
        verdict=harm.verdict_for(damage, kind, pick, _seat_text(values)).with_detail(detail),
        change=sheet.sheet_after_harm(values, damage, kind),
        headline=harm.headline_for_damage(damage, kind),
        pose="hit" if event.closing_mph else "",
        already_said=(f"takes {sheet.harm_in_words(damage, kind)}",),
    )


EVENT = Event(
    id="crash",
    title="Crash",
    picture="crash",
    shown=(MPH, SIZE.example, OTHER_SIZE.example, ANGLE, OTHER_MPH, PICK),
    folded=(vehicles.size_modifier_section(SIZE, OTHER_SIZE),),
    role=Role(
        noun="Occupant",
        sheet=sheet.SHEET,
        sheet_sections=sheet.sections_for_impacts,
        shown=(VEHICLE, PROTECTION, OWN_PICK),
        asked=(sheet.body_menu("fluid"), replace(PROTECTION, label="Protection, this time")),
    ),
    rules=Rules("Crashing", steps.crashing),
    resolve=_resolve,
    tables=tables_from_rules(tables.speeds, tables.sizes),
    needs_someone=False,
)
