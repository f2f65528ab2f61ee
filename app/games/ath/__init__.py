"""Declares the ATH game to the app: its events, rulings and tables."""

from app.games.ath import collision, crash, fall
from app.games.declare import Game, tables_from_rules
from rules.ath import RULINGS
from rules.ath.tables import TABLES

GAME = Game(
    credit="The text that we worked from names neither its game nor its author, so we call it "
    "after its athletics roll and have no address to link to.",
    links={},
    events=(fall.EVENT, collision.EVENT, crash.EVENT),
    rulings=RULINGS,
    tables=tables_from_rules(*TABLES),
)
