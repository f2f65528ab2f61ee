"""What the session asks of a screen."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from app.context import Context
from app.forms.reading import FieldState
from app.games.declare import Game
from app.links import read_query
from app.views import dialogs
from app.views.parts import notice
from rules.rulings import Ruling
from rules.text import Refusal, listed, read_integer


class Keyed(NamedTuple):
    """A region that is drawn again only when its key changes, so its fields keep the caret."""

    key: str
    render: Callable[[], Node]


Regions = dict[str, str | Keyed]


class Screen:
    """A tap on `action(label, "x", value)` calls `do_x(value)`; a Refusal from it is shown."""

    title = ""
    game: Game | None = None
    spoken = ""
    """What a screen reader is told after a change."""

    def __init__(self, context: Context, route: str) -> None:
        self.context, self.route = context, route

    def layout(self) -> Node:
        raise NotImplementedError

    def layout_key(self) -> str:
        return self.route

    def regions(self) -> Regions:
        return {}

    def fields(self) -> Mapping[str, FieldState]:
        return {}

    def link(self) -> str | None:
        """The address for what the screen holds, or None to leave the address alone."""
        return None

    def edit(self, name: str, text: str) -> None:
        """A field's text has changed."""

    def party_changed(self) -> None:
        """The party has changed, here or in another tab."""

    def ruling_settings(self, ruling: Ruling) -> Node:
        """How a ruling is changed from this screen's dialog."""
        return None

    def copy(self, text: str) -> None:
        def done(copied: bool) -> None:
            if copied:
                self.context.toast = "Copied."
                return
            if not self.context.dialog:
                self.context.text_shown = text
                self.context.dialog = lambda: dialogs.dialog(
                    "Copy", dialogs.text_to_take(text, "Text")
                )
            self.context.toast = "The clipboard is blocked here. Select the text and copy it."
            self.context.browser.reveal("text-to-take")

        self.context.browser.copy(text, done)

    def do_set(self, query: str) -> None:
        for name, text in read_query(query).items():
            self.edit(name, text)

    def do_raise(self, name: str) -> None:
        self._step(name, 1)

    def do_lower(self, name: str) -> None:
        self._step(name, -1)

    def _step(self, name: str, by: int) -> None:
        text = self.fields().get(name, FieldState()).text.strip()
        try:
            self.edit(name, str((read_integer(text) if text else 0) + by))
        except Refusal:
            return  # The field already says what is wrong with its text.


def quoted(names: Iterable[str]) -> str:
    names = list(names)
    shown = [f"“{name[:40]}”" for name in names[:5]]
    return listed(shown + [f"{len(names) - 5} more"] * (len(names) > 5))


def unknown_notice(names: Iterable[str]) -> Node:
    names = list(names)
    return bool(names) and notice(
        f"Left out, since this screen cannot use it: {quoted(names)}.", urgent=True
    )


class MessageScreen(Screen):
    def __init__(self, context: Context, title: str, message: str) -> None:
        super().__init__(context, "/")
        self.title, self._message = title, message

    def layout_key(self) -> str:
        return self._message

    def layout(self) -> Node:
        return h.section(".panel.narrow")[
            h.h1[self.title], h.p[self._message], h.p["Pick a game above."]
        ]
