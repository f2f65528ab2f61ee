"""Copying and downloading text. It is shown too, since an iframe may block both."""

from app.formats.html import Html, Node, tag
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.widgets import button

BOX = "text-to-take"


def text_box(text: str, label: str, rows: int = 5) -> Html:
    """Draw a read-only box of text for the user to select and copy."""
    return tag("textarea", text, id=BOX, readonly=True, rows=rows, aria_label=label)


def copy(context: Context, text: str) -> None:
    """Copy text to the clipboard, and say so in a toast.

    If the clipboard is blocked, it selects the open dialog's text box, or opens a dialog with the
    text, for the user to copy by hand.
    """

    def done(copied: bool) -> None:
        if copied:
            context.toast = "Copied."
            return
        context.dialog = context.dialog or TextDialog(context, "Copy", text)
        context.toast = "The clipboard is blocked here. Select the text and copy it."
        context.browser.reveal(BOX)

    context.browser.copy(text, done)


class TextDialog(Dialog):
    """Shows text with a Copy button, and a Download button if it is given a file name."""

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

    def copy(self, _: str) -> None:
        copy(self.context, self._text)

    def download(self, _: str) -> None:
        self.context.browser.download(self._file_name, self._text)

    def view(self) -> Node:
        """Draw any advice, the text in a box, Copy, and Download if the text has a file name."""
        download = self._file_name and button("Download", self.download, style="primary")
        to_copy = button("Copy", self.copy, style="" if download else "primary")
        return [
            self._advice and tag("p.help", self._advice),
            text_box(self._text, "Text"),
            tag("div.buttons", to_copy, download, self._more),
        ]
