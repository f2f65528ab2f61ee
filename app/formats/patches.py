"""What differs between two drawings of one shape, so that the page need not parse them again.

Most inputs change only words and attributes. `html.tag` escapes every `<` and `>` of text, and
every quote of an attribute, so a drawing can be cut at those.
"""

import re
from itertools import accumulate
from typing import NamedTuple

from app.formats.html import unescape

# What these hold is also state that the browser keeps apart from the markup.
_STATEFUL = ("option", "select", "textarea")
# An <i> holds a hidden result. They come and go, so they count as their parent's content.
_CUT = re.compile("<(?!/?i[ >])")
COUNTED = ":not(i)"
TEXT = "<text>"
HTML = "<html>"
WHOLE_INPUT = "<input>"


class Patch(NamedTuple):
    element: int
    """Its place among the `COUNTED` elements, in the order in which they open."""
    attribute: str
    """Or else `TEXT` or `HTML` for its content, or `WHOLE_INPUT` for an input to be drawn again."""
    value: str


class Drawn:
    """Each piece is a tag without its `<`, and the text after it."""

    def __init__(self, html: str) -> None:
        self._pieces = _CUT.split(html)
        # The first piece is whatever stands before any tag.
        opens = [piece[0] != "/" for piece in self._pieces[1:]]
        self._places = list(accumulate(opens, initial=-1))

    @property
    def elements(self) -> int:
        return self._places[-1] + 1

    def patches_to(self, html: str) -> list[Patch] | None:
        """Become this drawing, if it has the same shape. If not, None, and nothing changes."""
        old, new = self._pieces, _CUT.split(html)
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
                markup = "<" in text
                patches.append(
                    Patch(place, HTML, text) if markup else Patch(place, TEXT, unescape(text))
                )
            if tag != old_tag:
                changed = _attributes(place, old_tag, tag)
                if changed is None:
                    return None
                patches += changed
        self._pieces = new
        return patches


def _attributes(place: int, old_tag: str, tag: str) -> list[Patch] | None:
    """Cut at the quotes, a tag is names and values in turn."""
    old, new = old_tag.split('"'), tag.split('"')
    if old[::2] != new[::2]:
        same_input = tag.startswith("input ") and old[:4] == new[:4]
        return [Patch(place, WHOLE_INPUT, f"<{tag}>")] if same_input else None
    patches = [
        Patch(place, new[at - 1].rpartition(" ")[2][:-1], unescape(new[at]))
        for at in range(1, len(new), 2)
        if new[at] != old[at]
    ]
    names = [patch.attribute for patch in patches]
    if "id" in names:
        return None  # It is another element, and must not inherit this one's focus.
    if "value" in names and tag.startswith("input "):
        return [Patch(place, WHOLE_INPUT, f"<{tag}>")]
    return patches
