"""The Share dialog: a link, a QR code, an embed, or the event's tables."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from app.context import Context
from app.links import too_long, write_link
from app.views import dialogs, exports
from rules.tables import Table

TABS = {
    "link": "Link",
    "qr": "QR code",
    "embed:auto": "Embed",
    "html": "Table as HTML",
    "markdown": "Table as Markdown",
}
THEMES = {"embed:auto": "Reader's theme", "embed:light": "Light", "embed:dark": "Dark"}


class Share(NamedTuple):
    context: Context
    route: str
    title: str
    values: Mapping[str, str]
    embed_values: Mapping[str, str]
    tables: tuple[Table, ...]

    def open(self, tab: str) -> None:
        text, advice = self._text(tab)
        content: list[Node] = [h.p(".help")[advice]]
        if tab.startswith("embed"):
            content.append(dialogs.picker("share", THEMES, tab))
        if text and tab == "qr":
            picture: list[Node] = [h.p["Loading…"]]
            content.append(picture)

            def loaded(success: bool) -> None:
                failed = h.p["The QR library did not load. Try again with a connection."]
                picture[:] = [_qr(text) if success else failed]

            self.context.browser.load_qr_library(loaded)
        elif text:
            content.append(dialogs.text_to_take(text, "Text to share"))
        tabs = dialogs.picker("share", TABS, "embed:auto" if tab in THEMES else tab)
        self.context.text_shown = text
        self.context.dialog = lambda: dialogs.dialog("Share", tabs, content)

    def _text(self, tab: str) -> tuple[str, str]:
        """What to share, and what to say about it."""
        if tab in ("html", "markdown"):
            write = exports.table_html if tab == "html" else exports.table_markdown
            return "\n\n".join(map(write, self.tables)), "For wikis that allow no frames."
        theme = tab.partition(":")[2]
        display = {"embed": "yes"} | ({} if theme == "auto" else {"theme": theme})
        link = write_link(self.route, {**self.embed_values, **display} if theme else self.values)
        if too_long(link):
            return "", "This is over a link's limit of 8 KB. Share fewer characters at once."
        address = self.context.browser.address + link
        if theme:
            advice = "Paste this into a wiki page. An embed has no party and needs a connection."
            return exports.iframe(address, f"Hard Landing: {self.title}"), advice
        return address, "It carries the numbers, dice and rulings, so everyone sees one answer."


def _qr(address: str) -> Node:
    import qrcodegen  # Downloaded only when a QR code is first asked for.

    try:
        code = qrcodegen.QrCode.encode_text(address, qrcodegen.QrCode.Ecc.LOW)
    except qrcodegen.DataTooLongError:
        return h.p["This link is too long for a QR code. Share it as a link."]
    return dialogs.qr_view(code.get_size(), code.get_module)
