"""A table's own rule in the app."""

from app.games.declare import Game
from app.games.house import fall
from rules.house import RULINGS

GAME = Game(
    credit="This rule is your table's own.",
    links={},
    events=(fall.EVENT,),
    rulings=RULINGS,
    tables=(),
    remembered=(fall.RULE,),
)
