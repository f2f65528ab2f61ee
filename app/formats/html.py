"""Building HTML. Text is escaped unless it is `Html` already, so what users type stays text.

Each input redraws a few hundred elements on a slow phone, so an element is one call that joins
strings, with no tree behind it.
"""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import TypeAlias


class Html(str):
    __slots__ = ()


Node: TypeAlias = "str | bool | Iterable[Node] | None"
"""None and booleans draw nothing, so that `condition and tag(...)` can stand as a child."""
Attribute = str | int | bool | None

_VOID = ("input", "br")


def _text(node: Node) -> str:
    if isinstance(node, str):
        return node if type(node) is Html else escape(node, quote=False)
    if node is None or isinstance(node, bool):
        return ""
    return "".join([_text(each) for each in node])


def html(*nodes: Node) -> Html:
    return Html(_text(nodes))


@cache
def _selector(selector: str) -> tuple[str, str, str]:
    name, *classes = selector.split(".")
    return name, " ".join(classes), "" if name in _VOID else f"</{name}>"


@cache
def _attribute(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def tag(
    selector: str, /, *children: Node, classes: Attribute = "", **attributes: Attribute
) -> Html:
    """`tag("p.note", "Hi", aria_label="x")`. An attribute that is None or False is left out."""
    name, own, closing = _selector(selector)
    if classes:
        own = f"{own} {escape(str(classes))}".lstrip()
    opening = f'{name} class="{own}"' if own else name
    for keyword, value in attributes.items():
        if value is True:
            opening += f" {_attribute(keyword)}"
        elif value is not None and value is not False:
            opening += f' {_attribute(keyword)}="{escape(str(value))}"'
    return Html(f"<{opening}>{_text(children)}{closing}")


def aria(value: bool) -> str:
    return "true" if value else "false"
