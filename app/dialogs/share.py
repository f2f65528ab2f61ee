"""Sharing: a link or its QR code, and for an event, an embed or its tables."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.dialogs.text import copy, text_to_take
from app.formats.html import Node, tag
from app.formats.links import too_long
from app.session.context import Context
from app.session.panel import Dialog
from app.views.actions import Do, Handlers
from app.views.parts import button, chip
from app.views.qr import qr_code
from rules.text import Refusal

LINK, QR_CODE = "Link", "QR code"


class ShareOption(NamedTuple):
    """One thing to share."""

    label: str
    advice: str
    text: Callable[[], str]


Tabs = Mapping[str, Sequence[ShareOption]]
"""By the form that they take. The first of each is the usual one."""


def in_full(context: Context, link: str) -> str:
    if too_long(link):
        raise Refusal("This is over a link's limit of 8 KB. Share fewer people at once.")
    return context.browser.address + link


def link_option(context: Context, link: str, advice: str, label: str = "") -> ShareOption:
    return ShareOption(label, advice, lambda: in_full(context, link))


def link_tabs(*ways: ShareOption) -> dict[str, Sequence[ShareOption]]:
    return {LINK: ways, QR_CODE: ways}


class ShareDialog(Dialog):
    def __init__(self, context: Context, title: str, tabs: Tabs) -> None:
        super().__init__(context)
        self.title, self._tabs, self._tab, self._label = title, tabs, LINK, ""
        self._qr_loaded: bool | None = None

    @property
    def _way(self) -> ShareOption:
        ways = self._tabs[self._tab]
        return next((way for way in ways if way.label == self._label), ways[0])

    def actions(self) -> Handlers:
        return {
            Do.SHARE: self._pick,
            Do.SHARE_SHEET: lambda _: self.context.browser.share("Hard Landing", self._way.text()),
            Do.COPY: lambda _: copy(self.context, self._way.text()),
        }

    def _pick(self, label: str) -> None:
        if label in self._tabs:
            self._tab = label
        else:
            self._label = label
        if label == QR_CODE and not self._qr_loaded:
            self.context.browser.load_qr_library(self._loaded)

    def _loaded(self, success: bool) -> None:
        self._qr_loaded = success

    def view(self) -> Node:
        ways, way = self._tabs[self._tab], self._way
        tabs = [chip(tab, Do.SHARE, tab, pressed=tab == self._tab) for tab in self._tabs]
        choices = [chip(each.label, Do.SHARE, each.label, pressed=each is way) for each in ways]
        return [
            tag("div.share-tabs", tabs),
            len(ways) > 1 and tag("div.chips", choices),
            self._content(way),
        ]

    def _content(self, way: ShareOption) -> Node:
        try:
            text = way.text()
        except Refusal as refusal:
            return tag("p", str(refusal))
        if self._tab != QR_CODE:
            sheet = (
                self._tab == LINK
                and self.context.browser.has_share_sheet
                and button("Share…", Do.SHARE_SHEET, style="primary")
            )
            return [tag("p.help", way.advice), text_to_take(text, "Text to share", sheet)]
        if not self._qr_loaded:
            failed = "The QR library did not load. Try again with a connection."
            return tag("p", "Loading…" if self._qr_loaded is None else failed)
        return [tag("p.help", way.advice), qr_code(text)]
