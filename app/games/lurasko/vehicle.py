"""The form for a falling vehicle in Lur-Asko."""

from app.answers import Answer, Card, asking, flag
from app.forms.fields import Form, Role, Row, Section
from app.forms.kinds import ID, roll
from app.forms.reading import Reading
from app.games.declare import Event
from app.games.lurasko import impact, sheet
from app.games.lurasko.impact import ALTITUDE, DIE
from rules.dice import d
from rules.lurasko import tables, vehicle
from rules.lurasko.impact import Body

OVERTURN_DIE = roll("overturn_die", "Overturn", lambda _: d(vehicle.OVERTURN_SIDES))
VEHICLES = Role(
    "Vehicle",
    "vehicle",
    (sheet.VEHICLE_STATS, Section((ID,)), sheet.VEHICLE_RECORD),
    (DIE, OVERTURN_DIE),
)
OCCUPANTS = impact.carried_role("Occupant")


def _answer(reading: Reading) -> Answer:
    altitude = reading.shared[ALTITUDE]
    if not altitude:
        return asking("From what altitude? This is not for crash landings.")
    answer = Answer(f"Vehicle falls from {altitude} range")
    for row in reading.people[VEHICLES]:
        answer.cards |= _cards(row, impact.carried_by(row, reading, OCCUPANTS))
    return answer


def _cards(row: Row, occupants: dict[Row, Body | None]) -> dict[str, Card]:
    known = {each: body for each, body in occupants.items() if body}
    cards = {row.prefix: Card(needs="Pick a vehicle, or give its weight and armour.")}
    for each in occupants:
        cards[each.prefix] = Card(needs="" if each in known else "Give their WGT and CON.")
    falling = sheet.vehicle(row, tuple(known.values()))
    if falling is None:
        return cards
    outcome = vehicle.resolve(row[ALTITUDE], falling, row[DIE], row[OVERTURN_DIE], row.rulings)
    own = cards[row.prefix] = impact.card(row, falling.body, outcome.vehicle, 0)
    if outcome.overturned is None:
        own.needs = own.needs or "Roll the d2: any fall can overturn it."
    else:
        own.figures.append(flag("overturned", outcome.overturned, "Overturned", "Upright"))
    for (each, body), result in zip(known.items(), outcome.occupants, strict=True):
        cards[each.prefix] = impact.card(each, body, result, 0)
    return cards


EVENT = Event(
    "Vehicle",
    Form((Section((ALTITUDE,)),), (VEHICLES, OCCUPANTS)),
    _answer,
    (tables.FALLS, tables.VEHICLES),
)
