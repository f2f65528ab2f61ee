"""The odds of a blow against someone with hit points."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Generic, NamedTuple, cast

from app.games.hit_points.sheet import HitPointSheet, L
from app.games.outcomes import Chance, LazyOdds, Odds, once
from rules.dice import Dice
from rules.hit_points import Branch, Chances, Life, chances
from rules.odds import Spread
from rules.text import show

MAX_REMEMBERED = 128


class Risk(NamedTuple, Generic[L]):
    """The damage that a blow may deal, over every roll of the dice that are still blank."""

    dice: Dice
    """The largest dice that the odds must count."""
    spread: Callable[[], Spread]
    branches: Callable[[L], Sequence[Branch]] | None = None
    """Split the blow into cases, where the odds take more than putting `spread` through `hurt`.

    For example, a critical failure in Pathfinder changes what the same damage does.
    """


def forecast(hp_sheet: HitPointSheet[L], life: L | None, risk: Risk[L]) -> LazyOdds:
    """Return someone's odds against a blow, to be worked out only if they are shown.

    `life` is None for someone with no hit points given, who gets only the odds of the damage.
    """
    risk = Risk(risk.dice, once(risk.spread), risk.branches)
    return LazyOdds(risk.dice, partial(_chances, hp_sheet, life, risk), partial(_odds, life, risk))


def _count_chances(life: L, risk: Risk[L]) -> Chances:
    """Count the chances that a blow drops them, kills them at once, or kills them if unaided."""
    if risk.branches:
        return chances(risk.branches(life))
    return chances([Branch(1, risk.spread(), cached_hurt(life))])


def cached_hurt(life: L) -> Callable[[int], L]:
    """Return `life.hurt` with a cache of its result for each amount of damage.

    People stay the same while a height is typed, so the same results are asked for repeatedly.
    """
    return cast("Callable[[int], L]", _hurt_with_cache(life))


@lru_cache(maxsize=MAX_REMEMBERED)
def _hurt_with_cache(life: Life) -> Callable[[int], Life]:
    """Wrap `life.hurt` in a cache, which is shared by all equal `life` values."""
    return lru_cache(maxsize=MAX_REMEMBERED)(life.hurt)


def _chances(hp_sheet: HitPointSheet[L], life: L | None, risk: Risk[L]) -> list[Chance]:
    """List the labelled chances of dropping and of dying, or nothing without hit points.

    If death is certain, the lesser chances lose their labels, which keeps them off the screen.
    """
    if life is None:
        return []
    down, death, untreated = _count_chances(life, risk)
    each = [Chance("p_down", down, "drop to 0 HP" if life.state == "up" else "", grave=True)]
    if hp_sheet.can_die:
        each.append(Chance("p_death_untreated", untreated, "die unaided", grave=True))
        if death == 1:
            each = [Chance(lesser.name, lesser.value, "", grave=True) for lesser in each]
        each.append(Chance("p_death", death, "die at once", grave=True))
    return each


def _odds(life: L | None, risk: Risk[L]) -> Odds:
    """Return the spread of damage, marked where it would use up the hit points of someone up."""
    if life is None or life.state != "up" or life.pool.hp <= 0:
        return Odds(risk.spread())
    pool, worst = life.pool, cached_hurt(life)(risk.spread().most).pool
    left = f"{show(worst.hp)} of {worst.max_hp:,} left"
    return Odds(risk.spread(), pool.hp + pool.temp_hp, "uses up their hit points", at_worst=left)
