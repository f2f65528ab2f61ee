"""The dialog that sends a link to another device, as text and as a QR code at once."""

from app.dialogs.link import LinkDialog
from app.dialogs.text import text_box
from app.formats.html import Node, tag
from app.ui.context import Context
from app.views.qr import MAX_QR_BYTES
from app.views.widgets import button

MAX_CHAT_MESSAGE = 2000


def _length_warning(address: str) -> str:
    """Return a warning if a link is too long for a chat message, or else "".

    The warning also says if it is too long for a QR code.
    """
    if len(address) <= MAX_CHAT_MESSAGE:
        return ""
    also = ", or a QR code" if len(address) > MAX_QR_BYTES else ""
    return (
        f"At {len(address):,} characters, this link will not fit "
        f"a {MAX_CHAT_MESSAGE:,}-character chat message{also}."
    )


class SendDialog(LinkDialog):
    """Shows a link as text and as a QR code, with buttons to copy and share it."""

    def __init__(self, context: Context, title: str, link: str, advice: str) -> None:
        """Start loading the QR code for `link`, a URL fragment. `advice` is shown under it."""
        super().__init__(context)
        self.title = title
        self.link = link
        self.advice = advice
        self.load_qr_library()

    @property
    def text_to_share(self) -> str:
        """Return the link as a full URL."""
        return self.context.browser.address + self.link

    def extra_controls(self) -> Node:
        """Draw further controls under the link. There are none unless a subclass adds them."""
        return None

    def view(self) -> Node:
        """Draw the link with buttons to copy and share it, a QR code if it fits, and advice."""
        address, warning = self.text_to_share, _length_warning(self.text_to_share)
        buttons = [button("Copy", self.copy, style="primary"), self.share_button()]
        return tag(
            "div.sending",
            tag("div", len(address) <= MAX_QR_BYTES and self.qr_view(), id="send-code"),
            tag(
                "div.stack",
                tag("div.send-link", text_box(address, "Link", rows=1), buttons),
                tag("div.stack", self.extra_controls(), id="send-more"),
                warning and tag("p.note.refusal", warning),
                tag("p.help", self.advice),
            ),
        )
