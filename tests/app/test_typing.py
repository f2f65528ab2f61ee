"""Typing and rolling on an event's screen."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.formats.links import read_link, write_link
from app.games.outcomes import percent
from app.session.taps import Tap
from rules import counting, odds
from tests.driver import App
from tests.examples import BODY


def metric(link):
    return App(f"#/{link.partition('/')[0]}/settings").type("units", "metric").open(f"#/{link}")


@given(st.dictionaries(st.from_regex(r"x[a-z_.]{0,8}", fullmatch=True), st.text(min_size=1)))
def test_a_link_round_trips_and_never_ends_in_punctuation(values):
    link = write_link("/ath/fall", values)
    assert read_link(link)[:2] == ("/ath/fall", values)
    assert link[-1].isalnum()


def test_a_link_that_ends_on_a_blank_person_keeps_them_and_ends_cleanly():
    app = App("#/ath/fall?height=40").tap("+ Someone")
    assert app.link[-1].isalnum()
    App(app.link).shows("2.rating=11/14/17/20")


def test_roll_fills_blanks_only_and_rolling_again_spares_typed_dice():
    app = App(f"#/nyra/fall?height=30&{BODY}").type("roll", "4,7,9").tap("Roll")
    assert not app.offers("Roll")
    seen = set()
    for _ in range(12):
        app = app.tap("Roll again").shows("damage=20").reloaded()
        seen.add(app.value("locations"))
    assert (app.value("roll"), len(seen) > 3) == ("4,7,9", True)


def test_a_rolled_die_that_is_typed_over_counts_as_typed():
    app = App("#/nyra/fall?height=1000").tap("Roll").type("roll", "500")
    App(app.link).tap("Roll again").shows("damage=500")


@pytest.mark.parametrize(("feet", "faces"), [(30, 3), (200, 20), (210, 1)])
def test_the_faces_rolled_are_shown_and_carried_by_the_link_up_to_20(feet, faces):
    app = App(f"#/nyra/fall?height={feet}").tap("Roll")
    thrown = read_link(app.link).values["roll"]
    assert len(thrown.split("+")) == faces
    for each in (app, App(app.link)):
        assert each.value("roll") == each.results["damage"] == str(sum(map(int, thrown.split("+"))))
        assert faces == 1 or thrown.replace("+", " ") in each.text.replace(",", "")


@pytest.mark.parametrize(
    "link",
    [
        "nyra/fall",
        f"nyra/fall?height=5&{BODY}",
        f"nyra/fall?height=30&climbable=yes&grab_roll=1&{BODY}",
        "pf2e/fall?height=40",
        "ath/crash?speed=30&number=1",
    ],
)
def test_roll_is_offered_only_where_there_is_something_to_roll(link):
    assert not App(f"#/{link}").offers("Roll")


def test_roll_settles_agreeing_locations_when_the_table_rolls_them_again():
    link = "#/nyra/fall?height=10&con=9&str=9&roll=3&locations=4,4&ruling.nyra.same_location=reroll"
    for _ in range(12):
        assert list(App(link).tap("Roll").results.values()).count("3 slight") == 2


def test_a_roll_counts_only_for_its_own_dice_and_comes_back_with_them():
    app = App("#/nyra/fall?height=25&roll=14&locations=1,5")
    app.type("height", "2").type("height", "").type("height", "28").shows("damage=14")
    app.type("height", "100").shows("dice=10d10; damage=").sees("2d10 became 10d10")
    assert read_link(app.link).values == {"height": "100", "locations": "1,5"}
    app.type("height", "20").shows("damage=14")


def test_a_refusal_keeps_everything_else():
    app = App("#/ath/fall?height=40&body=large&ath=9").type("height", "forty").sees("No answer yet")
    app.type("height", "40").shows("damage=20")


def test_a_field_says_what_it_understood():
    App("#/ath/fall?height=12 m").sees("12 m = 40 ft")
    App("#/nyra/crush?weight=150 kg").sees("150 kg is about 330.7 lb")
    App("#/ath/collision?speed=40.23 km/h").sees("40.23 km/h is just under 25 mph")


@pytest.mark.parametrize(
    ("typed", "difficulty"), [("12 deep", 14), ("about 12", 14), ("4½", 9), ("12´", 8)]
)
def test_at_a_metric_table_a_number_is_metres_unless_it_names_a_unit(typed, difficulty):
    app = metric("ath/fall").type("height", typed).shows(f"difficulty={difficulty}")
    assert app.value("height") == typed


@pytest.mark.parametrize(
    ("link", "name", "own"),
    [
        ("5e/crush?dice=4d10", "dice", "bludgeoning"),
        ("5e/fall?height=10&spikes=2d8", "spikes", "piercing"),
        ("5e/fall?height=10&per=1d8", "per", "bludgeoning"),
        ("nyra/strike?dice=2d6", "dice", "slashing"),
    ],
)
def test_a_type_of_damage_that_the_event_cannot_honour_is_refused_by_name(link, name, own):
    assert App(f"#/{link} {own}").results == App(f"#/{link}").results != {}
    app = App(f"#/{link} fire")
    assert app.results == {}
    assert "cannot be fire damage" in app.refused[name]
    assert own in app.refused[name]


def test_a_closed_fold_says_what_is_set_in_it():
    app = (
        App("#/ath/fall?height=40&surface=2").sees("The surface's rating: 2").tap("More about them")
    )
    app.tap("Lower: To the damage", "Lower: To the damage", "More about them")
    app.shows("rating=11/14/17/20").sees("To the damage: -2")


def test_a_chip_shows_its_own_answer():
    App("#/nyra/fall").sees("30 ft 3d10", "100 ft 10d10")
    App("#/ath/collision?speed=35").sees("35 mph need 15", "1 s need 11", "Big pickup +4")


def test_a_chips_answer_counts_a_field_that_only_that_chip_brings_in():
    # A second's braking at 20 mph leaves 25 mph of the 45; at the usual 10 it would leave 35.
    app = App("#/ath/collision?speed=45&braking_rate=20").sees("1 s need 11")
    app.tap("1 s").shows("difficulty=11")


def test_a_metric_table_types_and_reads_metres_and_its_link_carries_the_unit():
    app = metric("ath/fall").type("height", "12").shows("difficulty=14")
    assert read_link(app.link).values["height"] == "12 m"
    assert app.reloaded().value("height") == app.value("height") == "12"
    assert app.type("ath", "9").tap("Apply").log[-1] == "Fall of 12 m"


def test_in_a_link_a_bare_number_is_the_games_unit_even_at_a_metric_table():
    assert metric("ath/fall?height=12").shows("difficulty=8").offers("ft: switch Height")


def test_results_at_a_metric_table_are_metric():
    # 10 mph is 16.09 km/h, and 164 ft at 3 m to 10 ft is 49.2 m.
    metric("ath/collision?braking=1").type("speed", "50").sees("It hits at 34 km/h")
    metric("ath/fall").type("height", "60").sees("49.2 m → 60 m")
    crushed = metric(f"nyra/crush?{BODY}").type("weight", "150").type("roll", "3").tap("Apply")
    crushed.tap("Party").sees("pinned under 150 kg")


def test_a_preset_carries_its_unit_and_leaves_a_typed_name():
    app = metric("lurasko/vehicle?altitude=long&die=2").tap("Autocart").shows("damage=60")
    assert app.value("weight") == "545"
    assert app.tap("Conveyance").stage.startswith("Conveyance")
    assert app.tap("More about them").type("name", "Bess").tap("Autocart").stage.startswith("Bess")


def test_wgt_and_weight_are_told_apart():
    link = "#/lurasko/fall?altitude=medium&con=5&die=3&dex_roll=fail"
    App(link).type("weight", "150").shows("damage=32").sees("WGT 6")
    App(link).type("wgt", "150").shows("damage=1040").sees("Weighs 3,750 lb")


def test_a_crowd_with_huge_dice_has_its_odds_counted_once_and_the_rest_when_opened():
    crowd = "&".join(f"{n}.ath={1001 - n}d40-9999" for n in range(1, 101))
    counting.lowest.cache_clear()
    app = App(f"#/ath/fall?height=40&{crowd}").sees("Tap for the odds")
    assert [name for name in app.results if name.endswith("p_safe")] == ["p_safe"]
    assert counting.lowest.cache_info().misses == 1
    assert "7.p_safe" in app.open_row("Someone 7").results


@pytest.mark.parametrize("height", ["40", ""])
def test_a_desktops_stage_and_ladder_count_only_the_first_of_a_crowds_huge_dice(height):
    crowd = "&".join(f"{n}.ath={1001 - n}d40-9999" for n in range(1, 11))
    app = App()
    app.browser.is_wide = True
    for remembered in (counting.lowest, odds._running, odds._ways_past):
        remembered.cache_clear()
    app.open(f"#/ath/fall?height={height}&{crowd}")
    assert counting.lowest.cache_info().misses == 1


def test_a_crowd_with_ordinary_dice_has_all_its_odds():
    crowd = "&".join(f"{n}.ath=2d6+{n}" for n in range(1, 101))
    App(f"#/ath/fall?height=40&{crowd}").shows("p_safe=0; 2.p_safe=1/36; 100.p_safe=1")


@pytest.mark.parametrize(
    ("second", "echoes"),
    [
        (Tap(1600, (103, 98)), True),
        (Tap(1601, (100, 100)), False),
        (Tap(1100, (150, 100)), False),
        (Tap(1100, (100, 100), stepper="raise count"), True),
    ],
)
def test_a_second_tap_at_one_spot_within_600_ms_is_an_echo(second, echoes):
    assert second.is_a_double_tap_of(Tap(1000, (100, 100))) == echoes


def test_a_stepper_counts_every_tap_unless_another_has_taken_its_place():
    assert Tap(1100, (9, 9), stepper="lower count").is_a_double_tap_of(
        Tap(1000, (9, 9), stepper="raise count")
    )
    assert not Tap(1100, (9, 9), stepper="raise count").is_a_double_tap_of(
        Tap(1000, (9, 9), stepper="raise count")
    )


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1, "100%"),
        ("1e-9", "<0.1%"),
        ("0.9996", ">99.9%"),
        ("2/3", "67%"),
        ("1/250", "0.4%"),
        ("0.994", "99.4%"),
    ],
)
def test_only_certainty_shows_as_0_or_100(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_an_unknown_action_is_an_error():
    with pytest.raises(AttributeError, match="rol"):
        App("#/nyra/fall").session.act("rol", "")


def test_numbers_typed_before_python_had_loaded_are_a_guests_and_no_members():
    app = App()
    app.add("5e/character?name=Ada&max_hp=90")
    app.session.catch_up("#/5e/fall", "", {"height": "30", "max_hp": "20"})
    app.hears().type("roll", 9).shows("dice=3d6; hp=11")
    assert app.members[0].sheet["max_hp"] == "90"


def test_a_dialogs_button_cannot_reach_the_screen_behind_it():
    app = App("#/5e/fall?height=30&max_hp=20").tap("Share")
    with pytest.raises(AttributeError, match="roll"):
        app.session.act("roll", "")
