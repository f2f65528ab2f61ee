"""The values that are stored. These annotations are the schema that docs/storage.md describes."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property
from itertools import chain, count
from typing import Literal, NamedTuple

from app.calculator.member import Member
from app.formats.schema import Record, Unreadable, record, write
from app.forms.kinds import MAX_NAME, Side
from app.games.outcomes import Severity, Verdict
from rules.text import shortened
from rules.working import Steps

MAX_HAZARDS = 200
ID_LENGTH = 7


@record
class Hazard(Record):
    """An event's fields, saved under a title to be used again. It has no people or dice."""

    id: str
    event: str
    texts: Mapping[str, str]
    aliases: tuple[str, ...] = field(default=(), compare=False)
    """The ids that the same hazard has in other copies of the campaign."""
    dropped_keys = ("versions",)

    @property
    def title(self) -> str:
        """Return its title on one line and cut to length, or "Untitled" if it has none."""
        return " ".join(self.texts.get("title", "").split())[:MAX_NAME] or "Untitled"


@record
class EntryPart(Record):
    """What a log entry says of one person or, if `name` is blank, of the scene."""

    name: str = ""
    says: str = ""
    detail: str = ""
    gravity: int = 0
    """The verdict's `Severity`, as a number."""
    working: tuple[tuple[str, ...], ...] = ()
    """Each step's text, then the names of the rulings that it used."""
    weight: int = 0
    """The verdict's weight, which ranks parts of equal gravity."""
    side: Side = "party"
    member: str = ""
    """The member's id. Entries from before format 3 have only the name."""
    results: Mapping[str, str] = field(default_factory=dict)
    """An event's results, by their names in the page. Entries from before format 3 have none."""

    @classmethod
    def of(
        cls, name: str, verdict: Verdict, working: Steps = (), side: Side = "party"
    ) -> "EntryPart":
        """Build a part from a name, a verdict and its working. It has no member's id."""
        steps = tuple((step.text, *(ruling.name for ruling in step.rulings)) for step in working)
        gravity = int(verdict.severity)
        return cls(name, verdict.says, verdict.detail, gravity, steps, verdict.weight, side)

    @classmethod
    def about(cls, member: Member, verdict: Verdict, working: Steps = ()) -> "EntryPart":
        """Build a part that gives a verdict on a member, with their name, side and id."""
        return replace(cls.of(member.name, verdict, working, member.side), member=member.id)

    @property
    def verdict(self) -> Verdict:
        severity = Severity(min(max(self.gravity, 0), Severity.DEAD))
        return Verdict(self.says, self.detail, severity, self.weight)

    @property
    def rank(self) -> tuple[bool, int, int]:
        """Return a value to sort by, which is higher for worse news.

        A party member who is dying is worse news than any foe's death.
        """
        return self.side == "party" and self.gravity >= Severity.DYING, self.gravity, self.weight

    @property
    def headline(self) -> str:
        """Return the name and what happened, such as "Ada is rested"."""
        return f"{self.name} {self.says}".strip()

    @property
    def sentence(self) -> str:
        """Return the headline and the detail as one line of text."""
        separator = ": " if self.name and ": " not in self.detail else ". "
        return separator.join(filter(None, (self.headline, self.detail)))


def worst_first(parts: Iterable[EntryPart]) -> list[EntryPart]:
    """List the parts that are about people, worst news first. The scene's is left out."""
    return sorted((part for part in parts if part.name), key=lambda part: part.rank, reverse=True)


@record
class Entry(Record):
    """What the log shows for one change: a title, a time, and what happened to whom."""

    id: str
    time: str
    title: str
    link: str = ""
    """For an event, a link to its setup, with the dice and everyone's sheet as it was before."""
    parts: tuple[EntryPart, ...] = ()
    repeats: str = ""
    """For a result that was taken back and then applied again, the id that it first had."""

    @property
    def worst_first(self) -> list[EntryPart]:
        """List the parts that are about people, worst news first."""
        return worst_first(self.parts)

    @cached_property
    def summary(self) -> str:
        """Return the title as a sentence, adding who was affected unless it names one of them."""
        names = [part.name for part in self.worst_first]
        if any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self.title) for name in names):
            return f"{self.title}."
        who = ", ".join(shortened(names, 3))
        return f"{self.title} ({who})." if who else f"{self.title}."


@record
class MemberSwap(Record):
    """One member added, changed or removed. `at` is their index, for putting them back."""

    at: int
    before: Member | None = None
    after: Member | None = None


@record
class HazardSwap(Record):
    """One hazard added, changed or removed. `at` is its index, for putting it back."""

    at: int
    before: Hazard | None = None
    after: Hazard | None = None


@record
class TableIdentity(Record):
    """What marks campaigns on different devices as copies of the same one."""

    table: str = ""
    """The id that all copies of one table's campaign share."""
    dropped_keys = ("rules",)


@record
class LoggedChange(Record):
    """One change to a campaign that can be undone. It holds its entry and only what it changed."""

    entry: Entry
    members: tuple[MemberSwap, ...] = ()
    hazards: tuple[HazardSwap, ...] = ()
    turns: int = 0
    """What it added to the count of turns."""
    settings: tuple[Mapping[str, str], ...] = ()
    """The settings that it changed, as a pair (before, after). It is empty if none changed."""
    reverts: str = ""
    """The id of an older entry that this change takes back."""
    overrides: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What else went back with the `reverts` entry, by the id of each entry between the two."""
    ties: tuple[TableIdentity, ...] = ()
    """The table's identity before and after, if this took in a handout or a player's result."""
    own: tuple[str, ...] = ()
    """The id of the member whom this device's user played, before and after, if that changed."""

    @cached_property
    def text(self) -> str:
        """Return this change as the JSON that is stored.

        It is cached, since history is most of what is stored and a logged change never alters.
        """
        return write(self)


@record
class Campaign(Record):
    """One table's members, hazards, settings and log, in one game."""

    id: str
    game: str
    name: str = ""
    settings: Mapping[str, str] = field(default_factory=dict)
    """`units`, and the rulings and other fields that it remembers, by their name in links."""
    turn: int = 0
    members: tuple[Member, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    done: tuple[LoggedChange, ...] = ()
    """The log, oldest first. Undo takes the last change."""
    undone: tuple[LoggedChange, ...] = ()
    """The changes that were undone. Redo takes the last."""
    forgotten: int = 0
    """How many logged changes were deleted to make room."""
    deleted: bool = False
    apart: tuple[Unreadable, ...] = ()
    """Stored data that could not be read, which is kept so that it is not lost."""
    ties: TableIdentity = field(default=TableIdentity(), compare=False)
    dropped_keys = ("copy", "counter")

    @cached_property
    def metric(self) -> bool:
        """Return whether the table uses metric units."""
        return self.settings.get(UNITS) == "metric"

    @cached_property
    def by_id(self) -> Mapping[str, Member]:
        """Map each member's id to the member."""
        return {member.id: member for member in self.members}

    @cached_property
    def standing(self) -> tuple[LoggedChange, ...]:
        """List the logged changes still in effect: all in `done` that no later one took back."""
        taken_back, newest_first = set(), []
        for logged in reversed(self.done):
            if logged.entry.id not in taken_back:
                newest_first.append(logged)
                taken_back.add(logged.reverts)
        return tuple(newest_first[::-1])

    @cached_property
    def overridden(self) -> Mapping[str, set[str]]:
        """Map an entry's id to whatever of it was undone along with an older entry.

        Each item is a member's id, or a mark for one field of a hazard or of the settings.
        """
        marks: dict[str, set[str]] = {}
        for logged in self.standing:
            for entry_id, what in logged.overrides.items():
                marks.setdefault(entry_id, set()).update(what)
        return marks

    def with_a_table_id(self, new_id: Callable[[], str]) -> "Campaign":
        """Return the campaign with an id that all its copies will share, made if it has none."""
        return self if self.ties.table else replace(self, ties=TableIdentity(new_id()))

    def with_turn(self, turn: int) -> "Campaign":
        """Return a copy whose count of turns is `turn`, with nobody marked as having acted."""
        fresh = tuple(replace(each, acted=False) if each.acted else each for each in self.members)
        return replace(self, turn=turn, members=fresh)


UNITS = "units"


@record
class SaveFile(Record):
    """All the campaigns that one browser holds, or that one exported file does."""

    format: Literal["hard-landing"]
    version: int
    campaigns: tuple[Campaign, ...] = ()
    apart: tuple[Unreadable, ...] = ()
    """Stored data that could not be read, which is kept so that it is not lost."""
    retired: str = ""
    """The ids of campaigns that were deleted for good, separated by spaces.

    Drafts are stored by campaign id, so none of these is used again.
    """

    def find(self, campaign_id: str) -> Campaign | None:
        """Return the campaign with this id, even if it is marked as deleted, or else None."""
        return next((each for each in self.campaigns if each.id == campaign_id), None)

    def upsert(self, campaign: Campaign) -> "SaveFile":
        """Return the file with this campaign in place of the one with its id, or at the end."""
        by_id = {each.id: each for each in (*self.campaigns, campaign)}
        return replace(self, campaigns=tuple(by_id.values()))

    def free_id(self, game_id: str) -> str:
        """Return a campaign id that has never been used here: the game's, or such as "5e-2"."""
        ids = chain([game_id], (f"{game_id}-{number}" for number in count(2)))
        return next(each for each in ids if self._is_free(each))

    def _is_free(self, campaign_id: str) -> bool:
        """Return whether no campaign has this id, and none that was deleted for good had it."""
        return not self.find(campaign_id) and campaign_id not in self.retired.split()

    def with_copy(self, campaign: Campaign) -> "SaveFile":
        """Return the file with this campaign added, under an id and a name that no other has."""
        names = [each.name for each in self.campaigns if not each.deleted]
        free_id = campaign.id if self._is_free(campaign.id) else self.free_id(campaign.game)
        name = free_name(campaign.name, names)
        return self.upsert(replace(campaign, id=free_id, name=name))


class IdAndTime(NamedTuple):
    """The id and the time for a new log entry. They are passed in, so that changes stay pure."""

    id: str
    time: str
    repeats: str = ""

    def entry(self, title: str, parts: Iterable[EntryPart] = (), link: str = "") -> Entry:
        """Build a log entry that has this id and time."""
        return Entry(self.id, self.time, title, link, tuple(parts), self.repeats)


def free_name(name: str, taken: Iterable[str], *, numbered: bool = False) -> str:
    """Return the name if it is not taken, or else with a free number: Goblin 2, Goblin 3.

    With `numbered`, it always gets a number, starting from 1. Case is ignored.
    """
    used = {each.casefold() for each in taken}
    if not numbered and name.casefold() not in used:
        return name
    words, _, last = name.rpartition(" ")
    stem = words if words and last.isdecimal() else name
    names = (f"{stem[: MAX_NAME - 5]} {number}" for number in count(1 if numbered else 2))
    return next(each for each in names if each.casefold() not in used)
