"""What else goes when an old entry is undone."""

from collections.abc import Sequence

from app.campaigns.model import Entry
from app.formats.html import Node, tag
from app.views.actions import Do
from app.views.parts import button
from rules.text import shortened

MAX_LISTED = 50


def undo_view(entries: Sequence[Entry]) -> Node:
    first, *later = entries
    lines = shortened([entry.summary for entry in later], MAX_LISTED)
    if len(later) == 1:
        lead, label = "One later step depends on it, and is undone too:", "Undo both steps"
    else:
        lead = f"{len(later):,} later steps depend on it, and are undone too:"
        label = f"Undo all {len(entries):,} steps"
    return [
        tag("p", lead),
        tag("ul.plain", [tag("li", line) for line in lines]),
        button(label, Do.UNDO_BACK_TO, first.id, "primary"),
        tag("p.help", "All else stays. Redo brings each step back."),
    ]
