"""What a Lur-Asko character or vehicle keeps between events: damage, degrees, and being down."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from app.forms.fields import Field, Fields, Row, Texts
from app.games.declare import Change, Offer
from app.games.outcomes import Condition, Gravity, Verdict
from rules.lurasko import Body
from rules.text import counted


def gravity(damage: int, degrees: int | None) -> Gravity:
    if degrees:
        return Gravity.GRAVE if degrees >= 3 else Gravity.SERIOUS
    return Gravity.HURT if damage else Gravity.SAFE


class Injuries(NamedTuple):
    body: Callable[[Row], Body | None]
    damage: Field[int]
    degrees: Field[int | None]
    """Blank while they are what the damage gives, so that they follow a correction."""
    down: Field[bool]
    get_up: str
    gets_up: str

    @property
    def fields(self) -> Fields:
        return (self.damage, self.degrees, self.down)

    def _whole(self, row: Row) -> Body:
        body = self.body(row)
        assert body, "a member has every field that its body needs"
        return body

    def _degrees(self, row: Row) -> int:
        typed = row[self.degrees]
        return self._whole(row).degrees_before if typed is None else typed

    def after(self, row: Row, damage: int) -> dict[str, str]:
        """Their sheet with this much more damage, or less, and the degrees that go with it."""
        body = self._whole(row)
        new = replace(body, damage_before=max(0, body.damage_before + damage))
        degrees = max(0, self._degrees(row) + new.degrees_before - body.degrees_before)
        return {
            self.damage.name: str(new.damage_before) if new.damage_before else "",
            self.degrees.name: "" if degrees == new.degrees_before else str(degrees),
        }

    def corrected(self, was: Row, now: Row) -> Texts:
        usual, new = self._whole(was).degrees_before, self._whole(now).degrees_before
        return {self.degrees.name: ""} if was[self.degrees] == usual != new else {}

    def condition(self, row: Row) -> Condition:
        body, degrees = self._whole(row), self._degrees(row)
        damage, counts = body.damage_before, bool(body.factor or degrees)
        said = [f"{damage:,} damage"] if damage else []
        if degrees:
            said.append(counted(degrees, body.degree_name))
        if damage and body.factor:
            said.append(f"{damage % body.factor:,}/{body.factor:,} to the next")
        says = f"is {self.down.label.lower()}" if row[self.down] else ""
        verdict = Verdict(says, ", ".join(said) or "Unhurt", gravity(damage, degrees))
        results = {"total_damage": damage, "total_degrees": degrees if counts else None}
        return Condition(verdict, results)

    def _heal(self, row: Row, amount: int) -> Change:
        healed = min(amount, row[self.damage])
        left = f"{row[self.damage] - healed:,} damage left"
        return Change(self.after(row, -healed), Verdict(f"heals {healed:,}", left, Gravity.SAFE))

    def offers(self, row: Row) -> list[Offer]:
        offers = []
        if row[self.down]:
            up = Change({self.down.name: ""}, Verdict(self.gets_up, gravity=Gravity.SAFE))
            offers.append(Offer("", self.get_up, lambda _: up, by_hand=True))
        if row[self.damage]:
            offers.append(Offer("", "Heal", partial(self._heal, row), takes="amount", by_hand=True))
        return offers
