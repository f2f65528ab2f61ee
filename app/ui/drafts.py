"""Drafts, which hold what is typed and not yet saved. They are per tab and outlast a reload."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from app.formats import schema
from app.formats.schema import Record, record
from app.storage.keys import KeyValueStore
from rules.text import Refusal

R = TypeVar("R", bound=Record)


@record
class Typed(Record):
    """A draft that is only the text of some fields."""

    texts: Mapping[str, str]


def read_draft(text: str, cls: type[R]) -> R | None:
    """Parse a stored draft as a `cls`.

    Return None if the text is blank, or if another release wrote it in another shape.
    """
    with suppress(Refusal):
        return schema.read(cls, schema.parse(text)) if text else None
    return None


class Drafts:
    """This tab's drafts, each stored under a name."""

    def __init__(self, tab: KeyValueStore) -> None:
        self._tab = tab

    def get(self, name: str, cls: type[R]) -> R | None:
        """Return the draft with this name, or None if there is none that can be read as a `cls`."""
        return read_draft(self._tab.get(f"draft.{name}"), cls)

    def put(self, name: str, draft: Record | None) -> None:
        """Store a draft under this name, or clear it if `draft` is None."""
        self._tab.set(f"draft.{name}", schema.write(draft) if draft else "")
