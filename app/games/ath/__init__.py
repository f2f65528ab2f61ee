"""Declares the ATH game to the app: its events, rulings and tables."""

from app.games.ath import collision, crash, fall, steps
from app.games.declare import Game, Rules, tables_from_rules
from rules.ath import RULINGS
from rules.ath.tables import TABLES

GAME = Game(
    credit="The text that we worked from names neither its game nor its author, so we call it "
    "after its athletics roll and have no address to link to.",
    links={},
    events=(fall.EVENT, collision.EVENT, crash.EVENT),
    rulings=RULINGS,
    tables=tables_from_rules(*TABLES),
    more_rules=(
        Rules("From the roll to the damage", steps.from_roll_to_damage),
        Rules("Bodies in a fall", steps.bodies),
    ),
)
