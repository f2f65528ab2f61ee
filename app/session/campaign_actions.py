"""What can be done to the open campaign from any of its screens."""

from app.campaigns import history
from app.ui.context import Context


class CampaignActions:
    """The button actions that work on every screen, such as Undo, Redo and Print."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def undo(self, _: str) -> None:
        """Undo the open campaign's last change, and say so in a toast.

        If that change chose which member this device's user plays, the choice is undone too.
        """
        self._context.check_other_tabs()
        campaign = self._context.change(lambda each, _: history.undo(each))
        if len(own := campaign.undone[-1].own) == 2:
            self._context.own_character = own[0]
        self._context.toast = f"Undone: {campaign.undone[-1].entry.summary}"

    def redo(self, _: str) -> None:
        """Redo the change that was last undone, and say so in a toast.

        If that change chose which member this device's user plays, the choice is redone too.
        """
        self._context.check_other_tabs()
        campaign = self._context.change(lambda each, _: history.redo(each))
        if len(own := campaign.done[-1].own) == 2:
            self._context.own_character = own[1]
        self._context.toast = f"Redone: {campaign.done[-1].entry.summary}"

    def undo_entry(self, entry_id: str) -> None:
        """Undo one log entry, which need not be the last.

        If later changes would be undone with it, a dialog asks first.
        """
        from app.dialogs.undo import undo_this

        self._context.store.refresh()
        if history.find(self._context.campaign.done[-1:], entry_id):
            self.undo("")
        else:
            undo_this(self._context, entry_id)

    def hand_out(self, what: str) -> None:
        """Open the dialog that hands out `what`, such as "party", as a link, QR code or file."""
        from app.dialogs.hand_out import hand_out

        self._context.dialog = hand_out(self._context, what)

    def ruling(self, name: str) -> None:
        """Open the dialog that explains the named ruling, and changes it if it is adjustable."""
        from app.dialogs.ruling import RulingDialog

        self._context.dialog = RulingDialog(self._context, name)

    def print(self, _: str) -> None:
        self._context.browser.print()
