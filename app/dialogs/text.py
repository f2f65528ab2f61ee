"""Text to take away. It is shown too, since a frame may block the clipboard and downloads."""

from html import escape

from app.formats.html import Html, Node, tag
from app.session.context import Context
from app.session.panel import Dialog
from app.views.actions import Do, Handlers
from app.views.parts import button

_BOX = "text-to-take"


def copy(context: Context, text: str) -> None:
    def done(copied: bool) -> None:
        if copied:
            context.toast = "Copied."
            return
        context.dialog = context.dialog or TextDialog(context, "Copy", text)
        context.toast = "The clipboard is blocked here. Select the text and copy it."
        context.browser.reveal(_BOX)

    context.browser.copy(text, done)


def text_to_take(text: str, label: str, *buttons: Node) -> Node:
    return [
        tag("textarea", Html(escape(text)), id=_BOX, readonly=True, rows=5, aria_label=label),
        tag("div.buttons", button("Copy", Do.COPY, style="primary"), buttons),
    ]


class TextDialog(Dialog):
    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        advice: str = "",
        file_name: str = "",
        more: Node = None,
    ) -> None:
        super().__init__(context)
        self.title, self._text, self._advice = title, text, advice
        self._file_name, self._more = file_name, more

    def actions(self) -> Handlers:
        return {
            Do.COPY: lambda _: copy(self.context, self._text),
            Do.DOWNLOAD: lambda _: self.context.browser.download(self._file_name, self._text),
        }

    def view(self) -> Node:
        download = self._file_name and button("Download", Do.DOWNLOAD)
        return [
            self._advice and tag("p.help", self._advice),
            text_to_take(self._text, "Text", download, self._more),
        ]
