"""Around the stage: what is at stake, the what-if chips, the panels and the unit switch."""

import re

import pytest

from tests.driver import App
from tests.examples import BODY
from tests.games import EVERY_EVENT


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("5e/fall?height=30&max_hp=24", "They stay conscious. At worst 6 of 24 left."),
        ("5e/crush?dice=2d6&max_hp=24&hp=13", "They stay conscious. At worst 1 of 24 left."),
        ("house/fall?height=10&max_hp=9", "They stay on their feet. At worst 3 of 9 left."),
        ("5e/fall?height=20&max_hp=6", "72% drop to 0 HP 3% die at once"),
        (f"nyra/crush?weight=20&{BODY}", "No new bleeding. At worst 6 damage."),
        # (2 + 2) × 4 is 16, less twice CON.
        ("lurasko/fall?altitude=short&wgt=4&con=7&dex=9", "They escape injury. At worst 2 damage."),
        ("ath/fall?height=10&ath_dice=2d6+6", "No damage They are unhurt."),
        ("lurasko/vehicle?altitude=short&weight=900&armor=3", "50% to overturn"),
    ],
)
def test_the_stage_says_what_is_at_stake(link, said):
    assert said in App(f"#/{link}").stage


@pytest.mark.parametrize(
    ("link", "label", "shown"),
    [
        ("5e/fall?height=30&roll=9&max_hp=24", "Rage", "damage=4"),
        ("5e/fall?height=30&roll=9&max_hp=24", "Feather Fall", "damage=0"),
        ("5e/fall?height=30&roll=9&max_hp=24", "Into water", "damage="),
        ("pf2e/fall?height=30", "Into water", "damage=5"),
        (f"nyra/fall?height=30&roll=9&{BODY}", "Something to grab", "damage="),
        ("lurasko/fall?altitude=short", "Deliberate jump", "stealth=kept"),
        ("lurasko/fall?altitude=short&wgt=6&con=5&dex=9&die=2", "Cannot act", "damage=14"),
    ],
)
@pytest.mark.parametrize("display", ["", "&embed=yes"])
def test_a_what_if_is_one_tap_on_and_one_tap_off(link, label, shown, display):
    app = App(f"#/{link}{display}")
    before = app.results
    assert app.tap(label).shows(shown).offers(label)[0]["aria-pressed"] == "true"
    assert app.results != before == app.tap(label).results


@pytest.mark.parametrize(
    ("link", "label", "box"),
    [
        ("pf2e/fall?height=30", "Cat Fall", "cat_fall"),
        ("pf2e/fall?height=30", "An edge to grab", "edge_dc"),
        ("nyra/crush?weight=300", "By a creature", "attacker_size"),
        ("ath/collision?speed=30", "Daylight", "awa"),
        ("ath/collision?speed=30", "Some feet away", "ath_mod"),
    ],
)
def test_one_that_needs_a_number_opens_its_box(link, label, box):
    app = App(f"#/{link}")
    assert not app.input(box)
    assert app.tap(label).input(box) and app.browser.asked["reveal"].endswith(box)


def test_daylight_says_what_it_waits_for_and_then_counts():
    app = App("#/ath/collision?speed=30&ath=1").tap("Daylight").sees("only the driver's AWA roll")
    # 6 off a STH of 15 leaves 9, which the driver meets, so 6 comes off the rating's 15.
    app.type("awa", 9).type("sth", 15).shows("damage=9")


def test_a_saved_member_gets_chips_for_states_but_not_for_feats():
    app = App()
    app.add("pf2e/character?max_hp=20")
    assert app.open("#/pf2e/fall").offers("Into water") and not app.offers("Cat Fall")
    app.add("5e/character?max_hp=20")
    assert app.open("#/5e/fall").tap("30 ft", "Rage").members[0].sheet["rage"] == "yes"
    assert "rage" not in app.tap("Rage").members[0].sheet


def test_one_panel_is_open_at_a_time_and_closing_it_leaves_the_page_as_it_was():
    app = App("#/5e/fall?height=30&max_hp=24")
    before = app.session.draw()
    for opener in ("onto ground", "Options", "More about them", "The maths", "How far?"):
        assert len(app.tap(opener).texts_of("fold-panel")) == 1 and app.answer == "3d6 damage"
    assert app.tap("Close How far can they fall?").session.draw() == before


def test_more_leaves_out_what_the_event_cannot_use_unless_it_is_filled_in():
    names = ("lift", "size", "head_armor", "head_bleed")
    app = App(f"#/nyra/fall?height=30&{BODY}").tap("More about them", "Wounds so far")
    assert app.input("head_before") and not any(map(app.input, names))
    assert App("#/nyra/fall?height=30&lift=heavy").refused.keys() == {"lift"}


def test_rulings_that_changed_a_nyra_answer_or_kept_it_from_changing_are_marked():
    marks = App(f"#/nyra/fall?height=30&{BODY}&climbing=5&head_armor=3").texts_of("mark")
    assert marks == ["Our 25% for Climbing", "Our ruling: armour does not help"]
    assert App(f"#/nyra/fall?height=30&{BODY}&climbing=4").texts_of("mark") == []


@pytest.mark.parametrize("display", ["", "&embed=yes"])
def test_the_unit_switch_keeps_the_digits_and_stores_nothing(display):
    app = App(f"#/5e/fall?height={display}").type("height", 9).tap("ft: switch Height")
    assert app.value("height") == "9" and app.shows("dice=3d6").offers("12 m")
    assert "height=9%20m" in app.link and "units" not in app.link and not app.campaigns
    app.type("height", "").type("height", 6).shows("dice=2d6")
    assert app.reloaded().shows("dice=2d6")
    assert not app.tap("m: switch Height").shows("dice=0").offers("12 m")


def test_a_metric_table_can_switch_one_box_to_feet():
    app = App("#/5e/fall?units=metric").tap("m: switch Height").type("height", 30)
    assert app.shows("dice=3d6").session.screen.answer.title == "Fall of 9 m"


def test_a_metric_tables_vehicles_are_in_kilograms():
    # 1,200 lb is 544.3 kg.
    app = App("#/lurasko/vehicle?altitude=short&units=metric").tap("Autocart")
    assert app.value("weight") == "545" and app.offers("kg: switch Weight")
    app.tap("Rules").sees("Autocart 545 kg")


def test_a_stranger_meets_no_word_of_campaigns_or_of_their_table():
    app = App("#/5e/fall?height=30&per=1d8")
    assert "your table" not in app.sees("House rule: 1d8").text
    assert not re.search("[Cc]ampaign", app.tap("5E : switch game").sees("Pathfinder 2e").text)


def test_an_unsaved_vehicle_stands_above_the_members_in_it():
    app = App()
    ada = app.add("lurasko/character?name=Ada&wgt=6&con=5")
    app.open(f"#/lurasko/vehicle?altitude=short&name=Cart&weight=900&armor=3&rider_id={ada}")
    assert [row.split()[0] for row in app.rows] == ["Cart", "Ada"]


def test_only_thresholds_offer_levels_and_a_rider_has_no_dex():
    fall = "#/ath/fall?height=30"
    for ruling, has_levels in (("", False), ("&ruling.ath.four_numbers=thresholds", True)):
        app = App(fall + ruling).tap("More about them", "Harm so far")
        assert bool(app.input("levels_before")) == has_levels
    app = App("#/lurasko/fall?altitude=short&wgt=9&con=5&dex=9").tap("+ Rider")
    assert app.input("rider_wgt") and not app.input("rider_dex")


@pytest.mark.parametrize(("game", "event"), EVERY_EVENT, ids=lambda each: getattr(each, "id", each))
def test_no_id_is_shown_as_a_label(game, event):
    first = event.shown[0]
    odd = "&body=large,brittle,structure&size=very-small" if game == "ath" else ""
    app = App(f"#/{game}/{event.id}?{first.name}={first.options[2].value}{odd}")
    texts = [app.text, app.tap("The maths").text, app.tap("Rules").text]
    assert (
        re.findall(r"very-small|large,brittle|\bstructure\b|Fourth number|flip", str(texts)) == []
    )
