"""A ruling: what the game leaves open, what we do, and on an event, how to change it."""

from typing import Protocol

from app.events.answer import Answer
from app.formats.html import Node, tag
from app.forms.kinds import ruling_field
from app.games import load_game
from app.session.context import Context
from app.session.panel import Dialog
from app.views.actions import Do
from app.views.fields import BoundField, Form, field_view
from app.views.parts import button
from rules.rulings import Adjustable, Ruling
from rules.text import Refusal

_OWNER = "dialog"


class EventForm(Protocol):
    @property
    def form(self) -> Answer: ...
    def edit(self, name: str, text: str) -> None: ...


def ruling_text(ruling: Ruling) -> Node:
    return [
        tag("p", tag("b", "The game leaves this open. "), ruling.gap),
        tag("p", tag("b", "Our ruling. "), ruling.decision),
    ]


class RulingDialog(Dialog):
    def __init__(self, context: Context, name: str, event: EventForm | None = None) -> None:
        super().__init__(context)
        found = [ruling for ruling in load_game(context.game_id).rulings if ruling.name == name]
        if not found:
            raise Refusal("This version has no such ruling.")
        self._ruling, self._event, self.title = found[0], event, found[0].title
        self._field = ruling_field(found[0]) if isinstance(found[0], Adjustable) else None

    def _form(self, event: EventForm) -> Form:
        return Form(self.view_state, event.form.shared.values, event.form.states, owner=_OWNER)

    def find(self, name: str) -> BoundField | None:
        if not self._event or not self._field or name != self._field.name:
            return None
        return self._form(self._event).found(self._field)

    def edit(self, name: str, text: str) -> None:
        if self._event:
            self._event.edit(name, text)

    def view(self) -> Node:
        field = self._field
        if not field:
            return ruling_text(self._ruling)
        if not self._event:
            return [
                ruling_text(self._ruling),
                tag("a", "Change it for the table", href=f"#/{self.context.game_id}/rulings"),
            ]
        form, differs = self._form(self._event), field.name in self._event.form.setup.texts
        return [
            ruling_text(self._ruling),
            field_view(form, field),
            tag(
                "p.help",
                "This holds for this event alone, until it is saved."
                if differs
                else "This is how your table has it.",
            ),
            differs
            and not self.context.embedded
            and tag(
                "div.buttons",
                button("Save for the table", Do.SAVE_SETTINGS, field.name, "primary"),
                button("Use the table's", Do.TABLE_SETTINGS, field.name),
            ),
        ]
