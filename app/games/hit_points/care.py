"""Hit points between events: Hurt, healing, turns, rests and corrections."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Generic

from app.forms.fields import Field, Fields, Section, Texts, Values
from app.forms.kinds import switch
from app.games.declare import CareAction, Sheet, SheetChange
from app.games.hit_points.picture import HitPointBar
from app.games.hit_points.pool import TEMP_HP
from app.games.hit_points.sheet import PRONE, HitPointSheet, L, note_the_floor
from app.games.outcomes import Condition, Picture, Severity, Verdict
from app.games.pictures import PERSON
from rules.text import Refusal
from rules.working import Step


def member_sheet(kind: HitPointSheet[L]) -> Sheet:
    points = kind.points
    critical = kind.critical and switch("critical", "Critical hit", when=kind.critical.matters)
    care = _Care(kind, critical)
    return Sheet(
        type="character",
        stats=Section("", points.fields),
        asked=(points.in_one_box,),
        invitation="Would they survive it?" if kind.can_die else "Would they stay on their feet?",
        more=kind.more,
        harm=(points.hp, TEMP_HP, *kind.harm),
        switches=kind.switches,
        describe=care.describe,
        features=kind.describe,
        condition=care.condition,
        picture=care.picture,
        missing=lambda values: [] if points.points(values).most else [points.max_hp],
        care=care.offers,
        hurt=care.hurt,
        heal=care.heal,
        hurt_fields=(critical,) if critical else (),
        current=(points.hp, TEMP_HP),
        set_to=care.set_to,
        turn=care.turn if kind.dying else None,
        rested=care.rested,
        corrected=care.corrected,
        new_foe=kind.new_foe,
    )


def _blank(fields: Fields) -> dict[str, str]:
    return {field.name: "" for field in fields}


def _good_news(change: SheetChange) -> SheetChange:
    severity = min(change.verdict.severity, Severity.HURT)
    return change._replace(verdict=change.verdict._replace(severity=severity, weight=0))


@dataclass(frozen=True, eq=False, repr=False)
class _Care(Generic[L]):
    kind: HitPointSheet[L]
    critical: Field[bool] | None

    def _life(self, values: Values) -> L:
        life = self.kind.life(values)
        assert life is not None, "a member has hit points"
        return life

    def _change(self, values: Values, life: L, says: str, how: str = "") -> SheetChange:
        now = self.kind.standing(life)
        verdict = now._replace(says=says, state="").with_lead(how)
        return SheetChange(
            self.kind.written(values, life), verdict, [Step(f"{how}.")] if how else []
        )

    def describe(self, values: Values) -> str:
        most = self.kind.points.points(values).most
        return " · ".join(
            filter(None, (f"{most:,} HP" if most else "", *self.kind.describe(values)))
        )

    def condition(self, values: Values) -> Condition:
        life = self._life(values)
        verdict = self.kind.standing(life)
        if values[PRONE] and life.state == "up":
            verdict = verdict.with_state("prone")
        if life.state == "up":
            verdict = verdict.with_detail(
                *(each.label for each in self.kind.switches if values[each])
            )
        ailment = "dying" if life.state == "dying" else ""
        posture = PRONE.label if values[PRONE] and life.state == "up" else ""
        return Condition(verdict, self.kind.shown(life), ailment=ailment, posture=posture)

    def picture(self, values: Values) -> Picture:
        pool = self.kind.points.pool(values)
        return HitPointBar(pool) if pool else PERSON

    def hurt(self, values: Values, damage: int) -> SheetChange:
        kind = self.kind
        before = self._life(values)
        if kind.critical and self.critical and values[self.critical]:
            after = kind.critical.hurt(before, damage)
            explained = kind.critical.explain(before, damage, after)
        else:
            after = before.hurt(damage)
            explained = kind.explain(before, damage, after)
        change = kind.struck(values, before, damage, after, explained)
        change = change._replace(verdict=change.verdict.with_detail(kind.saved_by(before, after)))
        return note_the_floor(change) if kind.is_floored(after) and not values[PRONE] else change

    def heal(self, values: Values, amount: int) -> SheetChange | None:
        before = self._life(values)
        if amount < 1 or before.state == "dead" or before.pool.hp == before.pool.max_hp:
            return None
        after = before.healed(amount)
        return _good_news(self._change(values, after, f"heals {after.pool.hp - before.pool.hp:,}"))

    def set_to(self, was: Values, now: Values) -> SheetChange | None:
        """HP now passes 0 as a blow or healing does. `now` has had its correction already."""
        kind, before, after = self.kind, self._life(was), self._life(now)
        if before.state == "dead" and after.pool.hp > before.pool.hp:
            raise Refusal("The dead do not heal. Undo it, Heal fully, or use Edit.")
        if before.pool.hp <= 0 < after.pool.hp:
            # The box may have given a new maximum too.
            lying = kind.make(was, replace(before.pool, max_hp=after.pool.max_hp))
            gained = after.pool.hp - before.pool.hp
            return _good_news(self._change(now, lying.healed(gained), f"heals {gained:,}"))
        if before.state == "up" != after.state:
            change = self._change(
                now, after, "dies" if after.state == "dead" else f"is {after.state}"
            )
            return note_the_floor(change) if kind.is_floored(after) else change
        return None

    def _heal_fully(self, values: Values) -> SheetChange | None:
        """It is also the GM's way to raise the dead."""
        kind = self.kind
        life = self._life(values)
        if life.state != "dead":
            return self.heal(values, life.pool.max_hp - life.pool.hp)
        for field in kind.ends_on_waking:
            values = values.but(field, field.default)
        raised = kind.make(values, life.pool.healed(life.pool.max_hp - life.pool.floor))
        return self._change(values, raised, "lives again") if raised.state == "up" else None

    def offers(self, values: Values) -> list[CareAction]:
        life, dying = self._life(values), self.kind.dying
        changes: dict[str, SheetChange | None] = {}
        if dying and life.state == "dying":
            stable = self._change(values, dying.stabilise(life), "is stable")
            changes["Stabilise"] = _good_news(stable)
        if values[PRONE] and life.state == "up":
            stands = Verdict("stands up", severity=Severity.SAFE)
            changes["Stand up"] = SheetChange(_blank((PRONE,)), stands)
        changes["Heal fully"] = self._heal_fully(values)
        return [
            CareAction("", label, partial(_whatever_is_rolled, change), by_hand=True)
            for label, change in changes.items()
            if change
        ]

    def turn(self, values: Values) -> CareAction | None:
        life, dying = self._life(values), self.kind.dying
        if not dying or life.state != "dying":
            return None

        def take(roll: int) -> SheetChange:
            after = dying.take(life, roll)
            says = {"dead": "dies", "up": "is back up", "dying": "is still dying"}.get(
                after.state, "is stable"
            )
            change = self._change(values, after, says, dying.explain(life, roll))
            return _good_news(change) if after.death_unaided < life.death_unaided else change

        return CareAction("Their turn alone", dying.check, take, takes=dying.dice)

    def rested(self, values: Values) -> Texts:
        kind = self.kind
        plain = kind.points.written(values, self._life(values).pool)
        cleared = _blank((kind.points.hp, TEMP_HP, *kind.harm, *kind.switches))
        return plain | cleared | dict(kind.rested(values))

    def corrected(self, was: Values, now: Values) -> Texts:
        """Either may be incomplete or refused, since this is what can make `now` readable."""
        kind = self.kind
        texts, now = kind.points.corrected(was, now)
        before, after = kind.life(was), kind.life(now)
        if before is None or after is None:
            return texts
        if before.state == "up" != after.state and after.pool.hp < before.pool.hp:
            return {**texts, **kind.begins_on_dropping(now)}
        if before.pool.hp <= 0 < after.pool.hp:
            return {**texts, **_blank(kind.ends_on_waking)}
        if (before.state, after.state) == ("dying", "stable"):
            return {**texts, **_blank(kind.ends_on_stabilising)}
        return texts


def _whatever_is_rolled(change: SheetChange, _: int) -> SheetChange:
    return change
