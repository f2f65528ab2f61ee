"""The parts of the Share dialog."""

from collections.abc import Sequence
from enum import StrEnum

from app.dialogs.text_view import text_to_take
from app.formats.html import Node, tag
from app.views.parts import button, chip
from app.views.qr import qr_code


class ShareAction(StrEnum):
    TAB = "share_tab"
    OPTION = "share_option"
    SHEET = "share_by_sheet"


def tabs(rows: Sequence[Sequence[str]], current: str) -> Node:
    def tab(name: str) -> Node:
        return chip(name, ShareAction.TAB, name, pressed=name == current)

    return tag("div.share-tabs", [tag("div", map(tab, row)) for row in rows])


def options(labels: Sequence[str], current: str) -> Node:
    chips = [chip(label, ShareAction.OPTION, label, pressed=label == current) for label in labels]
    return len(labels) > 1 and tag("div.chips.share-options", chips)


def message(text: str) -> Node:
    return tag("p", text)


def as_text(text: str, advice: str, *, has_share_sheet: bool) -> Node:
    sheet = has_share_sheet and button("Share…", ShareAction.SHEET, style="primary")
    return [tag("p.help", advice), text_to_take(text, "Text to share", sheet)]


def as_qr_code(address: str, advice: str, *, loaded: bool | None) -> Node:
    """`loaded` is None while the QR library is on its way."""
    if loaded is None:
        return message("Loading…")
    if not loaded:
        return message("The QR library did not load. Try again with a connection.")
    return [tag("div.share-code", qr_code(address)), tag("p.help", advice)]
