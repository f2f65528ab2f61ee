"""Undoing an entry that later ones have built on."""

from app.campaigns import history
from app.formats.html import Node, tag
from app.session.context import Context
from app.session.panel import Dialog
from app.views.actions import Do
from app.views.log import summary
from app.views.parts import button
from rules.text import shortened

MAX_LISTED = 8


class UndoDialog(Dialog):
    def __init__(self, context: Context, entry_id: str) -> None:
        super().__init__(context)
        self._steps = history.since(context.campaign, entry_id)
        self.title = f"Undo: {self._steps[0].entry.title}"

    def campaign_changed(self) -> None:
        self.context.dialog = None  # What it lists is no longer what would be undone.

    def view(self) -> Node:
        first, *later = self._steps
        lines = shortened([summary(step.entry) for step in later], MAX_LISTED)
        return [
            tag("p", "The same people have been through more since, so that must be undone too:"),
            tag("ul.plain", [tag("li", line) for line in lines]),
            button(
                f"Undo all {len(self._steps):,} steps" if len(later) > 1 else "Undo both steps",
                Do.UNDO_BACK_TO,
                first.entry.id,
                "primary",
            ),
            tag("p.help", "Redo, in the log, brings each back."),
        ]
