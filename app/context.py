"""What every screen can reach: the browser, the party, the dice and the page's overlays."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Protocol

from htpy import Node

from app.party.changes import Stamp
from app.party.format import Saved
from app.party.store import MemoryStorage, Storage, Store

THEME_KEY = "hard-landing.theme"


class Browser(Protocol):
    """The page redraws after it calls any callback given here."""

    storage: Storage
    address: str
    """The page's address, without a fragment."""

    def now(self) -> str: ...
    def go(self, link: str) -> None: ...
    def reveal(self, element_id: str) -> None: ...
    def set_theme(self, theme: str) -> None: ...
    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def load_qr_library(self, done: Callable[[bool], None]) -> None: ...
    def ask_to_persist(self) -> None: ...
    def update(self) -> None: ...


class Context:
    def __init__(self, browser: Browser, random: Random) -> None:
        self.browser, self.random = browser, random
        self.embedded = False
        self.toast = ""
        self.dialog: Callable[[], Node] | None = None
        self.text_shown = ""
        """The text that the open dialog offers to copy or download."""

    @cached_property
    def _party(self) -> Store:
        return Store(self.browser.storage)

    @cached_property
    def _no_party(self) -> Store:
        return Store(MemoryStorage())

    @property
    def store(self) -> Store:
        return self._no_party if self.embedded else self._party

    @property
    def metric(self) -> bool:
        return self.store.saved["settings"]["units"] == "metric"

    def preference(self, key: str) -> str:
        """Something small that this device remembers, apart from the party; '' if it cannot."""
        with suppress(OSError):
            return "" if self.embedded else self.browser.storage.get(key) or ""
        return ""

    def prefer(self, key: str, text: str) -> None:
        if not self.embedded:
            with suppress(OSError):
                self.browser.storage.set(key, text)

    def new_id(self) -> str:
        return "".join(self.random.choices("abcdefghijkmnpqrstuvwxyz23456789", k=7))

    def change(self, change: Callable[[Saved, Stamp], Saved]) -> None:
        self.store.change(lambda saved: change(saved, Stamp(self.new_id(), self.browser.now())))
        self.browser.ask_to_persist()

    def save_rulings(self, settings: dict[str, str]) -> None:
        """A blank setting goes back to the ruling's default."""

        def change(saved: Saved, _: Stamp) -> Saved:
            rulings = {
                name: text
                for name, text in (saved["settings"]["rulings"] | settings).items()
                if text
            }
            return {**saved, "settings": {**saved["settings"], "rulings": rulings}}

        self.change(change)
