"""A link to take away, as text and as a QR code at once."""

from enum import StrEnum

from app.dialogs.text_view import BOX
from app.formats.html import Html, Node, tag
from app.views.actions import Do
from app.views.parts import button
from app.views.qr import MAX_QR_BYTES, qr_code

MAX_CHAT_MESSAGE = 2000


class SendAction(StrEnum):
    SHARE_SHEET = "send_by_share_sheet"
    FILE = "send_as_file"
    RETRY_CODE = "send_retry_code"


def _code(address: str, library_loaded: bool | None) -> Node:
    if len(address) > MAX_QR_BYTES:
        return None
    if library_loaded:
        return qr_code(address)
    if library_loaded is None:
        return tag("p.qr", "Loading the QR code…", aria_busy="true")
    retry = button("Retry", SendAction.RETRY_CODE)
    return tag("div.qr", tag("p", "The QR code did not load. Check your connection."), retry)


def _misfit(address: str) -> str:
    if len(address) <= MAX_CHAT_MESSAGE:
        return ""
    also = ", or a QR code" if len(address) > MAX_QR_BYTES else ""
    return (
        f"At {len(address):,} characters, this link will not fit "
        f"a {MAX_CHAT_MESSAGE:,}-character chat message{also}."
    )


def send_view(
    address: str, advice: str, *, library_loaded: bool | None, has_share_sheet: bool, more: Node
) -> Html:
    box = tag("textarea", address, id=BOX, readonly=True, rows=1, aria_label="Link")
    buttons = [
        button("Copy", Do.COPY, style="primary"),
        has_share_sheet and button("Share…", SendAction.SHARE_SHEET),
    ]
    misfit = _misfit(address)
    return tag(
        "div.sending",
        tag("div", _code(address, library_loaded), id="send-code"),
        tag(
            "div.stack",
            tag("div.send-link", box, buttons),
            tag("div.stack", more, id="send-more"),
            misfit and tag("p.note.refusal", misfit),
            tag("p.help", advice),
        ),
    )
