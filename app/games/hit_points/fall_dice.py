"""The fields that say how many dice a fall deals. A campaign remembers them."""

import re
from dataclasses import replace
from functools import lru_cache, partial
from typing import Literal

from app.forms.fields import Field, Fields, Preset, Values
from app.forms.kinds import amount, height, measure, refuse_other_types, switch
from app.games.ground import ADJUST, chip_text
from rules.checked import Amount
from rules.dice import Dice
from rules.hit_points import FallDice
from rules.hit_points.fall_dice import D6, MAX_DICE, check_per
from rules.notation import read_dice
from rules.rulings import Rulings
from rules.text import Refusal, fold, keyword, read_integer
from rules.units import LENGTH, Measure, Quantity, read_measure

Cap = int | Literal["none"]


def _read_per(deals: str, text: str, _: Rulings) -> Dice:
    """Read the damage for each step of height, such as "1d6".

    It refuses text that includes a distance, or that names a damage type other than `deals`.
    """
    if re.search(r"(?:\b(?:per|each|every)\b|/) ?[0-9., ]*[a-z']", fold(text)):
        raise Refusal("Type the damage alone, like 1d6. The distance goes in Length of a step.")
    if deals:
        refuse_other_types(text, [deals])
    check_per(per := read_dice(text))
    return per


def _read_cap(text: str, _: Rulings) -> Cap:
    """Read the most times that the damage can count: a whole number, or "none".

    It refuses dice such as "20d6", and a number outside 1 to `MAX_DICE`.
    """
    if keyword(text) in ("none", "no", "nocap"):
        return "none"
    if re.search("[0-9] ?d[0-9]", fold(text)):
        raise Refusal("Type a number of times, not dice: at 1d6 a step, 20d6 is 20. Or type none.")
    try:
        return read_integer(text, 1, MAX_DICE)
    except Refusal as refusal:
        raise Refusal(f"{refusal} Or type none.") from None


PART = switch("part", "Round steps up")
CUMULATIVE = switch("cumulative", "Cumulative (1, 3, 6…)")


# The rule is cached because each person's dice box asks for it on every keystroke.
_cached_rule = lru_cache(maxsize=8)(FallDice)


class FallDiceFields:
    """The fields for a fall's height, and for a rule such as "1d6 per 10 ft, up to 20d6".

    Games differ in their `usual` cap, in whether `length` has squares, and in the damage type that
    a fall `deals`.
    """

    def __init__(self, usual: FallDice, length: Quantity = LENGTH, deals: str = "") -> None:
        self.per = Field(
            "per",
            "Damage a step",
            partial(_read_per, deals),
            D6,
            placeholder="1d6",
            takes="Dice, a number, or both; default `1d6`",
        )
        self.step = replace(
            measure("step", "Length of a step", length, placeholder="10 ft"),
            default=read_measure("10", length),
        )
        self.free = replace(
            measure("free", "Harmless height", length, allow_zero=True, placeholder="0"),
            default=read_measure("0", length, allow_zero=True),
        )
        cap: Cap = usual.cap or "none"
        self.cap = Field(
            "cap",
            "Most times the damage counts",
            _read_cap,
            cap,
            placeholder=str(cap),
            takes=f"A whole number, or `none`; default `{cap}`",
            note=self._cap_note,
        )
        self.fields: Fields = (self.per, self.step, self.free, self.cap, PART, CUMULATIVE)
        self.height: Field[Measure | None] = height(
            self._preview, length, check=self._too_many_dice_error
        )
        blank = {field.name: "" for field in self.fields}
        self.presets = (
            Preset("1d6 per 10 ft", blank),
            Preset(
                "Cumulative, up to 20d6",
                {**blank, CUMULATIVE.name: "yes", "cap": "" if usual.cap == 20 else "20"},
            ),
            Preset("Up to 150d6", {**blank, "cap": "150"}),
            Preset("1d6 per 3 m, rounded up", {**blank, self.step.name: "3 m", PART.name: "yes"}),
        )

    def rule(self, values: Values) -> FallDice:
        """Build the rule for a fall's dice from these fields' values."""
        cap = values[self.cap]
        return _cached_rule(
            values[self.per],
            amount(values[self.step]),
            amount(values[self.free]),
            values[PART],
            values[CUMULATIVE],
            None if cap == "none" else cap,
        )

    def dice(self, values: Values) -> Dice | None:
        """Return the dice for the given height, or None if it is blank or needs too many dice."""
        given = values[self.height]
        try:
            return self.rule(values).dice(given.amount) if given else None
        except Refusal:  # The height's own check says why.
            return None

    def _cap_note(self, values: Values) -> str:
        """Return the note that says what the cap comes to in dice, or '' if there is no cap."""
        rule = self.rule(values)
        return f"At most {rule.cap:,} × {rule.per}, however far they fall" if rule.cap else ""

    def _too_many_dice_error(self, values: Values) -> str:
        """Return an error message if the height needs too many dice, or else ''."""
        try:
            if given := values[self.height]:
                self.rule(values).dice(given.amount)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def _preview(self, feet: Amount, values: Values) -> str:
        """Return the text for a height's chip: the dice for the height, or "too many"."""
        dice = self.dice(values)
        return chip_text(dice, values[ADJUST]) if dice else "too many"
