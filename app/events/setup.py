"""An event as it is typed. It never changes: an edit gives a new one."""

from collections.abc import Iterator, Mapping
from dataclasses import field, replace
from typing import Any, NamedTuple, Self

from app.formats.schema import Record, record
from app.forms.fields import Field
from app.forms.kinds import NOTE, SIDE, TITLE, Side
from app.forms.reading import RollEntry, plain_setting
from app.games.declare import JOINS, Event, Role

MAX_PEOPLE = 100
NOBODY = "0"
"""The key of the blank sheet that stands in an event until someone is picked or typed in."""


@record
class _Typed(Record):
    texts: Mapping[str, str] = field(default_factory=dict)
    dice: Mapping[str, RollEntry] = field(default_factory=dict)

    def put(self, into: Field[Any], text: str, *, rolled: bool = False) -> Self:
        if not into.roll:
            # Other blanks stay: a blank setting is the default, at a table that has another.
            texts = {**self.texts, into.name: text}
            return replace(self, texts={n: t for n, t in texts.items() if t or n != into.name})
        dice = {**self.dice, into.name: RollEntry(text, rolled)}
        return replace(self, dice={name: die for name, die in dice.items() if die.text})


@record
class Wounding(Record):
    """What one entry of the log wrote on the sheet of someone who was kept out of the campaign."""

    entry_id: str
    before: Mapping[str, str]
    after: Mapping[str, str]
    is_undone: bool = False


@record
class Kept(Record):
    """A switch that something can end, as it was set."""

    text: str
    endings: tuple[str, ...]
    """The ids of the entries that would have ended it, had they not come before it."""


@record
class Person(_Typed):
    """Someone in an event. `texts` and `dice` are what is theirs for this event alone."""

    key: str = ""
    """Stays the same while others come and go."""
    id: str = ""
    """A member's id. Someone with a sheet of their own takes it when they join."""
    sheet: Mapping[str, str] | None = field(default_factory=dict)
    """None for a member, whose sheet is the campaign's."""
    rides: str = ""
    """Their carrier's key."""
    woundings: tuple[Wounding, ...] = ()
    kept: Mapping[str, Kept] = field(default_factory=dict)
    """By field name: see `endings.py`."""

    def put(self, into: Field[Any], text: str, *, rolled: bool = False) -> Self:
        kept = {name: each for name, each in self.kept.items() if name != into.name}
        return replace(super().put(into, text, rolled=rolled), kept=kept)

    @property
    def is_member(self) -> bool:
        return self.sheet is None

    @property
    def side(self) -> Side:
        """For someone with a sheet of their own."""
        return "foes" if plain_setting(SIDE, self.texts.get(SIDE.name, "")) == "foes" else "party"

    @property
    def is_kept_out(self) -> bool:
        """Of the campaign, on Apply."""
        return plain_setting(JOINS, self.texts.get(JOINS.name, "")) == "no"

    @property
    def is_blank(self) -> bool:
        """A place for someone, which a member can take."""
        return self.sheet == {} and not self.id

    @property
    def is_nobody(self) -> bool:
        return self.key == NOBODY and self.is_blank

    @property
    def has_typing(self) -> bool:
        return bool(self.sheet or self.texts or self.dice or self.kept)


class Slot(NamedTuple):
    """Where a person stands in a link: their role, and their number in it."""

    person: Person
    role: Role
    number: int

    @property
    def prefix(self) -> str:
        return self.role.prefix(self.number)


@record
class Setup(_Typed):
    """`texts` has the event's own fields, and any setting that differs from the campaign's."""

    people: tuple[Person, ...] = ()
    benched: tuple[Person, ...] = ()
    """Those who were unticked, with what was typed for them, in case they are ticked again."""

    def person(self, key: str) -> Person:
        return next(person for person in self.people if person.key == key)

    def upsert(self, person: Person) -> "Setup":
        """With this person in place of the one with their key, or else at the end."""
        by_key = {each.key: each for each in (*self.people, person)}
        return replace(self, people=tuple(by_key.values()))

    def without(self, key: str) -> "Setup":
        return replace(self, people=tuple(each for each in self.people if each.key != key))

    @property
    def carriers(self) -> list[Person]:
        """Those who ride nobody."""
        return [person for person in self.people if not person.rides]

    @property
    def has_dice(self) -> bool:
        return any(owner.dice for owner in (self, *self.people))

    def untitled(self) -> "Setup":
        return self.put(TITLE, "").put(NOTE, "")

    def free_key(self) -> str:
        """Keys only rise, so that those typed in by hand keep their order on screen."""
        keys = (int(each.key) for each in (*self.people, *self.benched))
        return str(max(keys, default=0) + 1)

    def slots(self, event: Event) -> Iterator[Slot]:
        """Carriers in their order, each followed by their riders."""
        riders: dict[str, list[Slot]] = {}
        for number, person in enumerate(each for each in self.people if each.rides):
            assert event.carried
            riders.setdefault(person.rides, []).append(Slot(person, event.carried, number))
        for number, person in enumerate(self.carriers):
            yield Slot(person, event.role, number)
            yield from riders.get(person.key, ())
