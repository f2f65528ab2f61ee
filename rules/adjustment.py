"""The GM's call: a change to a fall's damage that comes from no game's rules.

A GM might use it for a hay cart, a flight of stairs or a moon with low gravity.
"""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from rules.checked import Amount, one_of
from rules.damage import DOWN, Effect, Nothing, Plus, Rounding, Share
from rules.text import Refusal, fold, read_integer, read_number, unlabelled

Scale = Literal["half", "quarter", "double", "none"]
"""The name of a GM's call that multiplies the damage."""
Adjustment = Scale | int
"""The GM's call on a fall: a named scale, or a number to add. 0 changes nothing."""

SCALES: Mapping[Scale, Fraction] = {
    "half": Fraction(1, 2),
    "quarter": Fraction(1, 4),
    "double": Fraction(2),
    "none": Fraction(0),
}
"""The number by which each named scale multiplies the damage."""
_DONE: Mapping[Scale, str] = {
    "half": "Fall damage halved",
    "quarter": "Fall damage quartered",
    "double": "Fall damage doubled",
    "none": "No fall damage",
}
_SPELLINGS: Mapping[Scale, str] = {
    "half": r"half|halved?|1/2|50 ?%",
    "quarter": r"quarter(?:ed)?|1/4|25 ?%",
    "double": r"doubled?|twice|200 ?%",
    "none": r"none|no|nothing",
}
_FACTOR = re.compile(r"[x×*] ?(?P<times>.+)|(?P<before>.+?) ?[x×]|[/÷] ?(?P<over>[24])")
_HOW = "Use half, quarter, double or none, or a number with its sign, like +5 or -5."


def check(adjust: Adjustment) -> None:
    """Raise `Refusal` unless the adjustment is a whole number or a known scale."""
    if not isinstance(adjust, int):
        one_of(adjust, SCALES, "The GM's call, if it is not a whole number,")


def read_adjustment(text: str) -> Adjustment:
    """Parse a GM's call from text, as a named scale or a signed number.

    >>> [read_adjustment(text) for text in ("Half", "×2", "¼", "No damage", "-5")]
    ['half', 'double', 'quarter', 'none', -5]
    """
    text = re.sub(r"^an? | (?:damage|dmg)$", "", fold(text))
    for scale, spellings in _SPELLINGS.items():
        if re.fullmatch(spellings, text) or _factor(text) == SCALES[scale]:
            return scale
    number = unlabelled(text)
    if re.fullmatch("[0-9]+", number) and int(number[:9]):
        raise Refusal(f"Is that more or less? Type +{number[:9]} or -{number[:9]}.")
    if not re.fullmatch("[+-] ?[0-9][0-9,]*", number):
        raise Refusal(_HOW)
    return read_integer(number)


def _factor(text: str) -> Fraction | None:
    if not (found := _FACTOR.fullmatch(text)):
        return None
    if found["over"]:
        return Fraction(1, int(found["over"]))
    return read_number(found["times"] or found["before"])


def in_words(adjust: Adjustment) -> str:
    """Return a short note on the GM's call, to show after the damage.

    The damage shown may include spikes, which the call does not change.
    """
    if isinstance(adjust, int):
        return f"Includes {'+' if adjust > 0 else '−'}{abs(adjust):,} by the GM's call"
    return f"{_DONE[adjust]} by the GM's call"


def in_full(adjust: Adjustment) -> str:
    """Describe the GM's call for the working, and say that it is not the game's own rule."""
    said = in_words(adjust)
    if isinstance(adjust, int):
        said = f"{abs(adjust):,} {'more' if adjust > 0 else 'less'} damage by the GM's call"
    return f"{said}, not by the game's rules"


def can_hurt(adjust: Adjustment, *, is_high_enough: bool) -> bool:
    """Return whether a fall can deal damage once the GM's call is applied.

    A fall too short to hurt deals 0, but the call can add to that.
    """
    return adjust != "none" and (is_high_enough or (isinstance(adjust, int) and adjust > 0))


def exact(adjust: Adjustment, damage: Amount) -> Amount:
    """Apply the GM's call to damage without rounding, for a game that rounds only at the end."""
    return max(0, damage + adjust) if isinstance(adjust, int) else damage * SCALES[adjust]


def effects(adjust: Adjustment, rounding: Rounding = DOWN) -> tuple[Effect, ...]:
    """Return the damage effects that carry out the GM's call, or none for a call of 0."""
    if isinstance(adjust, int):
        return (Plus(adjust, f"{in_full(adjust)}:"),) if adjust else ()
    if adjust == "none":
        return (Nothing(f"{in_full(adjust)}."),)
    scale = SCALES[adjust]
    return (Share(scale.numerator, scale.denominator, f"{in_full(adjust)}:", rounding),)
