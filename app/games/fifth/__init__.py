"""5E in the app."""

from app.games.declare import Game, Rules
from app.games.fifth import crush, fall, fields, steps
from rules.fifth import RULINGS

GAME = Game(
    credit='This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") '
    "by Wizards of the Coast LLC and available at "
    "https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under "
    "the Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode.\n\n"
    'This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by '
    "Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is "
    "licensed under the Creative Commons Attribution 4.0 International License, available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode.",
    links={},
    events=(fall.EVENT, crush.EVENT),
    rulings=RULINGS,
    tables=(fall.falls_table, fall.pits_table, crush.rocks_table),
    more_rules=(
        Rules("Taking damage", steps.taking_damage),
        Rules("At 0 hit points", steps.at_zero),
        Rules("Pits and spikes", steps.pits),
    ),
    remembered=(fields.EDITIONS, fall.HOUSE_RULE),
)
