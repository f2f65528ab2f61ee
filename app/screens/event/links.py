"""Writes the links that lead to what an event's screen holds."""

from app.events import sending
from app.events.campaign_answer import CampaignAnswer
from app.events.phases import Phase, Received
from app.formats.links import APPLIED, too_long, write_link
from app.forms.fields import Texts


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
    link = write_link(answer.route, {**answer.parameters, **essential})
    # An address that is too long would not open again. The screen's memo keeps what is left out.
    return write_link(answer.route, essential) if too_long(link) else link
