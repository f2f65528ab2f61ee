"""The games that the generic tests play: every real one, and the example for adding a game."""

import sys
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from app.games import GAMES, GameInfo, load_game
from tests.example_game import app as example


class Sample(NamedTuple):
    sheet: str
    """A character's numbers, as a link gives them."""
    fall: str
    """A fall that hurts them, with all of its dice in."""


SAMPLES = {
    "ath": Sample("ath_dice=2d6", "fall?height=40&ath_roll=9"),
    "lurasko": Sample("wgt=6&con=5&dex=9", "fall?altitude=short&die=2&dex_roll=20"),
    "nyra": Sample("con=6&str=5", "fall?height=20&roll=9&locations=1,4"),
    "5e": Sample("max_hp=12", "fall?height=30&roll=13"),
    "pf2e": Sample("max_hp=12", "fall?height=30"),
    "house": Sample("max_hp=12", "fall?height=30&roll=13"),
    "example": Sample("max_hp=12", "fall?height=30&roll=13"),
}
EVERY_GAME = {**{game_id: load_game(game_id) for game_id in GAMES}, "example": example.GAME}
EVERY_EVENT = [(game_id, event) for game_id, game in EVERY_GAME.items() for event in game.events]
_EXAMPLE = GameInfo("example", "An example game", "Example", ("#a8dc78", "#35650f"), "30 ft: 3d8")


@contextmanager
def example_listed():
    """Let the app find the example game, as a line in `GAMES` would."""
    sys.modules["app.games.example"] = example
    with patch.dict(GAMES, example=_EXAMPLE):
        yield
