"""The form for a vehicle or object hitting a person."""

from app.answers import Answer, Card, asking, flag, number
from app.forms.fields import Form, Option, Role, Section
from app.forms.kinds import ID, chips, choice, integer, measure
from app.forms.reading import Reading
from app.games.ath import harm, sheet, vehicles
from app.games.declare import Event
from rules.ath import collision, tables
from rules.text import show
from rules.units import DURATION, SPEED

MPH = vehicles.speed("speed", "Speed")
SIZE = vehicles.size("size", "Size")
BRAKING = measure(
    "braking",
    "Braking for",
    DURATION,
    allow_zero=True,
    placeholder="0",
    options=(Option("", "None"), *chips((1, 2, 3), "s")),
)
RATE = measure("braking_rate", "Lost each second", SPEED, placeholder="10")
AWA = integer("awa", "Driver's AWA roll", None, spent=lambda _: True)
STH = integer(
    "sth",
    "Their STH roll",
    None,
    when=lambda row: row[AWA] is not None,
    starts_hidden=True,
    spent=lambda _: True,
)
LIGHT = choice(
    "light",
    "Light",
    (
        Option("none", "Neither"),
        Option("lights", "Lights on"),
        Option("daylight", "Clear daylight"),
    ),
    "none",
)
VICTIMS = Role(
    "Person",
    "character",
    (
        Section((STH, ID)),
        *sheet.SECTIONS,
        harm.modifiers("A vehicle that is still some feet away is easier to dodge."),
    ),
    harm.TRAY,
)


def _answer(reading: Reading) -> Answer:
    shared = reading.shared
    speed, rate = shared[MPH], shared[RATE]
    if not speed:
        return asking("How fast is it going?")
    situation = collision.Collision(
        speed.amount,
        shared[SIZE],
        sheet.amount(shared[BRAKING]),
        rate.amount if rate else collision.CAR_BRAKING_RATE,
        shared[AWA],
        shared[LIGHT],
    )
    mph = situation.impact_mph
    scene = Card([flag("hit", bool(mph), "", "Stops short")])
    if mph:
        scene.figures.append(number("difficulty", collision.dodge_difficulty(mph), "Dodge"))
    if mph and situation.braking_seconds:
        scene.lines.append(f"It hits at {show(mph)} mph.")
    answer = Answer(f"Collision at {show(speed.amount)} mph", scene)
    for row in reading.people[VICTIMS]:
        threat = collision.threat(situation, sheet.character(row), row[STH], row.rulings)
        card = answer.cards[row.prefix] = harm.card(row, threat, "Dodge")
        if situation.awa is not None and row[STH] is None and not situation.braking_seconds:
            card.needs = "Type their STH roll: until then the driver has not braked."
    return answer


EVENT = Event(
    "Collision",
    Form(
        (
            Section((MPH, SIZE, BRAKING)),
            Section(
                (AWA, RATE, LIGHT),
                "Last-second braking, and the braking rate",
                help="A driver whose AWA meets the victim's STH brakes at the last second.",
            ),
        ),
        (VICTIMS,),
    ),
    _answer,
    (tables.SPEEDS, tables.SIZES),
)
