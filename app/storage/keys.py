"""Storing text by key, as a browser's local storage does."""

from contextlib import suppress
from typing import Protocol


class StorageFull(OSError):
    """The text does not fit in the room that the browser allows."""


class Storage(Protocol):
    """A place that keeps text by key, such as the browser's local storage.

    Both methods raise OSError when the browser refuses. Setting None removes the key.
    """

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str | None) -> None: ...


class MemoryStorage:
    """A `Storage` that keeps its text in a dict, and so only until the page closes."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str | None) -> None:
        """Keep the text under this key, or delete the key if `text` is None."""
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text


class KeyValueStore:
    """Small texts that are kept between visits, by name.

    If the browser refuses to store one, it lasts until the page closes.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}

    def get(self, name: str) -> str:
        """Return the text kept under this name, or "" if there is none or storage is denied."""
        if name in self._unsaved:
            return self._unsaved[name]
        with suppress(OSError):
            return self._storage.get(f"hard-landing.{name}") or ""
        return ""

    def set(self, name: str, text: str) -> None:
        """Keep text under this name, in memory if the browser refuses it. Blank text removes it."""
        try:
            self._storage.set(f"hard-landing.{name}", text or None)
            self._unsaved.pop(name, None)
        except OSError:
            self._unsaved[name] = text
