"""What can be done to the open campaign from any of its screens."""

from app.campaigns import history
from app.ui.context import Context


class CampaignActions:
    def __init__(self, context: Context) -> None:
        self._context = context

    def undo(self, _: str) -> None:
        self._context.check_other_tabs()
        campaign = self._context.change(lambda each, _: history.undo(each))
        if len(own := campaign.undone[-1].own) == 2:
            self._context.own_character = own[0]
        self._context.toast = f"Undone: {campaign.undone[-1].entry.summary}"

    def redo(self, _: str) -> None:
        self._context.check_other_tabs()
        campaign = self._context.change(lambda each, _: history.redo(each))
        if len(own := campaign.done[-1].own) == 2:
            self._context.own_character = own[1]
        self._context.toast = f"Redone: {campaign.done[-1].entry.summary}"

    def undo_entry(self, entry_id: str) -> None:
        from app.dialogs.undo import undo_this

        self._context.store.refresh()
        if history.find(self._context.campaign.done[-1:], entry_id):
            self.undo("")
        else:
            undo_this(self._context, entry_id)

    def hand_out(self, what: str) -> None:
        from app.dialogs.hand_out import hand_out

        self._context.dialog = hand_out(self._context, what)

    def ruling(self, name: str) -> None:
        from app.dialogs.ruling import RulingDialog

        self._context.dialog = RulingDialog(self._context, name)

    def print(self, _: str) -> None:
        self._context.browser.print()
