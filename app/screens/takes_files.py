"""The base class of screens that can open a pasted link or import a file."""

from app.ui.controller import Screen


class ImportingScreen(Screen):
    """A screen that offers "Open a link", and imports any file that it is given."""

    def open_a_link(self, _: str) -> None:
        """Open the dialog in which the user pastes a link."""
        from app.dialogs.open_link import OpenLinkDialog

        self.context.dialog = OpenLinkDialog(self.context)

    def take_file(self, content: bytes) -> None:
        """Import a file's content, as the "Open a link" dialog would."""
        from app.dialogs.open_link import OpenLinkDialog

        OpenLinkDialog(self.context).take(content)
