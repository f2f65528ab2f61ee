"""What can be done to the open campaign from any of its screens."""

from functools import partial

from app.campaigns import changes, history, turn_dice
from app.campaigns.model import Campaign
from app.session.context import Context
from app.views.actions import Do, Handlers
from app.views.log import summary


class CampaignActions:
    def __init__(self, context: Context) -> None:
        self._context = context

    def actions(self) -> Handlers:
        return {
            Do.UNDO: self._undo,
            Do.UNDO_BACK_TO: self._undo_back_to,
            Do.REDO: self._redo,
            Do.NEXT_TURN: self._next_turn,
            Do.CARE: self._care,
        }

    def _undo(self, entry_id: str) -> None:
        """Every Undo button names its entry, so it never undoes what another tab has done since."""
        context = self._context
        context.store.refresh()
        if not history.stands_alone(context.campaign, entry_id):
            from app.dialogs.undo import UndoDialog

            context.dialog = UndoDialog(context, entry_id)
            return
        self._say_undone(context.change(lambda campaign, _: history.undo(campaign, entry_id)))

    def _undo_back_to(self, entry_id: str) -> None:
        self._context.dialog = None
        self._say_undone(self._context.change(lambda c, _: history.undo_back_to(c, entry_id)))

    def _say_undone(self, campaign: Campaign) -> None:
        self._context.toast = f"Undone: {summary(campaign.undone[-1].entry)}"

    def _redo(self, _: str) -> None:
        campaign = self._context.change(lambda campaign, _: history.redo(campaign))
        self._context.toast = f"Redone: {summary(campaign.done[-1].entry)}"

    def _next_turn(self, _: str) -> None:
        context = self._context
        roll_for = partial(turn_dice.roll_for, typed=context.turn_dice.texts, random=context.random)
        campaign = context.change(lambda each, stamp: changes.next_turn(each, stamp, roll_for))
        context.reporting = campaign.done[-1].entry.id
        context.browser.reveal("report")

    def _care(self, member_id: str) -> None:
        from app.dialogs.care import CareDialog

        self._context.dialog = CareDialog(self._context, member_id)
