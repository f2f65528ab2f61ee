"""The Hazards screen, which lists a campaign's saved hazards and its game's ready-made ones."""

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
from app.screens.takes_files import ImportingScreen
from app.ui.context import Context


class HazardsScreen(ImportingScreen):
    title = "Hazards"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/hazards"
        self._cached_view: tuple[object, Node] = (None, None)

    def _find(self, hazard_id: str) -> Hazard:
        """Return the saved or ready-made hazard with this id, or raise Refusal."""
        return find(self.context.campaign, hazard_id)

    def _open_editor(self, hazard: Hazard) -> None:
        from app.dialogs.hazard import HazardDialog

        self.context.dialog = HazardDialog(self.context, hazard, self._reveal_row)

    def edit_hazard(self, hazard_id: str) -> None:
        """Open the hazard editor on this hazard."""
        self._open_editor(self._find(hazard_id))

    def _reveal_row(self, saved: Hazard) -> None:
        """Scroll to the row of a hazard that has just been saved."""
        self.context.browser.reveal(row_id(saved))

    def new(self, place: str) -> None:
        """Open the hazard editor on a new hazard in this place."""
        event = load_game(self.context.game_id).events[0]
        self._open_editor(Hazard("", event.id, with_texts({}, {PLACE.name: place})))

    def new_place(self, _: str) -> None:
        """Open the hazard editor on a new hazard, at the field that names its place.

        A place is only a name that hazards share, so it starts with its first hazard.
        """
        self.new("")
        self.context.browser.reveal(f"field-dialog-{PLACE.name}")

    def save_ready_made(self, hazard_id: str) -> None:
        """Open the hazard editor on a copy of a ready-made hazard, for the user to save."""
        self._open_editor(replace(self._find(hazard_id), id=""))

    def remove(self, hazard_id: str) -> None:
        """Remove a saved hazard from the campaign."""
        self.context.make_change(partial(hazards.remove, hazard_id=hazard_id))

    def share(self, hazard_id: str) -> None:
        """Open the dialog that shares one hazard."""
        from app.dialogs.share_event import share_hazard

        self.context.dialog = share_hazard(self.context, self._find(hazard_id))

    def share_place(self, place: str) -> None:
        """Open the dialog that shares the hazards of one place."""
        from app.dialogs.share_event import share_place

        self.context.dialog = share_place(self.context, place)

    def rename_place(self, place: str) -> None:
        """Open the dialog that renames a place."""
        from app.dialogs.rename_place import RenamePlaceDialog

        self.context.dialog = RenamePlaceDialog(self.context, place)

    def view(self) -> Node:
        """Draw the saved hazards by place, and the game's ready-made ones.

        The drawing is reused until the campaign's name, hazards or settings, or the folds, change.
        """
        campaign = self.context.campaign
        # The view is cached: each letter typed in the editor redraws this screen too, and each
        # row has to work out a whole answer.
        state = (campaign.name, campaign.hazards, campaign.settings, dict(self.folds))
        if state != self._cached_view[0]:
            self._cached_view = (state, hazards_view(self))
        return self._cached_view[1]
