"""What was typed into each event, and who was picked last, kept while other screens are open."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from app.campaigns.model import Campaign, Member
from app.events import casting
from app.events.setup import MAX_PEOPLE, Person, Setup
from app.formats import schema
from app.formats.schema import Record, record
from app.forms.fields import Texts
from app.games import load_game
from app.games.declare import Event
from app.storage.keys import KeyValueStore
from rules.text import Refusal


@record
class Draft(Record):
    setup: Setup
    entry: str = ""
    """The id of the entry that the screen showed, or had undone."""
    address: str = ""
    """The screen's address. A reload comes with this, and finds more here than it can carry."""


class Drafts:
    def __init__(
        self, tab: KeyValueStore, device: KeyValueStore, campaign: Campaign, event: Event
    ) -> None:
        self._tab, self._device, self._campaign, self._event = tab, device, campaign, event
        self._latest = f"edited.{campaign.id}"
        self._picked = f"picked.{campaign.id}"

    def find(self) -> Draft | None:
        return self._read(self._event.id)

    def _name(self, event_id: str) -> str:
        return f"draft.{self._campaign.id}.{event_id}"

    def _read(self, event_id: str) -> Draft | None:
        with suppress(Refusal):
            return schema.read(Draft, schema.parse(self._tab.get(self._name(event_id))))
        return None

    def keep(self, draft: Draft, *, edited: bool) -> None:
        self._tab.set(self._name(self._event.id), schema.write(draft))
        if edited:
            self._tab.set(self._latest, self._event.id)
            picked = " ".join(person.id for person in draft.setup.people if person.is_member)
            self._device.set(self._picked, picked)

    def holds_typing(self) -> bool:
        """Whether something waits here that has not been applied."""
        draft = self.find()
        if not draft or draft.entry:
            return False
        return bool(draft.setup.texts) or any(each.has_typing for each in draft.setup.people)

    def make_members(self, newcomers: Sequence[tuple[Texts, Member]]) -> None:
        """Those who have joined, with their sheets as typed, may also stand in other events."""
        for event in load_game(self._campaign.game).events:
            if event is not self._event and (draft := self._read(event.id)):
                setup = casting.with_guests_joined(event, draft.setup, newcomers)
                if setup != draft.setup:
                    self._tab.set(self._name(event.id), schema.write(replace(draft, setup=setup)))

    def with_people_carried(self, setup: Setup) -> Setup:
        """Bring in the people picked last. Nobody leaves who has something typed here."""
        event, campaign, latest = self._event, self._campaign, self._tab.get(self._latest)
        eligible = {member.id: member for member in casting.eligible(event, campaign)}
        if latest != event.id:
            picked = [eligible[e] for e in self._device.get(self._picked).split() if e in eligible]
            if len(picked) == 1 or (picked and not event.one_at_a_time):
                typed = [eligible[p.id] for p in setup.people if p.has_typing and p.id in eligible]
                with suppress(Refusal):  # They may be more than this event takes.
                    setup = casting.with_only(event, setup, campaign, picked + typed)
            setup = self._with_guests(setup, latest)
        party = [member for member in eligible.values() if member.side == "party"]
        if len(party) == 1 and all(person.is_blank for person in setup.people):
            return casting.with_members(event, setup, campaign, party)
        return setup

    def with_own_characters(self, setup: Setup) -> Setup:
        """For a hazard's link: the only party member, or else those picked last."""
        party, picked = (
            casting.eligible(self._event, self._campaign, "party"),
            self._device.get(self._picked).split(),
        )
        own = party if len(party) == 1 else [member for member in party if member.id in picked]
        return casting.with_members(self._event, setup, self._campaign, own[:MAX_PEOPLE])

    def _with_guests(self, setup: Setup, event_id: str) -> Setup:
        """Those typed in by hand come along to an event that has nobody yet."""
        source = load_game(self._campaign.game).event(event_id)
        draft = self._read(event_id)
        if not source or not draft or source.role.sheet is not self._event.role.sheet:
            return setup
        guests = [p for p in draft.setup.carriers if p.sheet]
        if not guests or any(person.has_typing or person.id for person in setup.people):
            return setup
        people = (Person(key=p.key, id=p.id, sheet=p.sheet) for p in guests)
        return replace(setup, people=tuple(people))
