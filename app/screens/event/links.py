"""The links that lead to what an event's screen holds."""

from app.events import sending
from app.events.answer import Answer
from app.events.stages import Stage
from app.formats.links import APPLIED, Link, too_long, write_link
from app.forms.fields import Texts
from app.panels.context import DISPLAY


def split(link: Link) -> tuple[Link, Texts]:
    """The event's own link, and the parameters that are about the page."""
    own = {name: text for name, text in link.values.items() if name not in DISPLAY}
    display = {name: text for name, text in link.values.items() if name in DISPLAY}
    return link._replace(values=own), display


def _applied(stage: Stage) -> Texts:
    return {APPLIED: stage.entry_id} if stage.name == "applied" else {}


def to_share(stage: Stage, answer: Answer) -> str:
    return write_link(answer.route, {**answer.parameters, **_applied(stage)})


def address(stage: Stage, answer: Answer, display: Texts) -> str | None:
    """None where the link that was opened says more than the screen could write back."""
    if stage.remarks or stage.name == "received" or any(sending.differences(stage, answer)):
        return None
    least = {**_applied(stage), **display}
    link = write_link(answer.route, {**answer.parameters, **least})
    # An address past the limit would not open again. The memo has the rest.
    return write_link(answer.route, least) if too_long(link) else link
