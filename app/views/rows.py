"""A person's row: their picture, name and verdict, with whatever stands beside or beneath."""

from app.formats.html import Html, Node, tag
from app.games.outcomes import Picture, Verdict
from app.views.parts import opener


def row(
    name: str,
    verdict: Verdict,
    picture: Picture | None,
    *,
    fold: str,
    is_open: bool | None,
    beside: Node = None,
    beneath: Node = None,
    style: str = "",
) -> Html:
    """`is_open` is None for a row that a tap neither opens nor closes."""
    words = tag(
        "span.words",
        tag("span.verdict", tag("b", name), " ", tag("em", verdict.says)),
        verdict.detail and tag("small", verdict.detail),
    )
    who = [picture.small() if picture else None, words]
    head = (
        tag("div.who", who) if is_open is None else opener(who, fold, is_open=is_open, style="who")
    )
    style = f"severity-{verdict.severity:d} {style}".strip()
    return tag(
        "li.row",
        tag("div.row-head", head, beside, id=f"head-{fold}"),
        beneath,
        classes=style,
        id=fold,
    )
