"""Keeping the party in the browser's storage, without ever overwriting what we have not read."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol

from app.party import format
from app.party.format import NewerVersion, Saved
from rules.text import Refusal

KEY = "hard-landing.party"
SET_ASIDE_KEY = "hard-landing.set-aside"
Problem = Literal["", "denied", "full", "damaged", "newer", "diverged"]


class Storage(Protocol):
    """Both methods raise OSError when the browser refuses."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self.texts[key] = text


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.saved: Saved = format.empty()
        self.stored_text: str | None = None
        """What storage held when we last read or wrote it."""
        self.problem: Problem = ""
        self.reason = ""
        self.unsaved = False
        self.refresh()

    def refresh(self) -> None:
        """Take up whatever another tab has saved."""
        try:
            text = self._storage.get(KEY)
        except OSError:
            self.problem = "denied"
            return
        if text == self.stored_text:
            return
        if self.unsaved:
            # Both tabs now hold changes that the other lacks, and neither may be dropped.
            self.problem = "diverged"
            return
        self.stored_text = text
        try:
            self.saved, self.problem = format.empty() if text is None else format.load(text), ""
        except Refusal as refusal:
            self.problem = "newer" if isinstance(refusal, NewerVersion) else "damaged"
            self.reason = str(refusal)

    def change(self, change: Callable[[Saved], Saved]) -> None:
        self.refresh()
        changed = change(self.saved)
        if changed is not self.saved:
            self.saved, self.unsaved = changed, True
            if self.problem in ("", "full"):
                self._save()

    def set_aside(self) -> None:
        """Move damaged data to a key of its own, so that saving can start again."""
        self.refresh()
        if self.problem != "damaged":
            return
        try:
            kept = self._storage.get(SET_ASIDE_KEY) or ""
            self._storage.set(SET_ASIDE_KEY, f"{kept}{json.dumps(self.stored_text)}\n")
        except OSError:
            raise Refusal("There is no room to keep a copy, so it stays where it is.") from None
        self._save()

    def set_aside_texts(self) -> list[str]:
        with suppress(OSError, ValueError):
            lines = (self._storage.get(SET_ASIDE_KEY) or "").splitlines()
            return [str(json.loads(line)) for line in lines]
        return []

    def _save(self) -> None:
        text = format.dump(self.saved)
        try:
            self._storage.set(KEY, text)
        except OSError:
            self.problem = "full"
        else:
            self.stored_text, self.problem, self.unsaved = text, "", False
