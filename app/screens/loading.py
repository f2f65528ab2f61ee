"""The screen shown while a game's code downloads, when the game is first needed."""

from collections.abc import Callable

from app.formats.html import Node, tag
from app.games import GAMES
from app.ui.context import Context
from app.ui.controller import Screen
from app.views.widgets import button, notice


class LoadingScreen(Screen):
    """Downloads a game's code and then calls `loaded`, or offers Retry if that fails."""

    in_game = False

    def __init__(self, context: Context, game_id: str, loaded: Callable[[Screen], None]) -> None:
        """Start downloading the game. `game_id` must be in `GAMES`."""
        super().__init__(context)
        self.title = GAMES[game_id].name
        self._game_id = game_id
        self._on_loaded = loaded
        self.load("")

    def load(self, _: str) -> None:
        """Start downloading the game's code, or try again."""
        self._failed = False
        self.context.browser.load_game(self._game_id, self._on_download_end)

    def _on_download_end(self, arrived: bool) -> None:
        """Note whether the download worked, and if it did, call the `loaded` callback."""
        self._failed = not arrived
        if arrived:
            self._on_loaded(self)

    def view(self) -> Node:
        """Draw "Loading…" with the game's name or, if the download failed, a notice with Retry."""
        if not self._failed:
            return tag("p.narrow.waiting", f"Loading {self.title}…", aria_busy="true")
        cause = "Check your connection. If the site has just been updated, reload the page."
        retry = button("Retry", self.load)
        return tag("div.narrow", notice(f"{self.title} did not download. {cause}", retry))
