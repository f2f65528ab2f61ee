"""How an event's stage follows the campaign, which can change under it."""

from dataclasses import replace

from app.campaigns.model import Campaign
from app.events import casting, hazards
from app.events.answer import Answer
from app.events.parameters import settings_in, with_setting
from app.events.stages import Applied, Stage
from app.games import load_game
from app.games.declare import Event


def changed(stage: Stage, shown: Answer, campaign: Campaign) -> Stage:
    """The same screen, after the campaign has changed under what was shown."""
    # Someone who was dead all along was ticked knowingly, by a link.
    living = {member.id for member in casting.eligible(shown.event, shown.campaign)}
    return _following(shown.event, stage, campaign, shown.campaign.by_id.keys() - living)


def resumed(event: Event, stage: Stage, campaign: Campaign) -> Stage:
    """On coming to the event's tab again. A result stays, and its rows say how people are now."""
    stage = _following(event, stage, campaign, set())
    return replace(stage, is_from_log=False) if isinstance(stage, Applied) else stage


def revisited(event: Event, stage: Stage, campaign: Campaign) -> Stage:
    """After Back or a reload. A result stays, and so do the dead; only the removed go."""
    if stage.hazard and hazards.is_gone(stage.hazard, campaign):
        stage = replace(stage, setup=stage.setup.untitled(), hazard=None)  # The address has these.
    return _following(event, stage, campaign, set(campaign.by_id))


def _following(event: Event, stage: Stage, campaign: Campaign, sparing: set[str]) -> Stage:
    stage = stage.following_the_log(event, campaign)
    return _with_the_table(
        event, stage.without_dead_and_removed(event, campaign, sparing), campaign
    )


def _with_the_table(event: Event, stage: Stage, campaign: Campaign) -> Stage:
    """An event follows its saved hazard, and holds only the settings that the table lacks."""
    setup, hazard = stage.setup, stage.hazard
    saved = hazard and next((each for each in campaign.hazards if each.id == hazard.id), None)
    if saved and saved != hazard and saved.event == event.id:
        setup = hazards.fired(event, setup, saved, campaign)
        setup, hazard = hazards.with_own_vehicle(event, setup, campaign), saved
    elif hazard and hazards.is_gone(hazard, campaign):
        # Undoing its Save gives back the numbers that were typed. Removed, it takes them along.
        swaps = (swap for step in campaign.undone for swap in step.hazards)
        is_unsaved = any(s.after and s.after.id == hazard.id and not s.before for s in swaps)
        setup, hazard = setup.untitled() if is_unsaved else hazards.left(event, setup), None
    fields = load_game(campaign.game).settings
    for name, text in settings_in(setup.texts, campaign).items():
        setup = with_setting(setup, campaign, fields[name], text)
    return replace(stage, setup=setup, hazard=hazard)
