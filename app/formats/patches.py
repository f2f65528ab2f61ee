"""What differs between two drawings of one shape, so that the page need not parse them again.

Most inputs change only words and attributes. `html.tag` escapes every `<` and `>` of text, and
every quote of an attribute, so a drawing can be cut at those.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from app.formats.html import unescape

# What these hold is also state that the browser keeps apart from the markup.
_STATEFUL = ("option", "select", "textarea")
# A <u> holds a hidden result that comes and goes, so it counts as its parent's content.
_CUT = re.compile("<(?!/?u[ >])")
_ATTRIBUTE = re.compile(r' ([^ =]+)(?:="([^"]*)")?')
COUNTED = ":not(u)"
TEXT = "<text>"
HTML = "<html>"
REMOVE = "<remove>"
WHOLE_INPUT = "<input>"


class Patch(NamedTuple):
    element: int
    """Its place among the `COUNTED` elements, in the order in which they open."""
    attribute: str
    """Or else `TEXT` for its one text, `HTML` for its content, `WHOLE_INPUT`, or `REMOVE`."""
    value: str


def _cut(html: str) -> list[str]:
    return _CUT.split(html) if "</u>" in html else html.split("<")  # The second is quicker.


class Drawn:
    """Each piece is a tag without its `<`, and the text after it."""

    def __init__(self, html: str) -> None:
        self._pieces = _cut(html)
        # The first piece is whatever stands before any tag.
        opens = [piece[0] != "/" for piece in self._pieces[1:]]
        self._places = list(accumulate(opens, initial=-1))

    @property
    def elements(self) -> int:
        return self._places[-1] + 1

    def patches_to(self, html: str) -> list[Patch] | None:
        """Become this drawing, if it has the same shape. If not, None, and nothing changes."""
        old, new = self._pieces, _cut(html)
        if len(old) != len(new) or old[0] != new[0]:
            return None
        patches = []
        for at in [at for at, piece in enumerate(new) if piece != old[at]]:
            (old_tag, _, old_text), (tag, _, text) = old[at].partition(">"), new[at].partition(">")
            name, place = tag.partition(" ")[0], self._places[at]
            if name != old_tag.partition(" ")[0] or name[0] == "/" or name in _STATEFUL:
                return None
            if text != old_text:
                if not "".join(new[at + 1 : at + 2]).startswith(f"/{name}>"):
                    return None  # The text has elements beside it.
                is_words = old_text and text and "<" not in old_text + text
                patch = Patch(place, TEXT, unescape(text)) if is_words else Patch(place, HTML, text)
                patches.append(patch)
            if tag != old_tag:
                changed = _attributes(place, old_tag, tag)
                if changed is None:
                    return None
                patches += changed
        self._pieces = new
        return patches


@lru_cache(maxsize=1024)
def _parsed(tag: str) -> Mapping[str, str]:
    return dict(_ATTRIBUTE.findall(tag))


def _attributes(place: int, old_tag: str, tag: str) -> list[Patch] | None:
    old, new = _parsed(old_tag), _parsed(tag)
    if old.get("id") != new.get("id") or old.get("name") != new.get("name"):
        return None  # It is another element, and must not inherit this one's focus.
    if tag.startswith("input ") and (
        old.keys() != new.keys() or old.get("value") != new.get("value")
    ):
        return [Patch(place, WHOLE_INPUT, f"<{tag}>")]
    patches = [
        Patch(place, name, unescape(text)) for name, text in new.items() if old.get(name) != text
    ]
    return patches + [Patch(place, REMOVE, name) for name in old if name not in new]
