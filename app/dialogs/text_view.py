"""A box of text, with the buttons that take it away."""

from html import escape

from app.formats.html import Html, Node, tag
from app.views.actions import Do
from app.views.parts import button

BOX = "text-to-take"


def text_to_take(text: str, label: str, *buttons: Node, copy_style: str = "primary") -> Node:
    return [
        tag("textarea", Html(escape(text)), id=BOX, readonly=True, rows=5, aria_label=label),
        tag("div.buttons", button("Copy", Do.COPY, style=copy_style), buttons),
    ]


def text_view(text: str, advice: str, more: Node, *, can_download: bool) -> Node:
    download = can_download and button("Download", Do.DOWNLOAD, style="primary")
    box = text_to_take(text, "Text", download, more, copy_style="" if download else "primary")
    return [advice and tag("p.help", advice), box]
