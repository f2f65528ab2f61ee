"""The dialog with which Roll asks, once, which dice someone rolls."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from app.calculator.answer import PersonAnswer
from app.formats.html import Node, tag
from app.forms.fields import Fields, Option, Texts
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.fields import field_view
from app.views.widgets import button
from rules.text import Refusal

_EXAMPLES = tuple(Option(dice, dice) for dice in ("d20", "2d6", "3d6", "2d10"))


class OwnDiceDialog(Dialog):
    """Asks which dice each person rolls, such as 2d6, where the app has not been told."""

    title = "What do they roll?"

    def __init__(
        self, context: Context, people: Sequence[PersonAnswer], done: Callable[[Texts], None]
    ) -> None:
        """Make a field for each person's dice. `done` is given what is typed, by field name.

        `people` must not be empty, and each one's role must have `own_dice`.
        """
        super().__init__(context)
        self._done = done
        self._fields: Fields = ()
        for each in people:
            assert each.role.own_dice
            on_sheet, box = each.role.own_dice
            # A member's sheet changes only on Apply, which keeps what was typed in the box.
            name = (
                each.prefix + (box if each.person.id in context.campaign.by_id else on_sheet).name
            )
            label = each.label if len(people) > 1 else on_sheet.label
            self._fields += (replace(on_sheet, name=name, label=label, options=_EXAMPLES),)
        self.reveal(self._fields[0])

    @property
    def fields(self) -> Fields:
        return self._fields

    def roll(self, _: str) -> None:
        """Close the dialog, and pass the typed dice to the caller to roll.

        It raises a Refusal if any are invalid, or if none were typed.
        """
        for name in self.read().refused:
            raise Refusal(self.form.states[name].note)
        if not (given := {name: text for name, text in self.typed.items() if text.strip()}):
            raise Refusal("Type their dice, or tap some.")
        self.close()
        self._done(given)

    def view(self) -> Node:
        """Draw a field for each person's dice, and the Roll button."""
        said = "It is on their character sheet. With real dice, type the total instead."
        return [
            [field_view(self.form, field) for field in self.fields],
            tag("div.dialog-foot", tag("p.help", said), button("Roll", self.roll, style="primary")),
        ]
