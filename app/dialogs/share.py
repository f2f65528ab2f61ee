"""The Share dialog: tabs of text to copy, and a QR code."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.campaigns.settings import with_units
from app.dialogs import share_view
from app.dialogs.share_view import ShareAction
from app.dialogs.text import copy
from app.formats.html import Node
from app.formats.links import too_long
from app.panels.context import Context
from app.panels.panel import Dialog
from app.views.actions import Do, Handlers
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
    link = with_units(link, context.campaign)
    if too_long(link):
        raise Refusal("This is over a link's limit of 8 KB. Share fewer people at once.")
    return context.browser.address + link


def link_option(context: Context, link: str, advice: str, label: str = "") -> ShareOption:
    return ShareOption(label, advice, lambda: in_full(context, link))


def link_tabs(*options: ShareOption) -> dict[str, Sequence[ShareOption]]:
    return {LINK: options, QR_CODE: options}


class ShareDialog(Dialog):
    def __init__(self, context: Context, title: str, *rows_of_tabs: Tabs) -> None:
        super().__init__(context)
        self.title = title
        self._rows = [list(row) for row in rows_of_tabs]
        self._tabs = {tab: options for row in rows_of_tabs for tab, options in row.items()}
        self._tab = next(iter(self._tabs))
        self._label = ""
        self._qr_loaded: bool | None = None

    @property
    def _option(self) -> ShareOption:
        options = self._tabs[self._tab]
        return next((each for each in options if each.label == self._label), options[0])

    def actions(self) -> Handlers:
        return {
            ShareAction.TAB: self._open_tab,
            ShareAction.OPTION: self._pick_option,
            ShareAction.SHEET: self._open_share_sheet,
            Do.COPY: lambda _: copy(self.context, self._option.text()),
        }

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        if tab == QR_CODE and not self._qr_loaded:
            self.context.browser.load_qr_library(self._loaded)

    def _loaded(self, success: bool) -> None:
        self._qr_loaded = success

    def _pick_option(self, label: str) -> None:
        self._label = label

    def _open_share_sheet(self, _: str) -> None:
        self.context.browser.share("Hard Landing", self._option.text())

    def view(self) -> Node:
        labels = [each.label for each in self._tabs[self._tab]]
        return [
            share_view.tabs(self._rows, self._tab),
            share_view.options(labels, self._option.label),
            self._content(self._option),
        ]

    def _content(self, option: ShareOption) -> Node:
        try:
            text = option.text()
        except Refusal as refusal:
            return share_view.message(str(refusal))
        if self._tab == QR_CODE:
            return share_view.as_qr_code(text, option.advice, loaded=self._qr_loaded)
        has_sheet = self._tab == LINK and self.context.browser.has_share_sheet
        return share_view.as_text(text, option.advice, has_share_sheet=has_sheet)
