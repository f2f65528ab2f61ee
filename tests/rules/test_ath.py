"""Expected values are the game's printed tables, or arithmetic worked in the comments."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.ath import collision, fall, harm
from rules.ath.bodies import Character
from rules.ath.rating import written
from rules.rulings import DEFAULTS

PRINTED_FALLS = """
    9 6 4/7/10/14, 10 8 5/8/11/14, 14 8 5/8/11/14, 15 9 6/9/12/15, 20 10 7/10/13/16,
    25 11 8/11/14/17, 30 12 9/12/15/18, 35 13 10/13/16/19, 40 14 11/14/17/20, 45 15 12/15/18/21,
    50 16 13/16/19/22, 55 17 14/17/20/23, 60 18 15/18/21/24, 65 19 16/19/22/25, 70 20 17/20/23/26,
    75 21 18/21/24/27, 80 22 19/22/25/28, 85 23 20/23/26/29, 90 24 21/24/27/30, 95 25 22/25/28/31,
    100 26 23/26/29/32, 2000 406 403/406/409/412, 1999 405 402/405/408/411, 9000 406 403/406/409/412
"""
PRINTED_TIMES = """
    164 3, 590 6, 1300 9, 2325 12, 3640 15, 5200 18, 7080 21, 9280 24, 11750 27, 14500 30, 17500 33,
    20800 36, 24500 39, 28350 42, 32600 45, 37000 48, 41800 51, 46900 54, 52200 57, 57900 60,
    63800 63, 69700 66
"""
PRINTED_DODGES = """
    5 3, 10 5, 15 7, 20 9, 25 11, 30 13, 35 15, 40 17, 45 19, 50 21, 55 23, 60 25, 65 27, 70 29,
    75 31, 80 33, 85 35, 90 37, 95 39, 100 41
"""
PRINTED_SPEEDS = """
    9 0/3/6/9, 10 2/5/8/11, 20 4/7/10/13, 30 6/9/12/15, 40 8/11/14/17, 50 10/13/16/19,
    60 12/15/18/21, 70 14/17/20/23, 80 16/19/22/25, 90 18/21/24/27, 100 20/23/26/29,
    110 22/25/28/31, 120 24/27/30/33, 130 26/29/32/35
"""
PRINTED_SIZES = """
    tiny -10, very-small -8, small -6, moderate -4, below-average -2, average 0, above-average 2,
    large 4, very-large 6, huge 8, massive 10, gigantic 12
"""


def rows(table):
    return [row.split() for row in table.split(",")]


def hit_at(mph):
    return collision.threat(collision.Collision(Fraction(mph)), Character(), None, DEFAULTS)


@pytest.mark.parametrize(("feet", "difficulty", "rating"), rows(PRINTED_FALLS))
def test_falls(feet, difficulty, rating):
    threat = fall.threat(fall.Fall(Fraction(feet)), Character(), DEFAULTS)
    assert (threat.difficulty, written(threat.rating)) == (int(difficulty), rating)


@pytest.mark.parametrize(("feet", "seconds"), rows(PRINTED_TIMES))
def test_times_and_the_foot_after_each_row(feet, seconds):
    assert fall.seconds(fall.Fall(Fraction(feet))) == int(seconds)
    assert fall.seconds(fall.Fall(Fraction(feet) + 1)) == int(seconds) + 3


def test_distance_fallen_by_round():
    assert fall.fallen_by_round(fall.Fall(1000)) == (164, 590, 1000)


@pytest.mark.parametrize(("mph", "difficulty"), rows(PRINTED_DODGES))
def test_dodges(mph, difficulty):
    assert hit_at(mph).difficulty == hit_at(int(mph) + 4).difficulty == int(difficulty)


@pytest.mark.parametrize(("mph", "rating"), rows(PRINTED_SPEEDS))
def test_collision_ratings(mph, rating):
    assert written(hit_at(mph).rating) == rating


def test_sizes():
    assert [[name, str(s.modifier)] for name, s in collision.SIZES.items()] == rows(PRINTED_SIZES)


@pytest.mark.parametrize(
    ("margin", "damage"),
    [(-1, 0), (0, 0), (1, 11), (3, 11), (4, 14), (6, 14), (7, 17), (9, 17), (10, 20), (99, 20)],
)
def test_each_band_of_failure_at_40_ft(margin, damage):
    threat = fall.threat(fall.Fall(Fraction(40)), Character(), DEFAULTS)
    assert harm.resolve(threat, 14 - margin, None, DEFAULTS).damage == damage


@given(
    st.integers(1, 120) | st.integers(1, 2500),
    st.integers(0, 60),
    st.integers(-5, 40),
    st.frozensets(st.sampled_from(["large", "brittle", "fluid", "structure", "immune"]))
    | st.just(frozenset({"tiny"})),
)
def test_a_greater_height_never_hurts_less(feet, more, ath, bodies):
    def damage(height):
        threat = fall.threat(fall.Fall(Fraction(height)), Character(bodies), DEFAULTS)
        return harm.resolve(threat, ath, None, DEFAULTS).damage

    assert damage(feet) <= damage(feet + more)
