"""A campaign's saved hazards, and its game's ready-made ones."""

from dataclasses import replace
from functools import partial

from app.campaigns import hazards
from app.campaigns.model import Hazard
from app.events.hazards import find
from app.formats.html import Node
from app.forms.fields import with_texts
from app.forms.kinds import PLACE
from app.games import load_game
from app.screens.hazards_view import hazards_view, row_id
from app.screens.takes_files import TakesFiles
from app.ui.context import Context


class HazardsScreen(TakesFiles):
    title = "Hazards"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/hazards"
        self._cached_view: tuple[object, Node] = (None, None)

    def _find(self, hazard_id: str) -> Hazard:
        return find(self.context.campaign, hazard_id)

    def _open_editor(self, hazard: Hazard) -> None:
        from app.dialogs.hazard import HazardDialog

        self.context.dialog = HazardDialog(self.context, hazard, self._reveal_row)

    def edit_hazard(self, hazard_id: str) -> None:
        self._open_editor(self._find(hazard_id))

    def _reveal_row(self, saved: Hazard) -> None:
        self.context.browser.reveal(row_id(saved))

    def new(self, place: str) -> None:
        event = load_game(self.context.game_id).events[0]
        self._open_editor(Hazard("", event.id, with_texts({}, {PLACE.name: place})))

    def new_place(self, _: str) -> None:
        """A place is only a name that hazards share, so it starts with its first hazard."""
        self.new("")
        self.context.browser.reveal(f"field-dialog-{PLACE.name}")

    def save_ready_made(self, hazard_id: str) -> None:
        self._open_editor(replace(self._find(hazard_id), id=""))

    def remove(self, hazard_id: str) -> None:
        self.context.make_change(partial(hazards.remove, hazard_id=hazard_id))

    def share(self, hazard_id: str) -> None:
        from app.dialogs.share_event import share_hazard

        self.context.dialog = share_hazard(self.context, self._find(hazard_id))

    def share_place(self, place: str) -> None:
        from app.dialogs.share_event import share_place

        self.context.dialog = share_place(self.context, place)

    def rename_place(self, place: str) -> None:
        from app.dialogs.rename_place import RenamePlaceDialog

        self.context.dialog = RenamePlaceDialog(self.context, place)

    def view(self) -> Node:
        campaign = self.context.campaign
        # Each letter typed in the editor redraws this too, and a row costs a whole answer.
        state = (campaign.hazards, campaign.settings, dict(self.folds))
        if state != self._cached_view[0]:
            self._cached_view = (state, hazards_view(self))
        return self._cached_view[1]
