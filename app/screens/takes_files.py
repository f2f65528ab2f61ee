"""A screen that offers Open a link, and takes a file."""

from app.ui.controller import Screen


class TakesFiles(Screen):
    def open_a_link(self, _: str) -> None:
        from app.dialogs.open_link import OpenLinkDialog

        self.context.dialog = OpenLinkDialog(self.context)

    def take_file(self, content: bytes) -> None:
        from app.dialogs.open_link import OpenLinkDialog

        OpenLinkDialog(self.context).take(content)
