"""Text to take away. It is shown too, since a frame may block the clipboard and downloads."""

from app.dialogs.text_view import BOX, text_view
from app.formats.html import Node
from app.panels.context import Context
from app.panels.panel import Dialog
from app.views.actions import Do, Handlers


def copy(context: Context, text: str) -> None:
    def done(copied: bool) -> None:
        if copied:
            context.toast = "Copied."
            return
        context.dialog = context.dialog or TextDialog(context, "Copy", text)
        context.toast = "The clipboard is blocked here. Select the text and copy it."
        context.browser.reveal(BOX)

    context.browser.copy(text, done)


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
        self.title = title
        self._text = text
        self._advice = advice
        self._file_name = file_name
        self._more = more

    def actions(self) -> Handlers:
        return {
            Do.COPY: lambda _: copy(self.context, self._text),
            Do.DOWNLOAD: lambda _: self.context.browser.download(self._file_name, self._text),
        }

    def view(self) -> Node:
        return text_view(self._text, self._advice, self._more, can_download=bool(self._file_name))
