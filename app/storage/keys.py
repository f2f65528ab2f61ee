"""Text by key, as a browser keeps it."""

from contextlib import suppress
from typing import Protocol


class StorageFull(OSError):
    """The text does not fit in the room that the browser allows."""


class Storage(Protocol):
    """Both methods raise OSError when the browser refuses. Setting None removes the key."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str | None) -> None: ...


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str | None) -> None:
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text


class KeyValueStore:
    """Small things worth remembering. If the browser refuses, they last until the page closes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}

    def get(self, name: str) -> str:
        if name in self._unsaved:
            return self._unsaved[name]
        with suppress(OSError):
            return self._storage.get(f"hard-landing.{name}") or ""
        return ""

    def set(self, name: str, text: str) -> None:
        try:
            self._storage.set(f"hard-landing.{name}", text or None)
            self._unsaved.pop(name, None)
        except OSError:
            self._unsaved[name] = text
