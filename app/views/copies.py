"""Questions that show two copies of one thing side by side, for the user to tap the one to keep."""

from collections.abc import Mapping

from app.campaigns.copies import Pick
from app.campaigns.model import Entry
from app.formats.html import Html, Node, aria, tag
from app.forms.wording import day_and_hour
from app.views.actions import Action
from app.views.widgets import button

_LABELS: Mapping[Pick, str] = {
    "mine": "Mine",
    "theirs": "Theirs",
    "both": "Keep both",
    "counted": "Already counted",
}


def choices_view(
    heading: str, choices: Mapping[Pick, Node], do: Action, question_id: str, picked: Pick
) -> Html:
    """Draw a question about which copy to keep, with a button for each choice.

    A tap gives `do` the pick and the question's id, as in `mine QUESTION_ID`.
    """
    buttons = [
        button(
            [tag("b", _LABELS[pick]), " ", content],
            do,
            f"{pick} {question_id}",
            "chip",
            aria_pressed=aria(pick == picked),
        )
        for pick, content in choices.items()
    ]
    return tag(
        "div.copies",
        tag("p", heading),
        buttons,
        role="group",
        aria_label=heading,
        id=id_of(question_id),
    )


def id_of(question_id: str) -> str:
    """Return the id of the HTML element that shows this question."""
    return f"question-{question_id.replace(' ', '-')}"


def read_pick(value: str) -> tuple[Pick, str]:
    """Return the pick and the question's id, from the value of a button in `choices_view`.

    The first word of `value` must be a `Pick`, such as "mine".
    """
    word, _, question_id = value.partition(" ")
    return next(pick for pick in _LABELS if pick == word), question_id


def last_change_caption(entry: Entry | None) -> Node:
    """Draw a caption with the title and time of the log entry that last changed our copy."""
    if not entry:
        return None
    return tag("small.when", f"After “{entry.title}”, {' '.join(day_and_hour(entry.time))}")
