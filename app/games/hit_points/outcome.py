"""From one blow to the outcome, the odds and the chart by height."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from typing import Generic, NamedTuple

from app.forms.fields import Values
from app.games.hit_points.picture import HitPointBar
from app.games.hit_points.sheet import MAX_HP, PRONE, HitPointSheet, L
from app.games.outcomes import (
    NO_RESULTS,
    Chance,
    Curve,
    Figure,
    Forecast,
    Need,
    Odds,
    Outcome,
    Results,
    Severity,
    Verdict,
)
from rules.checked import Amount
from rules.dice import Dice
from rules.hit_points import Branch, Chances, Life, chances
from rules.odds import Spread
from rules.text import listed
from rules.units import LENGTH
from rules.working import Steps

CURVE_POINTS = 20


class Blow(NamedTuple, Generic[L]):
    """What a game's rules make of one event for one person, before their hit points."""

    damage: int | None
    waiting: str
    """What to say of them until there is damage: "rolls 3d6"."""
    dice: Dice
    """The largest that the odds must count."""
    spread: Callable[[], Spread]
    working: Steps = ()
    how: str = ""
    """What a check or a feature did, in words."""
    prone: bool | None = None
    results: Results = NO_RESULTS
    hurt: Callable[[L, int], L] | None = None
    """Where taking it is more than `Life.hurt`."""
    branches: Callable[[L], Sequence[Branch]] | None = None
    """Where the odds are more than `spread` through `Life.hurt`."""


def to_roll(*dice: Dice | None) -> str:
    """What someone is waiting for, given the dice that are still blank."""
    blank = [str(each) for each in dice if each and each.groups]
    return f"rolls {listed(blank)}" if blank else ""


def outcome(kind: HitPointSheet[L], values: Values, blow: Blow[L]) -> Outcome:
    life, damage, spread = kind.life(values), blow.damage, cache(blow.spread)
    result = Outcome(
        Verdict(blow.waiting, blow.how),
        {"damage": damage, "prone": blow.prone, **blow.results},
        working=blow.working,
        forecast=Forecast(
            blow.dice, partial(_chances, kind, life, blow, spread), partial(_odds, life, spread)
        ),
    )
    how = ". ".join(filter(None, ("Prone" if blow.prone else "", blow.how)))
    if damage is not None:
        says = f"takes {damage:,} damage" if damage else "is unharmed"
        verdict = Verdict(says, how, Severity.HURT if damage else Severity.SAFE)
        result = result._replace(
            verdict=verdict, figures=[Figure("damage", f"{damage:,}", "damage")]
        )
    if life is None:
        return result._replace(need=Need(f"needs {MAX_HP.label}", MAX_HP))
    if damage is None:
        return result
    after = blow.hurt(life, damage) if blow.hurt else life.hurt(damage)
    now, change = kind.standing(after), kind.written(values, after)
    if after.state == "up":
        verdict = result.verdict._replace(
            detail=now.detail,
            severity=max(now.severity, Severity.HURT) if damage else Severity.SAFE,
            weight=now.weight,
        )
    else:
        says = "dies" if after.state == "dead" != life.state else now.says
        taken = f"{damage:,} damage" if damage else "No damage"
        verdict = now._replace(says=says, detail=taken).adding(now.detail)
    if blow.prone:
        change[PRONE.name] = "yes"
    points = life.pool.working(damage, can_die=kind.dying is not None)
    return result._replace(
        verdict=verdict.adding(how if after.state == "up" else blow.how),
        results={**result.results, **kind.shown(after)},
        change=change,
        working=[*blow.working, *points, *kind.explain(life, damage, after)],
        figures=[*result.figures, Figure("hp", f"{after.pool.hp:,}", "hit points left")],
        picture=HitPointBar(after.pool),
    )


def _counted(life: L, blow: Blow[L], spread: Callable[[], Spread]) -> Chances:
    return chances(blow.branches(life) if blow.branches else [Branch(1, spread(), life.hurt)])


def _chances(
    kind: HitPointSheet[L], life: L | None, blow: Blow[L], spread: Callable[[], Spread]
) -> list[Chance]:
    if life is None:
        return []
    down, death, untreated = _counted(life, blow, spread)
    each = [Chance("p_down", down, "go down" if life.state == "up" else "", grave=True)]
    if kind.dying:
        each.append(Chance("p_death_untreated", untreated, "die unaided", grave=True))
        each.append(Chance("p_death", death, "die at once", grave=True))
    return each


def _odds(life: Life | None, spread: Callable[[], Spread]) -> Odds:
    if life is None or life.state != "up":
        return Odds(spread())
    return Odds(spread(), life.pool.hp + life.pool.temp_hp, "uses up their hit points")


def with_curve(
    result: Outcome,
    kind: HitPointSheet[L],
    values: Values,
    feet: Amount,
    heights: Sequence[Amount],
    blow_from: Callable[[Amount], Blow[L]],
) -> Outcome:
    """Add "How far can I fall?", at evenly spaced heights."""
    life = kind.life(values)
    if life is None or len(heights) < 2:
        return result

    def curve() -> Curve:
        each = [_counted(life, blow, blow.spread) for blow in map(blow_from, heights)]
        series: dict[str, list[Fraction]] = {"Go down": [c.down for c in each]}
        if kind.dying:
            series = {
                "Die at once": [c.death for c in each],
                "Die unaided": [c.death_untreated for c in each],
                **series,
            }
        here = float((feet - heights[0]) / (heights[1] - heights[0]))
        return Curve(
            [values.units.show(height, LENGTH) for height in heights],
            series,
            here,
            values.units.show(feet, LENGTH),
        )

    return result._replace(curve=curve)
