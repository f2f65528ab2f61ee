"""A sheet with hit points. A game gives its own fields, and says how they make its `Life`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Generic, NamedTuple, TypeVar

from app.forms.fields import Field, Fields, Row, Section, Texts
from app.forms.kinds import integer, one_of, switch
from app.games.declare import Change, Offer, Sheet
from app.games.hit_points.picture import HitPointBar
from app.games.outcomes import NO_RESULTS, Condition, Gravity, Picture, Results, Verdict, percent
from app.games.pictures import PERSON
from rules.dice import d
from rules.hit_points import Life, Pool, State
from rules.rulings import Rulings
from rules.text import Refusal, fold, read_integer
from rules.working import Step, Steps

L = TypeVar("L", bound=Life)


def _over_the_most(row: Row) -> str:
    hp, most = row[HP], row[MAX_HP]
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

GRAVITY: dict[State, Gravity] = {
    "down": Gravity.GRAVE,
    "stable": Gravity.GRAVE,
    "dying": Gravity.DYING,
    "dead": Gravity.DEAD,
}


def at_zero(row: Row) -> bool:
    return row[HP] == 0 or row[DEAD]


def text_of(value: int | bool) -> str:
    """As a sheet has it, where 0 and no are blank."""
    return "yes" if value is True else str(value or "")


class Dying(NamedTuple, Generic[L]):
    """What a game does each turn for someone who is dying."""

    check: str
    take: Callable[[L, int], L]
    explain: Callable[[L, int], str]
    stabilise: Callable[[L], L]


@dataclass(frozen=True, eq=False, repr=False)
class HitPointSheet(Generic[L]):
    more: tuple[Section, ...]
    make: Callable[[Row, Pool], L]
    describe: Callable[[Row], Sequence[str]]
    harm: Fields = ()
    """The fields that `write` fills."""
    write: Callable[[Row, L], Texts] = lambda _row, _life: {}
    counts: Callable[[L], str] = lambda _: ""
    """What to say of them besides their hit points, such as their death saves."""
    results: Callable[[L], Results] = lambda _: NO_RESULTS
    explain: Callable[[L, int, L], Steps] = lambda _before, _damage, _after: ()
    dying: Dying[L] | None = None
    ends_on_waking: Fields = ()
    """Cleared when their hit points are corrected to more than 0."""
    ends_on_stabilising: Fields = ()
    """Cleared when someone dying is corrected to stable."""
    begins_on_dropping: Callable[[Row], Texts] = lambda _: {}
    """What follows when their hit points are corrected to 0."""

    def life(self, row: Row) -> L | None:
        most, hp = row[MAX_HP], row[HP]
        return (
            self.make(row, Pool(most, most if hp is None else hp, row[TEMP_HP])) if most else None
        )

    def _whole(self, row: Row) -> L:
        life = self.life(row)
        assert life is not None, "a member has hit points"
        return life

    def written(self, row: Row, life: L) -> dict[str, str]:
        pool = life.pool
        hp = "" if pool.hp == pool.max_hp else str(pool.hp)
        return {HP.name: hp, TEMP_HP.name: text_of(pool.temp_hp), **self.write(row, life)}

    def shown(self, life: L) -> Results:
        pool = life.pool
        return {"hp": pool.hp, "temp_hp": pool.temp_hp, "state": life.state, **self.results(life)}

    def standing(self, life: L) -> Verdict:
        pool, state = life.pool, life.state
        points = f"{pool.hp:,}/{pool.max_hp:,} HP"
        if pool.temp_hp:
            points += f", {pool.temp_hp:,} temporary"
        if state == "up":
            gravity = Gravity.SAFE if pool.hp == pool.max_hp else Gravity.HURT
            gravity = Gravity.SERIOUS if 2 * pool.hp <= pool.max_hp else gravity
            return Verdict("", points, gravity, weight=-pool.hp).adding(self.counts(life))
        weight = round(1000 * life.death_unaided)
        verdict = Verdict(f"is {state}", points, GRAVITY[state], weight).adding(
            "" if state == "dead" else self.counts(life)
        )
        return verdict.adding(
            f"{percent(life.death_unaided)} to die unaided" if state == "dying" else ""
        )

    def _condition(self, row: Row) -> Condition:
        life = self._whole(row)
        verdict = self.standing(life)
        if row[PRONE] and life.state == "up":
            verdict = verdict._replace(says="is prone")
        return Condition(
            verdict, self.shown(life), ailment="dying" if life.state == "dying" else ""
        )

    def _picture(self, row: Row) -> Picture:
        life = None if _over_the_most(row) else self.life(row)
        return PERSON if life is None else HitPointBar(life.pool)

    def _change(self, row: Row, life: L, says: str, how: str = "") -> Change:
        now = self.standing(life)
        verdict = now._replace(says=says, detail=how).adding(now.detail)
        return Change(self.written(row, life), verdict, [Step(f"{how}.")] if how else [])

    def _heal(self, row: Row, amount: int) -> Change:
        before = self._whole(row)
        after = before.healed(amount)
        return self._change(row, after, f"heals {after.pool.hp - before.pool.hp:,}")

    def _offers(self, row: Row) -> list[Offer]:
        life, offers = self._whole(row), []
        if life.state != "dead" and life.pool.hp < life.pool.max_hp:
            offers.append(Offer("", "Heal", partial(self._heal, row), takes="amount", by_hand=True))
        if self.dying and life.state == "dying":
            stable = self._change(row, self.dying.stabilise(life), "is stable")
            offers.append(Offer("", "Stabilise", lambda _: stable, by_hand=True))
        if row[PRONE] and life.state == "up":
            up = Change({PRONE.name: ""}, Verdict("stands up", gravity=Gravity.SAFE))
            offers.append(Offer("", "Stand up", lambda _: up, by_hand=True))
        return offers

    def _turn(self, row: Row) -> Offer | None:
        life, dying = self._whole(row), self.dying
        if not dying or life.state != "dying":
            return None

        def take(roll: int) -> Change:
            after = dying.take(life, roll)
            says = {"dead": "dies", "up": "is back up", "dying": "is still dying"}.get(
                after.state, "is stable"
            )
            return self._change(row, after, says, dying.explain(life, roll))

        return Offer("Their turn alone", dying.check, take, takes=d(20))

    def _corrected(self, was: Row, now: Row) -> Texts:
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
            "character",
            Section("", (MAX_HP, HP, TEMP_HP)),
            self.more,
            (HP, *self.harm),
            lambda row: " · ".join(filter(None, (f"{row[MAX_HP]:,} HP", *self.describe(row)))),
            self._condition,
            self._picture,
            lambda row: [] if row[MAX_HP] else [MAX_HP],
            self._offers,
            self._turn if self.dying else None,
            corrected=self._corrected,
            new_foe={KIND.name: "monster"} if self.dying else {},
        )
