"""What differs between two drawings of one shape, so that the page need not parse them again.

Most inputs change only words and attributes. `html.tag` escapes every `<` and `>` of text, and
every quote of an attribute, so a drawing can be cut at those.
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
"""An attribute and its value. Or else `TEXT` for an element's one text, `REMOVE` for an
attribute, and `CHECKED` or `VALUE` for what an input holds."""
Patch = tuple[int, str, str]
"""A change, after its element's place in the order in which they open."""


class Drawn:
    """Each piece is a tag without its `<`, and the text after it."""

    def __init__(self, html: str) -> None:
        self._pieces = html.split("<")
        # The first piece is whatever stands before any tag.
        opens = [piece[0] != "/" for piece in self._pieces[1:]]
        self._element_indexes = list(accumulate(opens, initial=-1))
        self.elements = sum(opens)

    def patches_to(self, html: str) -> list[Patch] | None:
        """Become this drawing, if it has the same shape. If not, None, and nothing changes."""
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
    """From one piece to the other. Rows are alike, so most pairs come up again."""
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
    return dict(_ATTRIBUTE.findall(tag))


def _attribute_changes(old_tag: str, tag: str) -> list[Change] | None:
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
