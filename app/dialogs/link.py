"""What the dialogs that give a link have in common: Copy, the share sheet and a QR code."""

from app.dialogs.text import copy
from app.formats.html import Node, tag
from app.ui.controller import Dialog
from app.views.qr import qr_code
from app.views.widgets import button


class LinkDialog(Dialog):
    """The base of dialogs that give a link, with Copy, the share sheet and a QR code."""

    _has_qr_library: bool | None = None
    """Whether the QR code library has loaded, or None while it is loading."""

    @property
    def text_to_share(self) -> str:
        """Return the link or text that the user is to copy, share or scan."""
        raise NotImplementedError

    def copy(self, _: str) -> None:
        """Copy the dialog's link or text to the clipboard."""
        copy(self.context, self.text_to_share)

    def share_sheet(self, _: str) -> None:
        """Offer the link through the device's share sheet."""
        self.context.browser.share(self.title, self.text_to_share)

    def share_button(self, style: str = "") -> Node:
        """Draw the Share button, or nothing if the device has no share sheet."""
        has_one = self.context.browser.has_share_sheet
        return has_one and button("Share…", self.share_sheet, style=style)

    def load_qr_library(self, _: str = "") -> None:
        """Start loading the QR code library, and record whether it arrives."""

        def loaded(success: bool) -> None:
            self._has_qr_library = success

        self._has_qr_library = None
        self.context.browser.load_qr_library(loaded)

    def qr_view(self) -> Node:
        """Draw the link's QR code, or a message while its library is loading or has failed to."""
        if self._has_qr_library:
            return qr_code(self.text_to_share)
        if self._has_qr_library is None:
            return tag("p.qr", "Loading the QR code…", aria_busy="true")
        retry = button("Retry", self.load_qr_library)
        return tag("div.qr", tag("p", "The QR code did not load. Check your connection."), retry)
