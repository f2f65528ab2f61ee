"""Turning a blow's damage into an `Outcome`, by taking it off someone's hit points."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from app.forms.fields import Fields, Values
from app.games.declare import SheetChange
from app.games.hit_points.odds import Risk, cached_hurt, forecast
from app.games.hit_points.picture import HitPointBar
from app.games.hit_points.sheet import (
    PRONE,
    HitPointSheet,
    L,
    damage_dealt,
    damage_taken,
    hit_points_text,
    with_prone,
)
from app.games.outcomes import (
    NO_RESULTS,
    Headline,
    LazySteps,
    Need,
    Outcome,
    Pose,
    Results,
    Verdict,
    damage_headline,
    odds_given_the_dice,
    range_headline,
)
from rules.text import show
from rules.working import Step


class Blow(NamedTuple, Generic[L]):
    """What a game's rules make of one event for one person, before their hit points."""

    damage: int | None
    """The damage dealt, or None while a roll is still awaited."""
    waiting: str
    """The verdict until the damage is known, in a word or two: "falls"."""
    to_roll: Headline
    """What they have to roll. Its text is blank where only a check is left to decide the damage."""
    risk: Callable[[Values], Risk[L]]
    """Return the damage that may be dealt, taking as given whichever of `rolls` have a value."""
    rolls: Fields
    working: Iterable[Step] = ()
    how: str = ""
    """What a check or a feature did, in words."""
    defences: Sequence[str] = ()
    """What they have that lessens this blow. These are named if they leave no damage."""
    prone: bool | None = None
    """Whether it knocks them prone. None if that is not known yet, or the game has no such rule."""
    pose: Pose | None = None
    """The pose of someone who does not fall all the way, and so cannot be prone. Otherwise None."""
    results: Results = NO_RESULTS
    hurt: Callable[[L, int], L] | None = None
    """Return their vitals after the damage, where that takes more than `Life.hurt`."""


def all_caught(outcomes: Mapping[str, Outcome]) -> bool:
    """Return whether there are people in the fall, and every one of them has avoided it.

    If so, there is no need to say how long the fall takes.
    """
    return bool(outcomes) and all(each.results.get("caught") for each in outcomes.values())


def _would_live_with_higher_max(
    hp_sheet: HitPointSheet[L], values: Values, blow: Blow[L], before: L, after: L
) -> bool:
    """Return whether the blow killed them, but would not have with a higher maximum HP.

    The user may have typed the hit points that are left as the maximum, so the verdict warns them.
    """
    if after.state != "dead" or before.state == "dead" or not blow.damage:
        return False
    tougher = hp_sheet.make(values, replace(before.pool, max_hp=before.pool.max_hp + blow.damage))
    hurt = blow.hurt(tougher, blow.damage) if blow.hurt else tougher.hurt(blow.damage)
    return hurt.state != "dead"


def _pose(blow: Blow[L], *, is_down: bool) -> Pose:
    """Return the pose to draw them in. In a game with no prone rule, the hurt are drawn lying."""
    if blow.pose is not None:
        return blow.pose
    return "hit" if is_down or (blow.damage if blow.prone is None else blow.prone) else "landed"


def outcome(hp_sheet: HitPointSheet[L], values: Values, blow: Blow[L]) -> Outcome:
    """Apply a blow to someone's hit points, and return its verdict, sheet change and odds.

    There is no change yet while a roll is awaited, or if their hit points are not given.
    """
    life = hp_sheet.life(values)
    damage = blow.damage
    odds = odds_given_the_dice(
        lambda given: forecast(hp_sheet, life, blow.risk(given)),
        values,
        blow.rolls,
        all_in=damage is not None,
    )
    # A blow that does not knock them over may yet knock them out.
    prone = None if damage is None and life and not blow.prone else blow.prone
    results = {"damage": damage, "prone": prone, **blow.results}
    need = None if life else Need("needs hit points", hp_sheet.points.max_hp)
    if damage is None:
        verdict, headline = Verdict(blow.waiting, blow.how), blow.to_roll
        if not headline.text:
            headline = range_headline(blow.risk(values).spread(), headline.terms)
        return Outcome(verdict, headline, results, need=need, working=blow.working, forecast=odds)
    headline = damage_headline(damage)
    how = (blow.how, *(() if damage or blow.pose is not None else blow.defences))
    shown = (damage_taken(damage).says, damage_dealt(damage))
    if life is None:
        return Outcome(
            damage_taken(damage).with_detail("Prone" if prone else "", *how),
            headline,
            results,
            need=need,
            working=blow.working,
            pose=_pose(blow, is_down=False),
            already_said=shown,
            forecast=odds,
        )

    after = blow.hurt(life, damage) if blow.hurt else cached_hurt(life)(damage)
    change = hp_sheet.struck(
        values, life, damage, after, LazySteps(lambda: hp_sheet.explain(life, damage, after))
    )
    if prone:
        change = SheetChange({**change.sheet, PRONE.name: "yes"}, change.verdict, change.working)
    elif hp_sheet.is_floored(after) and blow.pose is None:
        change = with_prone(change)
        prone = True
    verdict = change.verdict.with_detail("Prone" if prone and after.state == "up" else "")
    pool = after.pool
    temporary = f", +{pool.temp_hp:,} temp" if pool.temp_hp else ""
    if _would_live_with_higher_max(hp_sheet, values, blow, life, after):
        verdict = verdict.with_detail(f"Outright, at a maximum of {life.pool.max_hp:,} HP")
    return Outcome(
        verdict.with_detail(*how, hp_sheet.saved_by(life, after)),
        headline,
        {**results, "prone": prone, **hp_sheet.results_of(after)},
        change=change.sheet,
        working=LazySteps(lambda: [*blow.working, *change.working]),
        pose=_pose(blow, is_down=after.state != "up" or values[PRONE]),
        consequence=f"{show(pool.hp)} of {pool.max_hp:,} left{temporary}",
        already_said=(*shown, hit_points_text(pool)),
        picture=HitPointBar(after.pool),
        forecast=odds,
    )
