"""A figure that a table prints, typed back, lands in its own row."""

import re
from fractions import Fraction
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.forms.fields import Values
from app.forms.reading import read_fields
from app.games import load_game
from rules import METRES, Rulings, ath, nyra, pf2e, read_measure
from rules.ath import bodies, collision
from rules.hit_points import FallDice
from rules.lurasko.injury import POUNDS_PER_WGT, wgt_from_pounds
from rules.nyra.character import LIFT_BY_STR
from rules.units import LENGTH, SPEED, STATURE, WEIGHT, Units
from tests.games import EVERY_GAME

EXACT = Rulings({METRES: "exact"})
everywhere = pytest.mark.parametrize(
    "units",
    [Units(), Units(rulings=EXACT), Units(True), Units(True, EXACT)],
    ids=["imperial", "imperial, exact", "metric", "metric, exact"],
)
FIGURE = r"([0-9][0-9,.]*) (ft|mph|lb|km/h|kg|m)\b"
QUANTITIES = {"ft": LENGTH, "m": LENGTH, "mph": SPEED, "km/h": SPEED, "lb": WEIGHT, "kg": WEIGHT}


def typed_back(text, units):
    return [
        read_measure(f"{number} {unit}", QUANTITIES[unit], units.rulings, allow_zero=True).amount
        for number, unit in re.findall(FIGURE, text)
    ]


def tables_of(game_id, units):
    game = load_game(game_id)
    values = read_fields(tuple(game.settings.values()), {}, Values(units, {})).values
    draws = (*game.tables, *(draw for event in game.events for draw in event.tables))
    return {(table := draw(values)).title: table for draw in draws}


def pf2e_damage(feet, soft=False, dive=False):
    return pf2e.fall.resolve(pf2e.Fall(feet, soft), pf2e.Character(dive=dive)).damage


def fifth_dice(feet):
    return f"{feet // 10}d6"


@everywhere
@pytest.mark.parametrize(
    ("game", "title", "column", "answer"),
    [
        ("ath", "Falls", 1, ath.fall.difficulty),
        ("ath", "Time to fall", 2, lambda feet: ath.fall.seconds(ath.Fall(feet))),
        ("ath", "Collisions", 1, collision.dodge_difficulty),
        ("nyra", "Falls", 1, nyra.fall.dice),
        ("nyra", "Crushing", 1, lambda lb: nyra.crush.dice(lb) if lb > 5 else "None"),
        ("pf2e", "Falls", 1, pf2e_damage),
        ("pf2e", "Falls", 2, partial(pf2e_damage, soft=True)),
        ("pf2e", "Falls", 3, partial(pf2e_damage, soft=True, dive=True)),
        ("5e", "Falls", 1, fifth_dice),
        ("house", "Falls", 1, fifth_dice),
    ],
)
def test_each_rows_edge_gives_that_rows_answer(game, title, column, answer, units):
    rows = [row for row in tables_of(game, units)[title].rows if not row[0].startswith("Under")]
    assert rows
    for row in rows:
        assert {str(answer(each)) for each in typed_back(row[0], units)} == {row[column]}, row


@everywhere
def test_the_weight_that_a_str_lifts_can_be_lifted(units):
    for pounds, (_, lifts) in zip(LIFT_BY_STR, tables_of("nyra", units)["Lift"].rows, strict=True):
        assert (
            pounds * 0.97
            <= min(typed_back(lifts, units))
            <= max(typed_back(lifts, units))
            <= pounds
        )


def test_large_is_over_the_printed_figures_and_a_wgt_is_its_printed_weight():
    units = Units(metric=True)
    # 500 lb is 226.8 kg, and 8 ft is 2.438 m.
    assert "500 lb (226 kg) or over 8 ft (2.43 m)" in tables_of("ath", units)["Bodies"].note
    assert read_measure("2.43 m", STATURE).amount < bodies.LARGE_OVER_FEET
    for wgt in range(1, 200):
        [pounds] = typed_back(units.show(wgt * POUNDS_PER_WGT, WEIGHT), units)
        assert wgt_from_pounds(pounds) == wgt


@everywhere
@pytest.mark.parametrize("part", [False, True])
@pytest.mark.parametrize("step", ["1 m", "2.5 m", "7 ft", "5'5"])
def test_a_house_rules_own_steps(step, part, units):
    rule = FallDice(step=read_measure(step, LENGTH, units.rulings).amount, free=5, part=part)
    for printed, dice in rule.table(units, "").rows:
        assert [str(rule.dice(feet)) for feet in typed_back(printed, units)] == [dice]


@everywhere
@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_figure_in_every_table_reads_back_and_is_short(game, units):
    for table in tables_of(game, units).values():
        for text in (table.note, *(cell for row in table.rows for cell in row)):
            assert not re.search(r"…|\.[0-9]{3}|[0-9]{2}\.[0-9]+ (kg|km/h|lb|mph)", text)
            for pair in re.findall(r"[0-9][0-9,.]* \w+ \([0-9][^)]*\)", text):
                if len(figures := typed_back(pair, units)) == 2 and "tall" not in text:
                    assert abs(figures[1] - figures[0]) <= figures[0] / 16, pair


@pytest.mark.parametrize(
    ("typed", "quantity", "metric", "said"),
    [
        ("150 kg", WEIGHT, False, "331 lb"),
        ("300 lb", WEIGHT, True, "136 kg"),
        ("5'7", STATURE, True, "1.7 m"),
        ("33 mph", SPEED, True, "53 km/h"),
        ("12.25 m", LENGTH, True, "12.25 m"),
        ("10 m", LENGTH, False, "33.3 ft"),
        # 25 mph, which is 40.2336 km/h, begins a row, and 200 lb, or 90.72 kg, ends one.
        ("25 mph", SPEED, True, "41 km/h"),
        ("40 km/h", SPEED, False, "24.9 mph"),
        ("40.23 km/h", SPEED, False, "just under 25 mph"),
        ("90.8 kg", WEIGHT, False, "200.2 lb"),
    ],
)
def test_figures_are_rounded_as_people_say_them(typed, quantity, metric, said):
    assert Units(metric).show(read_measure(typed, quantity).amount, quantity) == said


@everywhere
@given(thousandths=st.integers(1_000, 300_000))
def test_a_title_never_names_a_figure_from_another_row(thousandths, units):
    amount = Fraction(thousandths, 997)
    for quantity, row in (
        (LENGTH, lambda feet: feet // 1),
        (SPEED, collision.dodge_difficulty),
        (WEIGHT, wgt_from_pounds),
    ):
        if not (said := units.show(amount, quantity)).startswith("just"):
            assert [row(each) for each in typed_back(said, units)] == [row(amount)]
