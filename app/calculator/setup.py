"""An event as it is typed. It never changes: an edit gives a new one.

Everyone in it is a member. Someone who is typed in is an unsaved one, laid over the campaign.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple, Self

from app.calculator.campaign_like import CampaignLike
from app.calculator.member import Member
from app.formats.schema import Record, record
from app.forms import faces
from app.forms.fields import Field, Texts, with_texts
from app.forms.kinds import NOTE, SIDE, TITLE
from app.forms.reading import RollEntry, plain_setting
from app.games.declare import Event, Role

MAX_PEOPLE = 100
NOBODY = "0"
"""The key of the blank sheet that stands in an event until someone is picked or typed in."""
PROVISIONAL = "-"
"""Starts the id of an unsaved member who has no other yet. No link or campaign holds one."""


def unsaved_member(member_id: str, member_type: str, texts: Texts) -> Member:
    """Their sheet holds all that is typed about them, so also `side` and `joins`."""
    is_foe = plain_setting(SIDE, texts.get(SIDE.name, "")) == "foes"
    return Member(member_id, member_type, with_texts({}, texts), "foes" if is_foe else "party")


def texts_of(member: Member) -> Texts:
    """As a link gives them: their sheet and their side."""
    side = {} if member.side == SIDE.default else {SIDE.name: member.side}
    return {**member.sheet, **side}


def _by_id(*groups: Iterable[Member]) -> dict[str, Member]:
    return {member.id: member for group in groups for member in group}


@record
class _Typed(Record):
    texts: Mapping[str, str] = field(default_factory=dict)
    dice: Mapping[str, RollEntry] = field(default_factory=dict)

    def put(self, into: Field[Any], text: str, *, rolled: bool = False) -> Self:
        if not into.roll:
            # Other blanks stay: a blank setting is the default, at a table that has another.
            texts = {**self.texts, into.name: text}
            return replace(self, texts={n: t for n, t in texts.items() if t or n != into.name})
        entry = RollEntry(text, rolled)
        if not into.roll.is_sum:
            entry = faces.entry_after(self.dice.get(into.name), text, rolled=rolled)
        dice = {**self.dice, into.name: entry}
        return replace(self, dice={name: die for name, die in dice.items() if die.text})


@record
class Person(_Typed):
    """A member's part in an event. `texts` and `dice` are theirs for one blow."""

    key: str = ""
    """Stays the same while others come and go, and if another member takes the part."""
    id: str = ""
    rides: str = ""
    """Their carrier's key."""
    linked_switches: Mapping[str, str] = field(default_factory=dict)
    """Rage and the like as a link gave them. They hold for this blow, whatever the sheet says."""

    @property
    def has_typing(self) -> bool:
        return bool(self.texts or self.dice)

    def without_the_blow(self) -> "Person":
        return Person(key=self.key, id=self.id, rides=self.rides)


class NumberedPerson(NamedTuple):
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
    """Those who are ticked."""
    unticked: tuple[Person, ...] = ()
    """What was typed for the blow of those who then left it, in case they are ticked again."""
    unsaved: tuple[Member, ...] = ()
    """Ticked or not. One with a saved member's id is a link's copy, and stands for them."""

    @cached_property
    def unsaved_by_id(self) -> Mapping[str, Member]:
        return _by_id(self.unsaved)

    def member(self, person: Person, campaign: CampaignLike) -> Member:
        return self.unsaved_by_id.get(person.id) or campaign.by_id[person.id]

    def with_unsaved(self, member: Member) -> "Setup":
        return replace(self, unsaved=tuple(_by_id(self.unsaved, [member]).values()))

    def without_unsaved(self, member_id: str) -> "Setup":
        return replace(self, unsaved=tuple(m for m in self.unsaved if m.id != member_id))

    def assign_member(self, person: Person, member_id: str) -> "Setup":
        """With this member in the person's part, in place of anyone who was typed in there."""
        return self.without_unsaved(person.id).upsert(replace(person, id=member_id))

    def assign_unsaved(self, person: Person, member_type: str, texts: Texts) -> "Setup":
        """With someone new in the person's part."""
        member = unsaved_member(self.free_id(), member_type, texts)
        return self.assign_member(person, member.id).with_unsaved(member)

    def free_id(self) -> str:
        ids = (f"{PROVISIONAL}{number}" for number in count(1))
        return next(each for each in ids if each not in self.unsaved_by_id)

    @cached_property
    def blanks(self) -> list[Person]:
        """The parts with nothing typed about whose they are, which a member can take."""
        ids = {m.id for m in self.unsaved if m.id.startswith(PROVISIONAL) and not m.sheet}
        return [person for person in self.people if person.id in ids]

    @property
    def placeholder(self) -> Person | None:
        return next((person for person in self.blanks if person.key == NOBODY), None)

    @cached_property
    def is_empty(self) -> bool:
        return all(person is self.placeholder for person in self.people)

    def person(self, key: str) -> Person:
        return next(person for person in self.people if person.key == key)

    def upsert(self, person: Person) -> "Setup":
        """With this person in place of the one with their key, or else at the end."""
        by_key = {each.key: each for each in (*self.people, person)}
        return replace(self, people=tuple(by_key.values()))

    def following_the_sheet(self, key: str, switch: str) -> "Setup":
        """Return it with this person's switch as their sheet has it, and not as a link gave it."""
        for person in self.people:
            if person.key == key and switch in person.linked_switches:
                others = {n: text for n, text in person.linked_switches.items() if n != switch}
                return self.upsert(replace(person, linked_switches=others))
        return self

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
        return str(max((int(each.key) for each in self.people), default=0) + 1)

    def slots(self, event: Event) -> Iterator[NumberedPerson]:
        """Carriers in their order, each followed by their riders."""
        riders: dict[str, list[NumberedPerson]] = {}
        for number, person in enumerate(each for each in self.people if each.rides):
            assert event.carried
            riders.setdefault(person.rides, []).append(
                NumberedPerson(person, event.carried, number)
            )
        for number, person in enumerate(self.carriers):
            yield NumberedPerson(person, event.role, number)
            yield from riders.get(person.key, ())
