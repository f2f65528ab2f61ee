"""Sending a link to another device."""

from app.dialogs.send_view import SendAction, send_view
from app.dialogs.text import copy
from app.formats.html import Node
from app.panels.context import Context
from app.panels.panel import Dialog
from app.views.actions import Do, Handlers


class SendDialog(Dialog):
    def __init__(self, context: Context, title: str, link: str, advice: str) -> None:
        """`link` is a fragment."""
        super().__init__(context)
        self.title = title
        self.link = link
        self.advice = advice
        self._load_library("")

    @property
    def _address(self) -> str:
        return self.context.browser.address + self.link

    def _load_library(self, _: str) -> None:
        self._library_loaded: bool | None = None
        self.context.browser.load_qr_library(self._loaded)

    def _loaded(self, success: bool) -> None:
        self._library_loaded = success

    def actions(self) -> Handlers:
        return {
            Do.COPY: lambda _: copy(self.context, self._address),
            SendAction.SHARE_SHEET: lambda _: self.context.browser.share(self.title, self._address),
            SendAction.RETRY_CODE: self._load_library,
        }

    def more(self) -> Node:
        """Further controls, under the link."""
        return None

    def view(self) -> Node:
        return send_view(
            self._address,
            self.advice,
            library_loaded=self._library_loaded,
            has_share_sheet=self.context.browser.has_share_sheet,
            more=self.more(),
        )
