"""The links that lead from an event: to share it, reopen it, follow it up or correct it."""

from app.calculator.answer import PersonAnswer
from app.calculator.link_values import settings_in
from app.events import sending
from app.events.campaign_answer import CampaignAnswer
from app.events.phases import Phase, Received
from app.formats.html import Node, tag
from app.formats.links import APPLIED, too_long, write_link
from app.forms.fields import Texts
from app.screens.event.page import EventPage, people_shown
from app.views.actions import Do
from app.views.widgets import button


def _applied_parameter(phase: Phase) -> Texts:
    """Return the link parameter that names an applied result's log entry, or an empty dict."""
    return {name: text for name, text in phase.link_marks.items() if name == APPLIED}


def to_share(phase: Phase, answer: CampaignAnswer) -> str:
    """Return the link that the Share dialog offers for the event on screen."""
    return write_link(answer.route, {**answer.parameters, **_applied_parameter(phase)})


def for_the_address(phase: Phase, answer: CampaignAnswer, display: Texts) -> str | None:
    """Return the link to show in the browser's address bar, or None to leave it alone.

    It is None when the link that was opened says more than the screen could write back.
    """
    if phase.remarks or isinstance(phase, Received) or any(sending.differences(phase, answer)):
        return None
    essential = {**phase.link_marks, **display}
    values = answer.parameters
    if values == settings_in(values, answer.campaign) and not phase.own_settings(answer.campaign):
        values = {}  # A blank form keeps a bare address, so that a reload shows it before Python.
    link = write_link(answer.route, {**values, **essential})
    # An address that is too long would not open again. The screen's memo keeps what is left out.
    return write_link(answer.route, essential) if too_long(link) else link


def follow_up_link(page: EventPage, each: PersonAnswer) -> Node:
    """Draw a link to the further event that this person's outcome leads to, if there is one."""
    if not (outcome := each.outcome) or not outcome.follow_up or not people_shown(page.answer):
        return None
    (label, event_id, values), campaign = outcome.follow_up, page.answer.campaign
    settings = settings_in(page.answer.parameters, campaign)
    link = write_link(f"/{campaign.game}/{event_id}", {**values, **settings})
    return tag("div.links", tag("a.quiet", label, href=link))


def correct_button(page: EventPage) -> Node:
    """Draw the button that takes back an applied result, so that it can be put right."""
    entry = page.answer.entry
    return entry is not None and button("Correct this", Do.UNDO_ENTRY, entry.id, "quiet")
