"""Pathfinder 2e in the app."""

from app.games.declare import Game, Rules, tables_from_rules
from app.games.pf2e import crush, fall, impact, steps
from rules.pf2e import RULINGS
from rules.pf2e.tables import TABLES

GAME = Game(
    credit="The rules are those of Pathfinder's Player Core and GM Core, by Paizo.",
    links={"Falling": "https://2e.aonprd.com/Rules.aspx?ID=2352"},
    events=(fall.EVENT, crush.EVENT, impact.EVENT),
    rulings=RULINGS,
    tables=tables_from_rules(*TABLES),
    more_rules=(
        Rules("Checks and saves", steps.checks_and_saves),
        Rules("At 0 hit points", steps.at_zero),
    ),
)
