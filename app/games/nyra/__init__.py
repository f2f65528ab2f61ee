"""Nyra: The Dark Age in the app."""

from app.games.declare import Game
from app.games.nyra import care, crush, fall, strike
from rules.nyra import rulings, tables

GAME = Game(
    "nyra",
    "Nyra: The Dark Age",
    "The rules are those of Nyra: The Dark Age.",
    {
        "Damage, Wounding, and Death": (
            "https://hobojunk.town/books/nyra-the-dark-age/chapter/damage-wounding-and-death"
        )
    },
    {"fall": fall.EVENT, "crush": crush.EVENT, "strike": strike.EVENT},
    {"character": care.SHEET},
    rulings.ALL,
    tables.ALL,
)
