"""What can be done to the open campaign from any of its screens."""

from app.campaigns import history
from app.session.context import Context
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
            Do.UNDO_BACK_TO: self._undo_listed,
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
        if not self._context.campaign.done:
            raise Refusal("There is nothing to undo.")
        self._undo(self._context.campaign.done[-1].entry.id)

    def _undo_entry(self, entry_id: str) -> None:
        context = self._context
        context.store.refresh()
        if len(history.built_on(context.campaign, entry_id)) == 1:
            self._undo(entry_id)
            return
        from app.dialogs.undo import UndoDialog

        context.dialog = UndoDialog(context, entry_id)

    def _undo_listed(self, entry_id: str) -> None:
        self._check_other_tabs()
        self._context.dialog = None
        self._undo(entry_id)

    def _undo(self, entry_id: str) -> None:
        campaign = self._context.change(lambda each, _: history.undo(each, entry_id))
        self._context.toast = f"Undone: {campaign.undone[-1].entry.summary}"

    def _redo(self, _: str) -> None:
        self._check_other_tabs()
        campaign = self._context.change(lambda campaign, _: history.redo(campaign))
        self._context.toast = f"Redone: {campaign.done[-1].entry.summary}"

    def _hand_out(self, what: str) -> None:
        from app.dialogs.hand_out import hand_out

        self._context.dialog = hand_out(self._context, what)
