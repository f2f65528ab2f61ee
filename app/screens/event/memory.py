"""Remembers each event's phase in this tab, and who was last picked on this device."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from app.calculator.member import Member
from app.calculator.setup import Setup
from app.campaigns.model import Hazard
from app.events import editing, hazards, opening, participants
from app.events.campaign_answer import read_in_campaign
from app.events.following import after_back_or_reload, after_changing_tab
from app.events.phases import Applied, Editing, Phase, Received
from app.formats import schema
from app.formats.links import Link
from app.formats.schema import Record, record
from app.games import load_game
from app.games.declare import Event
from app.ui.context import Context
from app.ui.drafts import read_draft


@record
class _Remembered(Record):
    """A stored phase. Only the field that is named after the phase's type is set."""

    editing: Editing | None = None
    received: Received | None = None
    applied: Applied | None = None


def _wrapped(phase: Phase) -> _Remembered:
    """Put a phase in a record that can be stored and read back as the same type."""
    fields: dict[str, Any] = {type(phase).__name__.lower(): phase}
    return _Remembered(**fields)


def _unwrapped(each: _Remembered | None) -> Phase | None:
    """Return the phase inside a stored record, or None if there is none."""
    return (each.editing or each.received or each.applied) if each else None


def memo_of(phase: Phase) -> str:
    """Serialise a phase, so that Back or a reload can restore it."""
    return schema.write(_wrapped(phase))


class EventMemory:
    """Stores and restores one event's phase, and who was in it, for the current campaign."""

    def __init__(self, context: Context, event: Event) -> None:
        self._context = context
        self._event = event
        self._campaign_id = context.campaign.id  # If it is deleted, its drafts go to no other.

    def _draft_name(self, what: str) -> str:
        """Return the name under which this campaign stores the draft of `what`."""
        return f"{self._campaign_id}.{what}"

    @property
    def _unsaved_draft_name(self) -> str:
        """Return the name of the draft that holds typed-in people with this event's sheet type."""
        return self._draft_name(f"unsaved.{self._event.role.sheet.type}")

    @property
    def _picked_storage_key(self) -> str:
        return f"picked.{self._campaign_id}"

    @property
    def _picked_ids(self) -> list[str]:
        """List the ids of the members who were last picked for an event on this device."""
        return self._context.stores.device.get(self._picked_storage_key).split()

    @property
    def _own_ids(self) -> list[str]:
        """List the id of the member whom this device's user plays, or nothing if there is none."""
        return self._context.own_character.split()

    def starting_phase(self, link: Link) -> Phase:
        """Return the phase in which the event's screen should start when `link` is opened.

        The first choice is what Back or a reload left at this point in the browser's history. Next
        is what the link describes, and for a bare link, what the user last left in this event.
        """
        event, campaign = self._event, self._context.campaign
        if phase := _unwrapped(read_draft(self._context.visit.screen, _Remembered)):
            return after_back_or_reload(event, phase, campaign)
        if hazard_id := link.values.get(opening.HAZARD):
            return self._using_hazard(hazards.find(campaign, hazard_id))
        if not link.values and link.is_intact is None:
            return self._resumed()
        phase = opening.from_link(event, link, campaign)
        if isinstance(phase, Editing) and opening.is_a_hazard_alone(event, link):
            own = self._own_ids or self._picked_ids
            setup = opening.with_own_character(event, phase.setup, campaign, own)
            return replace(phase, setup=setup, as_linked=None)
        return phase

    def _using_hazard(self, hazard: Hazard) -> Phase:
        """Return the starting phase for a hazard that was chosen on the Hazards tab.

        It is used on the player's own character, or else on whoever was last in this event.
        """
        event, campaign, phase = self._event, self._context.campaign, self._resumed()
        _, _, next_blow = phase.evaluate(event, campaign, {})
        setup = participants.people_only(hazards.without_hazard(event, next_blow.setup))
        if self._own_ids:
            setup = participants.blank_setup(event)
        phase = editing.use_hazard(Editing(setup), read_in_campaign(event, setup, campaign), hazard)
        if not self._own_ids:
            return phase
        setup = opening.with_own_character(event, phase.setup, campaign, self._own_ids)
        return replace(phase, setup=setup)

    def _resumed(self) -> Phase:
        """Return the phase that the user last left this event in, or else a blank one.

        Unless it is applied, an event with nobody in it gets the people who were last picked.
        """
        context, event, campaign = self._context, self._event, self._context.campaign
        draft = self._kept_phase(event)
        phase = (
            after_changing_tab(event, draft, campaign)
            if draft
            else Editing(participants.blank_setup(event))
        )
        if isinstance(phase, Applied):
            return phase
        unsaved = (context.drafts.get(self._unsaved_draft_name, Setup) or Setup()).unsaved
        picked = self._picked_ids or self._own_ids
        setup = opening.with_usual_people(event, phase.setup, campaign, picked, unsaved)
        return replace(phase, setup=setup)

    def _kept_phase(self, event: Event) -> Phase | None:
        """Return the phase that was stored for this event, or None."""
        return _unwrapped(self._context.drafts.get(self._draft_name(event.id), _Remembered))

    def keep(self, event: Event, phase: Phase) -> None:
        """Store this event's phase for the user's return, without its remarks about the link."""
        self._context.drafts.put(self._draft_name(event.id), _wrapped(replace(phase, remarks=())))

    def keep_people(self, setup: Setup) -> None:
        """Remember who is in this setup, so that any event with nobody in it starts with them."""
        context, by_id = self._context, self._context.campaign.by_id
        picked = " ".join(person.id for person in setup.people if person.id in by_id)
        carrier_ids = {each.id for each in setup.carriers} - by_id.keys()
        unsaved = tuple(
            member for member in setup.unsaved if member.sheet and member.id in carrier_ids
        )
        context.stores.device.set(self._picked_storage_key, picked)
        context.drafts.put(self._unsaved_draft_name, Setup(unsaved=unsaved) if unsaved else None)

    def replace_newcomers(self, newcomers: Sequence[tuple[Member, Member]]) -> None:
        """Replace typed-in people with the members they became, in other events' stored phases.

        Each pair has a newcomer as typed and as saved.
        """
        context = self._context
        for event in load_game(context.game_id).events:
            if event is not self._event and (draft := self._kept_phase(event)):
                setup = participants.with_those_who_joined(draft.setup, newcomers)
                self.keep(event, replace(draft, setup=setup))
