"""Numbers as trackers, stat blocks and virtual tabletops write them."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import LENGTH, SPEED, WEIGHT, Refusal, d, read_dice, read_measure, read_roll
from rules.notation import damage_types, read_amount, read_check, read_total_or_dice
from rules.text import read_four, read_hit_points, read_integer, read_sum, read_total, show
from rules.units import GRID_LENGTH


def feet(text):
    return read_measure(text, LENGTH).amount


def d20(text):
    return read_roll(text, d(20))


def two_d6(text):
    return read_roll(text, d(6, 2))


@pytest.mark.parametrize(
    ("read", "texts", "value"),
    [
        (read_integer, "DC 15|dc15|DC: 15|**DC** 15|DC 15 Dexterity saving throw|(15)|Ref +15", 15),
        (read_integer, "45 hp|45HP|45 (7d8+14)|Hit Points 45 (7d8 + 14)|45 hp (7d8+14)", 45),
        (read_integer, "-2|−2|Dex −2|(-2)", -2),
        (read_sum, "45-7|45 − 7|40+5-7|45 + -7|45 hp - 7 damage|38", 38),
        (read_hit_points, "45/52|45 / 52|HP: 45/52|45 of 52|45 out of 52 hp|52-7/52", (45, 52)),
        (read_hit_points, "52/52", (52, 52)),
        (read_hit_points, "0/52", (0, 52)),
        (read_hit_points, "45|45 (7d8+14)|52-7", (45, None)),
        (lambda text: read_hit_points(text, -10), "-3/12", (-3, 12)),
        (read_amount, "8|3+4+1|8 damage|5 slashing + 3 fire|5 plus 3", d(6, 0, 8)),
        (read_amount, "2d4+2|2d4 + 2 healing|7 (2d4+2)|[[/r 2d4+2]]", d(4, 2, 2)),
        (read_check, "+3|d20+3|Acrobatics +3|1d20 + 3", d(20, 1, 3)),
        (read_check, "-1|−1", d(20, 1, -1)),
        (read_check, "0|+0|d20", d(20)),
        (
            read_dice,
            "4d10 bludgeoning|22 (4d10) bludgeoning damage.|4d10 (fire)|**4d10**",
            d(10, 4),
        ),
        (read_dice, "[[/r 4d10]]|[[/r 4d10]]{Rocks}|[[/damage 4d10 type=fire]]", d(10, 4)),
        (read_dice, "@Damage[4d10[bludgeoning]]|{@damage 4d10}|`dice: 4d10`", d(10, 4)),
        (read_dice, "2d6 + -2|2d6+(-2)|2d6 - +2|(2d6-2)[fire]", d(6, 2, -2)),
        (read_dice, "*Hit:* 7 (2d6) piercing damage plus 3 (1d6) fire damage", d(6, 3)),
        (feet, "30 feet deep|a 30-foot-deep pit|about 30 ft.|~30|30 ft (9 m)|9 m high", 30),
        (feet, "1m80|1 m 80 cm", 6),
        (
            lambda text: read_measure(text, GRID_LENGTH).amount,
            "6 squares|6 sq.|6 squares (30 ft)",
            30,
        ),
        (lambda text: read_measure(text, WEIGHT).amount, "weighs 300 lbs|300 lb (136 kg)", 300),
        (lambda text: read_measure(text, SPEED).amount, "25 mph (41 km/h)|speed: 25", 25),
        (lambda text: read_four(text, ""), "Armour 2/4/6/8|(2, 4, 6, 8)", (2, 4, 6, 8)),
        (d20, "nat 20|d20: 20|1d20 (**20**)|rolled 20", 20),
        (two_d6, "2d6 = 7|7 damage|4/3", 7),
    ],
)
def test_each_way_of_writing_it(read, texts, value):
    assert {text: read(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), value)


@pytest.mark.parametrize(
    ("read", "texts", "cause"),
    [
        (read_integer, "12/2|52/52|12 / 4", "no slash"),
        (read_integer, "2.5|4½|,5", "no fraction"),
        (read_integer, "2d6|7d8+14", "not dice"),
        (read_integer, "2k|30 ft|half of 12|15 (+2)|12 or 13|50%|lots|5 temp", "in digits"),
        (read_sum, "52 (+5)|45 + 5 temp", "in digits"),
        (read_sum, "45-", "Finish the sum"),
        (read_total, "+5|-5|HP +5", "not a change"),
        (read_hit_points, "53/52", "more than the maximum"),
        (read_hit_points, "45/|1/2/3", "like 45, or 45/52"),
        (read_hit_points, "45/52 (+5)", "in digits"),
        (read_amount, "12/2", "no slash"),
        (read_amount, "d4-9", "never comes to 1"),
        (read_check, "3", r"\+3 for d20\+3"),
        (read_dice, "1-6|2 - 12", "range or a subtraction"),
        (read_dice, "2*d6|2 * 2d6|(2d6)*2|2d6/2", "Multiplied or divided"),
        (read_dice, "d6[2]|2d6 half|1d6 per 10 ft|2d6-(1d4+1)", "Type dice like"),
        (read_total_or_dice, "+3", "modifier alone"),
        (feet, "3 levels|2 hexes", "no set length"),
        (feet, "6 squares|2 hexes", "no set length"),
        (feet, "20/60|60/2|5/10|1/0", "slash"),
        (feet, "30 ft - 5|1m8|30 to 40|10 ft square", "like 40"),
        (feet, "30 ft (20 m)", "two different"),
        (d20, "12/4", "no slash"),
        (d20, "+3|14+3|14-2", "modifier"),
        (d20, "x", "in digits"),
        (two_d6, "6/3", "does not divide"),
        (two_d6, "4*2|4x2", "multiplied"),
        (two_d6, "4+3+2", "modifier"),
        (two_d6, "1,2,3", "3 numbers for 2d6"),
    ],
)
def test_a_refusal_names_its_cause_and_no_range(read, texts, cause):
    for text in texts.split("|"):
        with pytest.raises(Refusal, match=cause) as refusal:
            read(text)
        assert " to 1" not in str(refusal.value).replace("never comes to 1", "")


@pytest.mark.parametrize(
    ("read", "text", "said"),
    [
        (read_integer, "DC 99999", "−10,000 to 10,000"),
        (read_hit_points, "5-9", "makes −4. Use a whole number from 0"),
        (read_amount, "0", "from 1 to 10,000"),
        (d20, "21", "1 to 20"),
        (two_d6, "7,2", "Each d6 shows 1 to 6"),
    ],
)
def test_a_number_out_of_range_is_told_the_range(read, text, said):
    with pytest.raises(Refusal, match=said):
        read(text)


def test_a_fields_own_label_may_stand_round_its_number():
    assert read_integer("5 temp hp", label="Temp HP") == 5


def test_the_types_of_damage_are_found():
    assert damage_types("2d6 Slashing + 1d6[fire] + 1 fire") == ["slashing", "fire"]


@given(st.lists(st.integers(-999, 999), min_size=1, max_size=6), st.sampled_from(["", " "]))
def test_a_sum_is_its_terms_added(terms, gap):
    assert read_sum(f"{gap}+{gap}".join(map(str, terms))) == sum(terms)


@given(st.fractions(0, 1000, max_denominator=10**5))
def test_a_shown_number_is_on_the_same_side_of_every_whole_number(number):
    *words, figure = show(number).replace(",", "").split()
    shown = Fraction(figure)
    if words:
        assert (words[1] == "under") == (number < shown)
    else:
        assert (shown // 1, shown.denominator == 1) == (number // 1, number.denominator == 1)
    assert abs(shown - number) <= Fraction(1, 20)


PIECES = [*"0127+-/()[]{}*_.,d #'", "hp", "of", "fire", "2d6", "ft", "deep", "/r", "½", "dc"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        points, most = read_hit_points(text)
        assert 0 <= points <= (most or 10_000) <= 10_000
    with suppress(Refusal):
        amount = read_amount(text)
        assert amount.rolls[-1] + amount.flat >= 1
    with suppress(Refusal):
        assert read_check(text).number
    with suppress(Refusal):
        assert feet(text) > 0
    with suppress(Refusal):
        assert 2 <= two_d6(text) <= 12
