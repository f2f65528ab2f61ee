"""Reading and writing an address's fragment: a route, and a form's text by field name."""

import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

MAX_LINK_BYTES = 8 * 1024

APPLIED = "applied"
"""In an event's link: the id of the log entry that it shows."""
BACK = "back"
"""In an editor's link: the event to return to."""
FOCUS = "focus"
"""In an editor's link: the field to start in."""
SENT = "sent"
"""In an event's link, this marks a player's result.

In an editor's link, it marks a whole sheet from another device.
"""
CHECKSUM = "checksum"

# A wiki or a mail may have escaped each & once or more, and a tracker may add a second ?.
_TRACKER = r"utm_\w+|(?:fb|g|d|ms|tt|tw|y)cl[ik]+d|[gw]braid|igsh(?:id)?|mc_[ce]id|si|_gl|_hs\w+"
_SEPARATOR = re.compile(rf"&(?:amp;|amp%3b|#0*38;|#x26;)*|\?(?=(?:{_TRACKER})=)", re.IGNORECASE)
# A link or a card shows these before Python has started. They do not belong to the event.
_FOR_A_CARD = r"(?:\d+\.)?(?:sentence|scene)|answer|boxes|checksum"
# These may be edited by hand, since no answer depends on them.
_UNCHECKED = re.compile(r"(?:\d+\.)?(?:title|note)|embed|theme|checksum")
# No name holds an =, so an escaped one before any plain one means that all of it was escaped.
_ESCAPED_WHOLE = re.compile(r"[^=]*%(?:25)*3d", re.IGNORECASE)
_MOST_ESCAPINGS = 3


class Link(NamedTuple):
    """A parsed fragment: its route, such as `/5e/fall`, and its parameters' text by name."""

    route: str
    values: Mapping[str, str]
    repeated: tuple[str, ...] = ()
    """Parameters given twice with different values. The last is kept."""
    is_intact: bool | None = None
    """Whether its checksum matches its contents, or None if it has no checksum."""


def without_outer_escaping(fragment: str) -> str:
    """Decode a fragment that was percent-encoded as a whole, up to three times over.

    Any other fragment is returned as it is.
    """
    for _ in range(_MOST_ESCAPINGS):
        if _ESCAPED_WHOLE.match(fragment):
            fragment = unquote(fragment)
    return fragment


def _route_and_pairs(fragment: str) -> tuple[str, list[tuple[str, str]]]:
    """Split a fragment into its route and its decoded (name, text) pairs, without trackers."""
    # Markdown puts a backslash before these. We write a backslash of our own as %5C.
    fragment = re.sub(r"\\(?=[_&*~])", "", without_outer_escaping(fragment))
    path, *query = re.split("[?&]", fragment.removeprefix("#"), maxsplit=1)
    pairs = []
    for pair in filter(None, _SEPARATOR.split("".join(query))):
        # Not parse_qsl: that reads + as a space, and here it is the plus of 2d6+3.
        name, _, text = map(unquote, pair.partition("="))
        name = name.strip().lower().replace("\\", "")
        if not re.fullmatch(_TRACKER, name):
            pairs.append((name, text))
    return "/" + unquote(path).strip("/ ").lower(), pairs


def read_link(fragment: str) -> Link:
    """Parse a fragment into its route and values, noting repeats and testing its checksum.

    Trackers, the checksum and the words that a card shows while it loads are left out of the
    values.
    """
    route, pairs = _route_and_pairs(fragment)
    values: dict[str, str] = {}
    repeated = []
    for name, text in pairs:
        if re.fullmatch(_FOR_A_CARD, name):
            continue
        if values.get(name, text) != text:
            repeated.append(name)
        values[name] = text
    given = dict(pairs)
    is_intact = given[CHECKSUM] == checksum(route, given) if CHECKSUM in given else None
    return Link(route, values, tuple(repeated), is_intact)


def checksum(route: str, values: Mapping[str, str]) -> str:
    """Return the CRC-32, in hex, of a route and those of its values that can affect the answer.

    static/card.js works out the same checksum, so that it never shows a link's sentence beside
    values that have been edited.
    """
    lines = [f"{name}={text}" for name, text in values.items() if not _UNCHECKED.fullmatch(name)]
    checked = "\n".join([route, *lines]).encode(errors="replace")
    return f"{zlib.crc32(checked):x}"


def with_checksum(fragment: str) -> str:
    """Return the fragment with a checksum as its first parameter, if it has any parameters.

    This is for a link that leaves the device, so that we can tell if its end was cut off. The
    parameters that the checksum ignores come before those that it covers, except for `sent` and
    `applied`.
    """
    route, pairs = _route_and_pairs(fragment)
    first = (SENT, APPLIED)
    pairs.sort(key=lambda pair: (pair[0] not in first, not _UNCHECKED.fullmatch(pair[0])))
    query = write_query(dict(pairs))
    as_read = dict(_route_and_pairs(f"?{query}")[1])
    return f"#{route}?{CHECKSUM}={checksum(route, as_read)}&{query}" if query else fragment


def write_query(values: Mapping[str, str]) -> str:
    """Encode values as a query string that does not end in punctuation."""
    query = "&".join(
        f"{name}={quote(text, safe=',/+', errors='replace')}" for name, text in values.items()
    )
    # Chats cut punctuation off the end of a link. A space is read as a blank.
    if query.endswith("="):
        return f"{query}%20"
    if not query or query[-1].isalnum():
        return query
    return f"{query[:-1]}%{ord(query[-1]):02X}"


def read_query(query: str) -> dict[str, str]:
    """Parse a query string, without its `?`, into stripped text by name."""
    return {name: text.strip() for name, text in read_link(f"?{query}").values.items()}


def write_link(route: str, values: Mapping[str, str]) -> str:
    """Return the fragment `#route?name=text&…`, or only `#route` if there are no values."""
    return f"#{route}?{write_query(values)}" if values else f"#{route}"


def editor_link(game_id: str, sheet_type: str, values: Mapping[str, str]) -> str:
    """Return the fragment that opens the editor for a member with this type of sheet."""
    return write_link(f"/party/{game_id}/{sheet_type}", values)


def too_long(fragment: str) -> bool:
    """Return whether a fragment is over the limit of `MAX_LINK_BYTES`."""
    return len(fragment.encode(errors="replace")) > MAX_LINK_BYTES
