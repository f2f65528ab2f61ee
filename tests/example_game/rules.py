"""The example game's rules. A real game keeps this file as `rules/GAME/__init__.py`.

A fall deals 1d8 for each full 10 ft. Padded clothing then takes off its rating.
"""

from rules import adjustment
from rules.adjustment import Adjustment
from rules.checked import Amount
from rules.damage import Damage, Plus, as_ruled
from rules.dice import d
from rules.hit_points import FallDice
from rules.rulings import METRES, ROUNDING, Rulings

__all__ = ["FALL_DICE", "RULINGS", "fall_damage"]

FALL_DICE = FallDice(per=d(8))
RULINGS = (ROUNDING, METRES)


def fall_damage(feet: Amount, padding: int, gms_call: Adjustment, rulings: Rulings) -> Damage:
    """Return a fall's dice, and whatever then changes their total, in order."""
    effects = adjustment.effects(gms_call, as_ruled(rulings))
    if padding:
        effects += (Plus(-padding, f"Less {padding:,} for padding:"),)
    return Damage(FALL_DICE.dice(feet), effects)
