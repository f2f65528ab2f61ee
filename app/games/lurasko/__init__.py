"""Legends of Lur-Asko in the app."""

from app.games.declare import Game
from app.games.lurasko import fall, sheet, vehicle
from rules.lurasko import rulings, tables

GAME = Game(
    "lurasko",
    "Legends of Lur-Asko",
    "The rules are those of Legends of Lur-Asko. We count degrees of injury; what each one does "
    "is on the game's injury page.",
    {
        "Falling": "http://www.legendsoflurasko.com/falling.html",
        "What each degree does": "http://www.legendsoflurasko.com/injury.html",
    },
    {"fall": fall.EVENT, "vehicle": vehicle.EVENT},
    {"character": sheet.CHARACTER, "vehicle": sheet.VEHICLE},
    rulings.ALL,
    tables.ALL,
)
