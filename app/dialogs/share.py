"""The Share dialog: tabs of text to copy, and a QR code."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.campaigns.settings import with_units
from app.dialogs.link import LinkDialog
from app.dialogs.text import text_box
from app.formats.html import Node, tag
from app.formats.links import too_long, with_checksum
from app.panels.context import Context
from app.views.parts import button, chip
from rules.text import Refusal

LINK = "Link"
QR_CODE = "QR code"


class ShareOption(NamedTuple):
    """One thing to share."""

    label: str
    advice: str
    text: Callable[[], str]


Tabs = Mapping[str, Sequence[ShareOption]]
"""By the form that they take. The first of each is the usual one."""


def in_full(context: Context, link: str) -> str:
    link = with_checksum(with_units(link, context.campaign))
    if too_long(link):
        raise Refusal("This is over a link's limit of 8 KB. Share fewer people at once.")
    return context.browser.address + link


def link_option(context: Context, link: str, advice: str, label: str = "") -> ShareOption:
    return ShareOption(label, advice, lambda: in_full(context, link))


def link_tabs(*options: ShareOption) -> dict[str, Sequence[ShareOption]]:
    return {LINK: options, QR_CODE: options}


class ShareDialog(LinkDialog):
    def __init__(self, context: Context, title: str, *rows_of_tabs: Tabs, remark: str = "") -> None:
        super().__init__(context)
        self.title = title
        self._rows = [list(row) for row in rows_of_tabs]
        self._tabs = {tab: options for row in rows_of_tabs for tab, options in row.items()}
        self._tab = next(iter(self._tabs))
        self._label = ""
        self._remark = remark

    @property
    def _option(self) -> ShareOption:
        options = self._tabs[self._tab]
        return next((each for each in options if each.label == self._label), options[0])

    @property
    def to_take(self) -> str:
        return self._option.text()

    def pick_tab(self, tab: str) -> None:
        self._tab = tab
        if tab == QR_CODE:
            self.load_qr_library()

    def pick_option(self, label: str) -> None:
        self._label = label

    def view(self) -> Node:
        rows = [
            tag("div", [chip(tab, self.pick_tab, tab, pressed=tab == self._tab) for tab in row])
            for row in self._rows
        ]
        options = [
            chip(each.label, self.pick_option, each.label, pressed=each is self._option)
            for each in self._tabs[self._tab]
        ]
        return [
            tag("div.share-tabs", rows),
            len(options) > 1 and tag("div.chips.share-options", options),
            self._remark and tag("p.note", self._remark),
            self._content(),
        ]

    def _content(self) -> Node:
        try:
            text = self.to_take
        except Refusal as refusal:
            return tag("p", str(refusal))
        advice = tag("p.help", self._option.advice)
        if self._tab == QR_CODE:
            return [tag("div.share-code", self.qr_view()), advice]
        sheet = self._tab == LINK and self.share_button("primary")
        buttons = tag("div.buttons", button("Copy", self.copy, style="primary"), sheet)
        return [advice, text_box(text, "Text to share"), buttons]
