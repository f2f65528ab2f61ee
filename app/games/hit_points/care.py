"""Hit points between events: Hurt, healing, turns, rests and corrections."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Generic

from app.forms.fields import Field, Fields, Section, Texts, Values
from app.forms.kinds import switch
from app.games.declare import CareAction, Sheet, SheetChange
from app.games.hit_points.picture import HitPointBar
from app.games.hit_points.pool import TEMP_HP
from app.games.hit_points.sheet import PRONE, HitPointSheet, L, with_prone
from app.games.outcomes import Condition, Danger, Picture, Severity, Verdict, chance_of
from app.games.pictures import PERSON
from rules.text import Refusal
from rules.working import Step


def member_sheet(hp_sheet: HitPointSheet[L]) -> Sheet:
    """Build the `Sheet` that a game declares, with all its care, from its `HitPointSheet`."""
    points = hp_sheet.points
    critical = hp_sheet.critical and switch(
        "critical", "Critical hit", when=hp_sheet.critical.matters
    )
    care = _Care(hp_sheet, critical)
    return Sheet(
        type="character",
        stats=Section("", points.fields),
        asked=(points.in_one_box,),
        invitation="Would they survive it?"
        if hp_sheet.can_die
        else "Would they stay on their feet?",
        more=hp_sheet.more,
        harm=(points.hp, TEMP_HP, *hp_sheet.harm),
        switches=hp_sheet.switches,
        describe=care.describe,
        features=hp_sheet.describe,
        condition=care.condition,
        danger=Danger(
            chance_of("p_down"),
            "They stay conscious" if hp_sheet.can_die else "They stay on their feet",
            "drop to 0 HP",
        ),
        picture=care.picture,
        missing=lambda values: [] if points.points(values).most else [points.max_hp],
        care=care.offers,
        hurt=care.hurt,
        heal=care.heal,
        hurt_fields=(critical,) if critical else (),
        current=(points.hp, TEMP_HP),
        set_to=care.set_to,
        turn=care.turn if hp_sheet.dying else None,
        rested=care.rested,
        corrected=care.corrected,
        new_foe=hp_sheet.new_foe,
    )


def _blank(fields: Fields) -> dict[str, str]:
    """Return texts that clear these fields."""
    return {field.name: "" for field in fields}


def _as_good_news(change: SheetChange) -> SheetChange:
    """Return the change with its severity capped at HURT, so that it does not look alarming."""
    severity = min(change.verdict.severity, Severity.HURT)
    return change._replace(verdict=change.verdict._replace(severity=severity, weight=0))


@dataclass(frozen=True, eq=False, repr=False)
class _Care(Generic[L]):
    """The functions of a `Sheet`, written once for every game with hit points."""

    hp_sheet: HitPointSheet[L]
    critical: Field[bool] | None
    """Hurt's "Critical hit" switch, in a game that has one."""

    def _life(self, values: Values) -> L:
        """Return the member's vitals. The sheet must have hit points."""
        life = self.hp_sheet.life(values)
        assert life is not None, "a member has hit points"
        return life

    def _change(self, values: Values, life: L, says: str, how: str = "") -> SheetChange:
        """Return the change that puts a member in the state `life`, with `says` as its verdict.

        `how` starts the verdict's detail, and is the only step of the working.
        """
        now = self.hp_sheet.verdict_on(life)
        verdict = now._replace(says=says, state="").with_lead(how)
        return SheetChange(
            self.hp_sheet.texts_for(values, life), verdict, [Step(f"{how}.")] if how else []
        )

    def describe(self, values: Values) -> str:
        """Return their maximum hit points and features in one line: "30 HP · Evasion"."""
        most = self.hp_sheet.points.points(values).most
        return " · ".join(
            filter(None, (f"{most:,} HP" if most else "", *self.hp_sheet.describe(values)))
        )

    def condition(self, values: Values) -> Condition:
        """Return how a member stands: their hit points and state, and what is switched on."""
        life = self._life(values)
        verdict = self.hp_sheet.verdict_on(life)
        if values[PRONE] and life.state == "up":
            verdict = verdict.with_state("prone")
        if life.state == "up":
            verdict = verdict.with_detail(
                *(each.label for each in self.hp_sheet.switches if values[each])
            )
        ailment = "dying" if life.state == "dying" else ""
        posture = PRONE.label if values[PRONE] and life.state == "up" else ""
        return Condition(verdict, self.hp_sheet.results_of(life), ailment=ailment, posture=posture)

    def picture(self, values: Values) -> Picture:
        """Return a bar of their hit points, or a plain figure if those are not known."""
        pool = self.hp_sheet.points.pool(values)
        return HitPointBar(pool) if pool else PERSON

    def hurt(self, values: Values, damage: int) -> SheetChange:
        """Return the change from taking this much damage, as a critical hit if that is ticked."""
        hp_sheet = self.hp_sheet
        before = self._life(values)
        if hp_sheet.critical and self.critical and values[self.critical]:
            after = hp_sheet.critical.hurt(before, damage)
            explained = hp_sheet.critical.explain(before, damage, after)
        else:
            after = before.hurt(damage)
            explained = hp_sheet.explain(before, damage, after)
        change = hp_sheet.struck(values, before, damage, after, explained)
        change = change._replace(
            verdict=change.verdict.with_detail(hp_sheet.saved_by(before, after))
        )
        return with_prone(change) if hp_sheet.is_floored(after) and not values[PRONE] else change

    def heal(self, values: Values, amount: int) -> SheetChange | None:
        """Return the change from healing, or None if they are dead or it would heal nothing."""
        before = self._life(values)
        if amount < 1 or before.state == "dead" or before.pool.hp == before.pool.max_hp:
            return None
        after = before.healed(amount)
        return _as_good_news(
            self._change(values, after, f"heals {after.pool.hp - before.pool.hp:,}")
        )

    def set_to(self, was: Values, now: Values) -> SheetChange | None:
        """Return the change if a new "HP now" drops a member or revives them, or else None.

        Crossing 0 has the effects that a blow or healing would have. Raising the hit points of the
        dead is refused. `now` must already have been through `corrected`.
        """
        hp_sheet, before, after = self.hp_sheet, self._life(was), self._life(now)
        if before.state == "dead" and after.pool.hp > before.pool.hp:
            raise Refusal("The dead do not heal. Undo it, Heal fully, or use Edit.")
        if before.pool.hp <= 0 < after.pool.hp:
            # The box may have given a new maximum too.
            lying = hp_sheet.make(was, replace(before.pool, max_hp=after.pool.max_hp))
            gained = after.pool.hp - before.pool.hp
            return _as_good_news(self._change(now, lying.healed(gained), f"heals {gained:,}"))
        if before.state == "up" and after.state != "up":
            change = self._change(
                now, after, "dies" if after.state == "dead" else f"is {after.state}"
            )
            return with_prone(change) if hp_sheet.is_floored(after) else change
        return None

    def _heal_fully(self, values: Values) -> SheetChange | None:
        """Return the change that restores all hit points, or None if it would do nothing.

        This is also the GM's way to raise the dead.
        """
        hp_sheet = self.hp_sheet
        life = self._life(values)
        if life.state != "dead":
            return self.heal(values, life.pool.max_hp - life.pool.hp)
        for field in hp_sheet.ends_on_waking:
            values = values.with_value(field, field.default)
        raised = hp_sheet.make(values, life.pool.healed(life.pool.max_hp - life.pool.floor))
        return self._change(values, raised, "lives again") if raised.state == "up" else None

    def offers(self, values: Values) -> list[CareAction]:
        """List whichever of Stabilise, Stand up and Heal fully would help this member now."""
        life, dying = self._life(values), self.hp_sheet.dying
        changes: dict[str, SheetChange | None] = {}
        if dying and life.state == "dying":
            stable = self._change(values, dying.stabilise(life), "is stable")
            changes["Stabilise"] = _as_good_news(stable)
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
        """Return the check that a dying member makes on their turn. For others, return None."""
        life, dying = self._life(values), self.hp_sheet.dying
        if not dying or life.state != "dying":
            return None

        def take(roll: int) -> SheetChange:
            after = dying.take(life, roll)
            says = {"dead": "dies", "up": "is back up", "dying": "is still dying"}.get(
                after.state, "is stable"
            )
            change = self._change(values, after, says, dying.explain(life, roll))
            at_stake = self.hp_sheet.at_stake(after)
            change = change._replace(verdict=change.verdict.with_lead(*at_stake))
            return _as_good_news(change) if after.death_unaided < life.death_unaided else change

        return CareAction("Their turn alone", dying.check, take, takes=dying.dice)

    def rested(self, values: Values) -> Texts:
        """Return the texts that a rest writes: full hit points, with harm and switches cleared.

        The game's own `rested` has the last word.
        """
        hp_sheet = self.hp_sheet
        plain = hp_sheet.points.texts_for(values, self._life(values).pool)
        cleared = _blank((hp_sheet.points.hp, TEMP_HP, *hp_sheet.harm, *hp_sheet.switches))
        return plain | cleared | dict(hp_sheet.rested(values))

    def corrected(self, was: Values, now: Values) -> Texts:
        """Return the texts that an edit by hand implies for other fields.

        For example, hit points above 0 clear the death saves. `was` and `now` may be incomplete or
        hold refused text, since this correction may be what makes `now` readable.
        """
        hp_sheet = self.hp_sheet
        texts, now = hp_sheet.points.corrected(was, now)
        before, after = hp_sheet.life(was), hp_sheet.life(now)
        if before is None or after is None:
            return texts
        has_dropped = before.state == "up" and after.state != "up"
        if has_dropped and after.pool.hp < before.pool.hp:
            return {**texts, **hp_sheet.begins_on_dropping(now)}
        if before.pool.hp <= 0 < after.pool.hp:
            return {**texts, **_blank(hp_sheet.ends_on_waking)}
        if (before.state, after.state) == ("dying", "stable"):
            return {**texts, **_blank(hp_sheet.ends_on_stabilising)}
        return texts


def _whatever_is_rolled(change: SheetChange, _: int) -> SheetChange:
    """Return `change`, ignoring the roll. It is the `perform` of an action that takes no dice."""
    return change
