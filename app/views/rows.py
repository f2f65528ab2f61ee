"""A person's row: a tick, their picture, name and verdict, and what stands beside or beneath."""

from functools import lru_cache

from app.formats.html import Html, Node, aria, escaped, html, tag
from app.games.outcomes import Picture, Verdict
from app.views.actions import Action, Do, name_of
from app.views.widgets import button

_WORDS_TEMPLATE = tag(
    "span.words", tag("span.verdict", tag("b", "{}"), " ", tag("em", "{}")), " ", tag("small", "{}")
)
_GAP = Html("<>")
"""Marks where contents go in a row's tags. Escaped text can never contain it."""


@lru_cache(maxsize=512)
def tick(label: str, do: Action, value: str, *, checked: bool, disabled: bool = False) -> Html:
    """Draw a row's checkbox, which calls `do` with `value`. `label` is for screen readers."""
    box = tag(
        "input",
        type="checkbox",
        data_do=name_of(do),
        value=value,
        checked=checked,
        disabled=disabled,
        aria_label=label,
    )
    return tag("span.tick", box)


def row(
    row_id: str,
    name: str,
    verdict: Verdict,
    picture: Picture | None,
    *,
    is_open: bool,
    member_id: str = "",
    tick: Node = None,
    beside: Node = None,
    beneath: Node = None,
    body: Node = None,
    style: str = "",
) -> Html:
    """Draw one person's row in a list, with their picture, name and verdict. A tap opens it.

    `row_id` is a person's key or a member's id. `tick` goes before the name, `beside` after it and
    `beneath` under it. `body` is the content of their panel, if that is open.
    """
    words = _WORDS_TEMPLATE.format(*map(escaped, (name, verdict.says, verdict.detail)))
    before, opening, closing, after, end = _row_tags(
        row_id, verdict.severity, style, is_open, member_id
    )
    opened = bool(body) and _panel(row_id, name, verdict, picture, body)
    who = Html(f"{opening}{picture.small() if picture else ''}{words}{closing}")
    return html(before, tick, who, beside, after, beneath, opened, end)


def _panel(row_id: str, name: str, verdict: Verdict, picture: Picture | None, body: Node) -> Html:
    """Draw the panel of an open row: a heading with the verdict and a close button, then `body`.

    It is inside their row for a screen reader, and drawn over the rows or beside them.
    """
    head = tag(
        "div.panel-head",
        picture.small() if picture and picture.takes_the_stage else None,
        tag("p", tag("b", name, " ", tag("em", verdict.says)), " ", tag("small", verdict.detail)),
        button("×", Do.OPEN_ROW, "", "quiet", aria_label=f"Close {name}"),
    )
    return tag("div.row-body", head, body, id=f"body-{row_id}", role="group", aria_label=name)


@lru_cache(maxsize=512)
def _row_tags(
    row_id: str, severity: int, style: str, is_open: bool, member_id: str
) -> tuple[Html, ...]:
    """Return a row's own HTML tags, cut into five pieces where its contents go.

    They are cached, since few inputs change them.
    """
    head = tag(
        "button.who",
        _GAP,
        type="button",
        data_do=Do.OPEN_ROW,
        value="" if is_open else row_id,
        aria_expanded=aria(is_open),
        id=f"open-{row_id}",
    )
    whole = tag(
        "li.row",
        tag("div.row-head", _GAP, head, _GAP, id=f"head-{row_id}"),
        _GAP,
        classes=f"severity-{severity:d}{' open' * is_open} {style}".strip(),
        id=f"row-{row_id}",
        data_member=member_id or None,
    )
    return tuple(map(Html, whole.split(_GAP)))
