"""5E's odds against icepool, and against fractions worked by recursion over the turns."""

from fractions import Fraction
from functools import cache

import icepool
from hypothesis import given
from hypothesis import strategies as st

from rules import d
from rules.fifth import Crush, Fall, crush, fall
from rules.hit_points import Branch, chances
from tests.rules.test_fifth import life, person

UNAIDED = (Fraction(3239, 8000), Fraction(233, 400), Fraction(63, 80))
"""From 0, 1 and 2 failures."""


def test_dying_unaided():
    assert tuple(life(0, failures=n).death_unaided for n in range(3)) == UNAIDED
    # One roll decides: 1 to 9 kill.
    assert life(0, successes=2, failures=2).death_unaided == Fraction(9, 20)
    assert [each.death_unaided for each in (life(1), life(0, stable=True))] == [0, 0]


def test_35_hit_points_from_200_feet():
    spread = fall.damage_spread(Fall(200), person())
    odds = chances([Branch(1, spread, life(35, max_hp=35).hurt)])
    assert odds.death == Fraction(53411325221701, 101559956668416)


DEFENCES = st.sets(st.sampled_from(["resistant", "vulnerable"])) | st.just({"immune"})
LIVES = st.builds(
    life,
    st.just(0) | st.integers(1, 12),
    st.integers(0, 5),
    monster=st.sampled_from([False, False, True]),
    relentless=st.booleans(),
    failures=st.integers(0, 2),
)


@cache
def dice(number, sides):
    return number @ icepool.d(sides)


def defended(damage, words):
    halved = damage // 2 if "resistant" in words else damage
    return 0 if "immune" in words else halved * (2 if "vulnerable" in words else 1)


def fate(before, damage):
    """Down, dead, and the chance of dying with no help."""
    hp, taken = before.pool.hp, max(0, damage - before.pool.temp_hp)
    failures = 0 if hp else before.failures + (taken > 0)
    if taken < hp:
        return 0, 0, 0
    if before.monster or taken - hp >= 12 or failures == 3:
        return 1, 1, 1
    return (0, 0, 0) if hp and before.relentless else (1, 0, UNAIDED[failures])


def expected(before, damage):
    return tuple(
        sum(damage.probability(each) * fate(before, each)[part] for each in damage.outcomes())
        for part in range(3)
    )


@given(
    LIVES,
    st.integers(1, 8),
    st.sampled_from(["normal", "advantage", "disadvantage", "ground"]),
    st.integers(0, 2),
    st.tuples(DEFENCES, DEFENCES, st.integers(0, 5), st.integers(0, 4), st.integers(-6, 15)),
)
def test_the_odds_of_a_fall(before, steps, water, spikes, features):
    (blunt, sharp, monk, reduce, check), up = features, before.pool.hp > 0
    slowed = 5 * monk if up and monk >= 4 else 0
    d20 = {"advantage": icepool.d20.highest(2), "disadvantage": icepool.d20.lowest(2)}

    def impact(roll, face):
        halves = water != "ground" and up and not slowed and face + check >= 15
        return defended(max(0, roll - reduce - slowed) // (1 + halves), blunt)

    damage = icepool.map(impact, dice(steps, 6), d20.get(water, icepool.d20))
    damage += dice(spikes, 8).map(lambda roll: defended(roll, sharp))
    check_with = "normal" if water == "ground" else water
    who = person(
        blunt, sharp, monk=monk, reduce=reduce, check=check, check_with=check_with, at_zero=not up
    )
    event = Fall(10 * steps, water != "ground", d(8, spikes) if spikes else None)
    spread = fall.damage_spread(event, who)
    assert chances([Branch(1, spread, before.hurt)]) == expected(before, damage)


@given(LIVES, DEFENCES, st.integers(-6, 15), st.tuples(*[st.booleans()] * 3))
def test_the_odds_of_a_crush(before, blunt, save, switches):
    (evasion, for_half, is_2014), up = switches, before.pool.hp > 0

    def taken(roll, face):
        failed, saved = roll, roll // 2 if for_half else 0
        if evasion and for_half and (up or is_2014):
            failed, saved = roll // 2, 0
        return defended(saved if up and face + save >= 15 else failed, blunt)

    event = Crush(d(10, 3), 15, "half" if for_half else "none", False, ("2024", "2014")[is_2014])
    spread = crush.damage_spread(event, person(blunt, save=save, evasion=evasion, at_zero=not up))
    damage = icepool.map(taken, dice(3, 10), icepool.d20)
    assert chances([Branch(1, spread, before.hurt)]) == expected(before, damage)
