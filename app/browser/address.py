"""This page's entry in the browser's history: its address, and the memo that is kept with it."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from app.storage.keys import KeyValueStore

_LATE = "late-memo"


class Address:
    def __init__(self) -> None:
        self.fragment = ""
        self._memo = ""

    @property
    def has_moved(self) -> bool:
        """If so, its `hashchange` is on the way."""
        return bool(window.location.hash != self.fragment)

    def _read(self) -> None:
        state = window.history.state
        self.fragment = window.location.hash
        # WebKit keeps the state when an address is replaced, so a memo says whose it is.
        fragment, _, memo = (state if isinstance(state, str) else "").partition("\n")
        self._memo = memo if fragment == self.fragment else ""

    @property
    def _entry(self) -> str:
        return json.dumps([self.fragment, self._memo])

    def arrive(self, tab: KeyValueStore, leaving: str = "") -> str:
        """Take up the entry that the browser is now at, and give its memo.

        `leaving` is the memo of the screen that was shown until now.
        """
        entry, _, late = tab.get(_LATE).partition("\n")
        if leaving:
            self.leave(tab, leaving)
        self._read()
        return late if entry == self._entry else self._memo

    def leave(self, tab: KeyValueStore, memo: str) -> None:
        """Once Back or a reload has begun, it is too late to write the last keystrokes there."""
        is_late = self._memo not in ("", memo)
        tab.set(_LATE, f"{self._entry}\n{memo}" if is_late else "")

    def write(self, link: str, memo: str) -> None:
        fragment = window.URL.new(link, window.location.href).hash
        state = f"{fragment}\n{memo}"
        # Compared with the browser's own, since a tap on a link to this very address wipes it.
        if not self.has_moved and (fragment, state) != (self.fragment, window.history.state):
            with suppress(JsException):
                window.history.replaceState(state, "", link)
                self._read()
