"""What screens and dialogs have in common: fields to type in, and folds to open."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from app.campaigns import settings
from app.formats.html import Node
from app.formats.links import read_query
from app.forms import faces
from app.forms.fields import Field, Fields, Texts, Values, by_name
from app.forms.metric import as_shown, as_stored
from app.forms.reading import Reading, read_with_typing
from app.ui.context import Context
from app.views.form import BoundField, Form, ViewState, ids
from app.views.shell import Bar
from rules.text import Refusal
from rules.units import Units, is_bare


class Controller:
    """The base of every screen and dialog, which holds what is typed and handles taps.

    A button names one of its methods. A Refusal from any of them is shown to the player.
    """

    title = ""
    owner = ""
    """A prefix for its fields' element ids, since the page behind it may have the same fields."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.typed: dict[str, str] = {}
        self.folds: dict[str, bool] = {}
        """Whether each collapsible section is open, by name, if it has been opened or closed."""
        self.unsaved: dict[str, str] = {}
        """Text that is held back until its typing ends, by field name."""
        self._typing = ("", "")
        self._metric_boxes: dict[str, bool] = {}

    def view(self) -> Node:
        """Draw the content: a screen's page between the header and the bar, or a dialog's body.

        Every subclass must override it.
        """
        raise NotImplementedError

    @property
    def fields(self) -> Fields:
        """Return the fields that this screen or dialog has."""
        return ()

    @property
    def texts(self) -> Texts:
        """Return the text that each field holds, by field name."""
        return self.typed

    @property
    def units(self) -> Units:
        """Return the units and rulings with which typed measurements are read."""
        return Units()

    def read(self) -> Reading:
        """Read the fields' text, saved or not, into values, notes and refusals."""
        return read_with_typing(self.fields, self.texts, self.unsaved, Values(self.units, {}))

    @property
    def form(self) -> Form:
        """Return the fields' values and states as a `Form`, ready for a view to draw."""
        return Form(self.view_state, *self.read(), owner=self.owner)

    def find(self, name: str) -> BoundField | None:
        """Return the field with this name, with its state and ids, or None if there is none."""
        return self.form.bind(by_name(self.fields).get(name))

    def reveal(self, field: Field[Any]) -> None:
        """Scroll this field into view and put the caret in it."""
        self.context.browser.reveal(f"field-{ids(field, owner=self.owner).id}")

    def edit(self, name: str, text: str) -> None:
        """Set a field's text, which is written as it would be in a link."""
        self.typed[name] = text

    def edit_all(self, texts: Texts) -> None:
        """Set the text of several fields at once, as one tap on a preset does."""
        for name, text in texts.items():
            self.edit(name, text)

    def save_settings(self, texts: Texts) -> None:
        """Save these campaign settings as one logged change, and say so in a toast."""
        toast_start = f"Saved for {self.context.campaign.name}. "
        self.context.make_change(
            partial(settings.change, texts=texts), lambda entry: toast_start + entry.summary
        )

    def holds_back(self, name: str) -> bool:
        """Return whether this field's text should be saved only once typing in it has ended.

        That is for a field whose edit is a logged change, so that half-typed text is never logged.
        """
        return False

    def leave(self, name: str) -> None:
        """Save the text that was held back for this field, now that typing in it has ended.

        Text that is refused stays in its box.
        """
        if name in self.unsaved:
            self._typing = ("", "")
            self.edit(name, self.unsaved[name])
            self.unsaved.pop(name, None)

    def finish_typing(self) -> None:
        """Save all the text that is being held back.

        A tap on a phone, Back and a reload all leave a field without the browser reporting it.
        """
        self._typing = ("", "")
        # Refused fields go last, so that they cannot keep the others from being saved.
        for name in sorted(self.unsaved, key=self._is_refused):
            self.leave(name)

    def _is_refused(self, name: str) -> bool:
        found = self.find(name)
        return found is not None and found.state.refused

    def campaign_changed(self) -> None:
        """React to a change in the campaigns, made here or in another tab. It is for overriding."""

    def type(self, name: str, text: str) -> None:
        """Handle input in a field: apply its new text now, or hold it back until typing ends.

        `name` may be one of the two boxes of a pair of dice, and `text` is as the user sees it.
        """
        name, box_index = faces.field_and_box(name)
        if not (found := self.find(name)):
            return
        is_metric = self._metric_boxes[found.ids.id] = self._is_metric(found)
        self._typing = (faces.box_name(found.ids.id, box_index), text)
        if found.field.roll and not found.field.roll.is_sum:
            text = faces.with_box(found.state, box_index, text)
        stored = as_stored(found.field, text, metric=is_metric)
        if found.field.control in ("text", "number", "stepper") and self.holds_back(name):
            self.unsaved[name] = stored
        else:
            self.edit(name, stored)

    @property
    def view_state(self) -> ViewState:
        """Return how the form is being looked at: its units, the box being typed in, and folds."""
        return ViewState(self.context.campaign.metric, self._typing, self.folds, self._metric_boxes)

    def _is_metric(self, box: BoundField) -> bool:
        return self.view_state.is_metric(box.field, box.ids.id, box.state.text)

    def switch_unit(self, name: str) -> None:
        """Switch one box between the game's unit and metric. Its digits stay as they are."""
        if box := self.find(name):
            is_metric = self._metric_boxes[box.ids.id] = not self._is_metric(box)
            if is_bare(digits := as_shown(box.field, box.state.text)):
                self.edit(name, as_stored(box.field, digits, metric=is_metric))

    def set(self, query: str) -> None:
        """Set the fields in a query string such as `height=40`, dropping their unsaved text."""
        texts = read_query(query)
        self.unsaved = {name: text for name, text in self.unsaved.items() if name not in texts}
        self.edit_all(texts)

    def step_up(self, name: str) -> None:
        """Add 1 to the number in this field."""
        self._add_to_field(name, 1)

    def step_down(self, name: str) -> None:
        """Subtract 1 from the number in this field."""
        self._add_to_field(name, -1)

    def _add_to_field(self, name: str, amount: int) -> None:
        """Add `amount` to this field's number, or to its default if it is blank."""
        found = self.find(name)
        # A field that is refused already says what is wrong with its text.
        if found and not found.state.refused:
            value = found.field.default if found.state.value is None else found.state.value
            self.edit(name, str((value or 0) + amount))

    def fold(self, request: str) -> None:
        """Open or close a collapsible section, given `open NAME` or `close NAME`."""
        verb, _, name = request.partition(" ")
        self.folds[name] = verb == "open"


class Dialog(Controller):
    """A controller that opens over a screen, and takes all typing while it is open."""

    owner = "dialog"

    def close(self, _: str = "") -> None:
        self.context.dialog = None


class Screen(Controller):
    """A controller that fills the page and has an address of its own."""

    route = "/"
    in_game = True
    """Whether the header shows the campaign and its game's tabs."""
    unknown: Sequence[str] = ()
    """The names of the link's parameters that this screen cannot use, for a notice to list."""

    @property
    def open_panel(self) -> str:
        """Return the name of the fold that is open as a panel, or "" if none is."""
        return ""

    @property
    def has_panel(self) -> bool:
        """Return whether a panel is open over the lower part of the page."""
        return False

    def close_panel(self, _: str) -> None:
        """Close the open panel. Escape and Back do this."""

    def bar(self) -> Bar:
        """Return what the bar pinned at the bottom of the page should show."""
        return Bar()

    def results(self) -> Texts:
        """Return the results that users' scripts can read, by the names in docs/links.md."""
        return {}

    def link(self) -> str | None:
        """Return the address for what the screen holds, or None to leave the address alone."""
        return None

    def catch_up(self, typed: Texts) -> None:
        """Enter what the user typed before Python had loaded. The last field may be half typed."""
        for name, text in typed.items():
            self.type(name, text)

    def memo(self) -> str:
        """Return the state that Back or a reload needs, besides the address, to restore this."""
        return ""

    def keep(self) -> None:
        """Remember what was typed, so that it is there when the user comes back to this screen."""

    def take_file(self, content: bytes) -> None:
        """Import a file that the user has given. Screens that take no files raise Refusal."""
        raise Refusal("Files are imported from the list of campaigns.")
