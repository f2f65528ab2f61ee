"""A sheet with hit points. A game gives its own fields, and says how they make its `Life`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Generic, NamedTuple, TypeVar

from app.forms.fields import Field, Fields, Section, Texts, Values
from app.forms.kinds import integer, one_of, switch
from app.games.declare import CareAction, Change, Sheet
from app.games.hit_points.picture import HitPointBar
from app.games.outcomes import NO_RESULTS, Condition, Picture, Results, Severity, Verdict, percent
from app.games.pictures import PERSON
from rules.dice import d
from rules.hit_points import Life, Pool, State
from rules.rulings import Rulings
from rules.text import Refusal, fold, read_integer
from rules.working import Step, Steps

L = TypeVar("L", bound=Life)


def _over_the_most(values: Values) -> str:
    hp, most = values[HP], values[MAX_HP]
    return f"Use at most their maximum, {most:,}." if hp and most and hp > most else ""


def _read_hp(text: str, _: Rulings) -> int:
    if fold(text).startswith(("+", "-")):
        raise Refusal("Type the hit points that they have now, not a change to them.")
    return read_integer(text, 0)


MAX_HP: Field[int | None] = integer("max_hp", "Max HP", None, 1)
HP: Field[int | None] = replace(
    integer("hp", "HP now", None, 0, placeholder="full", check=_over_the_most), read=_read_hp
)
TEMP_HP = integer("temp_hp", "Temp HP", 0, 0)
PRONE = switch("lying", "Prone")
DEAD = switch("dead", "Dead")
KIND = one_of(
    "kind", "At 0 hit points", {"character": "A character", "monster": "A monster: it dies"}
)

SEVERITY: dict[State, Severity] = {
    "down": Severity.GRAVE,
    "stable": Severity.GRAVE,
    "dying": Severity.DYING,
    "dead": Severity.DEAD,
}


def at_zero(values: Values) -> bool:
    return values[HP] == 0 or values[DEAD]


def text_of(value: int | bool) -> str:
    """As a sheet has it, where 0 and no are blank."""
    return "yes" if value is True else str(value or "")


class Dying(NamedTuple, Generic[L]):
    """What a game does each turn for someone who is dying."""

    check: str
    take: Callable[[L, int], L]
    explain: Callable[[L, int], str]
    stabilise: Callable[[L], L]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class HitPointSheet(Generic[L]):
    more: tuple[Section, ...]
    make: Callable[[Values, Pool], L]
    describe: Callable[[Values], Sequence[str]]
    harm: Fields = ()
    """The fields that `write` fills."""
    write: Callable[[Values, L], Texts] = lambda _values, _life: {}
    counts: Callable[[L], str] = lambda _: ""
    """What to say of them besides their hit points, such as their death saves."""
    results: Callable[[L], Results] = lambda _: NO_RESULTS
    explain: Callable[[L, int, L], Steps] = lambda _before, _damage, _after: ()
    dying: Dying[L] | None = None
    ends_on_waking: Fields = ()
    """Cleared when their hit points are corrected to more than 0."""
    ends_on_stabilising: Fields = ()
    """Cleared when someone dying is corrected to stable."""
    begins_on_dropping: Callable[[Values], Texts] = lambda _: {}
    """What follows when their hit points are corrected to 0."""

    def life(self, values: Values) -> L | None:
        most, hp = values[MAX_HP], values[HP]
        return (
            self.make(values, Pool(most, most if hp is None else hp, values[TEMP_HP]))
            if most
            else None
        )

    def _whole(self, values: Values) -> L:
        life = self.life(values)
        assert life is not None, "a member has hit points"
        return life

    def written(self, values: Values, life: L) -> dict[str, str]:
        pool = life.pool
        hp = "" if pool.hp == pool.max_hp else str(pool.hp)
        return {HP.name: hp, TEMP_HP.name: text_of(pool.temp_hp), **self.write(values, life)}

    def shown(self, life: L) -> Results:
        pool = life.pool
        return {"hp": pool.hp, "temp_hp": pool.temp_hp, "state": life.state, **self.results(life)}

    def standing(self, life: L) -> Verdict:
        pool, state = life.pool, life.state
        points = f"{pool.hp:,}/{pool.max_hp:,} HP"
        if pool.temp_hp:
            points += f", {pool.temp_hp:,} temporary"
        if state == "up":
            severity = Severity.SAFE if pool.hp == pool.max_hp else Severity.HURT
            severity = Severity.SERIOUS if 2 * pool.hp <= pool.max_hp else severity
            return Verdict("", points, severity, weight=-pool.hp).adding(self.counts(life))
        weight = round(1000 * life.death_unaided)
        verdict = Verdict(f"is {state}", points, SEVERITY[state], weight).adding(
            "" if state == "dead" else self.counts(life)
        )
        return verdict.adding(
            f"{percent(life.death_unaided)} to die unaided" if state == "dying" else ""
        )

    def _condition(self, values: Values) -> Condition:
        life = self._whole(values)
        verdict = self.standing(life)
        if values[PRONE] and life.state == "up":
            verdict = verdict._replace(says="is prone")
        return Condition(
            verdict, self.shown(life), ailment="dying" if life.state == "dying" else ""
        )

    def _picture(self, values: Values) -> Picture:
        life = None if _over_the_most(values) else self.life(values)
        return PERSON if life is None else HitPointBar(life.pool)

    def _change(self, values: Values, life: L, says: str, how: str = "") -> Change:
        now = self.standing(life)
        verdict = now._replace(says=says, detail=how).adding(now.detail)
        return Change(self.written(values, life), verdict, [Step(f"{how}.")] if how else [])

    def _heal(self, values: Values, amount: int) -> Change:
        before = self._whole(values)
        after = before.healed(amount)
        return self._change(values, after, f"heals {after.pool.hp - before.pool.hp:,}")

    def _care(self, values: Values) -> list[CareAction]:
        life, offers = self._whole(values), []
        if life.state != "dead" and life.pool.hp < life.pool.max_hp:
            offers.append(
                CareAction("", "Heal", partial(self._heal, values), takes="amount", by_hand=True)
            )
        if self.dying and life.state == "dying":
            stable = self._change(values, self.dying.stabilise(life), "is stable")
            offers.append(CareAction("", "Stabilise", lambda _: stable, by_hand=True))
        if values[PRONE] and life.state == "up":
            up = Change({PRONE.name: ""}, Verdict("stands up", severity=Severity.SAFE))
            offers.append(CareAction("", "Stand up", lambda _: up, by_hand=True))
        return offers

    def _turn(self, values: Values) -> CareAction | None:
        life, dying = self._whole(values), self.dying
        if not dying or life.state != "dying":
            return None

        def take(roll: int) -> Change:
            after = dying.take(life, roll)
            says = {"dead": "dies", "up": "is back up", "dying": "is still dying"}.get(
                after.state, "is stable"
            )
            return self._change(values, after, says, dying.explain(life, roll))

        return CareAction("Their turn alone", dying.check, take, takes=d(20))

    def _corrected(self, was: Values, now: Values) -> Texts:
        if self._whole(was).state == "up" and now[HP] == 0:
            return self.begins_on_dropping(now)
        ended: Fields = ()
        if was[HP] == 0 and now[HP] != 0:
            ended = self.ends_on_waking
        elif (self._whole(was).state, self._whole(now).state) == ("dying", "stable"):
            ended = self.ends_on_stabilising
        return {field.name: "" for field in ended}

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet(
            type="character",
            stats=Section("", (MAX_HP, HP, TEMP_HP)),
            more=self.more,
            harm=(HP, *self.harm),
            describe=lambda values: " · ".join(
                filter(None, (f"{values[MAX_HP]:,} HP", *self.describe(values)))
            ),
            condition=self._condition,
            picture=self._picture,
            missing=lambda values: [] if values[MAX_HP] else [MAX_HP],
            care=self._care,
            turn=self._turn if self.dying else None,
            corrected=self._corrected,
            new_foe={KIND.name: "monster"} if self.dying else {},
        )
