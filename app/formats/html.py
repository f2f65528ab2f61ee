"""Building HTML. Text is escaped unless it is `Html` already, so what users type stays text.

Each input redraws a few hundred elements on a slow phone, so an element is one call that joins
strings, with no tree behind it.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape
from typing import TypeAlias


class Html(str):
    """Text that is already markup, and so is not escaped again."""

    __slots__ = ()


Node: TypeAlias = "str | bool | Iterable[Node] | None"
"""Anything that can be an element's child.

None and booleans draw nothing, so that `condition and tag(...)` can stand as a child.
"""
Attribute = str | int | bool | None

_VOID_ELEMENTS = ("input", "br", "meta", "link")


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    """Escape `&`, `<` and `>`, for text between tags."""
    return escape(text, quote=False)


@lru_cache(maxsize=4096)
def escaped_attribute(text: str) -> str:
    """Escape `&`, `<`, `>` and quotation marks, for an attribute's value."""
    return escape(text)


def _markup(nodes: Iterable[Node]) -> str:
    """Join nested nodes into one string, escaping plain text and skipping None and booleans."""
    text = ""
    for node in nodes:
        if type(node) is Html:
            text += node
        elif not node or node is True:
            continue
        else:
            text += escaped(node) if isinstance(node, str) else _markup(node)
    return text


def html(*nodes: Node) -> Html:
    """Join nodes into one piece of markup, with no element around them."""
    return Html(_markup(nodes))


@lru_cache(maxsize=4096, typed=True)
def _tags(selector: str, classes: Attribute = "", **attributes: Attribute) -> tuple[str, str]:
    """Return the opening and closing tags for a selector such as `p.note` and its attributes.

    They are cached, since nearly all are the same from one input to the next.
    """
    name, *selector_classes = selector.split(".")
    styles = " ".join([*selector_classes, escape(str(classes))] if classes else selector_classes)
    opening = f'{name} class="{styles}"' if styles else name
    for keyword, value in attributes.items():
        attribute = keyword.rstrip("_").replace("_", "-")
        if value is True:
            opening += f" {attribute}"
        elif value is not None and value is not False:
            opening += f' {attribute}="{escape(str(value))}"'
    # Browsers drop a line break that follows <textarea>, so add one to protect the text's own.
    start = "\n" if name == "textarea" else ""
    return f"<{opening}>{start}", "" if name in _VOID_ELEMENTS else f"</{name}>"


def tag(selector: str, /, *children: Node, **attributes: Attribute) -> Html:
    """Build an HTML element, as in `tag("p.note", "Hi", aria_label="x")`.

    The keyword `classes` adds to the selector's classes. An attribute that is None or False is left
    out.
    """
    opening, closing = _tags(selector, **attributes)
    return Html(f"{opening}{_markup(children) if children else ''}{closing}")


def unescape(text: str) -> str:
    """Turn the five entities that `escape` writes back into their characters.

    `html.unescape` cannot be used, since the library that we ship lacks the table that it needs.
    """
    if "&" not in text:
        return text
    text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", '"')
    return text.replace("&#x27;", "'").replace("&amp;", "&")


def class_names(conditions: Mapping[str, object]) -> str:
    """Return the CSS classes whose condition is true, as the text of a `class` attribute."""
    return " ".join(name for name, holds in conditions.items() if holds)


def aria(value: bool) -> str:
    """Return "true" or "false", as an ARIA attribute spells a boolean."""
    return "true" if value else "false"
