"""Reads and writes this page's entry in the browser's history: its address and its memo.

A memo is the text that Back or a reload needs, besides the address, to restore a screen.
"""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from app.storage.keys import KeyValueStore

_LATE_MEMO = "late-memo"
"""The key in the tab's storage for a memo that came too late to be written to the history."""
_UNDER, _OVER = "<", ">"
"""The marks that start the state of a screen's history entry, and of its open panel's.

An open panel has a history entry of its own, over its screen's, so that Back can close it.
"""


def _split_mark(state: object) -> tuple[str, str]:
    """Split a history entry's state into its mark (`_UNDER`, `_OVER` or "") and the rest."""
    text = state if isinstance(state, str) else ""
    return (text[0], text[1:]) if text.startswith((_UNDER, _OVER)) else ("", text)


class Address:
    """The browser's current history entry, as this page last read or wrote it."""

    def __init__(self) -> None:
        self.fragment = ""
        self._memo = ""
        self._mark = ""

    @property
    def has_moved(self) -> bool:
        """Return whether the browser's URL fragment has changed since it was last read.

        If it has, a `hashchange` event is on the way.
        """
        return bool(window.location.hash != self.fragment)

    def _read_history(self) -> None:
        """Load the fragment, the mark and the memo from the browser's current history entry."""
        self._mark, state = _split_mark(window.history.state)
        self.fragment = window.location.hash
        # WebKit keeps the state when an address is replaced, so the state names its address.
        fragment, _, memo = state.partition("\n")
        self._memo = memo if fragment == self.fragment else ""

    @property
    def _fragment_and_memo(self) -> str:
        """Return the fragment and the memo as one string, which identifies this history entry."""
        return json.dumps([self.fragment, self._memo])

    def arrive(self, tab: KeyValueStore, leaving: str = "") -> str:
        """Switch to the history entry that the browser is now at, and return its memo.

        `leaving` is the memo of the screen that was shown until now. If `leave` saved a later memo
        for the new entry, that one is returned.
        """
        left_at, _, late_memo = tab.get(_LATE_MEMO).partition("\n")
        if leaving:
            self.leave(tab, leaving)
        self._read_history()
        return late_memo if left_at == self._fragment_and_memo else self._memo

    def leave(self, tab: KeyValueStore, memo: str) -> None:
        """Save the screen's last memo in the tab's storage, if the history has an older one.

        Once Back or a reload has begun, it is too late to write the last keystrokes to the history.
        """
        is_late = self._memo not in ("", memo)
        tab.set(_LATE_MEMO, f"{self._fragment_and_memo}\n{memo}" if is_late else "")

    def write(self, link: str, memo: str) -> None:
        """Replace the current history entry's address and memo, without navigating.

        It does nothing if both are unchanged, or if the browser has already moved to another
        address.
        """
        fragment = window.URL.new(link, window.location.href).hash
        state = f"{self._mark}{fragment}\n{memo}"
        # Compare with the browser's own state, since a tap on a link to this address wipes it.
        if not self.has_moved and (fragment, state) != (self.fragment, window.history.state):
            with suppress(JsException):
                window.history.replaceState(state, "", link)
                self._read_history()

    def push_panel_entry(self) -> None:
        """Push a second history entry for this screen, so that Back closes the open panel.

        It does nothing if the browser is already at such an entry, or has moved to another address.
        """
        if self._mark != _OVER and not self.has_moved:
            state = _split_mark(window.history.state)[1]
            with suppress(JsException):
                window.history.replaceState(_UNDER + state, "")
                window.history.pushState(_OVER + state, "")
                self._read_history()

    def left_panel_entry(self) -> bool:
        """Return whether Back has only gone from an open panel's history entry to its screen's.

        If so, this object switches to that entry, which stands for the same screen.
        """
        is_under = self._mark == _OVER and _split_mark(window.history.state)[0] == _UNDER
        if is_under:
            self._read_history()
        return is_under
