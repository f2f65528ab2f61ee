"""The form for a crash between two vehicles."""

from app.answers import Answer, Card, asking, flag, number, word
from app.forms.fields import Form, Option, Role, Row, Section
from app.forms.kinds import ID, choice, integer
from app.forms.reading import Reading
from app.games.ath import sheet, vehicles
from app.games.declare import Event
from rules.ath import crash, tables
from rules.ath.harm import ORDINALS
from rules.ath.rating import written
from rules.ath.rulings import CRASH
from rules.text import show

ANGLE = choice(
    "angle",
    "Angle",
    (Option("head-on", "Head-on"), Option("rear", "From behind"), Option("side", "Side or wall")),
    "head-on",
)
MPH = vehicles.speed("speed", "Striking speed")
SIZE = vehicles.size("size", "Striking size")
OTHER_MPH = vehicles.speed("other_speed", "Struck speed", may_stand=True)
OTHER_SIZE = vehicles.size("other_size", "Struck size")
VEHICLE = choice(
    "vehicle", "Rides in", (Option("striking", "Striking"), Option("struck", "Struck")), "striking"
)
PROTECTION = integer("protection", "Protection", 0, 0)
WHICH = integer(
    "number", "GM's pick", None, 1, 4, placeholder="1 to 4", wide=True, spent=lambda _: True
)
OCCUPANTS = Role(
    "Occupant",
    "character",
    (Section((VEHICLE, PROTECTION, ID)), *sheet.SECTIONS),
    (WHICH,),
    least=0,
)


def _answer(reading: Reading) -> Answer:
    shared = reading.shared
    speed = shared[MPH]
    if not speed:
        return asking("How fast is the striking vehicle going?")
    situation = crash.Crash(
        shared[ANGLE],
        speed.amount,
        shared[SIZE],
        sheet.amount(shared[OTHER_MPH]),
        shared[OTHER_SIZE],
    )
    striking, struck = (
        crash.resolve(situation, crash.Seat(is_struck), reading.rulings)
        for is_struck in (False, True)
    )
    closing = bool(situation.closing_mph)
    scene = Card(
        [
            word("rating", written(striking.rating), "Striking vehicle"),
            word("other_rating", written(struck.rating), "Struck vehicle"),
            flag("hit", closing, "", "No crash"),
        ],
        lines=["The game gives no crash rules: all of this is our ruling."],
        working=striking.working + struck.working if closing else striking.working,
    )
    cards = {row.prefix: _occupant(situation, row) for row in reading.people[OCCUPANTS]}
    return Answer(f"Crash closing at {show(situation.closing_mph)} mph", scene, cards)


def _occupant(situation: crash.Crash, row: Row) -> Card:
    seat = crash.Seat(row[VEHICLE] == "struck", row[sheet.BODY], row[PROTECTION])
    rating, working = crash.resolve(situation, seat, row.rulings)
    stun, which = "fluid" in seat.bodies, row[WHICH]
    card = Card(
        [word("occupant_rating", written(rating), "Rating"), flag("stun", stun, "Stun only")],
        working=working,
    )
    if which is None:
        card.needs = "The GM picks which of the four numbers they take."
        return card
    damage = rating[which - 1]
    working.add(f"The GM picks the {ORDINALS[which - 1]} number: {damage}.", CRASH)
    card.figures.insert(0, number("damage", damage, "Stun" if stun else "Damage", harm=True))
    card.change = sheet.recorded(row, damage)
    return card


EVENT = Event(
    "Crash",
    Form((Section((ANGLE, MPH, SIZE, OTHER_MPH, OTHER_SIZE)),), (OCCUPANTS,)),
    _answer,
    (tables.SPEEDS, tables.SIZES),
)
