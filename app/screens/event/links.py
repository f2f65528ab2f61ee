"""The links that lead to what an event's screen holds."""

from app.events import sending
from app.events.answer import Answer
from app.events.stages import Received, Stage
from app.formats.links import APPLIED, too_long, write_link
from app.forms.fields import Texts


def _applied(stage: Stage) -> Texts:
    return {name: text for name, text in stage.marks.items() if name == APPLIED}


def to_share(stage: Stage, answer: Answer) -> str:
    return write_link(answer.route, {**answer.parameters, **_applied(stage)})


def for_the_address(stage: Stage, answer: Answer, display: Texts) -> str | None:
    """None where the link that was opened says more than the screen could write back."""
    if stage.remarks or isinstance(stage, Received) or any(sending.differences(stage, answer)):
        return None
    least = {**stage.marks, **display}
    link = write_link(answer.route, {**answer.parameters, **least})
    # An address past the limit would not open again. The memo has the rest.
    return write_link(answer.route, least) if too_long(link) else link
