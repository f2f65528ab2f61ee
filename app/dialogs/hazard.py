"""Giving a hazard its title and note, to save or rename it."""

from collections.abc import Callable
from dataclasses import replace

from app.campaigns.model import Campaign, Hazard, Stamp
from app.events import hazards
from app.formats.html import Node, tag
from app.forms.fields import Values, by_name
from app.forms.kinds import NOTE, TITLE
from app.forms.reading import read_fields
from app.session.context import Context
from app.session.panel import Dialog
from app.views.actions import Do, Handlers
from app.views.fields import BoundField, Form, fields_view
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
        self._has_own_note = NOTE.name in hazard.texts
        self._borrow_note()
        context.browser.reveal(f"field-{self._form().ids(TITLE).id}")

    def _form(self) -> Form:
        return Form(
            self.view_state,
            *read_fields((TITLE, NOTE), self._hazard.texts, Values(Units(), {})),
            owner="hazard",
        )

    def find(self, name: str) -> BoundField | None:
        return self._form().found(_FIELDS.get(name))

    def edit(self, name: str, text: str) -> None:
        self._has_own_note |= name == NOTE.name
        self._put(name, text)
        self._borrow_note()

    def _borrow_note(self) -> None:
        if not self._has_own_note:
            twin = self._replaced()
            self._put(NOTE.name, twin.texts.get(NOTE.name, "") if twin else "")

    def _put(self, name: str, text: str) -> None:
        self._hazard = replace(self._hazard, texts={**self._hazard.texts, name: text})

    def _replaced(self) -> Hazard | None:
        """The saved hazard that this would replace. It lends its note, until one is typed."""
        return None if self._hazard.id else hazards.namesake(self.context.campaign, self._hazard)

    def actions(self) -> Handlers:
        return {Do.SAVE: self._save}

    def _save(self, _: str) -> None:
        form, context = self._form(), self.context
        title, note = form.value(TITLE), form.value(NOTE)
        if not title:
            raise Refusal("Give it a title.")
        hazard = replace(self._hazard, texts=hazards.titled(self._hazard.texts, title, note))

        def save(campaign: Campaign, stamp: Stamp) -> Campaign:
            if hazard.id:
                return hazards.rename(campaign, stamp, hazard.id, title, note)
            return hazards.save(campaign, stamp, hazard)

        context.change(save)
        context.dialog, context.toast = None, f"Saved {hazard.title}."
        if self._saved:
            self._saved(hazard)

    def view(self) -> Node:
        twin = self._replaced()
        advice = (
            f"This replaces the saved {twin.title}."
            if twin
            else "It is saved without its people or dice."
        )
        return [
            fields_view(self._form(), _FIELDS.values()),
            tag(
                "p.help",
                "Whoever gets its link can read the note. ",
                not self._hazard.id and advice,
            ),
            button("Save", Do.SAVE, style="primary"),
        ]
