"""A screen that offers Open a link, and takes a file."""

from app.dialogs.open_link_view import OpenAction
from app.panels.panel import Screen
from app.views.actions import Handlers


class TakesFiles(Screen):
    def actions(self) -> Handlers:
        return {**super().actions(), OpenAction.ASK: self._ask}

    def _ask(self, _: str) -> None:
        from app.dialogs.open_link import OpenLinkDialog

        self.context.dialog = OpenLinkDialog(self.context)

    def take_file(self, content: bytes) -> None:
        from app.dialogs.open_link import OpenLinkDialog

        OpenLinkDialog(self.context).take(content)
