"""Keeping an event's phase up to date with the campaign, which can change while it is open."""

from dataclasses import replace

from app.calculator.link_values import settings_in, with_setting
from app.campaigns.model import Campaign
from app.events import hazards, participants, recorded
from app.events.campaign_answer import CampaignAnswer
from app.events.phases import Applied, Editing, Phase, Received
from app.formats.links import read_link
from app.games import load_game
from app.games.declare import Event


def after_campaign_change(phase: Phase, shown: CampaignAnswer, campaign: Campaign) -> Phase:
    """Return the phase brought up to date with a campaign that changed after `shown` was drawn."""
    # Someone who was dead all along was ticked knowingly, by a link.
    living = {member.id for member in participants.eligible_members(shown.event, shown.campaign)}
    phase = _follow_joining(phase, shown.campaign, campaign)
    if isinstance(phase, Received):
        phase = replace(phase, picks={})  # The GM picked between numbers that may have changed.
    return _follow_campaign(shown.event, phase, campaign, shown.campaign.by_id.keys() - living)


def _follow_joining(phase: Phase, before: Campaign, after: Campaign) -> Phase:
    """Update the phase for people who became members by an Apply, or ceased to by its Undo.

    After Undo they are unsaved again, as they were typed. After Redo the saved member is used.
    """
    if not isinstance(phase, Editing):
        return phase
    setup = phase.setup
    for member_id in after.by_id.keys() - before.by_id.keys():
        setup = setup.without_unsaved(member_id)
    gone = (before.by_id.keys() - after.by_id.keys()) & {person.id for person in setup.people}
    for logged in after.undone[-1:] if gone else ():
        event_id = read_link(logged.entry.link).route.rpartition("/")[2]
        if event := load_game(after.game).event(event_id):
            typed = recorded.setup_from_link(event, logged.entry.link, after).unsaved_by_id
            for member_id in gone & typed.keys():
                setup = setup.with_unsaved(typed[member_id])
    return replace(phase, setup=setup)


def after_changing_tab(event: Event, phase: Phase, campaign: Campaign) -> Phase:
    """Return the phase brought up to date when the user comes back to the event's tab.

    An applied result stays, and its rows say how people are now.
    """
    phase = _follow_campaign(event, phase, campaign, set())
    return replace(phase, is_from_log=False) if isinstance(phase, Applied) else phase


def after_back_or_reload(event: Event, phase: Phase, campaign: Campaign) -> Phase:
    """Return the phase brought up to date after the browser's Back or a reload.

    An applied result stays, and so do the dead. Only members who were removed are dropped.
    """
    if phase.hazard and hazards.is_gone(phase.hazard, campaign):
        # Only its title and note go, since the address still has its other fields.
        phase = replace(phase, setup=phase.setup.untitled(), hazard=None)
    return _follow_campaign(event, phase, campaign, set(campaign.by_id))


def _follow_campaign(event: Event, phase: Phase, campaign: Campaign, sparing: set[str]) -> Phase:
    """Update the phase for the campaign's log, its dead or removed members, and its hazards.

    `sparing` has the ids of members who stay though they are dead.
    """
    phase = phase.after_log_change(event, campaign)
    return _follow_hazard_and_settings(
        event, phase.without_dead_and_removed(event, campaign, sparing), campaign
    )


def _follow_hazard_and_settings(event: Event, phase: Phase, campaign: Campaign) -> Phase:
    """Update the phase if its saved hazard has changed or gone, and drop redundant settings.

    A setup holds only the settings that differ from the campaign's.
    """
    setup, hazard = phase.setup, phase.hazard
    saved = hazard and next((each for each in campaign.hazards if each.id == hazard.id), None)
    if saved and saved != hazard and saved.event == event.id:
        setup = hazards.with_hazard(event, setup, saved, campaign)
        setup, hazard = hazards.with_saved_vehicle(event, setup, campaign), saved
    elif hazard and hazards.is_gone(hazard, campaign):
        # If its Save was undone, the typed numbers stay. If it was removed, they go with it.
        swaps = (swap for logged in campaign.undone for swap in logged.hazards)
        was_save_undone = any(s.after and s.after.id == hazard.id and not s.before for s in swaps)
        setup, hazard = (
            setup.untitled() if was_save_undone else hazards.without_hazard(event, setup),
            None,
        )
    fields = load_game(campaign.game).settings
    for name, text in settings_in(setup.texts, campaign).items():
        setup = with_setting(setup, campaign, fields[name], text)
    return replace(phase, setup=setup, hazard=hazard)
