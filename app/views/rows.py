"""A person's row: a tick, their picture, name and verdict, and what stands beside or beneath."""

from enum import StrEnum, auto
from functools import lru_cache

from app.formats.html import Html, Node, aria, escaped, tag
from app.games.outcomes import Picture, Verdict

_WORDS = tag(
    "span.words", tag("span.verdict", tag("b", "{}"), " ", tag("em", "{}")), " ", tag("small", "{}")
)


class RowAction(StrEnum):
    OPEN_ROW = auto()


@lru_cache(maxsize=512)
def tick(label: str, do: StrEnum, value: str, *, checked: bool, disabled: bool = False) -> Html:
    box = tag(
        "input",
        type="checkbox",
        data_do=do,
        value=value,
        checked=checked,
        disabled=disabled,
        aria_label=label,
    )
    return tag("span.tick", box)


def row(
    key: str,
    name: str,
    verdict: Verdict,
    picture: Picture | None,
    *,
    is_open: bool | None,
    member_id: str = "",
    tick: Node = None,
    beside: Node = None,
    beneath: Node = None,
    body: Node = None,
    style: str = "",
) -> Html:
    """`is_open` is None for a row that a tap neither opens nor closes."""
    words = _WORDS.format(*map(escaped, (name, verdict.says, verdict.detail)))
    who = Html(f"{picture.small() if picture else ''}{words}")
    if is_open is None:
        head = tag("div.who", who)
    else:
        head = tag(
            "button.who",
            who,
            type="button",
            data_do=RowAction.OPEN_ROW,
            value="" if is_open else key,
            aria_expanded=aria(is_open),
            id=f"open-{key}",
        )
    return tag(
        "li.row",
        tag("div.row-head", tick, head, beside, id=f"head-{key}"),
        beneath,
        bool(body) and tag("div.row-body", body, id=f"body-{key}", data_name=name),
        classes=f"severity-{verdict.severity:d} {style}".strip(),
        id=f"row-{key}",
        data_member=member_id or None,
    )
