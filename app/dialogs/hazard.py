"""Giving a hazard its title and note, to save or rename it."""

from collections.abc import Callable
from dataclasses import replace

from app.actions import Do, Handlers
from app.campaigns.model import Hazard
from app.context import Context
from app.events import hazards
from app.forms.fields import Row, by_name, with_texts
from app.forms.kinds import NOTE, TITLE
from app.forms.reading import read_fields
from app.html import Node, tag
from app.panel import Dialog
from app.views.fields import Form, Found, fields_view
from app.views.parts import button
from rules.text import Refusal
from rules.units import Units

_FIELDS = by_name((TITLE, NOTE))


class HazardDialog(Dialog):
    def __init__(
        self, context: Context, hazard: Hazard, saved: Callable[[Hazard], None] | None = None
    ) -> None:
        super().__init__(context)
        self.title = f"Rename {hazard.title}" if hazard.id else "Save as a hazard"
        self._hazard, self._saved = hazard, saved
        context.browser.reveal(f"field-{self._form().spot(TITLE).id}")

    def _form(self) -> Form:
        return Form(
            self.look,
            *read_fields((TITLE, NOTE), self._hazard.texts, Row(Units(), {})),
            owner="hazard",
        )

    def find(self, name: str) -> Found | None:
        return self._form().found(_FIELDS.get(name))

    def edit(self, name: str, text: str) -> None:
        self._hazard = replace(self._hazard, texts=with_texts(self._hazard.texts, {name: text}))

    def actions(self) -> Handlers:
        return {Do.SAVE: self._save}

    def _save(self, _: str) -> None:
        form, context = self._form(), self.context
        for field in _FIELDS.values():
            if form.state(field).refused:
                raise Refusal(f"{field.label}: {form.state(field).note}")
        if not form.row[TITLE]:
            raise Refusal("Give it a title.")
        tidy = {name: form.row[field] for name, field in _FIELDS.items()}
        hazard = replace(self._hazard, texts=with_texts(self._hazard.texts, tidy))
        context.change(lambda campaign, stamp: hazards.save(campaign, stamp, hazard))
        context.dialog, context.toast = None, f"Saved {hazard.title}."
        if self._saved:
            self._saved(hazard)

    def view(self) -> Node:
        twin = None if self._hazard.id else hazards.namesake(self.context.campaign, self._hazard)
        advice = (
            f"This replaces the saved {twin.title}."
            if twin
            else "It is saved without its people or dice."
        )
        return [
            fields_view(self._form(), _FIELDS.values()),
            tag("p.help", advice),
            button("Save", Do.SAVE, style="primary"),
        ]
