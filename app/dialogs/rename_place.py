"""Giving all of a place's hazards another place."""

from app.campaigns import hazards
from app.dialogs.rename_place_view import RenameAction, rename_view
from app.formats.html import Node
from app.forms.fields import Values
from app.forms.kinds import PLACE
from app.forms.reading import read_fields
from app.panels.context import Context
from app.panels.panel import Dialog
from app.views.actions import Handlers
from app.views.fields import BoundField, Form
from rules.units import Units


class RenamePlaceDialog(Dialog):
    def __init__(self, context: Context, place: str) -> None:
        super().__init__(context)
        self.title = f"Rename {place or hazards.NO_PLACE}"
        self._place = place
        self._texts = {PLACE.name: place}
        context.browser.reveal(f"field-{self._form().ids(PLACE).id}")

    def _form(self) -> Form:
        reading = read_fields((PLACE,), self._texts, Values(Units(), {}))
        return Form(self.view_state, *reading, owner="rename")

    def find(self, name: str) -> BoundField | None:
        return self._form().found(PLACE if name == PLACE.name else None)

    def edit(self, name: str, text: str) -> None:
        self._texts = {name: text}

    def actions(self) -> Handlers:
        return {RenameAction.RENAME: self._rename}

    def _rename(self, _: str) -> None:
        name = " ".join(self._form().value(PLACE).split())
        self.context.change(lambda c, stamp: hazards.rename_place(c, stamp, self._place, name))
        self.context.dialog = None

    def view(self) -> Node:
        return rename_view(self._form())
