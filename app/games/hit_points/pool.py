"""The boxes for hit points. Either Max HP or HP now may hold both numbers, as 45/52."""

from dataclasses import replace
from typing import NamedTuple

from app.forms.fields import Field, Fields, Texts, Values
from app.forms.kinds import tally
from rules.hit_points import Pool
from rules.rulings import Rulings
from rules.text import Refusal, read_hit_points, show


class Points(NamedTuple):
    """What is typed. None is a number that it does not give."""

    now: int | None = None
    most: int | None = None


def text_of(value: int | bool) -> str:
    """As a sheet has it, where 0 and no are blank."""
    return "yes" if value is True else str(value or "")


TEMP_HP = tally("temp_hp", "Temp HP")


class PoolFields:
    """They differ between games only in the fewest hit points that someone can have."""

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
        return Points(*read_hit_points(text, self.floor))

    def _read_max_hp(self, text: str, _: Rulings) -> Points:
        first, most = read_hit_points(text, self.floor)
        if most is None and first < 1:
            raise Refusal("Use at least 1.")
        return Points(None, first) if most is None else Points(first, most)

    def points(self, values: Values) -> Points:
        """What the two boxes give between them."""
        in_max, in_hp = values[self.max_hp], values[self.hp]
        return Points(in_max.now if in_hp.now is None else in_hp.now, in_max.most or in_hp.most)

    def _disagreement(self, values: Values) -> str:
        in_max, in_hp = values[self.max_hp], values[self.hp]
        if in_max.most is None or in_hp.now is None:
            return ""
        if in_hp.most not in (None, in_max.most):
            return f"Max HP has their maximum as {in_max.most:,}."
        if in_max.now is not None and in_max.now != in_hp.now:
            return f"Max HP has them at {show(in_max.now)} of {in_max.most:,}."
        return f"Use at most their maximum, {in_max.most:,}." if in_hp.now > in_max.most else ""

    def pool(self, values: Values) -> Pool | None:
        """None without a maximum, or while the boxes disagree."""
        now, most = self.points(values)
        if most is None or self._disagreement(values):
            return None
        return Pool(most, most if now is None else now, values[TEMP_HP], self.floor)

    def _holds_both(self, values: Values) -> bool:
        return values[self.max_hp].now is not None or values[self.hp].most is not None

    def _separate_texts(self, now: int | None, most: int) -> dict[str, str]:
        hp = "" if now is None or now >= most else str(now)
        return {self.max_hp.name: str(most), self.hp.name: hp}

    def written(self, values: Values, pool: Pool) -> dict[str, str]:
        """A 45/52 is parted between the boxes, or it would be lost or contradicted."""
        texts = self._separate_texts(pool.hp, pool.max_hp)
        if not self._holds_both(values):
            del texts[self.max_hp.name]
        return {**texts, TEMP_HP.name: text_of(pool.temp_hp)}

    def corrected(self, was: Values, now: Values) -> tuple[Texts, Values]:
        """What an edit means for a box that it left alone, and the values with that made."""
        had, most = self.points(was)
        in_max, in_hp = now[self.max_hp], now[self.hp]
        keeps_max = in_max == was[self.max_hp]
        keeps_hp = in_hp == was[self.hp]
        if keeps_max and most and self._holds_both(was):
            if keeps_hp:
                return ({} if self._disagreement(was) else self._separate_texts(had, most)), now
            if in_max.most or not in_hp.most:
                return {self.max_hp.name: str(most)}, now.but(self.max_hp, Points(None, most))
        if keeps_hp and not keeps_max and had is not None and in_max.most and in_max.now is None:
            left = min(had, in_max.most)
            if left < had or self._holds_both(was):
                hp = self._separate_texts(left, in_max.most)[self.hp.name]
                return {self.hp.name: hp}, now.but(self.hp, Points(left))
        return {}, now


POINTS = PoolFields()
"""For a game whose hit points stop at 0."""
