"""What every game with hit points leaves open."""

from rules.rulings import Ruling

ONE_BLOW = Ruling(
    "one_blow",
    "One event, one blow",
    "The rules do not say whether a fall and what it lands on are one blow or several.",
    "All the damage of one event is one blow, for death, dying and concentration.",
)
"""The ruling that all the damage of one event counts as a single blow."""
SOAKED = Ruling(
    "soaked",
    "Temporary hit points at 0",
    "The rules do not say whether damage that temporary hit points absorb counts against someone "
    "at 0 hit points.",
    "A blow that they absorb whole changes nothing else. Otherwise the rest of it is what is taken "
    "at 0.",
)
"""The ruling that damage absorbed by temporary hit points does not harm someone at 0."""
