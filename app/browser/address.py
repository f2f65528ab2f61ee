"""This page's entry in the browser's history: its address, and the memo that is kept with it."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from app.storage.keys import KeyValueStore

_LATE_MEMO = "late-memo"
_UNDER, _OVER = "<", ">"
"""An open panel has an entry of its own, over its screen's, so that Back can close it."""


def _split_mark(state: object) -> tuple[str, str]:
    text = state if isinstance(state, str) else ""
    return (text[0], text[1:]) if text.startswith((_UNDER, _OVER)) else ("", text)


class Address:
    def __init__(self) -> None:
        self.fragment = ""
        self._memo = ""
        self._mark = ""

    @property
    def has_moved(self) -> bool:
        """If so, its `hashchange` is on the way."""
        return bool(window.location.hash != self.fragment)

    def _read_history(self) -> None:
        self._mark, state = _split_mark(window.history.state)
        self.fragment = window.location.hash
        # WebKit keeps the state when an address is replaced, so a memo says whose it is.
        fragment, _, memo = state.partition("\n")
        self._memo = memo if fragment == self.fragment else ""

    @property
    def _fragment_and_memo(self) -> str:
        return json.dumps([self.fragment, self._memo])

    def arrive(self, tab: KeyValueStore, leaving: str = "") -> str:
        """Take up the entry that the browser is now at, and give its memo.

        `leaving` is the memo of the screen that was shown until now.
        """
        left_at, _, late_memo = tab.get(_LATE_MEMO).partition("\n")
        if leaving:
            self.leave(tab, leaving)
        self._read_history()
        return late_memo if left_at == self._fragment_and_memo else self._memo

    def leave(self, tab: KeyValueStore, memo: str) -> None:
        """Once Back or a reload has begun, it is too late to write the last keystrokes there."""
        is_late = self._memo not in ("", memo)
        tab.set(_LATE_MEMO, f"{self._fragment_and_memo}\n{memo}" if is_late else "")

    def write(self, link: str, memo: str) -> None:
        fragment = window.URL.new(link, window.location.href).hash
        state = f"{self._mark}{fragment}\n{memo}"
        # Compared with the browser's own, since a tap on a link to this very address wipes it.
        if not self.has_moved and (fragment, state) != (self.fragment, window.history.state):
            with suppress(JsException):
                window.history.replaceState(state, "", link)
                self._read_history()

    def make_room_for_back(self) -> None:
        if self._mark != _OVER and not self.has_moved:
            state = _split_mark(window.history.state)[1]
            with suppress(JsException):
                window.history.replaceState(_UNDER + state, "")
                window.history.pushState(_OVER + state, "")
                self._read_history()

    def came_back_under(self) -> bool:
        """Whether Back has only left a panel's entry. This one then stands for the same screen."""
        is_under = self._mark == _OVER and _split_mark(window.history.state)[0] == _UNDER
        if is_under:
            self._read_history()
        return is_under
