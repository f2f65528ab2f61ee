"""The wait for a game's code, which is downloaded when the game is first needed."""

from collections.abc import Callable

from app.formats.html import Node
from app.games import GAMES
from app.panels.context import Context
from app.panels.panel import Screen
from app.screens.front_view import LoadingAction, loading_view
from app.views.actions import Handlers


class LoadingScreen(Screen):
    in_game = False

    def __init__(self, context: Context, game_id: str, loaded: Callable[[Screen], None]) -> None:
        super().__init__(context)
        self.title = GAMES[game_id].name
        self._game_id = game_id
        self._loaded = loaded
        self._load("")

    def actions(self) -> Handlers:
        return {LoadingAction.RETRY: self._load}

    def _load(self, _: str) -> None:
        self._failed = False
        self.context.browser.load_game(self._game_id, self._done)

    def _done(self, arrived: bool) -> None:
        self._failed = not arrived
        if arrived:
            self._loaded(self)

    def view(self) -> Node:
        return loading_view(self.title, has_failed=self._failed)
