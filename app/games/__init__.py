"""The list of games. Each is downloaded only when it, or a campaign of it, is opened."""

from functools import cache
from importlib import import_module
from typing import NamedTuple, cast

from app.games.declare import Game


class GameInfo(NamedTuple):
    """What is known of a game without loading it. `app.games.<package>.GAME` has the rest."""

    package: str
    name: str
    short_name: str
    accent: tuple[str, str]
    """The game's colour as a fill, and its colour as text on a light page."""
    example: str
    """A taste of the game's rule, shown under its name on the front page."""


GAMES = {
    "ath": GameInfo("ath", "ATH rules", "ATH", ("#ffb627", "#855000"), "40 ft: roll ATH, need 14"),
    "lurasko": GameInfo(
        "lurasko",
        "Legends of Lur-Asko",
        "Lur-Asko",
        ("#4fd8d0", "#05635f"),
        "A tall building: (d6 + 4) × WGT",
    ),
    "nyra": GameInfo(
        "nyra", "Nyra: The Dark Age", "Nyra", ("#c9a6ff", "#6232b4"), "30 ft: 3d10 to two places"
    ),
    "5e": GameInfo(
        "fifth", "5E", "5E", ("#ff9a8a", "#a52a1c"), "30 ft: 3d6, and prone. 2014 or 2024."
    ),
    "pf2e": GameInfo(
        "pf2e", "Pathfinder 2e", "Pathfinder", ("#8cc2ff", "#17569e"), "30 ft: 15 damage, no dice"
    ),
    "house": GameInfo(
        "house", "Your own rule", "Own rule", ("#a8dc78", "#35650f"), "Any dice, any distance"
    ),
}


class NotDownloaded(Exception):
    """Raised in the browser when a game's bundle is not there yet. The session fetches it."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id


@cache
def load_game(game_id: str) -> Game:
    """Import a game's package and return its `Game`.

    Raises `NotDownloaded` if the browser has not fetched the game yet. `game_id` must be in
    `GAMES`.
    """
    package = f"app.games.{GAMES[game_id].package}"
    try:
        return cast(Game, import_module(package).GAME)
    except ModuleNotFoundError as error:
        if error.name == package:
            raise NotDownloaded(game_id) from None
        raise
