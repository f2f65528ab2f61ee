"""What screens and dialogs have in common: fields to type in, folds to open, and actions."""

from collections.abc import Sequence
from contextlib import suppress

from app.formats.html import Node
from app.formats.links import read_query
from app.forms.fields import Texts
from app.forms.metric import as_stored
from app.session.context import Context
from app.views.actions import Do, Handlers
from app.views.fields import BoundField, ViewState
from app.views.shell import Bar
from rules.text import Refusal, read_integer


class Panel:
    title = ""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.folds: dict[str, bool] = {}
        """Whether each is open, for those that have been opened or closed."""
        self._typing = ("", "")

    def view(self) -> Node:
        raise NotImplementedError

    def actions(self) -> Handlers:
        """A Refusal from any of these is shown to the player."""
        return {
            Do.SET: self._set,
            Do.RAISE: lambda name: self._step(name, 1),
            Do.LOWER: lambda name: self._step(name, -1),
            Do.FOLD: self._fold,
        }

    def find(self, name: str) -> BoundField | None:
        """The field that has this name in the form."""
        return None

    def edit(self, name: str, text: str) -> None:
        """Change a field's text, given as a link would give it."""

    def leave(self, name: str) -> None:
        """Typing in a field has finished."""

    def campaign_changed(self) -> None:
        """The campaigns have changed, here or in another tab."""

    def type(self, name: str, text: str) -> None:
        if found := self.find(name):
            self._typing = (found.ids.id, text)
            self.edit(name, as_stored(found.field, text, metric=self.context.campaign.metric))

    def stop_typing(self) -> None:
        self._typing = ("", "")

    @property
    def view_state(self) -> ViewState:
        return ViewState(
            self.context.campaign.metric, self._typing, self.folds, self.context.turn_dice.texts
        )

    def _set(self, query: str) -> None:
        for name, text in read_query(query).items():
            self.edit(name, text)

    def _step(self, name: str, by: int) -> None:
        if found := self.find(name):
            text = found.state.text.strip()
            with suppress(Refusal):  # The field already says what is wrong with its text.
                self.edit(
                    name, str((read_integer(text) if text else found.field.default or 0) + by)
                )

    def _fold(self, wish: str) -> None:
        verb, _, name = wish.partition(" ")
        self.folds[name] = verb == "open"


class Dialog(Panel):
    """Opens over a screen, and takes all typing while it is open."""


class Screen(Panel):
    route = "/"
    in_game = True
    """Whether the header shows the campaign and its game's tabs."""
    unknown: Sequence[str] = ()
    """The parameters of a link to a screen that takes none."""

    def bar(self) -> Bar:
        return Bar()

    def link(self) -> str | None:
        """The address for what the screen holds, or None to leave the address alone."""
        return None

    def catch_up(self, typed: Texts) -> None:
        """Take what was typed before Python had loaded. The last field may be half typed."""
        for name, text in typed.items():
            self.type(name, text)

    def keep(self, address: str) -> None:
        """Remember what was typed, for coming back to this address."""

    def close(self) -> None:
        """Another screen is opening, or the page is closing."""

    def take_file(self, content: bytes) -> None:
        raise Refusal("Files are imported from the list of campaigns.")
