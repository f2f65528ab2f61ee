"""A setup, which is an event as it is typed. It never changes: an edit gives a new one.

Everyone in it is a member. Someone who is typed in is an unsaved member, whom the setup holds and
who is looked up before the campaign's.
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
"""The key of the blank person who is in an event until someone is picked or typed in."""
PROVISIONAL = "-"
"""The prefix of an unsaved member's temporary id. No link or campaign holds such an id."""


def unsaved_member(member_id: str, member_type: str, texts: Texts) -> Member:
    """Build a member from the texts that were typed about them or given in a link.

    Their sheet holds all of those texts, so it may also have `side` and `joins`.
    """
    is_foe = plain_setting(SIDE, texts.get(SIDE.name, "")) == "foes"
    return Member(member_id, member_type, with_texts({}, texts), "foes" if is_foe else "party")


def texts_of(member: Member) -> Texts:
    """Return a member's texts as a link gives them: their sheet, plus their side for a foe."""
    side = {} if member.side == SIDE.default else {SIDE.name: member.side}
    return {**member.sheet, **side}


def _by_id(*groups: Iterable[Member]) -> dict[str, Member]:
    """Return the members in a dict by id, in which a later one replaces an earlier one."""
    return {member.id: member for group in groups for member in group}


@record
class _Typed(Record):
    """The base of `Setup` and `Person`: the text in their fields and their dice boxes, by name."""

    texts: Mapping[str, str] = field(default_factory=dict)
    dice: Mapping[str, RollEntry] = field(default_factory=dict)

    def put(self, into: Field[Any], text: str, *, rolled: bool = False) -> Self:
        """Return a copy with this text in a field or a roll's box. Blank text clears it."""
        if not into.roll:
            # Other blanks stay, since a blank setting overrides the campaign's with the default.
            texts = {**self.texts, into.name: text}
            return replace(self, texts={n: t for n, t in texts.items() if t or n != into.name})
        entry = RollEntry(text, rolled)
        if not into.roll.is_sum:
            entry = faces.entry_after(self.dice.get(into.name), text, rolled=rolled)
        dice = {**self.dice, into.name: entry}
        return replace(self, dice={name: die for name, die in dice.items() if die.text})


@record
class Person(_Typed):
    """A member's place in an event. `texts` and `dice` are theirs for one blow."""

    key: str = ""
    """What identifies this place, even as others come and go or another member takes it."""
    id: str = ""
    """The id of the member who has this place."""
    rides: str = ""
    """Their carrier's key."""
    linked_switches: Mapping[str, str] = field(default_factory=dict)
    """Switches such as Rage as a link gave them. For this blow, they override the sheet."""

    @property
    def has_typing(self) -> bool:
        """Return whether any text or dice have been entered for this person in this blow."""
        return bool(self.texts or self.dice)

    def without_the_blow(self) -> "Person":
        """Return the person with their texts, dice and linked switches cleared."""
        return Person(key=self.key, id=self.id, rides=self.rides)


class NumberedPerson(NamedTuple):
    """A person with their role and their index in it, which give their prefix in a link."""

    person: Person
    role: Role
    number: int

    @property
    def prefix(self) -> str:
        """Return what this person's field names start with in a link, such as `2.`."""
        return self.role.prefix(self.number)


@record
class Setup(_Typed):
    """Everything that is entered for an event: its fields, its dice and its people.

    `texts` has the event's own fields, and any setting that differs from the campaign's.
    """

    people: tuple[Person, ...] = ()
    """The people who are in the event, and so are ticked on the screen."""
    unticked: tuple[Person, ...] = ()
    """The people who left the event, kept with their typing in case they are ticked again."""
    unsaved: tuple[Member, ...] = ()
    """The members who were typed in or came from a link, whether they are ticked or not.

    One with a saved member's id is a link's copy, and is used in place of the saved one.
    """

    @cached_property
    def unsaved_by_id(self) -> Mapping[str, Member]:
        return _by_id(self.unsaved)

    def member(self, person: Person, campaign: CampaignLike) -> Member:
        """Return the member in a person's place, preferring an unsaved copy to the saved one."""
        return self.unsaved_by_id.get(person.id) or campaign.by_id[person.id]

    def with_unsaved(self, member: Member) -> "Setup":
        """Return the setup with this unsaved member added, replacing any with the same id."""
        return replace(self, unsaved=tuple(_by_id(self.unsaved, [member]).values()))

    def without_unsaved(self, member_id: str) -> "Setup":
        """Return the setup without the unsaved member with this id, leaving `people` as it is."""
        return replace(self, unsaved=tuple(m for m in self.unsaved if m.id != member_id))

    def assign_member(self, person: Person, member_id: str) -> "Setup":
        """Return the setup with this member in the person's place, dropping any unsaved one."""
        return self.without_unsaved(person.id).upsert(replace(person, id=member_id))

    def assign_unsaved(self, person: Person, member_type: str, texts: Texts) -> "Setup":
        """Return the setup with a new unsaved member, made from `texts`, in the person's place."""
        member = unsaved_member(self.free_id(), member_type, texts)
        return self.assign_member(person, member.id).with_unsaved(member)

    def free_id(self) -> str:
        """Return a temporary member id that no unsaved member has, such as `-2`."""
        ids = (f"{PROVISIONAL}{number}" for number in count(1))
        return next(each for each in ids if each not in self.unsaved_by_id)

    @cached_property
    def blanks(self) -> list[Person]:
        """List the people with nothing typed about who they are, whose places a member can take."""
        ids = {m.id for m in self.unsaved if m.id.startswith(PROVISIONAL) and not m.sheet}
        return [person for person in self.people if person.id in ids]

    @property
    def placeholder(self) -> Person | None:
        """Return the blank person who is there until someone is picked or typed in, or None."""
        return next((person for person in self.blanks if person.key == NOBODY), None)

    @cached_property
    def is_empty(self) -> bool:
        """Return whether nobody is in the event, apart from the blank placeholder."""
        return all(person is self.placeholder for person in self.people)

    def person(self, key: str) -> Person:
        """Return the person with this key, who must be in the event."""
        return next(person for person in self.people if person.key == key)

    def upsert(self, person: Person) -> "Setup":
        """Return the setup with this person replacing the one with their key, or added last."""
        by_key = {each.key: each for each in (*self.people, person)}
        return replace(self, people=tuple(by_key.values()))

    def following_the_sheet(self, key: str, switch: str) -> "Setup":
        """Return the setup with a person's switch as their sheet has it, not as a link gave it."""
        for person in self.people:
            if person.key == key and switch in person.linked_switches:
                others = {n: text for n, text in person.linked_switches.items() if n != switch}
                return self.upsert(replace(person, linked_switches=others))
        return self

    def without_person(self, key: str) -> "Setup":
        """Return the setup without the person who has this key."""
        return replace(self, people=tuple(each for each in self.people if each.key != key))

    @property
    def carriers(self) -> list[Person]:
        """List the people who ride nobody, whether or not anyone rides them."""
        return [person for person in self.people if not person.rides]

    @property
    def has_dice(self) -> bool:
        """Return whether any dice box, shared or a person's, has something in it."""
        return any(owner.dice for owner in (self, *self.people))

    def untitled(self) -> "Setup":
        """Return the setup with its title and note cleared."""
        return self.put(TITLE, "").put(NOTE, "")

    def free_key(self) -> str:
        """Return a key for a new person: one more than the highest in the event."""
        return str(max((int(each.key) for each in self.people), default=0) + 1)

    def numbered_people(self, event: Event) -> Iterator[NumberedPerson]:
        """Yield each person with their role and number, each carrier followed by their riders.

        If anyone rides, `event` must have a `carried` role.
        """
        riders: dict[str, list[NumberedPerson]] = {}
        for number, person in enumerate(each for each in self.people if each.rides):
            assert event.carried
            riders.setdefault(person.rides, []).append(
                NumberedPerson(person, event.carried, number)
            )
        for number, person in enumerate(self.carriers):
            yield NumberedPerson(person, event.role, number)
            yield from riders.get(person.key, ())
