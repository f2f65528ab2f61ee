"""What an event's screen holds when it opens from a link, and whom it starts with."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from app.calculator.link_values import member_ids, person_field, read_setup, without_settings
from app.calculator.member import ID_PATTERN, Member
from app.calculator.setup import Person, Setup
from app.campaigns import history
from app.campaigns.model import Campaign
from app.events import hazards, participants, recorded, sending
from app.events.campaign_answer import evaluate_in_campaign
from app.events.phases import Applied, Editing, Phase
from app.formats.links import APPLIED, SENT, Link, read_link, write_link
from app.forms.kinds import TITLE
from app.forms.wording import quoted
from app.games.declare import Event
from rules.text import Refusal

HAZARD = "hazard"
"""The parameter, in a link within the app, with the id of a saved or ready-made hazard to use."""
_EDITED = "This link was cut short or edited, so it may not be what its sender saw."


def from_link(event: Event, link: Link, campaign: Campaign) -> Phase:
    """Return the phase that an event's screen opens with for a link.

    It is a result from the log, a player's result, one applied elsewhere, or a setup to edit. Its
    remarks say what could not be used. A sent result that was damaged on its way is refused.
    """
    values = {
        name: text
        for name, text in link.values.items()
        if name not in (APPLIED, SENT) and not sending.is_about_copies(name)
    }
    entry_id = link.values.get(APPLIED, "").strip()
    if link.is_intact is False and SENT in link.values:
        raise Refusal("This result was cut short or changed on its way. Ask for it again.")
    phase, is_sent = _phase_from_log(event, entry_id, campaign), SENT in link.values
    if phase and not is_sent:
        return phase
    if entry_id and not values and link.is_intact is None:
        raise Refusal("That entry is not in this campaign's log.")
    linked, unknown = read_setup(event, values, campaign)
    if is_sent:
        linked = sending.with_senders_history(event, linked, link.values)
    if isinstance(phase, Applied):
        # The entry has only the numbers that were picked, and Undo must offer the player's again.
        return replace(phase, as_linked=linked)
    setup = participants.with_saved_numbers(linked, campaign)
    phase = sending.with_senders_numbers(event, Editing(setup, as_linked=linked), campaign)
    if re.fullmatch(ID_PATTERN, entry_id) and not history.find(campaign.standing, entry_id):
        if is_sent:
            phase = sending.receive(event, linked, entry_id, campaign)
        elif evaluate_in_campaign(event, linked, campaign).is_complete:
            phase = Applied(linked, entry_id, link=write_link(link.route, values))
    remarks = [_EDITED] if link.is_intact is False else []
    if unknown:
        remarks.append(f"Left out, since this screen cannot use it: {quoted(unknown)}.")
    if any(member_ids(values) - {person.id for person in linked.people} - {"", *campaign.by_id}):
        remarks.append("Someone in the link is not in this campaign, and has no numbers in it.")
    if link.repeated:
        remarks.append(f"The link gives {quoted(link.repeated)} twice. The last is used.")
    hazard = hazards.matching_saved_hazard(event, phase.setup, campaign)
    return replace(phase, hazard=hazard, remarks=tuple(remarks))


def _phase_from_log(event: Event, entry_id: str, campaign: Campaign) -> Phase | None:
    """Return the phase for a logged result, done or undone, or None if this event has none."""
    logged = history.find(campaign.standing, entry_id) or history.find_undone(campaign, entry_id)
    if not logged or read_link(logged.entry.link).route != f"/{campaign.game}/{event.id}":
        return None
    setup = without_settings(recorded.setup_from_link(event, logged.entry.link, campaign), campaign)
    phase = Editing(
        setup, entry_id, hazards.matching_saved_hazard(event, setup, campaign)
    ).as_applied(logged.entry)
    return replace(phase, is_from_log=True).after_log_change(event, campaign)


def is_a_hazard_alone(event: Event, link: Link) -> bool:
    """Return whether a link has a title and no people, apart from a hazard's own vehicle."""
    targets = filter(None, (person_field(event, name) for name in link.values))
    has_people = any(
        target.number or not target.role.is_in_hazard or target.name not in target.role.sheet.fields
        for target in targets
    )
    return bool(link.values.get(TITLE.name, "").strip()) and not has_people


def with_usual_people(
    event: Event, setup: Setup, campaign: Campaign, ids: Sequence[str], unsaved: Sequence[Member]
) -> Setup:
    """Fill an empty setup with those who were picked last, or else with the only choice.

    `ids` and `unsaved` are those picked last. A setup that has people is returned as it is.
    """
    if not setup.is_empty:
        return setup
    eligible = {member.id: member for member in participants.eligible_members(event, campaign)}
    chosen = [eligible[each] for each in ids if each in eligible]
    if event.one_at_a_time and len(chosen) + len(unsaved) > 1:
        chosen, unsaved = [], ()
    party = [member for member in eligible.values() if member.side == "party"]
    vehicles = [member for member in party if member.type == event.role.sheet.type]
    if event.role.is_in_hazard and not any(m.type == event.role.sheet.type for m in chosen):
        chosen = (
            participants.member_and_riders(event, campaign, vehicles[0])
            if len(vehicles) == 1
            else chosen
        )
    if not chosen and not unsaved and len(party) == 1:
        chosen = party
    for member in unsaved:
        setup = setup.assign_unsaved(
            setup.placeholder or Person(key=setup.free_key()), member.type, member.sheet
        )
    with suppress(Refusal):  # They may be more than this event takes.
        setup = participants.add_members(event, setup, campaign, chosen)
    return setup


def with_own_character(
    event: Event, setup: Setup, campaign: Campaign, member_ids: Sequence[str]
) -> Setup:
    """Return a hazard's setup with the character of whoever opened its link added.

    That is the only party member, or else those of the party who have these ids.
    """
    setup = hazards.with_saved_vehicle(event, setup, campaign)
    if not campaign.members and (event.role.is_in_hazard or not event.needs_someone):
        # The reader is an occupant, and a blank setup has no place for one.
        return participants.add_unsaved(event, setup, campaign, {}, carried=event.role.is_in_hazard)
    party = participants.eligible_members(event, campaign, "party")
    if hazards.unsaved_vehicle(event, setup):
        party = [member for member in party if member.type != event.role.sheet.type]
    own = party if len(party) == 1 else [member for member in party if member.id in member_ids]
    with suppress(Refusal):
        setup = participants.add_members(
            event, setup, campaign, own[:1] if event.one_at_a_time else own
        )
    return setup
