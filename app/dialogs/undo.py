"""Undoing an entry that later ones have built on."""

from app.campaigns import history
from app.dialogs.undo_view import undo_view
from app.formats.html import Node
from app.session.context import Context
from app.session.panel import Dialog


class UndoDialog(Dialog):
    def __init__(self, context: Context, entry_id: str) -> None:
        super().__init__(context)
        self._steps = history.built_on(context.campaign, entry_id)
        self.title = f"Undo: {self._steps[0].entry.title}"

    def campaign_changed(self) -> None:
        self.context.dialog = None  # What it lists is no longer what would be undone.

    def view(self) -> Node:
        return undo_view([step.entry for step in self._steps])
