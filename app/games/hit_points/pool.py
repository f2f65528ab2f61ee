"""The boxes for hit points. Either Max HP or HP now may hold both numbers, as 45/52."""

from dataclasses import replace
from typing import NamedTuple

from app.forms.fields import Field, Fields, Texts, Values
from app.forms.kinds import tally
from rules.hit_points import Pool
from rules.rulings import Rulings
from rules.text import Refusal, read_hit_points, show


class Points(NamedTuple):
    """Current and maximum hit points as they were typed. A number that was not given is None."""

    now: int | None = None
    most: int | None = None


def text_of(value: int | bool) -> str:
    """Return a number or a switch as a sheet stores it: "yes" for True, blank for 0 or False."""
    return "yes" if value is True else str(value or "")


TEMP_HP = tally("temp_hp", "Temp HP")


class PoolFields:
    """The Max HP, HP now and Temp HP fields, and the reading and writing of them together.

    Games differ only in `floor`, the fewest hit points that someone can have.
    """

    def __init__(self, floor: int = 0) -> None:
        self.floor = floor
        self.max_hp = Field(
            "max_hp",
            "Max HP",
            self._read_max_hp,
            Points(),
            control="number",
            takes="A whole number, a sum, or `45/52`",
        )
        self.hp = Field(
            "hp",
            "HP now",
            self._read_hp,
            Points(),
            # A phone's number pad has no minus.
            control="text" if floor < 0 else "number",
            placeholder="full",
            takes="A whole number, a sum, or `45/52`",
            check=self._disagreement,
        )
        self.in_one_box = replace(
            self.max_hp, label="Hit points", control="text", placeholder="now/max"
        )
        self.fields: Fields = (self.max_hp, self.hp, TEMP_HP)

    def _read_hp(self, text: str, _: Rulings) -> Points:
        """Read the HP now box, in which a lone number is the current hit points."""
        return Points(*read_hit_points(text, self.floor))

    def _read_max_hp(self, text: str, _: Rulings) -> Points:
        """Read the Max HP box, in which a lone number is the maximum and is refused if below 1."""
        first, most = read_hit_points(text, self.floor)
        if most is None and first < 1:
            raise Refusal("Use at least 1.")
        return Points(None, first) if most is None else Points(first, most)

    def points(self, values: Values) -> Points:
        """Return the current and maximum hit points, from whichever of the two boxes gives each."""
        in_max, in_hp = values[self.max_hp], values[self.hp]
        return Points(in_max.now if in_hp.now is None else in_hp.now, in_max.most or in_hp.most)

    def _disagreement(self, values: Values) -> str:
        """Return an error message if HP now contradicts or exceeds Max HP, or else ''."""
        in_max, in_hp = values[self.max_hp], values[self.hp]
        if in_max.most is None or in_hp.now is None:
            return ""
        if in_hp.most not in (None, in_max.most):
            return f"Max HP has their maximum as {in_max.most:,}."
        if in_max.now is not None and in_max.now != in_hp.now:
            return f"Max HP has them at {show(in_max.now)} of {in_max.most:,}."
        return f"Use at most their maximum, {in_max.most:,}." if in_hp.now > in_max.most else ""

    def pool(self, values: Values) -> Pool | None:
        """Return the hit points, or None if there is no maximum or the boxes disagree."""
        now, most = self.points(values)
        if most is None or self._disagreement(values):
            return None
        return Pool(most, most if now is None else now, values[TEMP_HP], self.floor)

    def _holds_both(self, values: Values) -> bool:
        """Return whether either box holds both numbers, as in 45/52."""
        return values[self.max_hp].now is not None or values[self.hp].most is not None

    def _separate_texts(self, now: int | None, most: int) -> dict[str, str]:
        """Return the two boxes' texts with one number in each. HP now is blank when it is full."""
        hp = "" if now is None or now >= most else str(now)
        return {self.max_hp.name: str(most), self.hp.name: hp}

    def texts_for(self, values: Values, pool: Pool) -> dict[str, str]:
        """Return the texts that store `pool` on a sheet.

        A box that holds 45/52 is split between the two, or its numbers would be lost or
        contradicted.
        """
        texts = self._separate_texts(pool.hp, pool.max_hp)
        if not self._holds_both(values):
            del texts[self.max_hp.name]
        return {**texts, TEMP_HP.name: text_of(pool.temp_hp)}

    def corrected(self, was: Values, now: Values) -> tuple[Texts, Values]:
        """Return the texts that keep the two boxes consistent after an edit, and the new values.

        For example, lowering Max HP below HP now lowers HP now too. A 45/52 is split between the
        boxes.
        """
        had, most = self.points(was)
        in_max, in_hp = now[self.max_hp], now[self.hp]
        keeps_max = in_max == was[self.max_hp]
        keeps_hp = in_hp == was[self.hp]
        if keeps_max and most and self._holds_both(was):
            if keeps_hp:
                return ({} if self._disagreement(was) else self._separate_texts(had, most)), now
            if in_max.most or not in_hp.most:
                return {self.max_hp.name: str(most)}, now.with_value(
                    self.max_hp, Points(None, most)
                )
        if keeps_hp and not keeps_max and had is not None and in_max.most and in_max.now is None:
            left = min(had, in_max.most)
            if left < had or self._holds_both(was):
                hp = self._separate_texts(left, in_max.most)[self.hp.name]
                return {self.hp.name: hp}, now.with_value(self.hp, Points(left))
        return {}, now


POINTS = PoolFields()
"""The fields for a game whose hit points stop at 0."""
