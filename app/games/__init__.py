"""The list of games. Each is imported only when it, or a campaign of it, is opened."""

from importlib import import_module
from typing import NamedTuple, cast

from app.games.declare import Game


class Listing(NamedTuple):
    """What is known of a game without loading it. `app.games.<package>.GAME` has the rest."""

    package: str
    name: str
    short_name: str
    accent: tuple[str, str]
    """Its colour as a fill, and as text on a light page."""
    example: str


GAMES = {
    "ath": Listing("ath", "ATH rules", "ATH", ("#ffb627", "#855000"), "40 ft: roll ATH, need 14"),
    "lurasko": Listing(
        "lurasko",
        "Legends of Lur-Asko",
        "Lur-Asko",
        ("#4fd8d0", "#05635f"),
        "A tall building: (d6 + 4) × WGT",
    ),
    "nyra": Listing(
        "nyra", "Nyra: The Dark Age", "Nyra", ("#c9a6ff", "#6232b4"), "30 ft: 3d10 to two places"
    ),
}


def load_game(game_id: str) -> Game:
    return cast(Game, import_module(f"app.games.{GAMES[game_id].package}").GAME)
