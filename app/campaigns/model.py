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
    """A setup with a title and a note, and with no people or dice."""

    id: str
    event: str
    texts: Mapping[str, str]
    aliases: tuple[str, ...] = field(default=(), compare=False)
    dropped_keys = ("versions",)

    @property
    def title(self) -> str:
        return " ".join(self.texts.get("title", "").split())[:MAX_NAME] or "Untitled"


@record
class EntryPart(Record):
    """What an entry says of one person, or with no name, of the scene."""

    name: str = ""
    says: str = ""
    detail: str = ""
    gravity: int = 0
    working: tuple[tuple[str, ...], ...] = ()
    """Each step's text, then the names of the rulings that it used."""
    weight: int = 0
    side: Side = "party"
    member: str = ""
    """Their id. Entries from before format 3 have only the name."""
    results: Mapping[str, str] = field(default_factory=dict)
    """For an event, by their names in the page. Entries from before format 3 have none."""

    @classmethod
    def of(
        cls, name: str, verdict: Verdict, working: Steps = (), side: Side = "party"
    ) -> "EntryPart":
        steps = tuple((step.text, *(ruling.name for ruling in step.rulings)) for step in working)
        gravity = int(verdict.severity)
        return cls(name, verdict.says, verdict.detail, gravity, steps, verdict.weight, side)

    @classmethod
    def about(cls, member: Member, verdict: Verdict, working: Steps = ()) -> "EntryPart":
        return replace(cls.of(member.name, verdict, working, member.side), member=member.id)

    @property
    def verdict(self) -> Verdict:
        severity = Severity(min(max(self.gravity, 0), Severity.DEAD))
        return Verdict(self.says, self.detail, severity, self.weight)

    @property
    def rank(self) -> tuple[bool, int, int]:
        """One of the party who is dying is worse news than any foe's death."""
        return self.side == "party" and self.gravity >= Severity.DYING, self.gravity, self.weight

    @property
    def headline(self) -> str:
        return f"{self.name} {self.says}".strip()

    @property
    def sentence(self) -> str:
        separator = ": " if self.name and ": " not in self.detail else ". "
        return separator.join(filter(None, (self.headline, self.detail)))


def worst_first(parts: Iterable[EntryPart]) -> list[EntryPart]:
    return sorted((part for part in parts if part.name), key=lambda part: part.rank, reverse=True)


@record
class Entry(Record):
    """One line of the log."""

    id: str
    time: str
    title: str
    link: str = ""
    """For an event: its setup, with the dice and with everyone's sheet as it was before."""
    parts: tuple[EntryPart, ...] = ()
    repeats: str = ""
    """For a result that was taken back and then applied again, the id that it first had."""

    @property
    def worst_first(self) -> list[EntryPart]:
        return worst_first(self.parts)

    @cached_property
    def summary(self) -> str:
        """What was done, and to whom."""
        names = [part.name for part in self.worst_first]
        if any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self.title) for name in names):
            return f"{self.title}."
        who = ", ".join(shortened(names, 3))
        return f"{self.title} ({who})." if who else f"{self.title}."


@record
class MemberSwap(Record):
    """One member added, changed or removed. `at` is their place, for putting them back."""

    at: int
    before: Member | None = None
    after: Member | None = None


@record
class HazardSwap(Record):
    at: int
    before: Hazard | None = None
    after: Hazard | None = None


@record
class TableIdentity(Record):
    """How a campaign as a whole stands to other copies."""

    table: str = ""
    """The id that all copies of one table's campaign share."""
    dropped_keys = ("rules",)


@record
class LoggedChange(Record):
    """One thing to undo. It holds only what it changed."""

    entry: Entry
    members: tuple[MemberSwap, ...] = ()
    hazards: tuple[HazardSwap, ...] = ()
    turns: int = 0
    """What it added to the count of turns."""
    settings: tuple[Mapping[str, str], ...] = ()
    """Those that it changed, before and after."""
    reverts: str = ""
    """The id of an older entry that this step takes back."""
    overrides: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By the id of each entry between the two, what of its own went back as well."""
    ties: tuple[TableIdentity, ...] = ()
    """Before and after, for a step that took in a handout or a player's result."""
    own: tuple[str, ...] = ()
    """The id of the member whom this device's user played, before and after, if that changed."""

    @cached_property
    def text(self) -> str:
        """History is most of what is stored, and a step never changes, so it is written once."""
        return write(self)


@record
class Campaign(Record):
    id: str
    game: str
    name: str = ""
    settings: Mapping[str, str] = field(default_factory=dict)
    """`units`, and the rulings and other fields that it remembers, by their name in links."""
    turn: int = 0
    members: tuple[Member, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    done: tuple[LoggedChange, ...] = ()
    undone: tuple[LoggedChange, ...] = ()
    """Like `done`, it has the next one to take last."""
    forgotten: int = 0
    """How many steps were deleted to make room."""
    deleted: bool = False
    apart: tuple[Unreadable, ...] = ()
    ties: TableIdentity = field(default=TableIdentity(), compare=False)
    dropped_keys = ("copy", "counter")

    @cached_property
    def metric(self) -> bool:
        return self.settings.get(UNITS) == "metric"

    @cached_property
    def by_id(self) -> Mapping[str, Member]:
        return {member.id: member for member in self.members}

    @cached_property
    def standing(self) -> tuple[LoggedChange, ...]:
        """The steps that are done, but for those that a later one has taken back."""
        taken_back, newest_first = set(), []
        for logged in reversed(self.done):
            if logged.entry.id not in taken_back:
                newest_first.append(logged)
                taken_back.add(logged.reverts)
        return tuple(newest_first[::-1])

    @cached_property
    def overridden(self) -> Mapping[str, set[str]]:
        """By entry, what of it went back with an older one: a member's id, or a field's key."""
        marks: dict[str, set[str]] = {}
        for logged in self.standing:
            for entry_id, what in logged.overrides.items():
                marks.setdefault(entry_id, set()).update(what)
        return marks

    def with_a_table_id(self, new_id: Callable[[], str]) -> "Campaign":
        """Return it with the id that all its copies will share, if it has none yet."""
        return self if self.ties.table else replace(self, ties=TableIdentity(new_id()))

    def at_turn(self, turn: int) -> "Campaign":
        """At the start of this turn, when nobody has acted."""
        fresh = tuple(replace(each, acted=False) if each.acted else each for each in self.members)
        return replace(self, turn=turn, members=fresh)


UNITS = "units"


@record
class SaveFile(Record):
    """All that one browser holds, or one export."""

    format: Literal["hard-landing"]
    version: int
    campaigns: tuple[Campaign, ...] = ()
    apart: tuple[Unreadable, ...] = ()
    retired: str = ""
    """The ids of those deleted for good, with spaces. Drafts go by id, so none is used again."""

    def find(self, campaign_id: str) -> Campaign | None:
        return next((each for each in self.campaigns if each.id == campaign_id), None)

    def upsert(self, campaign: Campaign) -> "SaveFile":
        """With this campaign in place of the one with its id, or else at the end."""
        by_id = {each.id: each for each in (*self.campaigns, campaign)}
        return replace(self, campaigns=tuple(by_id.values()))

    def free_id(self, game_id: str) -> str:
        ids = chain([game_id], (f"{game_id}-{number}" for number in count(2)))
        return next(each for each in ids if self._is_free(each))

    def _is_free(self, campaign_id: str) -> bool:
        return not self.find(campaign_id) and campaign_id not in self.retired.split()

    def with_copy(self, campaign: Campaign) -> "SaveFile":
        """With this campaign added at the end, under an id and a name that no other has."""
        names = [each.name for each in self.campaigns if not each.deleted]
        free_id = campaign.id if self._is_free(campaign.id) else self.free_id(campaign.game)
        name = free_name(campaign.name, names)
        return self.upsert(replace(campaign, id=free_id, name=name))


class IdAndTime(NamedTuple):
    """What a log entry needs from the world outside."""

    id: str
    time: str
    repeats: str = ""

    def entry(self, title: str, parts: Iterable[EntryPart] = (), link: str = "") -> Entry:
        return Entry(self.id, self.time, title, link, tuple(parts), self.repeats)


def free_name(name: str, taken: Iterable[str], *, numbered: bool = False) -> str:
    """The name itself if it is free, or else with the next number: Goblin 2, Goblin 3."""
    used = {each.casefold() for each in taken}
    if not numbered and name.casefold() not in used:
        return name
    words, _, last = name.rpartition(" ")
    stem = words if words and last.isdecimal() else name
    names = (f"{stem[: MAX_NAME - 5]} {number}" for number in count(1 if numbered else 2))
    return next(each for each in names if each.casefold() not in used)
