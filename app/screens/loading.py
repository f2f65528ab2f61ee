"""The wait for a game's code, which is downloaded when the game is first needed."""

from collections.abc import Callable

from app.formats.html import Node, tag
from app.games import GAMES
from app.ui.context import Context
from app.ui.controller import Screen
from app.views.widgets import button, notice


class LoadingScreen(Screen):
    in_game = False

    def __init__(self, context: Context, game_id: str, loaded: Callable[[Screen], None]) -> None:
        super().__init__(context)
        self.title = GAMES[game_id].name
        self._game_id = game_id
        self._on_loaded = loaded
        self.load("")

    def load(self, _: str) -> None:
        self._failed = False
        self.context.browser.load_game(self._game_id, self._on_download_end)

    def _on_download_end(self, arrived: bool) -> None:
        self._failed = not arrived
        if arrived:
            self._on_loaded(self)

    def view(self) -> Node:
        if not self._failed:
            return tag("p.narrow.waiting", f"Loading {self.title}…", aria_busy="true")
        cause = "Check your connection. If the site has just been updated, reload the page."
        retry = button("Retry", self.load)
        return tag("div.narrow", notice(f"{self.title} did not download. {cause}", retry))
