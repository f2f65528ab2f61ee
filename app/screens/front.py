"""The front door, and the screen for a link that leads nowhere."""

from app.formats.html import Node
from app.panels.context import Context
from app.screens.front_view import front_view, message_view
from app.screens.takes_files import TakesFiles
from app.views.shell import FRONT_DOOR


class FrontScreen(TakesFiles):
    title = "What do you play?"
    route = FRONT_DOOR
    in_game = False

    def view(self) -> Node:
        return front_view(self.title)


class MessageScreen(TakesFiles):
    in_game = False

    def __init__(self, context: Context, title: str, message: str) -> None:
        super().__init__(context)
        self.title = title
        self._message = message

    def view(self) -> Node:
        return message_view(self.title, self._message, is_card=self.context.embedded)
