"""Declares Legends of Lur-Asko to the app: its events, rulings and tables."""

from app.forms.fields import Preset
from app.games.declare import Game, Rules, tables_from_rules
from app.games.lurasko import fall, sheet, steps, vehicle
from rules.lurasko import RULINGS
from rules.lurasko.tables import TABLES

GAME = Game(
    credit="The rules are those of Legends of Lur-Asko. We count degrees of injury; what each "
    "one does is on the game's injury page.",
    links={
        "Falling": "http://www.legendsoflurasko.com/falling.html",
        "What each degree does": "http://www.legendsoflurasko.com/injury.html",
    },
    events=(fall.EVENT, vehicle.EVENT),
    rulings=RULINGS,
    tables=tables_from_rules(*TABLES),
    more_rules=(
        Rules("Riders and automounts", steps.riders),
        Rules("Weight and injury", steps.weight_and_injury),
        Rules("Timing, knockdown and stealth", steps.timing_and_aftermath),
    ),
    additions=(
        (sheet.CHARACTER, Preset("Mount", {sheet.KIND.name: "mount"})),
        (sheet.VEHICLE, Preset("Vehicle", {})),
    ),
)
