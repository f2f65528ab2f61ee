"""A campaign's saved hazards, and its game's ready-made ones."""

from dataclasses import replace

from app.campaigns import hazards
from app.campaigns.model import Hazard
from app.events.hazards import find
from app.formats.html import Node
from app.forms.fields import with_texts
from app.forms.kinds import PLACE
from app.games import load_game
from app.panels.context import Context
from app.screens.hazards_view import READY_MADE, HazardsAction, hazards_view, row_id
from app.screens.takes_files import TakesFiles
from app.views.actions import Handlers


class HazardsScreen(TakesFiles):
    title = "Hazards"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/hazards"
        self._drawn: tuple[object, Node] = (None, None)

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            HazardsAction.NEW: self._new,
            HazardsAction.NEW_PLACE: self._new_place,
            HazardsAction.EDIT: lambda hazard_id: self._edit(self._find(hazard_id)),
            HazardsAction.SAVE_READY_MADE: self._save_ready_made,
            HazardsAction.REMOVE: self._remove,
            HazardsAction.SHARE: self._share,
            HazardsAction.SHARE_PLACE: self._share_place,
            HazardsAction.HAND_OUT_PLACE: self._hand_out_place,
            HazardsAction.RENAME_PLACE: self._rename_place,
        }

    def _find(self, hazard_id: str) -> Hazard:
        return find(self.context.campaign, hazard_id)

    def _edit(self, hazard: Hazard) -> None:
        from app.dialogs.hazard import HazardDialog

        self.context.dialog = HazardDialog(self.context, hazard, self._show)

    def _show(self, saved: Hazard) -> None:
        self.context.browser.reveal(row_id(saved))

    def _new(self, place: str) -> None:
        event = load_game(self.context.game_id).events[0]
        self._edit(Hazard("", event.id, with_texts({}, {PLACE.name: place})))

    def _new_place(self, _: str) -> None:
        """A place is only a name that hazards share, so it starts with its first hazard."""
        self._new("")
        self.context.browser.reveal(f"field-hazard-{PLACE.name}")

    def _save_ready_made(self, hazard_id: str) -> None:
        self._edit(replace(self._find(hazard_id), id=""))

    def _remove(self, hazard_id: str) -> None:
        campaign = self.context.change(lambda each, stamp: hazards.remove(each, stamp, hazard_id))
        self.context.toast = f"{campaign.done[-1].entry.title}."

    def _share(self, hazard_id: str) -> None:
        from app.dialogs.share_event import share_hazard

        self.context.dialog = share_hazard(self.context, self._find(hazard_id))

    def _share_place(self, place: str) -> None:
        from app.dialogs.share_event import share_place

        self.context.dialog = share_place(self.context, place)

    def _hand_out_place(self, place: str) -> None:
        from app.dialogs.hand_out import hand_out

        self.context.dialog = hand_out(self.context, f"place {place}")

    def _rename_place(self, place: str) -> None:
        from app.dialogs.rename_place import RenamePlaceDialog

        self.context.dialog = RenamePlaceDialog(self.context, place)

    def view(self) -> Node:
        campaign = self.context.campaign
        shows_ready_made = self.folds.get(READY_MADE, False)
        # Any dialog may come to show a QR code, with this screen behind it.
        shows_secrets = not self.context.dialog
        # Each letter typed in the editor redraws this too, and a row costs a whole answer.
        state = (campaign.hazards, campaign.settings, shows_ready_made, shows_secrets)
        if state != self._drawn[0]:
            view = hazards_view(
                campaign, shows_ready_made=shows_ready_made, shows_secrets=shows_secrets
            )
            self._drawn = (state, view)
        return self._drawn[1]
