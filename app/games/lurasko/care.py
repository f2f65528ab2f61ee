"""What a Lur-Asko character or vehicle keeps between events: damage, degrees, and being down."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from app.forms.fields import Field, Fields, Texts, Values
from app.games.declare import CareAction, SheetChange, heal_fully_actions
from app.games.outcomes import UNHARMED, UNHURT, Condition, Severity, Verdict
from rules.lurasko import Body, impact, working
from rules.text import counted


def severity(damage: int, degrees: int | None) -> Severity:
    if degrees:
        return Severity.GRAVE if degrees >= 3 else Severity.SERIOUS
    return Severity.HURT if damage else Severity.SAFE


def verdict_for(body: Body, damage: int, degrees: int | None) -> Verdict:
    """`degrees` is None where there is no factor to count them by."""
    if degrees is None or not damage:
        says = f"takes {damage:,} damage" if damage else UNHARMED
        return Verdict(says, "", severity(damage, degrees), damage)
    verdict = Verdict("", f"{damage:,} damage", severity(damage, degrees), degrees or damage)
    if not degrees:
        return verdict.with_state("not injured")
    return verdict._replace(says=f"takes {counted(degrees, body.degree_name)}")


class Injuries(NamedTuple):
    body: Callable[[Values], Body | None]
    damage: Field[int]
    degrees: Field[int | None]
    """Blank while they are what the damage gives, so that they follow a correction."""
    down: Field[bool]
    get_up: str
    gets_up: str

    @property
    def fields(self) -> Fields:
        return (self.damage, self.degrees, self.down)

    def _required_body(self, values: Values) -> Body:
        body = self.body(values)
        assert body, "a member has every field that its body needs"
        return body

    def _degrees(self, values: Values) -> int:
        typed = values[self.degrees]
        return self._required_body(values).degrees_before if typed is None else typed

    def after(self, values: Values, damage: int) -> dict[str, str]:
        """Their sheet with this much more damage, or less, and the degrees that go with it."""
        body = self._required_body(values)
        new_body = replace(body, damage_before=max(0, body.damage_before + damage))
        degrees = max(0, self._degrees(values) + new_body.degrees_before - body.degrees_before)
        return {
            self.damage.name: str(new_body.damage_before) if new_body.damage_before else "",
            self.degrees.name: "" if degrees == new_body.degrees_before else str(degrees),
        }

    def corrected(self, was: Values, now: Values) -> Texts:
        before, after = self.body(was), self.body(now)
        if not (before and after):
            return {}
        old_degrees, new_degrees = before.degrees_before, after.degrees_before
        matched_the_damage = was[self.degrees] == old_degrees
        is_out_of_date = matched_the_damage and old_degrees != new_degrees
        return {self.degrees.name: ""} if is_out_of_date else {}

    def condition(self, values: Values) -> Condition:
        body, degrees = self._required_body(values), self._degrees(values)
        damage, has_degree_count = body.damage_before, bool(body.factor or degrees)
        phrases = [f"{damage:,} damage so far"] if damage else []
        if damage and body.factor:
            phrases.append(f"{damage % body.factor:,}/{body.factor:,} to the next")
        without_degrees = "" if phrases else UNHURT
        first_detail = counted(degrees, body.degree_name) if degrees else without_degrees
        verdict = Verdict("", first_detail, severity(damage, degrees)).with_detail(
            ", ".join(phrases)
        )
        if values[self.down]:
            verdict = verdict.with_state(self.down.label.lower())
        results = {"total_damage": damage, "total_degrees": degrees if has_degree_count else None}
        posture = self.down.label if values[self.down] else ""
        return Condition(verdict, results, posture=posture, is_a_tally=not degrees)

    def hurt(self, values: Values, amount: int) -> SheetChange:
        body = self._required_body(values)
        degrees = impact.degrees_from(body, amount)
        steps = working.of_degrees(body, amount, degrees)
        return SheetChange(self.after(values, amount), verdict_for(body, amount, degrees), steps)

    def heal(self, values: Values, amount: int) -> SheetChange | None:
        healed = min(amount, values[self.damage])
        if not healed:
            return None
        left = values[self.damage] - healed
        detail = f"{left:,} damage left" if left else "No damage left"
        return SheetChange(
            self.after(values, -healed), Verdict(f"heals {healed:,}", detail, Severity.SAFE)
        )

    def care(self, values: Values) -> list[CareAction]:
        getting_up = SheetChange(
            {self.down.name: ""}, Verdict(self.gets_up, severity=Severity.SAFE)
        )
        get_up = [CareAction("", self.get_up, lambda _: getting_up, by_hand=True)]
        return [*(get_up if values[self.down] else []), *heal_fully_actions(self.fields, values)]
