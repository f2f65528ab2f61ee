"""Sending a link to another device, as text and as a QR code at once."""

from app.dialogs.link import LinkDialog
from app.dialogs.text import text_box
from app.formats.html import Node, tag
from app.ui.context import Context
from app.views.qr import MAX_QR_BYTES
from app.views.widgets import button

MAX_CHAT_MESSAGE = 2000


def _length_warning(address: str) -> str:
    if len(address) <= MAX_CHAT_MESSAGE:
        return ""
    also = ", or a QR code" if len(address) > MAX_QR_BYTES else ""
    return (
        f"At {len(address):,} characters, this link will not fit "
        f"a {MAX_CHAT_MESSAGE:,}-character chat message{also}."
    )


class SendDialog(LinkDialog):
    def __init__(self, context: Context, title: str, link: str, advice: str) -> None:
        """`link` is a fragment."""
        super().__init__(context)
        self.title = title
        self.link = link
        self.advice = advice
        self.load_qr_library()

    @property
    def to_take(self) -> str:
        return self.context.browser.address + self.link

    def more(self) -> Node:
        """Further controls, under the link."""
        return None

    def view(self) -> Node:
        address, warning = self.to_take, _length_warning(self.to_take)
        buttons = [button("Copy", self.copy, style="primary"), self.share_button()]
        return tag(
            "div.sending",
            tag("div", len(address) <= MAX_QR_BYTES and self.qr_view(), id="send-code"),
            tag(
                "div.stack",
                tag("div.send-link", text_box(address, "Link", rows=1), buttons),
                tag("div.stack", self.more(), id="send-more"),
                warning and tag("p.note.refusal", warning),
                tag("p.help", self.advice),
            ),
        )
