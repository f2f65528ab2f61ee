"""The dialog for a ruling: what the game leaves open, what we do, and how to change it."""

from typing import Protocol

from app.campaigns import history
from app.events.phases import Applied, Phase
from app.formats.html import Node, tag
from app.forms.fields import Fields, Texts
from app.forms.kinds import ruling_field
from app.games import load_game
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.actions import Do
from app.views.fields import field_view
from app.views.widgets import button, ruling_text
from rules.rulings import Adjustable
from rules.text import Refusal


class EventForm(Protocol):
    """What this dialog needs of an event's screen, to change a ruling from there."""

    phase: Phase

    def edit_all(self, texts: Texts) -> None: ...


class RulingDialog(Dialog):
    """Explains one ruling and, if it is adjustable, lets the user change it."""

    def __init__(self, context: Context, name: str, event: EventForm | None = None) -> None:
        """Open on the game's ruling of this name, or raise a Refusal if there is none.

        A change is passed to `event`. Without an event, it is saved in the table's settings.
        """
        super().__init__(context)
        found = [ruling for ruling in load_game(context.game_id).rulings if ruling.name == name]
        if not found:
            raise Refusal("This version has no such ruling.")
        self._ruling = found[0]
        self._event = event
        self.title = found[0].title

    @property
    def _event_settings(self) -> Texts:
        """Return the settings that the event's link or hazard has in place of the table's."""
        return self._event.phase.own_settings(self.context.campaign) if self._event else {}

    @property
    def fields(self) -> Fields:
        """Return the field that changes the ruling, or no fields if it is not adjustable."""
        return (ruling_field(self._ruling),) if isinstance(self._ruling, Adjustable) else ()

    @property
    def texts(self) -> Texts:
        """Return the settings in force: the event's own, over the table's."""
        return {**self.context.campaign.settings, **self._event_settings}

    def holds_back(self, name: str) -> bool:
        """Return True, so that a ruling is saved only when its typing ends."""
        return True

    def edit(self, name: str, text: str) -> None:
        """Change the ruling through the event, or in the table's settings if there is no event."""
        if self._event:
            self._event.edit_all({name: text})
        else:
            self.save_settings({name: text})

    def view(self) -> Node:
        """Draw what the game leaves open, the ruling and, if it is adjustable, its controls."""
        return [ruling_text(self._ruling), bool(self.fields) and self._controls_view()]

    def _controls_view(self) -> Node:
        """Draw the field that changes the ruling, with a note on how far a change reaches.

        If the event's result has been applied, it draws a Correct this button instead.
        """
        campaign, phase = self.context.campaign, self._event.phase if self._event else None
        if isinstance(phase, Applied):
            logged = history.find(campaign.standing, phase.entry_id)
            how = "This result has been applied. Correcting it undoes it, and keeps its dice."
            return logged is not None and [
                tag("p.help", how),
                button("Correct this", Do.UNDO_ENTRY, logged.entry.id, "primary"),
            ]
        scope = f"A change is saved for {campaign.name}, and Undo takes it back."
        if self._event_settings or self.context.embedded:
            scope = "A change holds for this event alone."
        return [field_view(self.form, self.fields[0]), tag("p.help", scope)]
