"""A table's own rule, and the dice of a fall that 5E shares. Worked by arithmetic or icepool."""

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import ROUNDING, Refusal, Rulings, TooManyDice, Units, d, read_dice
from rules.hit_points import Branch, FallDice, Pool, chances
from rules.house import Faller, Rule, Vitals, fall

PLAIN = FallDice()
CHECKS = Faller(read_dice("d20+3"))


@pytest.mark.parametrize(
    ("rule", "dice_by_feet"),
    [
        (PLAIN, {9.9: "0", 10: "1d6", 19.9: "1d6", 5000: "500d6"}),
        (FallDice(part=True), {0.1: "1d6", 10: "1d6", 10.1: "2d6"}),
        (FallDice(step=2.5), {2.4: "0", 7.4: "2d6", 7.5: "3d6"}),
        (FallDice(free=15), {5: "0", 24: "0", 25: "1d6"}),
        (FallDice(free=15, part=True), {15: "0", 16: "1d6", 25: "1d6", 26: "2d6"}),
        (FallDice(cap=3), {29: "2d6", 30: "3d6", 40: "3d6"}),
        (FallDice(read_dice("1d6+1")), {9: "0", 30: "3d6+3"}),
        (FallDice(read_dice("2d4+d6-1"), cap=2), {30: "4d4+2d6-2"}),
        (FallDice(read_dice("5")), {9: "0", 30: "15"}),
    ],
)
def test_the_dice_of_a_fall(rule, dice_by_feet):
    assert {feet: str(rule.dice(feet)) for feet in dice_by_feet} == dice_by_feet


def test_cumulative_dice_are_capped_in_times_and_not_in_steps():
    rule = FallDice(cumulative=True, cap=20)
    assert [rule.dice(feet).number for feet in range(10, 80, 10)] == [1, 3, 6, 10, 15, 20, 20]


def test_past_100_000_dice_it_refuses():
    rule = FallDice(d(6, 2))
    assert rule.dice(500_009).number == 100_000
    with pytest.raises(Refusal, match="100,002 dice"):
        rule.dice(500_010)


@pytest.mark.parametrize(
    "rule",
    [{"step": 0}, {"free": -1}, {"cap": 0}, {"per": d(6, 1, -6)}, {"per": read_dice("2d6kh1")}],
)
def test_a_rule_that_cannot_be_worked_is_refused(rule):
    with pytest.raises(Refusal):
        FallDice(**rule)


def test_the_dc_rises_by_steps_after_free_and_before_cumulative_and_cap():
    rule = Rule(FallDice(free=10, cumulative=True, cap=2), dc=10, dc_step=2)
    assert [rule.target(feet) for feet in (19, 20, 49, 50)] == [None, 12, 16, 18]


@pytest.mark.parametrize(
    ("terms", "reduce", "damages"),
    [
        ({}, 0, [13, 13, 13]),
        ({}, 12, [1, 1, 1]),
        ({}, 14, [0, 0, 0]),
        ({"dc": 12}, 0, [13, 6, 6]),
        ({"dc": 12}, 4, [9, 2, 2]),  # 13 / 2 − 4, not (13 − 4) / 2.
        ({"dc": 12, "under": True}, 0, [6, 6, 13]),
        ({"dc": 12, "on_save": "none"}, 0, [13, 0, 0]),
        ({"dc": 10, "dc_step": 1}, 0, [13, 13, 6]),
        ({"dc": 14, "dc_step": -1, "under": True}, 0, [6, 13, 13]),
    ],
)
def test_13_from_30_feet_on_checks_of_11_12_and_13(terms, reduce, damages):
    rule, faller = Rule(PLAIN, **terms), Faller(CHECKS.check, reduce)
    assert [fall.damage(rule, 30, faller, 13, roll) for roll in (8, 9, 10)] == damages


def test_a_half_rounds_as_the_table_rules():
    assert fall.damage(Rule(PLAIN, 12), 30, CHECKS, 13, 9, Rulings({ROUNDING: "up"})) == 7


def test_damage_waits_only_for_the_dice_that_it_depends_on():
    rule = Rule(PLAIN, 12, on_save="none")
    rolls = ((13, None), (None, 8), (None, 9))
    assert [fall.damage(rule, 30, CHECKS, *each) for each in rolls] == [None, None, 0]
    assert fall.damage(rule, 9, CHECKS, None) == 0


def test_damage_is_never_below_zero():
    assert fall.damage(Rule(FallDice(read_dice("1d6-2"))), 30, Faller(), 4) == 0


def test_temporary_hit_points_go_first_and_nobody_dies():
    each = [Vitals(Pool(10, 6, 4)).hurt(damage) for damage in (3, 9, 10, 999)]
    assert [(life.pool.hp, life.pool.temp_hp, life.state) for life in each] == [
        (6, 1, "up"),
        (1, 0, "up"),
        (0, 0, "down"),
        (0, 0, "down"),
    ]


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        (Rule(PLAIN), "A fall deals 1d6 per full 10 ft."),
        (
            Rule(FallDice(d(8), 5, 10, part=True, cap=12), 12),
            "A fall deals 1d8 per 5 ft begun past the first 10 ft, at most 12 times; "
            "a check of 12 or over halves it.",
        ),
        (
            Rule(PLAIN, 14, -1, under=True, on_save="none"),
            "A fall deals 1d6 per full 10 ft; a check of 14 (−1 a step) or under avoids it.",
        ),
    ],
)
def test_the_rule_as_one_sentence(rule, sentence):
    assert rule.sentence(Units()) == sentence


def test_the_table_has_each_steps_dice_and_dc_up_to_the_cap():
    table = Rule(FallDice(free=5, cumulative=True, cap=5), 10, 2).table(Units())
    assert table.rows == (("15 ft", "1d6", "12"), ("25 ft", "3d6", "14"), ("35 ft", "5d6", "16"))


@given(
    st.integers(1, 5),
    st.tuples(st.integers(0, 20), st.integers(0, 4), st.integers(0, 4)),
    st.tuples(st.integers(2, 16), st.integers(-2, 2)),
    st.tuples(*[st.booleans()] * 3),
)
def test_the_odds_of_going_down(steps, points, target, switches):
    (hp, temp_hp, reduce), (dc, dc_step), (under, for_half, round_up) = points, target, switches

    def is_down(roll, check):
        needed = dc + dc_step * steps
        if check <= needed if under else check >= needed:
            roll = (roll + round_up) // 2 if for_half else 0
        return max(0, roll - reduce - temp_hp) >= hp

    down = icepool.map(is_down, steps @ (icepool.d6 + 1), 2 @ icepool.d6 + 2).probability(True)
    rule = Rule(FallDice(d(6, 1, 1)), dc, dc_step, under, "half" if for_half else "none")
    rulings = Rulings({ROUNDING: "up" if round_up else "down"})
    spread = fall.damage_spread(rule, 10 * steps, Faller(d(6, 2, 2), reduce), rulings)
    assert chances([Branch(1, spread, Vitals(Pool(20, hp, temp_hp)).hurt)]) == (down, 0, 0)


def test_past_1000_dice_only_a_certainty_has_odds():
    spread = fall.damage_spread(Rule(PLAIN), 10_010, Faller())  # 1,001 to 6,006.

    def down(hp):
        return chances([Branch(1, spread, Vitals(Pool(hp, hp)).hurt)]).down

    assert (down(1001), down(6007)) == (1, 0)
    with pytest.raises(TooManyDice):
        down(1002)
