"""What can be done to the open campaign from any of its screens."""

from app.campaigns import history, revert
from app.panels.context import Context
from app.views.actions import Do, Handlers
from rules.text import Refusal


class CampaignActions:
    def __init__(self, context: Context) -> None:
        self._context = context

    def actions(self) -> Handlers:
        return {
            Do.UNDO: self._undo_last,
            Do.REDO: self._redo,
            Do.UNDO_ENTRY: self._undo_entry,
            Do.UNDO_ANYWAY: self._undo_anyway,
            Do.HAND_OUT: self._hand_out,
        }

    def _check_other_tabs(self) -> None:
        """A button names its step, and must not take one that its user has not seen."""
        context, seen = self._context, self._context.campaign
        context.store.refresh()
        now = context.campaign
        if (seen.done[-1:], seen.undone[-1:]) != (now.done[-1:], now.undone[-1:]):
            raise Refusal("Another tab has just changed this campaign. Look again.")

    def _undo_last(self, _: str) -> None:
        self._check_other_tabs()
        campaign = self._context.change(lambda each, _: history.undo(each))
        self._context.toast = f"Undone: {campaign.undone[-1].entry.summary}"

    def _undo_entry(self, entry_id: str) -> None:
        context = self._context
        context.store.refresh()
        if history.find(context.campaign.done[-1:], entry_id):
            self._undo_last("")
        elif (planned := revert.plan(context.campaign, entry_id)).also_undone:
            from app.dialogs.undo import UndoDialog

            context.dialog = UndoDialog(context, planned)
        else:
            self._undo_anyway(entry_id)

    def _undo_anyway(self, entry_id: str) -> None:
        self._check_other_tabs()
        context = self._context
        planned = revert.plan(context.campaign, entry_id)
        context.change(lambda each, stamp: revert.revert(each, stamp, entry_id))
        context.toast = f"Undone: {planned.entry.summary} {planned.turns}".strip()

    def _redo(self, _: str) -> None:
        self._check_other_tabs()
        campaign = self._context.change(lambda campaign, _: history.redo(campaign))
        self._context.toast = f"Redone: {campaign.done[-1].entry.summary}"

    def _hand_out(self, what: str) -> None:
        from app.dialogs.hand_out import hand_out

        self._context.dialog = hand_out(self._context, what)
