"""What the forms of ATH, Lur-Asko and Nyra ask for, and how they read it."""

import pytest

from app.forms.fields import Values
from app.forms.reading import read_fields
from app.games import load_game
from app.games.ath.sheet import BODY, sections_for_impacts
from rules.units import Units
from tests.driver import App

CRASH = "#/ath/crash?speed=30&name=Ada&2.name=Bo"  # Its rating is 6/9/12/15.
NYRA = "con=6&str=5"


def test_the_gms_pick_is_given_once_for_all_and_a_persons_own_overrides_it():
    App(CRASH).shows("damage=; 2.damage=").sees("How bad is it?")
    App(f"{CRASH}&pick=2").shows("damage=9; 2.damage=9")
    App(f"{CRASH}&pick=2&2.number=4").shows("damage=9; 2.damage=15")
    App(f"{CRASH}&number=1").shows("damage=6; 2.damage=")


def test_vehicles_that_are_not_closing_need_no_pick():
    App(f"{CRASH}&angle=rear&other_speed=30").shows("hit=no; damage=0; 2.damage=0")


@pytest.mark.parametrize(
    ("size", "first"),
    [("size=bus", 14), ("size=huge", 14), ("size=14", 20), ("size=bus&size_mod=14", 20)],
)
def test_a_size_is_an_example_or_a_modifier(size, first):
    rating = "/".join(str(first + step) for step in (0, 3, 6, 9))
    App(f"#/ath/collision?speed=30&{size}").shows(f"rating={rating}")
    App(f"#/ath/crash?speed=30&{size}").shows(f"other_rating={rating}")


@pytest.mark.parametrize(
    ("link", "result"),
    [
        ("ath/collision?speed=30&braking_rate=x", "difficulty=13"),
        ("ath/collision?speed=30&braking=1&awa=x&light=x&sth=x", "difficulty=9"),
        ("ath/fall?height=40&ath=9&damage_roll=x", "damage=14"),
        ("ath/crash?speed=30&angle=side&other_speed=x", "rating=6/9/12/15"),
        ("lurasko/fall?altitude=engagement&wgt=6&con=5&able=x&combat=x", "damage=0"),
        ("lurasko/fall?altitude=long&deliberate=x", "stealth=low"),
        (f"nyra/fall?height=5&climbable=x&{NYRA}", "damage=0"),
        (f"nyra/fall?height=10&armor=x&roll=4&locations=1,2&{NYRA}", "damage=4"),
        (f"nyra/strike?flat=4&critical=x&location=head&{NYRA}", "damage=4"),
    ],
)
def test_a_field_that_cannot_change_the_result_refuses_nothing(link, result):
    assert not App(f"#/{link}").shows(result).refused


def test_armour_for_one_blow_counts_in_a_fall_where_the_table_has_so_ruled():
    link = f"#/nyra/fall?height=10&roll=4&locations=1,2&{NYRA}&ruling.nyra.armor=bludgeoning"
    App(f"{link}&armor=3&head_armor=1").shows("head=1 slight").sees("Armour there: 3")


@pytest.mark.parametrize(
    ("game", "event_id", "name", "text", "reason"),
    [
        ("ath", "fall", "ath", "+3", "modifier alone"),
        ("ath", "collision", "size", "1/2", "whole number"),
        ("lurasko", "fall", "wgt", "12/2", "slash"),
        ("lurasko", "vehicle", "armor", "45-30", "rises"),
        ("lurasko", "vehicle", "armor", "60/30", "slash"),
        ("nyra", "strike", "dice", "2d6 slashing + 1d4 piercing", "one type"),
        ("nyra", "fall", "head_bands", "12/6/15", "rising"),
        ("nyra", "fall", "ruling.nyra.climbing", "1/2", "two percentages"),
    ],
)
def test_text_that_could_be_misread_is_refused(game, event_id, name, text, reason):
    event = load_game(game).event(event_id)
    field = {**event.fields, **event.role.fields, **load_game(game).settings}[name]
    state = read_fields((field,), {name: text}, Values(Units(), {})).states[name]
    assert state.refused
    assert reason in state.note


@pytest.mark.parametrize("wgt", ["6", "WGT 6", "6 wgt", "150 lb", "10 st"])
def test_wgt_with_its_name_is_no_weight_in_pounds(wgt):
    App(f"#/lurasko/fall?altitude=short&con=5&die=1&dex_roll=fail&wgt={wgt}").shows("damage=8")


@pytest.mark.parametrize(("con", "top"), [(0, 0), (1, 3), (2, 5), (3, 7), (9, 22)])
def test_the_con_modifier_is_half_rounded_down_but_1_gives_1(con, top):
    link = f"#/nyra/strike?location=head&con={con}&str=5&dice=0&flat="
    App(f"{link}{top}").shows("dead=no")
    App(f"{link}{top + 1}").shows("dead=yes")


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        ("dice=2d6", 8),
        ("dice=2d6 slashing", 7),
        ("dice=2d6 Cleaving damage&type=piercing", 6),
        ("dice=2d6&type=bludgeoning", 5),
    ],
)
def test_a_type_written_with_the_dice_is_the_weapons_type(weapon, damage):
    App(f"#/nyra/strike?{weapon}&roll=9&location=head&armor=1/2/3/4").shows(f"damage={damage}")


def test_a_weapons_chip_counts_its_flat_damage():
    strike = load_game("nyra").event("strike")
    texts = {"dice": "2d8+2", "flat": "3"}
    values = read_fields(tuple(strike.fields.values()), texts, Values(Units(), {})).values
    assert strike.weapon_damage(values) == "2d8+5"


@pytest.mark.parametrize(("body", "offered"), [("", ["fluid"]), ("giant", ["large", "fluid"])])
def test_an_impact_offers_no_body_but_fluid_and_any_that_they_have(body, offered):
    values = read_fields((BODY,), {"body": body}, Values(Units(), {})).values
    [field] = sections_for_impacts(values)[0].fields
    assert [option.value for option in field.options] == offered


def test_a_blank_ath_total_shows_what_their_dice_came_to():
    app = App("#/ath/fall?height=40&ath_dice=2d6%2B3")
    assert "placeholder" not in app.input("ath")
    assert app.type("ath_roll", 8).input("ath")["placeholder"] == "11"
    assert app.tap("Apply").input("ath")["placeholder"] == "11"
    assert app.type("height", 30).input("ath").get("placeholder") is None
