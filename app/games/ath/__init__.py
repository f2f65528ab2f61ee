"""The ATH rules in the app."""

from app.games.ath import collision, crash, fall, sheet
from app.games.declare import Game
from rules.ath import rulings, tables

GAME = Game(
    "ath",
    "ATH rules",
    "The text that we worked from names neither its game nor its author, so we call it after "
    "its athletics roll and have no address to link to.",
    {},
    {"fall": fall.EVENT, "collision": collision.EVENT, "crash": crash.EVENT},
    {"character": sheet.SHEET},
    rulings.ALL,
    tables.ALL,
)
