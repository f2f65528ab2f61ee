"""The dice that a turn calls for, such as death saves. Any that is not typed is rolled."""

from functools import cache
from random import Random

from app.campaigns import changes, members
from app.campaigns.model import Campaign, Member
from app.formats.links import read_query, write_query
from app.forms.fields import Field, Texts, Values, with_texts
from app.forms.kinds import roll
from app.forms.reading import Reading, RollEntry, read_fields
from app.games.declare import CareAction
from app.storage.keys import KeyValueStore
from rules.dice import Dice
from rules.text import Refusal
from rules.units import Units

PREFIX = "turn."
_NOTE = "turn-dice"


def name_for(member_id: str) -> str:
    return PREFIX + member_id


class TypedDice:
    """By field name. They last through a reload, until they are used or no longer called for."""

    def __init__(self, tab: KeyValueStore) -> None:
        self._tab, self.texts = tab, read_query(tab.get(_NOTE))

    def put(self, name: str, text: str) -> None:
        self.texts = with_texts(self.texts, {name: text})
        self._tab.set(_NOTE, write_query(self.texts))

    def drop_stale(self, was: Campaign | None, now: Campaign) -> None:
        """Once their turn is taken, here or in another tab, or nothing calls for them."""
        turn_was_taken = was is not None and now.turn > was.turn
        for member in members.readable(now):
            name = name_for(member.id)
            if name in self.texts and (turn_was_taken or not changes.turn_of(now, member)):
                self.put(name, "")


@cache
def field_for(member_id: str, dice: Dice) -> Field[int | None]:
    return roll(name_for(member_id), "next", lambda _: dice)


def read(field: Field[int | None], typed: Texts) -> Reading:
    return read_fields(
        (field,), {}, Values(Units(), {}), {field.name: RollEntry(typed.get(field.name, ""))}
    )


def roll_for(member: Member, turn: CareAction, typed: Texts, random: Random) -> int:
    if not isinstance(turn.takes, Dice):
        return 0
    field = field_for(member.id, turn.takes)
    reading = read(field, typed)
    if reading.refused:
        raise Refusal(f"{member.name}, {turn.label.lower()}: {reading.states[field.name].note}")
    return reading.values[field] or turn.takes.total(turn.takes.throw(random))
