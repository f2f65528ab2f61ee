"""Typing outlasts tabs, Back and reloads, and nothing is counted twice on the way."""

import pytest

from tests.driver import App
from tests.examples import BODY, BOULDER
from tests.stair import create
from tests.stored import downloaded, imported


@pytest.fixture
def two():
    app = App()
    for name in ("Brann", "Okke"):
        app.add(f"nyra/character?name={name}&{BODY}")
    return app


@pytest.mark.parametrize("name", ["Wolf", ""])
def test_someone_typed_in_who_joins_from_another_event_is_one_row(name):
    app = App(f"#/nyra/fall?{BODY}&name={name}").tap("10 ft", "Strike", "2d6")
    app.type("roll", 2).type("location_roll", 2).tap("Apply", "Fall")
    app.type("roll", 1).type("locations", "3,4").tap("Apply", "Party")
    assert len(app.shows("chest=2 slight; left_arm=1 slight").members) == 1


def test_a_roll_that_is_in_the_log_already_says_so(two):
    two.open("#/nyra/strike").tap("2d6", "Okke").type("roll", 5).type("location_roll", 3)
    rolled, other_tab = two.link, two.other_tab(two.link)
    assert "in the log already" not in other_tab.text
    two.tap("Apply")
    other_tab.hears().sees("in the log already")
    two.open(rolled).sees("in the log already").tap("Show it").sees("Applied: Strike")
    assert "in the log already" not in two.open(rolled.replace("roll=5", "roll=6")).text


def test_a_blow_passes_to_the_next_target_without_the_last_ones_armour(two):
    two.open("#/nyra/strike").tap("2d6").tick("Brann").open_row("Brann").type("armor", 4)
    two.type("location", "chest")
    two.type("roll", 9).shows("damage=5").tap("Okke").shows("chest=9 slight; 2.chest=")
    assert two.ticked == ["Okke"]


def test_a_typed_target_who_is_replaced_keeps_their_row_and_their_numbers(two):
    assert two.open(f"#/nyra/strike?dice=2d6&name=Wolf&{BODY}").tick("Okke").ticked == ["Okke"]
    assert two.tick("Wolf").ticked == ["Wolf"]
    assert two.open_row("Wolf").value("con") == "6"


@pytest.mark.parametrize("taps", [["Clear", "Put back"], ["Brann", "Brann"]])
def test_dice_that_a_tap_drops_come_back(two, taps):
    two.open("#/nyra/fall").tap("20 ft").tick("Party").type("roll", 9).type("2.roll", 9).tap(*taps)
    assert not two.shows("damage=9; 2.damage=9").offers("Put back")


def test_a_look_back_at_an_entry_keeps_what_was_typed_since():
    app = App(BOULDER).tap("Apply")
    applied = app.link
    app.tap("100 lb").type("roll", 7).open(applied).tap("Rules", "Crush")
    assert (app.value("weight"), app.value("roll")) == ("100", "7")


def test_an_old_link_says_that_it_would_bring_back_someone_removed(two):
    link = two.open("#/nyra/fall").tap("20 ft").tick("Party").link
    two.open("#/nyra/party").open_row("Brann").tap("Remove Brann")
    two.other_tab(link).sees("Removed from this campaign: “Brann”")


def test_an_applied_link_opens_in_the_campaign_whose_log_has_it():
    app = App(BOULDER).tap("Apply")
    applied = app.link
    app.tap("Undo").open("#/nyra/party")
    app.add(f"nyra/character?name=Okke&{BODY}")
    app.open(applied).sees("is not in your log")
    applied = app.open("#/nyra/fall?height=5&con=6&str=5").tap("Apply").link
    backup = downloaded(app.open("#/campaigns").tap("Export"))
    backup = backup.replace(app.campaign.done[-1].entry.id, "other")
    assert imported(backup, app).campaign.name == "Nyra 2"
    assert app.open(applied).offers("Undo") and app.campaign.name == "Nyra"


def test_a_campaign_deleted_in_another_tab_is_left_and_not_swapped_for_another(two):
    create(two, "Two").open(BOULDER)
    two.other_tab("#/campaigns").tap("Change Two", "Delete")
    assert two.hears().sees("Two was deleted in another tab").offers("Restore Two")


def test_an_editor_keeps_what_was_typed_until_it_is_saved_or_cancelled(two):
    two.tap("+ Add: party").type("name", "Pell").tap("Rules", "Party")
    assert two.tap("+ Add: foes").value("name") == ""
    assert two.type("name", "Orc").tap("Cancel", "+ Add: party").value("name") == "Pell"
    assert two.type("con", 4).type("str", 5).tap("Save", "+ Add: party").value("name") == ""
    two.tap("Cancel").open_row("Brann").tap("Edit Brann").type("con", 9).tap("Party")
    assert two.open_row("Brann").tap("Edit Brann").value("con") == "9"
    assert two.tap("Cancel").open_row("Brann").tap("Edit Brann").value("con") == "6"


def test_an_editors_draft_never_undoes_what_has_happened_since():
    app = App()
    app.add("5e/character?name=Ann&max_hp=30")
    app.open_row("Ann").tap("Edit Ann").type("hp", 25).type("name", "Anna").tap("Fall", "60 ft")
    app.type("roll", 33).tap("Apply", "Party").open_row("Ann").tap("Edit Ann").sees("did not save")
    assert app.tap("Save").shows("hp=0; state=dying").names == ["Anna"]


def test_a_draft_that_changed_sides_comes_back_whole_and_goes_when_saved():
    app = App("#/5e/party").tap("+ Add: foes").type("max_hp", 5).type("hp", 0).type("side", "party")
    app = app.tap("Party", "+ Add: foes").reloaded().tap("Save").shows("state=dying")
    assert app.tap("+ Add: foes").value("max_hp") == ""


def test_a_setting_is_saved_when_its_screen_is_left_by_going_back():
    App("#/house/rules").type("per", "2d8").open("#/house/fall").tap("20 ft").shows("dice=4d8")
    refused = App("#/house/rules").type("per", "2d").open("#/house/fall").sees("Not saved")
    refused.tap("20 ft").shows("dice=2d6")


def test_undo_never_gives_two_members_one_name(two):
    two.open_row("Brann").tap("Remove Brann")
    two.add(f"nyra/character?name=Brann&{BODY}")
    assert "now called Brann" in two.open_entry("Removed Brann").tap("Undo this").toast
    assert two.names == ["Okke", "Brann"]
