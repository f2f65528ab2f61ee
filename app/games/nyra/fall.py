"""The form for a fall in Nyra."""

from fractions import Fraction
from functools import lru_cache, partial
from random import Random

from app.answers import Answer, Card, Curve, asking, word
from app.forms.fields import Field, Form, Role, Roll, Row, Section
from app.forms.kinds import HEIGHT, ID, roll, rolled, switch
from app.forms.reading import Reading
from app.games.declare import Event
from app.games.nyra import results, sheet
from rules.dice import Dice, d, read_faces, read_roll
from rules.nyra import fall, odds, tables
from rules.nyra.character import Character
from rules.nyra.checks import CHECK_SIDES
from rules.nyra.rulings import SAME_LOCATION
from rules.odds import MAX_EXACT_DICE
from rules.rulings import Rulings
from rules.text import Refusal, fold, show

CURVE_POINTS = 20


def _damage_dice(row: Row) -> Dice | None:
    height = row[HEIGHT]
    return fall.dice(height.amount) if height else None


def _can_hurt(row: Row) -> bool:
    height = row[HEIGHT]
    return not height or height.amount >= fall.FEET_PER_DIE


def _read_locations(text: str, dice: Dice, _: Row) -> tuple[int, ...]:
    # A phone's number pad may have neither comma nor space, so 25 and 2.5 are 2 and 5.
    digits = fold(text).replace(".", "")
    faces = read_faces(" ".join(digits) if len(digits) == 2 else text, dice)
    if not faces:
        raise Refusal("Type both faces, each 1 to 6, like 2,5.")
    return faces


def _doubled_face(row: Row) -> int | None:
    faces = row[LOCATIONS]
    return faces[0] if faces and faces[0] == faces[1] else None


def _second_die(row: Row) -> Dice | None:
    return d(6) if _doubled_face(row) and row.rulings[SAME_LOCATION] == "reroll" else None


def _read_second(text: str, dice: Dice, row: Row) -> int:
    face = read_roll(text, dice)
    if face == _doubled_face(row):
        raise Refusal(f"That is {face} again: roll until it differs.")
    return face


def _roll_second(_: Dice, row: Row, random: Random) -> str:
    return str(random.choice([face for face in range(1, 7) if face != _doubled_face(row)]))


CLIMBABLE = switch("climbable", "Something to grab")
GRAB_ROLL = roll(
    "grab_roll",
    "Grab",
    lambda _: d(CHECK_SIDES),
    when=lambda row: row[CLIMBABLE] and _can_hurt(row),
    starts_hidden=True,
)
ROLL = roll("roll", "Hit", _damage_dice)
LOCATIONS: Field[tuple[int, ...] | None] = rolled(
    "locations",
    "Where",
    Roll(
        lambda _: d(6, 2),
        _read_locations,
        lambda _dice, _row, random: f"{d(6).roll(random)},{d(6).roll(random)}",
    ),
    when=_can_hurt,
)
SECOND: Field[int | None] = rolled(
    "second_location", "Again", Roll(_second_die, _read_second, _roll_second), starts_hidden=True
)
FALLERS = Role(
    "Faller", "character", sheet.sections(sheet.CLIMBING, ID), (GRAB_ROLL, ROLL, LOCATIONS, SECOND)
)


def _answer(reading: Reading) -> Answer:
    height = reading.shared[HEIGHT]
    if not height:
        return asking("How far do they fall?")
    situation = fall.Fall(height.amount, reading.shared[CLIMBABLE])
    scene = Card([word("dice", fall.dice(height.amount), "Dice")])
    answer = Answer(f"Fall of {show(height.amount)} ft", scene)
    for row in reading.people[FALLERS]:
        person = sheet.character(row)
        rolls = fall.Rolls(row[ROLL], row[LOCATIONS], row[SECOND], row[GRAB_ROLL])
        outcome = fall.resolve(situation, person, rolls, row.rulings)
        blow = fall.blow(situation, person, row.rulings)
        card = answer.cards[row.prefix] = results.card(row, person, blow, outcome)
        if any(SAME_LOCATION in step.rulings for step in outcome.working):
            card.offer = SAME_LOCATION
        if person.body:
            card.curve = partial(_curve, person, situation.climbable, row.rulings)
    return answer


@lru_cache(maxsize=8)
def _curve(person: Character, climbable: bool, rulings: Rulings) -> Curve:
    assert person.body
    # Reach about where an average roll is twice what the toughest location can take.
    dice = max(location.bands.critical for location in person.body) * 4 // 11
    step = min(dice // CURVE_POINTS + 1, MAX_EXACT_DICE // CURVE_POINTS) * fall.FEET_PER_DIE
    heights = range(step, step * CURVE_POINTS + 1, step)
    blows = (fall.blow(fall.Fall(Fraction(feet), climbable), person, rulings) for feet in heights)
    each = [odds.chances(blow, person.body, person.wounds) for blow in blows]
    return Curve(
        [f"{feet:,} ft" for feet in heights],
        {"Death": [c.death for c in each], "Mangled limb": [c.mangled for c in each]},
        note="Only a hit to the head or chest kills, so no height makes death certain.",
    )


EVENT = Event("Fall", Form((Section((HEIGHT, CLIMBABLE)),), (FALLERS,)), _answer, (tables.FALLS,))
