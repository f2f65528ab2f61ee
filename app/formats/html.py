"""Building HTML. Text is escaped unless it is `Html` already, so what users type stays text.

Each input redraws a few hundred elements on a slow phone, so an element is one call that joins
strings, with no tree behind it.
"""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TypeAlias


class Html(str):
    __slots__ = ()


Node: TypeAlias = "str | bool | Iterable[Node] | None"
"""None and booleans draw nothing, so that `condition and tag(...)` can stand as a child."""
Attribute = str | int | bool | None

_VOID_ELEMENTS = ("input", "br")


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    return escape(text, quote=False)


@lru_cache(maxsize=4096)
def escaped_attribute(text: str) -> str:
    return escape(text)


def _markup(nodes: Iterable[Node]) -> str:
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
    return Html(_markup(nodes))


@lru_cache(maxsize=4096, typed=True)
def _tags(selector: str, classes: Attribute = "", **attributes: Attribute) -> tuple[str, str]:
    """The opening and closing tags. From one input to the next, nearly all are the same."""
    name, *selector_classes = selector.split(".")
    styles = " ".join([*selector_classes, escape(str(classes))] if classes else selector_classes)
    opening = f'{name} class="{styles}"' if styles else name
    for keyword, value in attributes.items():
        attribute = keyword.rstrip("_").replace("_", "-")
        if value is True:
            opening += f" {attribute}"
        elif value is not None and value is not False:
            opening += f' {attribute}="{escape(str(value))}"'
    # The parser drops one line break there, which must not be the first of the text's own.
    start = "\n" if name == "textarea" else ""
    return f"<{opening}>{start}", "" if name in _VOID_ELEMENTS else f"</{name}>"


def tag(selector: str, /, *children: Node, **attributes: Attribute) -> Html:
    """`tag("p.note", "Hi", aria_label="x")`. `classes` adds to the selector's.

    An attribute that is None or False is left out.
    """
    opening, closing = _tags(selector, **attributes)
    return Html(f"{opening}{_markup(children) if children else ''}{closing}")


def unescape(text: str) -> str:
    """The inverse of `escape`. The shipped library lacks the table that `html.unescape` needs."""
    if "&" not in text:
        return text
    text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", '"')
    return text.replace("&#x27;", "'").replace("&amp;", "&")


def aria(value: bool) -> str:
    return "true" if value else "false"
