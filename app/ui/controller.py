"""What screens and dialogs have in common: fields to type in, and folds to open."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from app.campaigns import settings
from app.formats.html import Node
from app.formats.links import read_query
from app.forms import faces
from app.forms.fields import Field, Fields, Texts, Values, by_name
from app.forms.metric import as_stored
from app.forms.reading import Reading, read_over
from app.ui.context import Context
from app.views.form import BoundField, Form, ViewState, ids
from app.views.shell import Bar
from rules.text import Refusal
from rules.units import Units


class Controller:
    """A button names one of its methods. A Refusal from any of them is shown to the player."""

    title = ""
    owner = ""
    """Starts the ids of its fields, where the page behind it may have the same."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.typed: dict[str, str] = {}
        self.folds: dict[str, bool] = {}
        """Whether each is open, for those that have been opened or closed."""
        self.unsaved: dict[str, str] = {}
        """Text that is held back until its typing ends, by field name."""
        self._typing = ("", "")

    def view(self) -> Node:
        raise NotImplementedError

    @property
    def fields(self) -> Fields:
        return ()

    @property
    def texts(self) -> Texts:
        """What its fields hold."""
        return self.typed

    @property
    def units(self) -> Units:
        return Units()

    def read(self) -> Reading:
        return read_over(self.fields, self.texts, self.unsaved, Values(self.units, {}))

    @property
    def form(self) -> Form:
        return Form(self.view_state, *self.read(), owner=self.owner)

    def find(self, name: str) -> BoundField | None:
        """The field that has this name in the form."""
        return self.form.found(by_name(self.fields).get(name))

    def reveal(self, field: Field[Any]) -> None:
        self.context.browser.reveal(f"field-{ids(field, owner=self.owner).id}")

    def edit(self, name: str, text: str) -> None:
        """Change a field's text, given as a link would give it."""
        self.typed[name] = text

    def edit_all(self, texts: Texts) -> None:
        """Change several fields at one tap."""
        for name, text in texts.items():
            self.edit(name, text)

    def save_settings(self, texts: Texts) -> None:
        """Change the table's settings, as one step."""
        toast_start = f"Saved for {self.context.campaign.name}. "
        self.context.make_change(
            partial(settings.change, texts=texts), lambda entry: toast_start + entry.summary
        )

    def holds_back(self, name: str) -> bool:
        """Whether editing this field is a step, of which no half-typed part may be saved."""
        return False

    def leave(self, name: str) -> None:
        """Typing in a field has ended. Text that is refused stays in its box."""
        if name in self.unsaved:
            self._typing = ("", "")
            self.edit(name, self.unsaved[name])
            self.unsaved.pop(name, None)

    def finish_typing(self) -> None:
        """A tap on a phone, Back and a reload all leave a field without saying so."""
        self._typing = ("", "")
        # One that is refused must not keep the others from being saved.
        for name in sorted(self.unsaved, key=self._is_refused):
            self.leave(name)

    def _is_refused(self, name: str) -> bool:
        found = self.find(name)
        return found is not None and found.state.refused

    def campaign_changed(self) -> None:
        """The campaigns have changed, here or in another tab."""

    def type(self, name: str, text: str) -> None:
        name, box_index = faces.field_and_box(name)
        if not (found := self.find(name)):
            return
        self._typing = (faces.box_name(found.ids.id, box_index), text)
        if found.field.roll and not found.field.roll.is_sum:
            text = faces.with_box(found.state, box_index, text)
        stored = as_stored(found.field, text, metric=self.context.campaign.metric)
        if found.field.control in ("text", "number", "stepper") and self.holds_back(name):
            self.unsaved[name] = stored
        else:
            self.edit(name, stored)

    @property
    def view_state(self) -> ViewState:
        return ViewState(self.context.campaign.metric, self._typing, self.folds)

    def set(self, query: str) -> None:
        texts = read_query(query)
        self.unsaved = {name: text for name, text in self.unsaved.items() if name not in texts}
        self.edit_all(texts)

    def step_up(self, name: str) -> None:
        self._add_to_field(name, 1)

    def step_down(self, name: str) -> None:
        self._add_to_field(name, -1)

    def _add_to_field(self, name: str, amount: int) -> None:
        found = self.find(name)
        # A field that is refused already says what is wrong with its text.
        if found and not found.state.refused:
            value = found.field.default if found.state.value is None else found.state.value
            self.edit(name, str((value or 0) + amount))

    def fold(self, request: str) -> None:
        verb, _, name = request.partition(" ")
        self.folds[name] = verb == "open"


class Dialog(Controller):
    """Opens over a screen, and takes all typing while it is open."""

    owner = "dialog"

    def close(self, _: str = "") -> None:
        self.context.dialog = None


class Screen(Controller):
    route = "/"
    in_game = True
    """Whether the header shows the campaign and its game's tabs."""
    unknown: Sequence[str] = ()
    """The parameters of a link to a screen that takes none."""

    @property
    def has_panel(self) -> bool:
        """Whether someone is open, whom Escape and Back close."""
        return False

    def bar(self) -> Bar:
        return Bar()

    def results(self) -> Texts:
        """For people's scripts, by the names in docs/links.md."""
        return {}

    def link(self) -> str | None:
        """The address for what the screen holds, or None to leave the address alone."""
        return None

    def catch_up(self, typed: Texts) -> None:
        """Take what was typed before Python had loaded. The last field may be half typed."""
        for name, text in typed.items():
            self.type(name, text)

    def memo(self) -> str:
        """What Back, or a reload, needs besides the address to show this screen as it is."""
        return ""

    def keep(self) -> None:
        """Remember what was typed, for coming back to this screen."""

    def take_file(self, content: bytes) -> None:
        raise Refusal("Files are imported from the list of campaigns.")
