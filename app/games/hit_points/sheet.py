"""A sheet with hit points. A game gives its own fields, and says how they make its `Life`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from app.forms.fields import Fields, Section, Texts, Values
from app.forms.kinds import one_of, switch
from app.games.declare import SheetChange
from app.games.hit_points.pool import POINTS, PoolFields
from app.games.outcomes import NO_RESULTS, UNHARMED, LazySteps, Results, Severity, Verdict, percent
from rules.dice import Dice
from rules.hit_points import Life, Pool, State
from rules.text import show
from rules.units import Units
from rules.working import Step, Steps

L = TypeVar("L", bound=Life)

# A game puts on its sheet whichever of these it has.
PRONE = switch("lying", "Prone")
DEAD = switch("dead", "Dead")
KIND = one_of(
    "kind", "At 0 hit points", {"character": "A character", "monster": "A monster: it dies"}
)
MONSTER: Texts = {KIND.name: "monster"}

SEVERITY: dict[State, Severity] = {
    "down": Severity.GRAVE,
    "stable": Severity.SERIOUS,
    "dying": Severity.DYING,
    "dead": Severity.DEAD,
}


def at_zero(values: Values) -> bool:
    """Return whether they are at 0 hit points, or dead. It is only for games that use `POINTS`."""
    return POINTS.points(values).now == 0 or values[DEAD]


def is_character(values: Values) -> bool:
    """Return whether they follow a character's rules at 0 hit points, rather than a monster's."""
    return values[KIND] == "character"


def hit_points_text(pool: Pool) -> str:
    """Return hit points as text, as in "12/30 HP, 5 temporary"."""
    temporary = f", {pool.temp_hp:,} temporary" if pool.temp_hp else ""
    return f"{show(pool.hp)}/{pool.max_hp:,} HP{temporary}"


def damage_dealt(damage: int) -> str:
    """Return the phrase "7 damage", or "No damage" for 0."""
    return f"{damage:,} damage" if damage else "No damage"


def damage_taken(damage: int) -> Verdict:
    """Return the verdict "takes 7 damage", or "is unharmed" for 0."""
    if damage:
        return Verdict(f"takes {damage:,} damage", severity=Severity.HURT)
    return Verdict(UNHARMED, severity=Severity.SAFE)


class Dying(NamedTuple, Generic[L]):
    """What a game does each turn for someone who is dying."""

    check: str
    """The name of the roll, such as "Death save"."""
    dice: Dice
    take: Callable[[L, int], L]
    """Return their vitals after this roll."""
    explain: Callable[[L, int], str]
    stabilise: Callable[[L], L]


class Critical(NamedTuple, Generic[L]):
    """What a critical hit does besides its damage."""

    matters: Callable[[Values], bool]
    """Return whether a critical hit could make a difference to this member."""
    hurt: Callable[[L, int], L]
    explain: Callable[[L, int, L], Steps]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class HitPointSheet(Generic[L]):
    """What one game adds to plain hit points: its own fields, and its rules for dropping.

    `care.member_sheet` turns it into a `Sheet`.
    """

    points: PoolFields = POINTS
    more: tuple[Section, ...]
    make: Callable[[Values, Pool], L]
    """Build the game's vitals from a sheet's values and its hit points."""
    describe: Callable[[Values], Sequence[str]]
    """List a member's features that may change a result."""
    harm: Fields = ()
    """What play changes besides hit points, such as `PRONE`. A rest clears them."""
    switches: Fields = ()
    """What they switch on and off in play, such as Rage. A rest switches them off."""
    write: Callable[[Values, L], Texts] = lambda _values, _cached_life: {}
    """Return the texts that store these vitals in the game's own fields."""
    counts: Callable[[L], str] = lambda _: ""
    """Return what to say of them besides their hit points, such as their death saves."""
    results: Callable[[L], Results] = lambda _: NO_RESULTS
    explain: Callable[[L, int, L], Steps] = lambda _before, _damage, _after: ()
    """Return the working for a blow, given the vitals before, the damage and the vitals after."""
    saved_by: Callable[[L, L], str] = lambda _before, _after: ""
    """Name a feature that a blow used up, given the vitals before and after, or return ''."""
    can_die: bool = True
    dying: Dying[L] | None = None
    critical: Critical[L] | None = None
    rested: Callable[[Values], Texts] = lambda _: {}
    """Return the texts that a rest writes in fields that it does not simply clear."""
    ends_on_waking: Fields = ()
    """Fields to clear when an edit brings someone above 0 hit points, or they are raised."""
    ends_on_stabilising: Fields = ()
    """Fields to clear when an edit makes a dying member stable."""
    begins_on_dropping: Callable[[Values], Texts] = lambda _: {}
    """Return the texts to write when an edit of hit points takes them out of the fight."""
    new_foe: Texts = field(default_factory=dict)

    def life(self, values: Values) -> L | None:
        """Return the vitals that a sheet's values give, or None without usable hit points."""
        return _cached_life(self, tuple(map(values.by_field.get, self.fields)))

    @cached_property
    def fields(self) -> Fields:
        return (*self.points.fields, *(field for section in self.more for field in section.fields))

    def texts_for(self, values: Values, life: L) -> dict[str, str]:
        """Return the texts that store these vitals on the sheet, hit points included."""
        return {**self.points.texts_for(values, life.pool), **self.write(values, life)}

    def results_of(self, life: L) -> Results:
        """Return the named results: `hp`, `temp_hp`, `state` and the game's own."""
        pool = life.pool
        return {"hp": pool.hp, "temp_hp": pool.temp_hp, "state": life.state, **self.results(life)}

    def verdict_on(self, life: L) -> Verdict:
        """Return a verdict on how someone is now: hit points, state and any chance of dying."""
        pool, state = life.pool, life.state
        points = hit_points_text(pool)
        if state == "up":
            severity = Severity.SAFE if pool.hp == pool.max_hp else Severity.HURT
            severity = Severity.SERIOUS if 2 * pool.hp <= pool.max_hp else severity
            return Verdict("", points, severity, weight=-pool.hp).with_detail(self.counts(life))
        weight = round(1000 * life.death_unaided)
        verdict = Verdict("", points, SEVERITY[state], weight).with_state(state)
        if state == "dying":
            return verdict.with_detail(*self.at_stake(life))
        return verdict if state == "dead" else verdict.with_detail(self.counts(life))

    def at_stake(self, life: L) -> tuple[str, ...]:
        """Return phrases for a dying person's chance of death and tally, such as death saves.

        Anyone else has none. After a blow or a turn these go before the hit points, since a narrow
        row cuts off its end.
        """
        if life.state != "dying":
            return ()
        return f"{percent(life.death_unaided)} to die unaided", self.counts(life)

    def is_floored(self, life: L) -> bool:
        """Return whether they are unconscious, in a game where that leaves them prone."""
        return PRONE in self.harm and life.state in ("dying", "stable")

    def struck(
        self, values: Values, before: L, damage: int, after: L, explained: Iterable[Step]
    ) -> SheetChange:
        """Return the change for a blow that took someone from `before` to `after`.

        Both events and Hurt use it. `explained` is the game's own working for the blow.
        """
        now = self.verdict_on(after)
        if after.state == "up":
            severity = max(now.severity, Severity.HURT) if damage else Severity.SAFE
            verdict = Verdict(damage_taken(damage).says, now.lead, severity, now.weight, now.more)
        else:
            is_killed = after.state == "dead" and before.state != "dead"
            says = "dies" if is_killed else now.says
            state = now.state if says == now.says else ""
            verdict = now._replace(says=says, state=state)
            verdict = verdict.with_lead(damage_dealt(damage), *self.at_stake(after))
        working = LazySteps(
            lambda: [*before.pool.working(damage, can_die=self.can_die), *explained]
        )
        return SheetChange(self.texts_for(values, after), verdict, working)


@lru_cache(maxsize=256)
def _cached_life(hp_sheet: HitPointSheet[L], field_values: tuple[Any, ...]) -> L | None:
    """Build vitals from the values of `hp_sheet.fields`, or return None without usable hit points.

    It is cached because people stay the same while a height is being typed.
    """
    given = zip(hp_sheet.fields, field_values, strict=True)
    values = Values(Units(), {field: value for field, value in given if value is not None})
    pool = hp_sheet.points.pool(values)
    return hp_sheet.make(values, pool) if pool else None


def with_prone(change: SheetChange) -> SheetChange:
    """Add to a change that they are prone, with a step saying that they are unconscious."""
    step = Step("Unconscious, they are prone.")
    return SheetChange({**change.sheet, PRONE.name: "yes"}, change.verdict, [*change.working, step])
