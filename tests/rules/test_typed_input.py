from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import METRES, d, read_dice, read_roll
from rules.rulings import Rulings
from rules.text import Refusal, read_integer, show
from rules.units import LENGTH, SPEED, WEIGHT, read_measure

FORTY_FEET = ["40", " 40 FT ", "40 feet", "40ft.", "40'", "40’", "40′", "40´", "４０", "40\xa0foot"]
FORTY_FEET += ["12 m", "12m", "12 metres", "12 Meters.", "1200 cm", "480 in", '480"', "+40", "40."]


@pytest.mark.parametrize(
    ("text", "feet"),
    [(text, 40) for text in FORTY_FEET]
    + [(text, 5.5) for text in ("5'6\"", "5’6”", "5′ 6″", "5'6", "5 ft 6 in", "5½", "5 1/2 ft")]
    + [(text, 5.5) for text in ("5'6''", "5 feet, 6 inches", "5 ft. 6 in.", "5,5", "5'-6\"")]
    + [("10 yd", 30), ("1 yard", 3), ("4,5 m", 15), ("2,000", 2000), ("2 000 ft", 2000)]
    + [("1.000.000", 10**6), ("1.234,5", 1234.5), ("0.500", 0.5), (".5", 0.5), ("1 mile", 5280)],
)
def test_heights(text, feet):
    assert read_measure(text, LENGTH).amount == feet


def test_exact_metres_do_not_slip_below_a_row():
    exact = Rulings({METRES: "exact"})
    assert read_measure("3.0480 m", LENGTH, exact).amount == 10
    assert read_measure("3 m", LENGTH, exact).amount == Fraction(30000, 3048)


@pytest.mark.parametrize("unit", ["km/h", "kph", "KMH", "km / hr", "kilometres per hour", "㎞/h"])
def test_metric_speeds(unit):
    assert read_measure(f"80.4672 {unit}", SPEED).amount == 50


@pytest.mark.parametrize("text", ["35", "35 mph", "35 m.p.h.", "35 miles an hour", "35mi/h"])
def test_speeds(text):
    assert read_measure(text, SPEED).amount == 35


@pytest.mark.parametrize(
    ("text", "pounds"),
    [("300 lbs", 300), ("12,000 lb", 12000), ("1 pound", 1), ("11 st 4 lb", 158)]
    + [(f"45.359237 {unit}", 100) for unit in ("kg", "Kilos", "kilogrammes", "㎏")],
)
def test_weights(text, pounds):
    assert read_measure(text, WEIGHT).amount == pounds


@pytest.mark.parametrize(
    ("text", "quantity", "said"),
    [
        ("1.500 m", LENGTH, "1500 or 1.5"),
        ("3.048 m", LENGTH, "3048 or 3.0480"),
        ("2 tons", WEIGHT, "2,000 lb or 1,000 kg"),
        ("1,000,001", LENGTH, "1,000,000 ft"),
        ("10001", SPEED, "10,000 mph"),
        ("100000001", WEIGHT, "100,000,000 lb"),
        *((text, LENGTH, "above 0") for text in ("0", "-5", "−5", "-0'6\"")),
        *((text, LENGTH, "like 40") for text in ("40 kg", "1e3", "10²", "4 0", "1'000", "10-20")),
        *((text, LENGTH, "like 40") for text in ("nan", "ft", "1,2,3", "9" * 5000)),
    ],
)
def test_refusals_say_what_is_allowed(text, quantity, said):
    with pytest.raises(Refusal, match=said):
        read_measure(text, quantity)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        *((text, "2d6+3") for text in ("2d6+3", "2D6 + 3", "3+d6+d6", "2 d 6 ＋ 3")),
        ("d20", "1d20"),
        ("9+2d6", "2d6+9"),
        ("d20+5+d6", "1d20+1d6+5"),
        ("2d6−1", "2d6-1"),
        ("d20-d4", "1d20-1d4"),
        ("1,000d1,000", "1000d1000"),
        ("-3", "-3"),
        ("9+2", "11"),
        *(
            (text, "2d6+3")
            for text in (
                "2W6+3",
                "2t6+3",
                "/r 2d6+3",
                "/roll 2d6 + 3",
                "!roll 2d6+3",
                "/r2d6+3",
                "[[2d6+3]]",
                "/roll 2d6+3 # sword",
                "10 (2d6 + 3)",
                "2d6+3 # fall 30 ft",
            )
        ),
        ("d%", "1d100"),
        ("W%", "1d100"),
        *((text, "2d20kh1") for text in ("2d20kh1", "2d20kh", "2D20 K1", "2d20dl1")),
        ("2d20kl1+5", "2d20kl1+5"),
        ("4d6dl1", "4d6kh3"),
        ("4d6d1", "4d6kh3"),
        ("2d6kh2", "2d6"),
    ],
)
def test_dice(text, plain):
    assert str(read_dice(text)) == plain


@pytest.mark.parametrize(
    "text",
    [
        "1001d6",
        "d1001",
        "600d6+600d8",
        "0d6",
        "d0",
        "2d",
        "2d6+",
        "2d6 3",
        "4d6 d2",
        "2(1d6)",
        "3 (2d6)",
        "2d6 #fire + 3",
        "d6+10001",
        "2.5",
        "21d6kh1",
        "2d6kh3",
        "2d6dl2",
    ],
)
def test_bad_dice(text):
    with pytest.raises(Refusal):
        read_dice(text)


@pytest.mark.parametrize(
    ("text", "dice", "total"),
    [
        *((text, d(10, 2), 14) for text in ("14", "9,5", "9 5", "9 + 5", "0,4", "9, 5,")),
        ("0", d(10), 10),
        *(
            (text, d(10, 3), 20)
            for text in ("(4, 7, 9)", "4.7.9", "[4][7][9]", "(**4**, 7, 9)", "4, 7 and 9", "(20)")
        ),
        *((text, d(10, 3), 20) for text in ("4.7.9.", "4+7+9=20", "3d10 (4, 7, 9) = `20`")),
        ("4.7", d(10, 2), 11),
        ("3, 17", read_dice("2d20kh1"), 17),
        ("1,200", d(10, 200), 1200),
        ("15,3", read_dice("d20-d4"), 12),
    ],
)
def test_real_dice(text, dice, total):
    assert read_roll(text, dice) == total


def test_a_bots_total_that_has_a_modifier_in_it_is_refused():
    with pytest.raises(Refusal, match="make 14"):
        read_roll("(9, 5) = 17", d(10, 2))


@pytest.mark.parametrize("text", ["1", "21", "0"])
def test_what_the_dice_cannot_show_is_refused_with_their_range(text):
    with pytest.raises(Refusal, match="2 to 20"):
        read_roll(text, d(10, 2))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1d6!", "Exploding"),
        ("2d6r1", "rolled again"),
        ("5d10>7", "count successes"),
        ("4dF", "Fate"),
        ("2d6*10", "Multiplied"),
    ],
)
def test_dice_that_we_do_not_support_are_refused_by_name(text, named):
    with pytest.raises(Refusal, match=named):
        read_dice(text)


def test_a_roll_with_two_readings_names_both():
    with pytest.raises(Refusal, match=r"1200.*201"):
        read_roll("1,200", d(1000, 2))


def test_a_shown_number_never_rounds_up_to_the_next_row():
    assert show(Fraction("9.999")) == "just under 10"


@given(st.text(max_size=20) | st.text("0123456789 .,+-/'\"dmft½", max_size=12))
def test_any_text_is_read_within_the_limits_or_refused(text):
    with suppress(Refusal):
        assert 0 < read_measure(text, LENGTH).amount <= 10**6
    with suppress(Refusal):
        assert read_dice(text).number <= 1000
    with suppress(Refusal):
        assert 2 <= read_roll(text, d(10, 2)) <= 20
    with suppress(Refusal):
        assert abs(read_integer(text)) <= 10_000
