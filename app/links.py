"""The address: a route, and a form's text by field name."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

MAX_LINK_BYTES = 8 * 1024


class Link(NamedTuple):
    route: str
    values: dict[str, str]
    repeated: tuple[str, ...] = ()
    """Parameters given twice with different values. The last is kept."""


def read_link(fragment: str) -> Link:
    path, _, query = fragment.removeprefix("#").partition("?")
    values: dict[str, str] = {}
    repeated = []
    for pair in filter(None, query.split("&")):
        # Not parse_qsl: that reads + as a space, and here it is the plus of 2d6+3.
        name, _, text = map(unquote, pair.partition("="))
        if values.get(name, text) != text:
            repeated.append(name)
        values[name] = text
    return Link("/" + unquote(path).strip("/ ").lower(), values, tuple(repeated))


def write_query(values: Mapping[str, str]) -> str:
    return "&".join(
        f"{name}={quote(text, safe=',/+', errors='replace')}" for name, text in values.items()
    )


def read_query(query: str) -> dict[str, str]:
    return read_link(f"?{query}").values


def write_link(route: str, values: Mapping[str, str]) -> str:
    return f"#{route}?{write_query(values)}" if values else f"#{route}"


def edit_link(game_id: str, sheet_type: str, values: Mapping[str, str]) -> str:
    return write_link(f"/party/{game_id}/{sheet_type}", values)


def too_long(fragment: str) -> bool:
    return len(fragment.encode(errors="replace")) > MAX_LINK_BYTES
