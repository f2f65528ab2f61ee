"""Declares Nyra: The Dark Age to the app: its events, rulings and tables."""

from app.games.declare import Game, Rules, tables_from_rules
from app.games.nyra import crush, fall, steps, strike
from rules.nyra import RULINGS
from rules.nyra.tables import TABLES

GAME = Game(
    credit="The rules are those of Nyra: The Dark Age.",
    links={
        "Damage, Wounding, and Death": (
            "https://hobojunk.town/books/nyra-the-dark-age/chapter/damage-wounding-and-death"
        )
    },
    events=(fall.EVENT, crush.EVENT, strike.EVENT),
    rulings=RULINGS,
    tables=tables_from_rules(*TABLES),
    more_rules=(
        Rules("Wounds and bleeding", steps.wounds),
        Rules("Treating wounds", steps.treatment),
    ),
)
