"""How an event's phase follows the campaign, which can change under it."""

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
    """The same screen, after the campaign has changed under what was shown."""
    # Someone who was dead all along was ticked knowingly, by a link.
    living = {member.id for member in participants.eligible_members(shown.event, shown.campaign)}
    phase = _follow_joining(phase, shown.campaign, campaign)
    if isinstance(phase, Received):
        phase = replace(phase, picks={})  # They were made on other numbers.
    return _follow_campaign(shown.event, phase, campaign, shown.campaign.by_id.keys() - living)


def _follow_joining(phase: Phase, before: Campaign, after: Campaign) -> Phase:
    """Undoing the Apply by which someone joined leaves them as they were typed, and Redo not."""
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
    """On coming to the event's tab again. A result stays, and its rows say how people are now."""
    phase = _follow_campaign(event, phase, campaign, set())
    return replace(phase, is_from_log=False) if isinstance(phase, Applied) else phase


def after_back_or_reload(event: Event, phase: Phase, campaign: Campaign) -> Phase:
    """After Back or a reload. A result stays, and so do the dead; only the removed go."""
    if phase.hazard and hazards.is_gone(phase.hazard, campaign):
        phase = replace(phase, setup=phase.setup.untitled(), hazard=None)  # The address has these.
    return _follow_campaign(event, phase, campaign, set(campaign.by_id))


def _follow_campaign(event: Event, phase: Phase, campaign: Campaign, sparing: set[str]) -> Phase:
    phase = phase.after_log_change(event, campaign)
    return _follow_hazard_and_settings(
        event, phase.without_dead_and_removed(event, campaign, sparing), campaign
    )


def _follow_hazard_and_settings(event: Event, phase: Phase, campaign: Campaign) -> Phase:
    """An event follows its saved hazard, and holds only the settings that the table lacks."""
    setup, hazard = phase.setup, phase.hazard
    saved = hazard and next((each for each in campaign.hazards if each.id == hazard.id), None)
    if saved and saved != hazard and saved.event == event.id:
        setup = hazards.with_hazard(event, setup, saved, campaign)
        setup, hazard = hazards.with_own_vehicle(event, setup, campaign), saved
    elif hazard and hazards.is_gone(hazard, campaign):
        # Undoing its Save gives back the numbers that were typed. Removed, it takes them along.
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
