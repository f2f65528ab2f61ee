"""Finding the edits between two versions of some HTML, so that the page need not parse it again.

Most inputs change only words and attributes. `html.tag` escapes every `<` and `>` of text, and
every quote of an attribute, so the markup can be split at those characters.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate, compress, count
from operator import ne

from app.formats.html import unescape

# What these hold is also state that the browser keeps apart from the markup.
_STATEFUL = ("option", "select", "textarea")
_ATTRIBUTE = re.compile(r' ([^ =]+)(?:="([^"]*)")?')
TEXT = "<text>"
REMOVE = "<remove>"
CHECKED = "<checked>"
VALUE = "<value>"


Change = tuple[str, str]
"""One edit to an element: an attribute's name and its new value.

In place of the name, `TEXT` sets the element's only text, `REMOVE` removes the attribute that is
named second, and `CHECKED` or `VALUE` sets what an input holds.
"""
Patch = tuple[int, str, str]
"""An element's index, in the order of the opening tags, followed by a `Change` to it."""


class Drawn:
    """The HTML that was last drawn, kept so that it can be compared with the next.

    It is held in pieces. Each piece is a tag without its `<`, and the text after that tag.
    """

    def __init__(self, html: str) -> None:
        self._pieces = html.split("<")
        # The first piece is whatever stands before any tag.
        opens = [piece[0] != "/" for piece in self._pieces[1:]]
        self._element_indexes = list(accumulate(opens, initial=-1))
        self.elements = sum(opens)

    def patches_to(self, html: str) -> list[Patch] | None:
        """Return the patches that turn the remembered HTML into `html`, and remember that instead.

        If patches cannot do it, as when an element was added, return None and keep the old HTML.
        """
        old, new = self._pieces, html.split("<")
        if len(old) != len(new) or old[0] != new[0]:
            return None
        patches: list[Patch] = []
        for at in compress(count(), map(ne, old, new)):
            following = new[at + 1] if at + 1 < len(new) else ""
            changes = _piece_changes(old[at], new[at], following.partition(">")[0])
            if changes is None:
                return None
            patches += [(self._element_indexes[at], *change) for change in changes]
        self._pieces = new
        return patches


@lru_cache(maxsize=1024)
def _piece_changes(old: str, new: str, next_tag: str) -> tuple[Change, ...] | None:
    """List the edits that turn one tag and its text into another, or return None if none can.

    The result is cached, since rows are alike and most pairs come up again.
    """
    (old_tag, _, old_text), (tag, _, text) = old.partition(">"), new.partition(">")
    name = tag.partition(" ")[0]
    if name != old_tag.partition(" ")[0] or name[0] == "/" or name in _STATEFUL:
        return None
    changes = _attribute_changes(old_tag, tag) if tag != old_tag else []
    if changes is None:
        return None
    if text == old_text:
        return tuple(changes)
    if next_tag != f"/{name}":
        return None  # The text has elements beside it.
    return ((TEXT, unescape(text)), *changes)


@lru_cache(maxsize=1024)
def _attributes_of(tag: str) -> Mapping[str, str]:
    """Parse an opening tag's attributes into their values, still escaped, by name."""
    return dict(_ATTRIBUTE.findall(tag))


def _attribute_changes(old_tag: str, tag: str) -> list[Change] | None:
    """List the edits between two tags' attributes, or return None if their id or name differs."""
    old, new = _attributes_of(old_tag), _attributes_of(tag)
    if old.get("id") != new.get("id") or old.get("name") != new.get("name"):
        return None  # It is another element, and must not inherit this one's focus.
    changes = [(name, unescape(text)) for name, text in new.items() if old.get(name) != text]
    changes += [(REMOVE, name) for name in old if name not in new]
    if not tag.startswith("input "):
        return changes
    # The browser keeps what an input holds apart from its attributes.
    if old.get("value") != new.get("value"):
        changes.append((VALUE, unescape(new.get("value", ""))))
    if ("checked" in old) != ("checked" in new):
        changes.append((CHECKED, "yes" if "checked" in new else ""))
    return changes
