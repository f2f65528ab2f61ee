"""Saving a hazard from its event or its link, and the settings that it keeps."""

import pytest

from tests.driver import App
from tests.examples import BODY
from tests.stair import (
    BRANN_DIES,
    FALL,
    SAME_LOCATION,
    STAIR,
    fired,
    fired_hazard,
    fragment,
    save,
    shared,
    stair,
    titles,
    with_brann,
)


def test_typing_keeps_a_links_default_ruling_at_a_table_with_another():
    app = (
        with_brann()
        .open(f"#/nyra/fall?height=10&{SAME_LOCATION}=once")
        .tap("Make them the table's")
    )
    app.open(f"#/nyra/fall?height=10&title=Pit&{BODY}&roll=7&locations=3,3").tap("Change")
    app.type("height", 15)
    app.shows("left_arm=14 serious")


def test_a_link_offers_to_be_saved_and_saves_nothing_unasked():
    link = fragment(shared(stair()))
    assert App(link).tap("Roll").reloaded().campaigns == ()
    reader = fired(with_brann().open(link)).tap("Apply")
    assert titles(reader) == []
    assert titles(reader.open(link).tap("Save", "Save")) == [STAIR]
    assert fired_hazard(reader) == reader.campaign.hazards[0]


def test_a_link_never_changes_the_readers_hazard_of_the_same_title():
    reader = save(App("#/nyra/fall?height=20"), STAIR).open(fragment(shared(stair())))
    assert STAIR in reader.shows("dice=4d10").tap("Save", "Save").toast
    assert [each.texts["height"] for each in reader.campaign.hazards] == ["20"]


def test_a_hazard_follows_the_tables_rulings():
    app = stair().open("#/nyra/rulings").type(SAME_LOCATION, "once").tap("Hazards", STAIR)
    assert f"{SAME_LOCATION}=once" in shared(app)
    assert "Both d6 agree: Hit once" in shared(app, "Markdown")


def test_a_hazard_keeps_a_ruling_of_its_own_and_says_so_until_the_table_takes_it_up():
    app = save(with_brann().open(f"{FALL}&{SAME_LOCATION}=once"), STAIR)
    app.tap(f"Leave {STAIR}", STAIR).sees("Not as your table has it")
    assert (app.campaign.settings, app.offers("Make them the table's")) == ({}, [])
    app.open("#/nyra/rulings").type(SAME_LOCATION, "once").tap("Hazards", STAIR)
    assert "Not as your table has it" not in app.text


def test_a_saved_link_keeps_its_default_ruling_at_a_table_with_another():
    reader = with_brann().open("#/nyra/rulings").type(SAME_LOCATION, "once")
    reader.open(fragment(shared(stair()))).tap("Save", "Save", "Hazards", STAIR)
    reader.shows(f"p_death={BRANN_DIES}").sees("Not as your table has it")


def test_a_first_hazard_keeps_its_own_dice_and_leaves_the_tables_alone():
    app = App("#/5e/fall?height=40&title=Chute&per=3d6").tap("Save", "Save")
    app.tap("Leave Chute", "30 ft").shows("dice=3d6").tap("Chute").shows("dice=12d6")
    fired = App("#/5e/fall?height=10&title=Chute&per=3d6&max_hp=20&roll=3").tap("Apply")
    assert app.campaign.settings == fired.campaign.settings == {}


def test_a_metric_hazard_is_the_same_height_for_a_reader_in_feet():
    gm = with_brann().open("#/settings").type("units", "metric").open("#/nyra/fall")
    save(gm.type("height", "12"), "Pit")
    assert "12 m" in shared(gm, "Markdown")
    App(fragment(shared(gm))).shows("dice=4d10")


@pytest.mark.parametrize(
    "link",
    [
        "ath/fall?height=40",
        "ath/collision?speed=30",
        "ath/crash?speed=30",
        "lurasko/fall?altitude=short",
        "lurasko/vehicle?altitude=long",
        "nyra/crush?weight=900",
        "5e/fall?height=40",
        "5e/crush?dice=4d10",
        "pf2e/fall?height=40",
        "pf2e/crush?taken=20",
        "house/fall?height=40",
    ],
)
def test_any_event_can_be_saved_and_opened_again(link):
    app = save(App(f"#/{link}"), "Trap")
    again = app.other_tab("#/party").tap("Hazards", "Trap")
    assert again.link == f"#/{link}&title=Trap"
    assert fired_hazard(again) == app.campaign.hazards[0]


def test_a_ready_made_hazard_can_be_changed_and_saved_as_ones_own():
    app = App("#/5e/hazards").tap("Ready-made", "Spiked pit")
    assert app.campaigns == ()
    app.tap("Change").type("height", "70").tap("Save", "Save", "Hazards").sees("70 ft", "7d6")
    assert len(titles(app)) == 1
