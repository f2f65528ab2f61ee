"""The list of games. Each is imported only when it is opened."""

from importlib import import_module
from typing import cast

from app.games.declare import Game
from rules.rulings import COMMON, Ruling

GAMES = {"ath": "ATH", "lurasko": "Lur-Asko", "nyra": "Nyra"}
"""Short names by id. `app.games.<id>.GAME` declares the rest."""


def load_game(game_id: str) -> Game:
    return cast(Game, import_module(f"app.games.{game_id}").GAME)


def find_ruling(name: str) -> Ruling | None:
    game_id = name.partition(".")[0]
    rulings = load_game(game_id).rulings if game_id in GAMES else COMMON
    return next((ruling for ruling in rulings if ruling.name == name), None)
