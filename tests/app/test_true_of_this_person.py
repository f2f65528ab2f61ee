"""The large words, the picture and the copied text are true of the person whom they are about."""

import pytest

from tests.driver import App
from tests.examples import BODY
from tests.handouts import with_members

ARMOUR_COUNTS = f"{BODY}&head_armor=3&ruling.nyra.armor=bludgeoning"


def copied(app):
    return app.tap("Copy the result").browser.asked["copy"]


def test_feather_fall_leaves_only_the_spikes():
    app = App("#/5e/fall?height=60&spikes=2d8&feather=yes")
    assert app.answer == "2d8 damage"
    assert "prone" not in app.stage and "Feather Fall" in app.stage


def test_locations_with_different_armour_are_each_given_their_own_damage():
    app = App(f"#/nyra/fall?height=30&roll=14&locations=1,5&{ARMOUR_COUNTS}")
    said = "11 to the head and 14 to the left leg"
    assert app.answer == "11 and 14 damage"
    assert said in app.stage and said in app.verdicts[0]
    assert said in app.tap("Apply").campaign.done[-1].entry.parts[1].sentence


def test_a_crush_names_the_armoured_location_and_then_the_rest():
    app = App(f"#/nyra/crush?weight=300&roll=5&{ARMOUR_COUNTS}")
    assert "2 to the head and 5 to the rest" in app.stage


def test_a_collision_is_not_final_until_sth_has_met_the_drivers_awa():
    # At 50 mph the rating is 10/13/16/19, and 17 misses the dodge of 21 by 4. Braking takes off 6.
    app = App("#/ath/collision?speed=50&awa=7&ath=17").shows("damage=")
    assert app.answer == "Roll STH to know the damage"
    assert app.type("sth", 9).answer == "13 damage"
    assert app.type("sth", 7).answer == "7 damage"


def test_someone_who_dodged_needs_no_sth():
    assert App("#/ath/collision?speed=50&awa=7&ath=21").offers("Apply")


def test_nobody_lands_safely_on_a_surface_that_hurts_whatever_they_roll():
    app = App(
        "#/ath/fall?height=5&surface=2&ath_dice=d6+6&ruling.ath.success=surface".replace("+", "%2B")
    )
    assert "100% make the roll" in app.stage and "safely" not in app.text


def test_a_crashs_rating_says_whose_it_is():
    link = "#/ath/crash?speed=30&size=huge"
    assert App(link).stage.startswith(
        "6/9/12/15 for the striking vehicle And 14/17/20/23 for the st"
    )
    occupant = App(f"{link}&vehicle=struck")
    assert occupant.answer == "14/17/20/23 for them, in the struck vehicle"
    assert "And" not in occupant.stage


@pytest.mark.parametrize("dice", ["", "&die=1", "&overturn_die=2"])
def test_a_desktop_stages_the_occupant_of_a_vehicle_that_cannot_be_harmed(dice):
    app = App()
    app.browser.is_wide = True
    wagon = "weight=1200&armor=30&factor=10&rider_name=Ada&rider_wgt=8&rider_con=3"
    assert app.open(f"#/lurasko/vehicle?altitude=short&{wagon}{dice}").stage.startswith("Ada")


@pytest.mark.parametrize(
    ("link", "ending"),
    [
        ("pf2e/fall?height=100&edge_dc=15&edge_at=60&edge_roll=16", "-caught"),
        ("nyra/fall?height=30&climbable=yes&grab_roll=1", "-caught"),
        ("5e/fall?height=30&dc=12&save_roll=20", "-ground"),
        ("5e/fall?height=30&feather=yes", "-landed"),
        ("5e/fall?height=30&feather=yes&spikes=1d6&spikes_roll=4", "-landed"),
        ("ath/fall?height=30&ath=20", "-landed"),
        ("5e/fall?height=30&roll=9", "-hit"),
        ("5e/crush?dice=2d10&roll=9&max_hp=30", "rock-landed"),
        ("lurasko/vehicle?altitude=short&weight=1200&armor=30&die=1&overturn_die=1", "-hit"),
    ],
)
def test_the_picture_shows_where_they_end_up(link, ending):
    assert f"{ending}&" in App(f"#/{link}").shared_link() + "&"


def test_a_long_fall_under_feather_fall():
    app = App("#/5e/fall?height=1200&feather=yes&max_hp=9").shows("rounds=3; damage=0")
    app.sees("makes a free fall 3 rounds", "only 60 ft a round")
    assert "is unharmed: 9/9 HP. Feather Fall, if it is cast in the last 600 ft" in copied(app)
    assert "last 600" not in App("#/5e/fall?height=600&feather=yes").text


def test_a_long_fall_under_gentle_landing():
    App("#/pf2e/fall?height=1200&gentle=yes").sees("A free fall takes 2 rounds", "is slower")


@pytest.mark.parametrize(
    ("link", "saved_by"),
    [
        ("5e/fall?height=30&bludgeoning=immune", "Immune to bludgeoning"),
        ("5e/crush?dice=2d10&roll=9&bludgeoning=immune", "Immune to bludgeoning"),
        ("5e/fall?height=30&roll=9&reduce=10", "Reduced by 10"),
        ("pf2e/fall?height=30&gentle=yes", "Gentle Landing"),
        ("pf2e/fall?height=30&cat_fall=legendary", "Cat Fall, legendary"),
        ("pf2e/impact?dice=2d6&roll=4&resistance=5", "Resistance 5"),
        ("house/fall?height=30&roll=9&reduce=10", "Reduced by 10"),
    ],
)
def test_copy_names_what_saved_them(link, saved_by):
    assert saved_by in copied(App(f"#/{link}"))


def test_the_limit_on_a_house_rule_says_what_it_limits():
    app = App("#/house/rules").tap("Cumulative").enter("cap", "6")
    app.sees("Most times the damage counts", "At most 6 × 1d6, however far they fall")


def test_a_spent_relentless_endurance_is_no_longer_listed():
    app = with_members("5e/character?max_hp=12&relentless=yes").tap("Fall", "30 ft")
    assert app.texts_of("help").count("Relentless Endurance") == 1
    assert "Relentless Endurance" not in app.type("roll", 15).tap("Apply").texts_of("help")
    assert "Relentless" not in app.tap("20 ft").text
