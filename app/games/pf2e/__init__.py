"""Pathfinder 2e in the app."""

from app.games.declare import Game, tables_from_rules
from app.games.pf2e import crush, fall, impact
from rules.pf2e import RULINGS
from rules.pf2e.tables import TABLES

GAME = Game(
    credit="The rules are those of Pathfinder's Player Core and GM Core, by Paizo.",
    links={"Falling": "https://2e.aonprd.com/Rules.aspx?ID=2352"},
    events=(fall.EVENT, crush.EVENT, impact.EVENT),
    rulings=RULINGS,
    tables=tables_from_rules(*TABLES),
)
