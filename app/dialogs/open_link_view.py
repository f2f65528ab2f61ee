"""A box to paste into, and a file picker."""

from enum import StrEnum

from app.formats.html import Html, Node, tag
from app.views.parts import button

PASTED = "pasted"


class OpenAction(StrEnum):
    ASK = "open_a_link"
    OPEN = "open_pasted"


def open_link_button(style: str = "quiet") -> Html:
    return button("Open a link", OpenAction.ASK, style=style)


def file_button(label: str) -> Html:
    return tag("label.button", label, tag("input.unseen", type="file", accept=".json,.txt"))


def open_link_view(text: str, refusal: str) -> Node:
    box = tag(
        "textarea",
        text,
        id=f"input-{PASTED}",
        name=PASTED,
        rows=3,
        autocapitalize="off",
        spellcheck="false",
        aria_describedby=f"note-{PASTED}",
        aria_invalid="true" if refusal else None,
    )
    return [
        tag(
            "div.field",
            tag("label.label", "Paste a link or an export", for_=f"input-{PASTED}"),
            box,
        ),
        tag("p.note.refusal", refusal, id=f"note-{PASTED}", role="alert"),
        tag(
            "div.buttons",
            button("Open", OpenAction.OPEN, style="primary"),
            file_button("Pick a file"),
        ),
    ]
