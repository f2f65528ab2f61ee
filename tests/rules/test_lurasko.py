"""Expected values are the game's published figures, or its formulas worked by arithmetic."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.lurasko import fall, impact, injury, vehicle
from rules.rulings import DEFAULTS


@pytest.mark.parametrize(
    ("wgt", "awgt"), [(20, 20), (21, 20), (22, 21), (35, 27), (50, 35), (54, 36), (600, 172)]
)
def test_adjusted_weight(wgt, awgt):
    assert injury.adjusted_wgt(wgt) == awgt


@pytest.mark.parametrize(
    ("con", "wgt", "factor"), [(3, 6, 3), (7, 4, 5), (3, 1, 2), (3, 10, 6), (3, 35, 16)]
)
def test_injury_factor(con, wgt, factor):
    assert injury.injury_factor(con, wgt) == factor


@pytest.mark.parametrize(
    ("before", "damage", "degrees"), [(0, 12, 2), (0, 4, 0), (0, 5, 1), (4, 1, 1), (5, 4, 0)]
)
def test_degrees_at_factor_five(before, damage, degrees):
    assert injury.new_degrees(before, damage, 5) == degrees


@pytest.mark.parametrize(("pounds", "wgt"), [(1, 1), (125, 5), (126, 6), (150, 6), (151, 7)])
def test_one_wgt_per_25_lb_begun(pounds, wgt):
    assert injury.wgt_from_pounds(Fraction(pounds)) == wgt


@pytest.mark.parametrize(
    ("altitude", "least", "most"),
    # WGT 10, CON 5: (die + k) × 10 − 10.
    [
        ("engagement", 0, 0),
        ("short", 20, 30),
        ("medium", 40, 90),
        ("long", 80, 190),
        ("terminal", 100, 290),
    ],
)
def test_each_altitude(altitude, least, most):
    spread = impact.odds(altitude, impact.Body(10, 5), 0, DEFAULTS).damage
    assert (spread.least, spread.most) == (least, most)


def test_vehicle_presets():
    assert vehicle.PRESETS == {
        "Autocart": (1200, (30, 45), 10),
        "Conveyance": (2600, (30, 45), 13),
        "Valyt Ræda": (3100, (34, 52), 14),
        "Lumisika": (11000, (30, 45), 22),
    }


@pytest.mark.parametrize(
    ("cause", "degrees", "said"),
    [
        ("movement", 1, "movement phase ends"),
        ("action", 1, "immediate"),
        ("action", 1, "may still recover"),
        ("other", None, "waits for the next movement phase"),
        ("movement", 0, "movement goes on"),
    ],
)
def test_what_follows(cause, degrees, said):
    situation = fall.Fall("short", cause=cause)
    assert said in " ".join(fall.timing(situation) + fall.aftermath(situation, degrees))


@given(st.integers(1, 700), st.integers(0, 40), st.integers(1, 2), st.booleans())
def test_a_greater_altitude_never_hurts_less(wgt, con, die, passed):
    body = impact.Body(wgt, con)
    each = [impact.damage(altitude, die, body, passed, DEFAULTS) for altitude in impact.ALTITUDES]
    assert each == sorted(each)
