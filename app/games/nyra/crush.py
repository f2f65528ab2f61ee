"""The form for crushing in Nyra."""

from app.answers import Answer, Card, asking, flag, number, word
from app.forms.fields import Form, Option, Role, Row, Section
from app.forms.kinds import ID, chips, choice, measure, roll
from app.forms.reading import Reading
from app.games.declare import Event
from app.games.nyra import results, sheet
from rules.dice import Dice, d
from rules.nyra import crush, tables
from rules.nyra.checks import CHECK_SIDES
from rules.text import show
from rules.units import WEIGHT


def _situation(row: Row) -> crush.Crush | None:
    pounds, size = row[POUNDS], row[CREATURE_SIZE] if row[BY] == "creature" else None
    return crush.Crush(pounds.amount, size) if pounds else None


def _has_check(row: Row) -> bool:
    situation = _situation(row)
    return situation is not None and crush.has_check(situation, sheet.character(row))


def _damage_dice(row: Row) -> Dice | None:
    pounds = row[POUNDS]
    return crush.dice(pounds.amount) if pounds else None


POUNDS = measure(
    "weight",
    "Weight",
    WEIGHT,
    options=chips((25, 50, 100, 200, 300, 500, 1_000, 5_000), "lb"),
    metric_options=chips((10, 20, 40, 80, 150, 250, 500, 2_000), "kg", bare=False),
)
BY = choice(
    "by", "Crushed by", (Option("object", "An object"), Option("creature", "A creature")), "object"
)
CREATURE_SIZE = sheet.size_field(
    "attacker_size",
    "The creature's size",
    when=lambda row: row[BY] == "creature",
    starts_hidden=True,
)
STR_ROLL = roll("str_roll", "STR", lambda _: d(CHECK_SIDES), when=_has_check, starts_hidden=True)
ROLL = roll("roll", "Hit", _damage_dice)
VICTIMS = Role("Victim", "character", sheet.sections(sheet.LIFT, sheet.SIZE, ID), (STR_ROLL, ROLL))


def _answer(reading: Reading) -> Answer:
    situation = _situation(reading.shared)
    if not situation:
        return asking("How heavy is it?")
    scene = Card([word("dice", crush.dice(situation.pounds), "Dice")])
    cards = {row.prefix: _card(situation, row) for row in reading.people[VICTIMS]}
    return Answer(f"Crushed by {show(situation.pounds)} lb", scene, cards)


def _card(situation: crush.Crush, row: Row) -> Card:
    person = sheet.character(row)
    outcome, pinned = crush.resolve(situation, person, row[STR_ROLL], row[ROLL], row.rulings)
    card = results.card(row, person, crush.blow(situation, person, row.rulings), outcome)
    if pinned is not None:
        figure = flag("pinned", pinned, "Pinned")
        card.figures.append(figure._replace(text="") if outcome.damage is None else figure)
    if crush.too_small(situation, person):
        card.lines.append("It cannot crush them: it is not two sizes larger.")
    elif situation.creature_size:
        card.figures.append(number("delay", crush.CREATURE_DELAY, "Its delay"))
    weight, earlier = row[POUNDS], row[sheet.PINNED_BY]
    if pinned and weight and card.change and not (earlier and earlier.amount >= situation.pounds):
        card.change[sheet.PINNED_BY.name] = weight.text
    return card


EVENT = Event(
    "Crush", Form((Section((POUNDS, BY, CREATURE_SIZE)),), (VICTIMS,)), _answer, (tables.CRUSHING,)
)
