"""The dialog that renames a place, by moving all of its hazards to the new name."""

from functools import partial

from app.campaigns import hazards
from app.formats.html import Node, tag
from app.forms.kinds import PLACE
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.fields import field_view
from app.views.widgets import button


class RenamePlaceDialog(Dialog):
    """Asks for a place's new name. The name of another place joins the two."""

    fields = (PLACE,)

    def __init__(self, context: Context, place: str) -> None:
        super().__init__(context)
        self.title = f"Rename {place or hazards.NO_PLACE}"
        self._place = self.typed[PLACE.name] = place
        self.reveal(PLACE)

    def rename(self, _: str) -> None:
        """Move all of the place's hazards to the name that was typed, and close the dialog."""
        name = self.form.value(PLACE)
        self.context.make_change(partial(hazards.rename_place, place=self._place, name=name))
        self.close()

    def view(self) -> Node:
        """Draw the box for the place's new name, and the Rename button."""
        return [
            field_view(self.form, PLACE),
            tag("p.help", "The name of another place joins the two."),
            tag("div.buttons", button("Rename", self.rename, style="primary")),
        ]
