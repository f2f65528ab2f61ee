"""The form for a strike in Nyra."""

from app.answers import Answer, Card, number, word
from app.forms.fields import Field, Form, Option, Role, Row, Section
from app.forms.kinds import ID, choice, integer, roll, switch
from app.forms.reading import Reading
from app.games.declare import Event
from app.games.nyra import results, sheet
from rules.dice import Dice, d, read_dice
from rules.nyra import strike, tables
from rules.nyra.body import LOCATIONS, spoken
from rules.nyra.character import DAMAGE_TYPES
from rules.nyra.sizes import SIZES, sizes_over
from rules.text import counted
from rules.working import Step

DICE: Field[Dice | None] = Field(
    "dice",
    "Weapon's dice",
    lambda text, _: read_dice(text),
    None,
    options=tuple(Option(dice, dice) for dice in ("1d6", "1d10", "2d6", "2d10")),
    placeholder="like 2d6+2",
)
FLAT = integer("flat", "Flat damage", 0)
TYPE = choice("type", "Type", (Option(each, each.title()) for each in DAMAGE_TYPES), "piercing")
DELAY = integer("delay", "Delay damage", None, 0)
ATTACKER_SIZE: Field[str] = sheet.size_field(
    "attacker_size",
    "Attacker's size",
    note=lambda row: f"Up to {SIZES[row[ATTACKER_SIZE]].swarm} can surround one target.",
)
CRITICAL = switch("critical", "Critical hit")
LOCATION = choice(
    "location",
    "Location",
    (Option("random", "By d6"), *(Option(each, spoken(each).capitalize()) for each in LOCATIONS)),
    "random",
)
ROLL = roll("roll", "Hit", lambda row: row[DICE])
LOCATION_ROLL = roll(
    "location_roll", "Where", lambda _: d(6), when=lambda row: row[LOCATION] == "random"
)
TARGETS = Role(
    "Target",
    "character",
    sheet.sections(LOCATION, sheet.HIT_ARMOR, CRITICAL, sheet.SIZE, ID),
    (ROLL, LOCATION_ROLL),
)


def _answer(reading: Reading) -> Answer:
    shared = reading.shared
    dice = shared[DICE] or (Dice() if shared[FLAT] else None)
    swarm = number("swarm", SIZES[shared[ATTACKER_SIZE]].swarm, "Swarm")._replace(text="")
    answer = Answer(scene=Card([swarm], needs="" if dice else "What dice does the weapon roll?"))
    if dice:
        answer.title = f"Strike of {dice._replace(flat=dice.flat + shared[FLAT])} {shared[TYPE]}"
        answer.scene.figures.insert(0, word("dice", dice, "Dice"))
    for row in reading.people[TARGETS]:
        card = answer.cards[row.prefix] = _card(dice, row) if dice else Card()
        if (delay := row[DELAY]) is not None:
            sizes = row[sheet.SIZE], row[ATTACKER_SIZE]
            taken, over = strike.delay_taken(delay, *sizes), max(0, sizes_over(*sizes))
            card.figures.append(number("delay", taken, "Delay"))
            text = f"Delay {delay}, on a target {counted(over, 'size')} larger, is {taken}."
            card.working.append(Step(text))
    return answer


def _card(dice: Dice, row: Row) -> Card:
    place = None if row[LOCATION] == "random" else row[LOCATION]
    situation = strike.Strike(dice, row[FLAT], row[TYPE], row[CRITICAL], place)
    person = sheet.character(row)
    outcome = strike.resolve(situation, person, row[ROLL], row[LOCATION_ROLL], row.rulings)
    return results.card(row, person, strike.blow(situation, person), outcome)


EVENT = Event(
    "Strike",
    Form(
        (Section((DICE, FLAT, TYPE)), Section((DELAY, ATTACKER_SIZE), "Delay and swarms")),
        (TARGETS,),
    ),
    _answer,
    (tables.STATES, tables.SIZES),
)
