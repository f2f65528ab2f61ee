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
    """Rate how bad an injury is, from safe (no damage) up to grave (3 or more degrees)."""
    if degrees:
        return Severity.GRAVE if degrees >= 3 else Severity.SERIOUS
    return Severity.HURT if damage else Severity.SAFE


def verdict_for(body: Body, damage: int, degrees: int | None) -> Verdict:
    """Return the verdict for new damage and degrees of injury, such as "takes 2 degrees".

    `degrees` is None if the body has no factor to count them by, and the verdict then gives only
    the damage.
    """
    if degrees is None or not damage:
        says = f"takes {damage:,} damage" if damage else UNHARMED
        return Verdict(says, "", severity(damage, degrees), damage)
    verdict = Verdict("", f"{damage:,} damage", severity(damage, degrees), degrees or damage)
    if not degrees:
        return verdict.with_state("not injured")
    return verdict._replace(says=f"takes {counted(degrees, body.degree_name)}")


class Injuries(NamedTuple):
    """The fields in which a sheet records harm, with the methods that read and change them.

    Characters have one set, and vehicles have another, whose degrees are Structural Failures.
    """

    body: Callable[[Values], Body | None]
    """Builds the rules' `Body` from a sheet, or returns None if stats are missing."""
    damage: Field[int]
    degrees: Field[int | None]
    """This stays blank while the degrees match the damage, so that they follow a correction."""
    down: Field[bool]
    """Whether the character is knocked down, or the vehicle overturned."""
    get_up: str
    """The label of the button that clears `down`, such as "Stand up"."""
    gets_up: str
    """The verdict after that button is pressed, such as "stands up"."""

    @property
    def fields(self) -> Fields:
        return (self.damage, self.degrees, self.down)

    def _required_body(self, values: Values) -> Body:
        """Return the body of a member, whose sheet must have every stat that a body needs."""
        body = self.body(values)
        assert body, "a member has every field that its body needs"
        return body

    def _degrees(self, values: Values) -> int:
        """Return the degrees of injury so far: as typed, or else as the damage so far gives."""
        typed = values[self.degrees]
        return self._required_body(values).degrees_before if typed is None else typed

    def sheet_after_damage(self, values: Values, damage: int) -> dict[str, str]:
        """Return the new text of the sheet's damage and degrees fields, with `damage` added.

        Negative damage heals.
        """
        body = self._required_body(values)
        new_body = replace(body, damage_before=max(0, body.damage_before + damage))
        degrees = max(0, self._degrees(values) + new_body.degrees_before - body.degrees_before)
        return {
            self.damage.name: str(new_body.damage_before) if new_body.damage_before else "",
            self.degrees.name: "" if degrees == new_body.degrees_before else str(degrees),
        }

    def corrected(self, was: Values, now: Values) -> Texts:
        """Return the text that blanks the typed degrees if an edit has made them out of date.

        That is so when they matched the damage before the edit, and the edited sheet gives a
        different number. Otherwise nothing changes.
        """
        before, after = self.body(was), self.body(now)
        if not (before and after):
            return {}
        old_degrees, new_degrees = before.degrees_before, after.degrees_before
        matched_the_damage = was[self.degrees] == old_degrees
        is_out_of_date = matched_the_damage and old_degrees != new_degrees
        return {self.degrees.name: ""} if is_out_of_date else {}

    def condition(self, values: Values) -> Condition:
        """Return how a member stands between events: their damage, degrees and posture."""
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
        """Return the change that deals `amount` damage, with any degrees of injury from it."""
        body = self._required_body(values)
        degrees = impact.degrees_from(body, amount)
        steps = working.of_degrees(body, amount, degrees)
        return SheetChange(
            self.sheet_after_damage(values, amount), verdict_for(body, amount, degrees), steps
        )

    def heal(self, values: Values, amount: int) -> SheetChange | None:
        """Return the change that heals up to `amount` damage, or None if there is none to heal."""
        healed = min(amount, values[self.damage])
        if not healed:
            return None
        left = values[self.damage] - healed
        detail = f"{left:,} damage left" if left else "No damage left"
        return SheetChange(
            self.sheet_after_damage(values, -healed),
            Verdict(f"heals {healed:,}", detail, Severity.SAFE),
        )

    def care(self, values: Values) -> list[CareAction]:
        """List the care that a member can have now: getting up, and healing fully."""
        getting_up = SheetChange(
            {self.down.name: ""}, Verdict(self.gets_up, severity=Severity.SAFE)
        )
        get_up = [CareAction("", self.get_up, lambda _: getting_up, by_hand=True)]
        return [*(get_up if values[self.down] else []), *heal_fully_actions(self.fields, values)]
