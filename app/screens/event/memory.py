"""What this tab remembers of its events: each one's phase, and who was picked last."""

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
    """A phase, under the name of its type."""

    editing: Editing | None = None
    received: Received | None = None
    applied: Applied | None = None


def _wrapped(phase: Phase) -> _Remembered:
    fields: dict[str, Any] = {type(phase).__name__.lower(): phase}
    return _Remembered(**fields)


def _unwrapped(each: _Remembered | None) -> Phase | None:
    return (each.editing or each.received or each.applied) if each else None


def memo_of(phase: Phase) -> str:
    return schema.write(_wrapped(phase))


class EventMemory:
    def __init__(self, context: Context, event: Event) -> None:
        self._context = context
        self._event = event
        self._campaign_id = context.campaign.id  # If it is deleted, its drafts go to no other.

    def _draft_name(self, what: str) -> str:
        return f"{self._campaign_id}.{what}"

    @property
    def _unsaved_draft_name(self) -> str:
        return self._draft_name(f"unsaved.{self._event.role.sheet.type}")

    @property
    def _picked_storage_key(self) -> str:
        return f"picked.{self._campaign_id}"

    @property
    def _picked_ids(self) -> list[str]:
        return self._context.stores.device.get(self._picked_storage_key).split()

    @property
    def _own_ids(self) -> list[str]:
        """The id of the member whom this device's user plays, if there is one."""
        return self._context.own_character.split()

    def opened(self, link: Link) -> Phase:
        """What was at this place in the history, or else the link, or else what was left here."""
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
        """From the Hazards tab: on a player's own character, or else on whoever was here."""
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
        return _unwrapped(self._context.drafts.get(self._draft_name(event.id), _Remembered))

    def keep(self, event: Event, phase: Phase) -> None:
        self._context.drafts.put(self._draft_name(event.id), _wrapped(replace(phase, remarks=())))

    def keep_people(self, setup: Setup) -> None:
        """They start any event that has nobody yet."""
        context, by_id = self._context, self._context.campaign.by_id
        picked = " ".join(person.id for person in setup.people if person.id in by_id)
        carrier_ids = {each.id for each in setup.carriers} - by_id.keys()
        unsaved = tuple(
            member for member in setup.unsaved if member.sheet and member.id in carrier_ids
        )
        context.stores.device.set(self._picked_storage_key, picked)
        context.drafts.put(self._unsaved_draft_name, Setup(unsaved=unsaved) if unsaved else None)

    def joined(self, newcomers: Sequence[tuple[Member, Member]]) -> None:
        """Those who have joined may also stand, as they were typed, in other events."""
        context = self._context
        for event in load_game(context.game_id).events:
            if event is not self._event and (draft := self._kept_phase(event)):
                setup = participants.with_those_who_joined(draft.setup, newcomers)
                self.keep(event, replace(draft, setup=setup))
