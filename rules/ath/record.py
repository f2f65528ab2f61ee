"""What a character has taken so far. Points and levels are different things, and never summed."""

from typing import Literal

from rules.ath.bodies import Character
from rules.ath.harm import Harm

Tally = Literal["damage", "stun", "damage level", "stun level"]
"""A kind of harm of which a character keeps a separate running total."""


def tally_of(character: Character, *, in_levels: bool) -> Tally:
    """Return which running total a character's harm goes on: damage or stun, points or levels."""
    if in_levels:
        return "stun level" if character.takes_stun else "damage level"
    return "stun" if character.takes_stun else "damage"


def tally_for(character: Character, harm: Harm) -> Tally:
    """Return the running total to which this harm is added for this character."""
    return tally_of(character, in_levels=bool(harm.thresholds))
