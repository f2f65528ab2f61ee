"""The dice that a turn calls for, such as death saves. Any that is not typed is rolled."""

from functools import cache
from random import Random

from app.campaigns.model import Member
from app.forms.fields import Field, Row, Texts
from app.forms.kinds import roll
from app.forms.reading import Die, Reading, read_fields
from app.games.declare import Offer
from rules.dice import Dice
from rules.text import Refusal
from rules.units import Units

PREFIX = "turn."


@cache
def field_for(member_id: str, dice: Dice) -> Field[int | None]:
    return roll(f"{PREFIX}{member_id}", "next", lambda _: dice)


def read(field: Field[int | None], typed: Texts) -> Reading:
    return read_fields((field,), {}, Row(Units(), {}), {field.name: Die(typed.get(field.name, ""))})


def roll_for(member: Member, turn: Offer, typed: Texts, random: Random) -> int:
    if not isinstance(turn.takes, Dice):
        return 0
    field = field_for(member.id, turn.takes)
    reading = read(field, typed)
    if reading.refused:
        raise Refusal(f"{member.name}, {turn.label.lower()}: {reading.states[field.name].note}")
    return reading.row[field] or turn.takes.total(turn.takes.throw(random))
