"""A ruling: what the game leaves open, what we do, and how to change it."""

from typing import Protocol

from app.campaigns import members
from app.dialogs.ruling_view import ruling_dialog_view
from app.events.model import Model, own_settings
from app.formats.html import Node
from app.forms.fields import Texts, Values
from app.forms.kinds import ruling_field
from app.forms.reading import read_fields
from app.games import load_game
from app.panels.context import Context
from app.panels.panel import Dialog
from app.views.fields import BoundField, Form
from rules.rulings import Adjustable
from rules.text import Refusal


class EventForm(Protocol):
    model: Model

    def edit_all(self, texts: Texts) -> None: ...


class RulingDialog(Dialog):
    def __init__(self, context: Context, name: str, event: EventForm | None = None) -> None:
        """Without an event, it changes the table's."""
        super().__init__(context)
        found = [ruling for ruling in load_game(context.game_id).rulings if ruling.name == name]
        if not found:
            raise Refusal("This version has no such ruling.")
        self._ruling = found[0]
        self._event = event
        self._field = ruling_field(found[0]) if isinstance(found[0], Adjustable) else None
        self.title = found[0].title

    @property
    def _own(self) -> Texts:
        return own_settings(self._event.model, self.context.campaign) if self._event else {}

    def _form(self) -> Form:
        campaign, fields = self.context.campaign, (self._field,) if self._field else ()
        texts = {**campaign.settings, **self._own, **self.unsaved}
        reading = read_fields(fields, texts, Values(members.units_of(campaign), {}))
        return Form(self.view_state, *reading, owner="dialog")

    def find(self, name: str) -> BoundField | None:
        return self._form().found(self._field if self._field and name == self._field.name else None)

    def holds_back(self, name: str) -> bool:
        return True

    def edit(self, name: str, text: str) -> None:
        if self._event:
            self._event.edit_all({name: text})
        else:
            self.save_settings({name: text})

    def view(self) -> Node:
        model = self._event.model if self._event else None
        return ruling_dialog_view(
            self._ruling,
            self._form(),
            self._field,
            self.context.campaign,
            applied=model.entry_id if model and model.stage == "applied" else "",
            is_the_tables=not self._own and not self.context.embedded,
        )
